package typescript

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
	coalescing
	equality = 5
	relation = 6
	unary    = 9
	primary  = 10
)

var precedences = map[string]int{
	"||": 3, "&&": 4, "==": equality, "!=": equality, "<": relation, "<=": relation, ">": relation, ">=": relation, "+": 7, "-": 7, "*": 8, "/": 8, "%": 8,
}

// code is an expression.
type code struct {
	source.Doc
	precedence int
	// hugs marks one that may start on the line of the call whose last argument it is.
	hugs bool
	// isCall marks one of a function, and breaksEarly a value that starts on its own line if its declaration is too long.
	isCall, breaksEarly bool
	// head and result are those of an arrow function, if its result is a call.
	head   string
	result source.Doc
}

func atom(parts ...any) code { return code{Doc: source.Cat(parts...), precedence: primary} }

// at returns the code for a place that binds at least so tightly.
func (c code) at(precedence int) source.Doc {
	if c.precedence < precedence {
		return source.Cat("(", c.Doc, ")")
	}
	return c.Doc
}

func docsOf(codes []code) (docs []source.Doc) {
	for _, c := range codes {
		docs = append(docs, c.Doc)
	}
	return docs
}

// call takes the function as a string or a Doc.
func call(function any, args ...code) code {
	last, written := len(args)-1, source.List("(", ")", source.Soft, docsOf(args)...)
	isFunction := func(c code) bool { return c.precedence == lowest }
	switch {
	case last < 0:
	case isFunction(args[last]) && slices.ContainsFunc(args[:last], isFunction):
		written = source.List("(", ")", source.Newline, docsOf(args)...)
	case slices.ContainsFunc(args[:last], func(c code) bool { return c.hugs || c.IsLong() }):
	case args[last].hugs:
		written = source.Cat("(", source.Join(docsOf(args), ", "), ")")
	case args[last].head != "":
		start := source.Join(append(docsOf(args[:last]), source.Cat(args[last].head)), ", ")
		written = source.Group("(", start, source.Indent(source.Space, args[last].result, source.IfBroken(",")), source.Soft, ")")
	}
	made := atom(function, written)
	made.isCall = !made.StartsWith("new ")
	return made
}

func method(of code, name string, args ...code) code {
	return call(source.Cat(of.at(primary), "."+name), args...)
}

func arrow(parameters string, result code) code {
	head := "(" + parameters + ") =>"
	switch {
	case result.StartsWith("{"):
		return code{Doc: source.Cat(head, " (", result.Doc, ")"), hugs: true}
	case result.hugs:
		return code{Doc: source.Cat(head, " ", result.Doc), hugs: true}
	}
	function := code{Doc: source.Group(head, source.Indent(source.Space, result.Doc))}
	if result.isCall {
		function.head, function.result = head, result.Doc
	}
	return function
}

func array(items ...source.Doc) code {
	return code{Doc: source.List("[", "]", source.Soft, items...), precedence: primary, hugs: true}
}

func object(entries ...source.Doc) source.Doc {
	if len(entries) > 1 {
		return source.List("{", "}", source.Newline, entries...)
	}
	return source.List("{", "}", source.Space, entries...)
}

func objectCode(entries ...source.Doc) code {
	return code{Doc: object(entries...), precedence: primary, hugs: true}
}

func ternary(condition, then, otherwise code) code {
	results := source.Indent(source.Space, "? ", source.Indent(then.at(coalescing)), source.Space, ": ", source.Indent(otherwise.at(choosing)))
	return code{Doc: source.Group(condition.at(coalescing), results), precedence: choosing, breaksEarly: condition.precedence < unary}
}

// orElse is the operator ??, which does not mix with || and &&.
func orElse(value, fallback code) code {
	return code{Doc: source.Cat(value.at(equality), " ?? ", fallback.at(equality)), precedence: coalescing, breaksEarly: !fallback.hugs}
}

// assignment is the end of a declaration.
func assignment(value code) source.Doc {
	if value.breaksEarly {
		return source.Group(" =", source.Indent(source.Space, value.Doc))
	}
	return source.Cat(" = ", value.Doc)
}

func cast(value code, to string) code {
	return code{Doc: source.Cat(value.at(unary), " as ", to), precedence: choosing}
}

var isIdentifier = regexp.MustCompile(`^[A-Za-z_$][\w$]*$`).MatchString

// key spells a property's name in a literal or a type.
func key(name string) string {
	switch {
	case name == "__proto__": // Any other spelling sets the prototype.
		return `["__proto__"]`
	case isIdentifier(name):
		return name
	}
	return quote(name)
}

func entry(name string, value source.Doc) source.Doc {
	if value.StartsWith(name) && !value.IsLong() && value.Flat() == name && key(name) == name && !slices.Contains(reserved, name) {
		return value
	}
	return source.Cat(key(name), ": ", value)
}

func property(of source.Doc, name string) code {
	if isIdentifier(name) {
		return atom(of, "."+name)
	}
	return atom(of, "["+quote(name)+"]")
}

// escape writes text between two of a delimiter. Only a backtick's may have lines.
func escape(text string, delimiter rune) string {
	var escaped strings.Builder
	for i, r := range text {
		switch {
		case r == delimiter || r == '\\' || delimiter == '`' && r == '$' && (i+1 == len(text) || text[i+1] == '{'):
			escaped.WriteString(`\` + string(r))
		case r == '\n' && (delimiter != '`' || strings.Count(text, "\n") < 2):
			escaped.WriteString(`\n`)
		case r == '\t':
			escaped.WriteString(`\t`)
		case r != '\n' && !unicode.IsGraphic(r):
			fmt.Fprintf(&escaped, `\u{%x}`, r)
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

func quote(text string) string {
	if strings.Count(text, `"`) > strings.Count(text, "'") {
		return "'" + escape(text, '\'') + "'"
	}
	return `"` + escape(text, '"') + `"`
}
