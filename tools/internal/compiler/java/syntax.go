package java

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/nominal"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

var keywords = strings.Fields(`abstract assert boolean break byte case catch char class const continue default do double else enum extends
	false final finally float for goto if implements import instanceof int interface long native new null package private protected public
	record return short static strictfp super switch synchronized this throw throws transient true try var void volatile while yield`)

var builtInClasses = strings.Fields("Boolean Double Integer Long Math Object String System Void")

var syntax = nominal.Syntax{
	Arrow: "->", ForEach: "for (var %s : ", TupleItem: ".t%d", ApplyValue: "applyValue", AfterCast: " ", BeforeBrace: source.Cat(" "),
	BreaksAfterOperator: true, Member: strings.Clone, NoMembers: append([]string{"equals"}, keywords...), Math: source.Symbol{Name: "Math"}, Comments: comments,
	Primitives: map[nominal.Form]string{nominal.Bool: "boolean", nominal.Int: "int", nominal.Long: "long", nominal.Double: "double"},
	SDKList:    nominal.List, SDKMap: nominal.Map,
}

// unicodeEscape is one that javac would read even in a comment.
var unicodeEscape = regexp.MustCompile(`(^|[^\\])((?:\\\\)*\\)u`)

func comments(lines []string) source.Doc {
	var safe []string
	for _, line := range lines {
		for unicodeEscape.MatchString(line) { // One match may hide the next.
			line = unicodeEscape.ReplaceAllString(line, `$1$2\u`)
		}
		safe = append(safe, line)
	}
	return source.Comments("//", safe)
}

func utility(name string) source.Symbol { return source.Symbol{Path: "java.util", Name: name} }

var jsonElement = source.Symbol{Path: "com.google.gson", Name: "JsonElement"}

func (*printer) Core(name string) source.Symbol {
	path := "com.pulumi"
	switch {
	case name == "Context" || name == "Pulumi":
	case name == "Output" || name == "Either" || name == "Alias" || name == "TypeShape":
		path += ".core"
	case strings.HasSuffix(name, "Asset") || strings.HasSuffix(name, "Archive"):
		path += ".asset"
	case name == "Deployment" || strings.HasPrefix(name, "Invoke") && name != "InvokeArgs":
		path += ".deployment"
	default:
		path += ".resources"
	}
	return source.Symbol{Path: path, Name: name}
}

func (*printer) IsValueType(*nominal.Type) bool { return false }

var plainTypes = map[nominal.Form]string{
	nominal.Dynamic: "Object", nominal.Input: "Object", nominal.Bool: "Boolean", nominal.Int: "Integer", nominal.Long: "Long",
	nominal.Double: "Double", nominal.String: "String",
}

func (p *printer) Spell(t *nominal.Type) string {
	switch t.Form {
	case nominal.List:
		return p.class(utility("List")) + p.typeArguments(t.Args...)
	case nominal.Map:
		return p.class(utility("Map")) + p.typeArguments(nominal.StringType, t.Elem())
	case nominal.Optional:
		return p.class(utility("Optional")) + p.typeArguments(t.Args...)
	case nominal.Output:
		return p.class(p.Core("Output")) + p.typeArguments(t.Args...)
	case nominal.Union:
		return p.class(p.Core("Either")) + p.typeArguments(t.Args...)
	case nominal.JSON:
		return p.class(jsonElement)
	case nominal.Class:
		if t.Symbol == (source.Symbol{}) {
			return p.OwnClass(t.Of)
		}
		return p.class(t.Symbol)
	}
	return plainTypes[t.Form]
}

func (p *printer) typeArguments(types ...*nominal.Type) string {
	var spelled []string
	for _, t := range types {
		spelled = append(spelled, p.Spell(t))
	}
	return "<" + strings.Join(spelled, ", ") + ">"
}

