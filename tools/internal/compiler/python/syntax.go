package python

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// Levels of precedence.
const (
	lowest = iota
	choosing
	negation   = 4
	comparison = 5
	additive   = 6
	unary      = 8
	primary    = 9
)

var precedences = map[string]int{
	"||": 2, "&&": 3, "==": comparison, "!=": comparison, "<": comparison, "<=": comparison, ">": comparison, ">=": comparison,
	"+": additive, "-": additive, "*": 7, "/": 7,
}

// code is an expression.
type code struct {
	source.Doc
	precedence int
	// needsBrackets marks one that may break its line outside any brackets of its own.
	needsBrackets bool
}

func atom(parts ...any) code { return code{Doc: source.Cat(parts...), precedence: primary} }

// operators joins operands, and may break the line before each operator.
func operators(precedence int, parts ...any) code {
	return code{source.Group(parts...), precedence, true}
}

// at returns the code for a place that binds at least so tightly. That place has brackets around it.
func (c code) at(precedence int) source.Doc {
	if c.precedence < precedence {
		return source.Group("(", source.Indent(source.Soft, c.Doc), source.Soft, ")")
	}
	return c.Doc
}

// alone returns the code for a place after a name or a key.
func (c code) alone() source.Doc {
	if c.needsBrackets {
		return bracketed(c.Doc)
	}
	return c.Doc
}

// bracketed puts brackets around code that does not fit on its line.
func bracketed(parts ...any) source.Doc {
	return source.Group(source.IfBroken("("), source.Indent(append([]any{source.Soft}, parts...)...), source.Soft, source.IfBroken(")"))
}

func docsOf(codes []code) (docs []source.Doc) {
	for _, c := range codes {
		docs = append(docs, c.Doc)
	}
	return docs
}

// call takes the function as a string or a Doc.
func call(function any, args ...code) code {
	return atom(function, source.List("(", ")", source.Soft, docsOf(args)...))
}

func method(of code, name string, args ...code) code {
	return call(source.Cat(of.at(primary), "."+name), args...)
}

func named(name string, value code) code { return atom(name, "=", value.alone()) }

func list(items ...source.Doc) code { return atom(source.List("[", "]", source.Soft, items...)) }

func lambda(parameters []string, result code) code {
	return code{Doc: source.Cat(strings.TrimSpace("lambda "+strings.Join(parameters, ", ")), ": ", result.alone()), precedence: lowest}
}

func ternary(condition, then, otherwise code) code {
	return operators(choosing, then.at(choosing+1), source.Space, "if ", condition.at(choosing+1), source.Space, "else ", otherwise.at(choosing))
}

func isNotNone(value code) code { return operators(comparison, value.at(comparison+1), " is not None") }

func comments(lines []string) source.Doc { return source.Comments("#", lines) }

var plainName = regexp.MustCompile(`^[A-Za-z]\w*$`)

func isName(text string) bool { return plainName.MatchString(text) && !slices.Contains(keywords, text) }

// escape writes text between two of a delimiter, which may be tripled to let it have lines.
func escape(text, delimiter string) string {
	var escaped strings.Builder
	isLong := len(delimiter) > 1
	for i, r := range text {
		switch {
		case r == '\\' || r == rune(delimiter[0]) && (!isLong || i+1 == len(text) || text[i+1] == delimiter[0]):
			escaped.WriteString(`\` + string(r))
		case r == '\n' && !isLong:
			escaped.WriteString(`\n`)
		case r == '\t':
			escaped.WriteString(`\t`)
		case r != '\n' && !unicode.IsGraphic(r):
			fmt.Fprintf(&escaped, `\U%08x`, r)
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

func delimiterFor(text string) string {
	switch {
	case strings.Count(text, "\n") > 1:
		return `"""`
	case strings.Count(text, `"`) > strings.Count(text, "'"):
		return "'"
	}
	return `"`
}

func quote(text string) string {
	delimiter := delimiterFor(text)
	return delimiter + escape(text, delimiter) + delimiter
}
