package pypi

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/lexer"
)

var syntax = lexer.Syntax{LineComment: '#', Quotes: `"'`, Literal: literal}

var keywords = lexer.Words(`False None True and as assert async await break class continue def del elif else except finally for from
	global if import in is lambda nonlocal not or pass raise return try while with yield`)

var (
	escape      = regexp.MustCompile(`\\(?:[uUxN][[:xdigit:]{]{0,8}|(?s:.))`)
	validEscape = regexp.MustCompile(`^\\(?:x[[:xdigit:]]{2}|u[[:xdigit:]]{4}|U00[[:xdigit:]]{6}|N\{|[^uUxN])`)
)

func literal(text string, before lexer.Token, adjacent bool) (int, error) {
	quote := text[:1]
	if len(text) >= 3 && text[1] == text[0] && text[2] == text[0] {
		quote = text[:3]
	}
	length, err := lexer.Quoted(text, quote, len(quote) > 1)
	text = text[:length]
	if strings.IndexByte(text, 0) >= 0 {
		return 0, errors.New("a string holds a null character")
	}
	if adjacent && isPrefix(before) && strings.ContainsAny(before.Text, "rRbB") || !mayHoldCode(text) {
		return length, err
	}
	for _, found := range escape.FindAllString(text, -1) {
		if !validEscape.MatchString(found) {
			return 0, fmt.Errorf("a string has the malformed escape %s", found)
		}
	}
	return length, err
}

func mayHoldCode(text string) bool {
	return strings.IndexByte(text, '\\') >= 0 &&
		(strings.Contains(text, `\u`) || strings.Contains(text, `\U`) || strings.Contains(text, `\x`) || strings.Contains(text, `\N`))
}

func isPrefix(token lexer.Token) bool {
	return token.Kind == lexer.Word && len(token.Text) <= 2 && strings.Trim(token.Text, "bBfFrRtTuU") == ""
}

// statement is a logical line, with the block that it opens.
type statement struct {
	tokens lexer.Tokens
	block  []statement
}

// parser groups tokens into statements by their indentation.
type parser struct {
	source string
	rest   lexer.Tokens
}

func (p *parser) indentation() int {
	offset := int(p.rest[0].Offset)
	return len(strings.TrimPrefix(p.source[strings.LastIndexByte(p.source[:offset], '\n')+1:offset], "\ufeff"))
}

func (p *parser) block(indentation int) (statements []statement, err *lexer.Error) {
	for len(p.rest) > 0 && p.indentation() >= indentation {
		if p.indentation() > indentation {
			return nil, lexer.Errorf(p.rest[0], "a line is indented, and no block starts before it")
		}
		end := p.rest.Next(0)
		for end < len(p.rest) && !p.rest[end].StartsLine {
			end = p.rest.Next(end)
		}
		s := statement{tokens: p.rest[:end]}
		if p.rest = p.rest[end:]; s.tokens[end-1].Text == ":" {
			if len(p.rest) == 0 || p.indentation() <= indentation {
				return nil, lexer.Errorf(s.tokens[0], "the block of %s is empty", s.tokens[:min(2, end)][min(2, end)-1].Text)
			}
			if s.block, err = p.block(p.indentation()); err != nil {
				return nil, err
			}
		}
		statements = append(statements, s)
	}
	return statements, nil
}

// checkOperands finds two values with nothing between them, which is what text
// that escaped its quotes looks like, and a keyword where a name belongs.
func checkOperands(tokens lexer.Tokens) *lexer.Error {
	for i := 1; i < len(tokens); i++ {
		before, token := tokens[i-1], tokens[i]
		switch {
		case token.Kind == lexer.Mark || token.StartsLine:
		case before.Text == "def" || before.Text == "class" || before.Text == "as":
			if token.Kind != lexer.Word || keywords[token.Text] {
				return lexer.Errorf(token, "%s cannot be a name", token.Text)
			}
		case before.Kind == lexer.Mark || keywords[before.Text] || keywords[token.Text]:
		case token.Kind == lexer.Literal && (before.Kind == lexer.Literal || isPrefix(before)):
		case before.Kind == lexer.Literal && isPrefix(token):
		default:
			return lexer.Errorf(token, "%.30s follows %.30s with nothing between them", token.Text, before.Text)
		}
	}
	return nil
}