// generic calls a static method whose type arguments Java infers from the place of the call, or from arguments that are exact.
func (p *printer) generic(t *nominal.Type, isExact bool, class string, types []*nominal.Type, name string, args ...nominal.Code) nominal.Code {
	code := nominal.Call(t, class+"."+name, args...)
	if !isExact {
		code.IsLoose = true
		code.Exact = func() source.Doc { return nominal.Call(t, class+"."+p.typeArguments(types...)+name, args...).Doc }
	}
	return code
}

// A constant holds 65,535 bytes, and a character takes up to three for each of its two halves.
const maxConstant = 10000

// Quote gives each line of a longer text a line of code.
func (p *printer) Quote(text string) nominal.Code {
	return p.concatenate(len(text), nominal.Lines(text, maxConstant, quote))
}

func (p *printer) concatenate(length int, parts []nominal.Code) nominal.Code {
	if length > maxConstant {
		return nominal.Call(nominal.StringType, "String.join", append([]nominal.Code{quote("")}, parts...)...)
	}
	return p.Concatenation(parts)
}

func quote(text string) nominal.Code {
	var escaped strings.Builder
	for _, r := range text {
		switch short := map[rune]string{'"': `\"`, '\\': `\\`, '\n': `\n`, '\r': `\r`, '\t': `\t`}[r]; {
		case short != "":
			escaped.WriteString(short)
		case unicode.IsGraphic(r):
			escaped.WriteRune(r)
		default:
			for _, half := range utf16.Encode([]rune{r}) {
				fmt.Fprintf(&escaped, `\u%04x`, half)
			}
		}
	}
	return nominal.Atom(nominal.StringType, `"`+escaped.String()+`"`)
}

func (*printer) Null(t *nominal.Type) nominal.Code {
	code := nominal.Atom(t, "null")
	code.IsNull, code.IsLoose = true, true
	return code
}

func (p *printer) Template(b *nominal.Block, parts []ir.Expr) nominal.Code {
	length := 0
	for _, part := range parts {
		if literal, isLiteral := part.(*ir.Literal); isLiteral {
			length += len(literal.Value.(string))
		}
	}
	var codes []nominal.Code
	for i, part := range parts {
		if literal, isLiteral := part.(*ir.Literal); isLiteral {
			codes = append(codes, nominal.Lines(literal.Value.(string), maxConstant, quote)...)
			continue
		}
		// Two numbers at the start would be added.
		followsText := i != 1 || codes[0].Type.Is(nominal.String)
		codes = append(codes, b.TemplatePart(part, func(nominal.Code) bool { return followsText && length <= maxConstant }))
	}
	return p.concatenate(length, codes)
}

func (p *printer) Format(b *nominal.Block, parts []ir.Expr) nominal.Code {
	var format strings.Builder
	var args []nominal.Code
	for _, part := range parts {
		if literal, isLiteral := part.(*ir.Literal); isLiteral {
			format.WriteString(strings.ReplaceAll(literal.Value.(string), "%", "%%"))
		} else {
			format.WriteString("%s")
			args = append(args, b.TemplatePart(part, func(nominal.Code) bool { return true }))
		}
	}
	return p.Static(nominal.Of(nominal.Output, nominal.StringType), p.Core("Output"), "format", append([]nominal.Code{p.Quote(format.String())}, args...)...)
}

func (p *printer) Equal(_ *nominal.Block, x, y nominal.Code, operator string) nominal.Code {
	if !x.Type.Is(nominal.String) {
		if !x.IsUnboxed && !y.IsUnboxed { // Two objects would be compared by their identity.
			x = p.Unboxed(x.Type, x)
		}
		return nominal.Infix(nominal.BoolType, x, operator, y)
	}
	code := p.Method(nominal.BoolType, x, "equals", y)
	if code.IsUnboxed = true; operator == "!=" {
		code.Doc, code.Precedence = source.Cat("!", code.Doc), nominal.Unary
	}
	return code
}
