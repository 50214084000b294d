package npm

import (
	"errors"
	"regexp"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/lexer"
)

var syntax = lexer.Syntax{LineComment: '/', Quotes: "\"'`/", Literal: literal}

var regularExpression = regexp.MustCompile(`^/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n\[])+/`)

func literal(text string, before lexer.Token, _ bool) (int, error) {
	switch text[0] {
	case '`':
		return templateLength(text)
	case '/':
		if before.Kind == lexer.Mark && !strings.Contains(")]}*", before.Text) || before.Text == "return" {
			return len(regularExpression.FindString(text)), nil
		}
		return 0, nil
	}
	return lexer.Quoted(text, text[:1], false)
}

func templateLength(text string) (int, error) {
	depth := 0 // Of the braces in and inside ${}.
	for i := 1; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case depth == 0 && c == '`':
			return i + 1, nil
		case depth > 0 && strings.IndexByte("`\"'", c) >= 0:
			length, err := literal(text[i:], lexer.Token{}, false)
			if err != nil {
				return 0, err
			}
			i += length - 1
		case c == '{' && (depth > 0 || text[i-1] == '$' && !lexer.IsEscaped(text, i-1)):
			depth++
		case c == '}' && depth > 0:
			depth--
		}
	}
	return 0, errors.New("a string does not end")
}

// importation is a statement that names another file.
type importation struct {
	specifier string
	offset    int32
	// names are those between braces, as the other file calls them.
	names        []string
	reexportsAll bool
}

// readImports finds the static imports and the requires at the top of a file. One inside a
// function or a try block may never run, or may be meant to fail.
func readImports(tokens lexer.Tokens) (imports []importation) {
	start := 0
	for i := 0; i < len(tokens); i = tokens.Next(i) {
		specifier := tokens.At(i + 1)
		switch tokens[i].Text {
		case "export":
			start = i
			continue
		case "import":
			start = i
		case "from":
		case "require":
			if start, specifier = i, tokens.At(i+2); tokens.At(i+1).Span != 2 {
				continue
			}
		default:
			continue
		}
		if specifier.Kind != lexer.Literal || len(specifier.Text) < 2 {
			continue
		}
		clause := tokens[start:i]
		imported := importation{specifier: specifier.Text[1 : len(specifier.Text)-1], offset: specifier.Offset, reexportsAll: clause.String() == "export*"}
		if brace := clause.Index("{"); brace >= 0 {
			for item := range clause.Inside(brace).List(false) {
				if item[0].Text == "type" && len(item)%2 == 0 {
					item = item[1:]
				}
				imported.names = append(imported.names, item[0].Text)
			}
		}
		imports = append(imports, imported)
	}
	return imports
}
