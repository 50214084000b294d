package csharp

import (
	"fmt"
	"math"
	"strings"
	"unicode"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/nominal"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

var reserved = strings.Fields(`Microsoft Pulumi System abstract args as await base bool break byte case catch char checked class const continue
	decimal default delegate do double else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface
	internal is lock long nameof namespace new null object operator out override params private protected public readonly ref return sbyte sealed
	short sizeof stackalloc static string struct switch this throw true try typeof uint ulong unchecked unsafe ushort using var virtual void
	volatile while`)

var syntax = nominal.Syntax{
	Arrow: "=>", ForEach: "foreach (var %s in ", TupleItem: ".Item%d", ApplyValue: "apply", BeforeBrace: source.Newline,
	Member: source.Pascal, NoMembers: []string{"Equals", "GetHashCode", "GetType", "ToString"},
	Math: source.Symbol{Path: "System", Name: "Math"}, Comments: comments,
	Primitives: map[nominal.Form]string{nominal.Bool: "bool", nominal.Int: "int", nominal.Long: "long", nominal.Double: "double"},
	SDKList:    nominal.ImmutableList, SDKMap: nominal.ImmutableMap,
}

func comments(lines []string) source.Doc { return source.Comments("//", lines) }

func generic(name string) source.Symbol {
	return source.Symbol{Path: "System.Collections.Generic", Name: name}
}

func immutable(name string) source.Symbol {
	return source.Symbol{Path: "System.Collections.Immutable", Name: name}
}

func (*printer) Core(name string) source.Symbol { return source.Symbol{Path: "Pulumi", Name: name} }

// IsValueType is false for an immutable list, whose default stands for null.
func (*printer) IsValueType(t *nominal.Type) bool {
	return t.Is(nominal.Bool, nominal.Int, nominal.Long, nominal.Double, nominal.Union, nominal.JSON) || t.IsFor(ir.KindEnum)
}

func (p *printer) Spell(t *nominal.Type) string {
	if t.IsNullable && !t.Is(nominal.ImmutableList) {
		return p.spell(t) + "?"
	}
	return p.spell(t)
}

func (p *printer) spell(t *nominal.Type) string {
	with := func(class source.Symbol, args ...*nominal.Type) string {
		var spelled []string
		for _, arg := range args {
			spelled = append(spelled, p.Spell(arg))
		}
		return p.class(class) + "<" + strings.Join(spelled, ", ") + ">"
	}
	switch t.Form {
	case nominal.Dynamic:
		return "object"
	case nominal.String:
		return "string"
	case nominal.List:
		return with(generic("List"), t.Elem())
	case nominal.Map:
		return with(generic("Dictionary"), nominal.StringType, t.Elem())
	case nominal.ImmutableList:
		return with(immutable("ImmutableArray"), t.Elem())
	case nominal.ImmutableMap:
		return with(immutable("ImmutableDictionary"), nominal.StringType, t.Elem())
	case nominal.InputList:
		return with(p.Core("InputList"), t.Elem().Elem())
	case nominal.InputMap:
		return with(p.Core("InputMap"), t.Elem().Elem())
	case nominal.Output:
		return with(p.Core("Output"), t.Elem())
	case nominal.Input:
		return with(p.Core("Input"), t.Elem())
	case nominal.Union:
		return with(p.Core("Union"), t.Args...)
	case nominal.JSON:
		return p.class(source.Symbol{Path: "System.Text.Json", Name: "JsonElement"})
	case nominal.Class:
		if t.Symbol == (source.Symbol{}) {
			return p.OwnClass(t.Of)
		}
		return p.class(t.Symbol)
	}
	return syntax.Primitives[t.Form]
}

func escape(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		switch short := map[rune]string{'"': `\"`, '\\': `\\`, '\n': `\n`, '\r': `\r`, '\t': `\t`}[r]; {
		case short != "":
			escaped.WriteString(short)
		case unicode.IsGraphic(r):
			escaped.WriteRune(r)
		case r <= math.MaxUint16:
			fmt.Fprintf(&escaped, `\u%04x`, r)
		default:
			fmt.Fprintf(&escaped, `\U%08x`, r)
		}
	}
	return escaped.String()
}

// Quote gives each line of a longer text a line of code. A verbatim string would change with the file's line ends.
func (p *printer) Quote(text string) nominal.Code {
	return p.Concatenation(nominal.Lines(text, math.MaxInt, func(line string) nominal.Code {
		return nominal.Atom(nominal.StringType, `"`+escape(line)+`"`)
	}))
}

func (p *printer) Null(t *nominal.Type) nominal.Code {
	if t.Is(nominal.ImmutableList) {
		return nominal.Atom(t, "default("+p.Spell(t)+")")
	}
	code := nominal.Atom(t, "null")
	code.IsNull, code.IsLoose = true, true
	return code
}

var doubleBraces = strings.NewReplacer("{", "{{", "}", "}}")

// interpolation returns the inside of one. Other cultures than ours have another minus sign, and C# writes a bool with a capital.
func interpolation(b *nominal.Block, parts []ir.Expr) (lines []string) {
	lines = []string{""}
	for _, part := range parts {
		if literal, isLiteral := part.(*ir.Literal); isLiteral {
			for line := range strings.Lines(literal.Value.(string)) {
				if lines[len(lines)-1] += doubleBraces.Replace(escape(line)); strings.HasSuffix(line, "\n") {
					lines = append(lines, "")
				}
			}
			continue
		}
		code := b.TemplatePart(part, func(code nominal.Code) bool { return code.IsCount })
		if code.MustBreak() {
			code = b.Simple(code)
		}
		lines[len(lines)-1] += "{" + code.At(nominal.Coalescing).Flat() + "}"
	}
	if lines[len(lines)-1] == "" {
		return lines[:len(lines)-1]
	}
	return lines
}

func (p *printer) Template(b *nominal.Block, parts []ir.Expr) nominal.Code {
	var codes []nominal.Code
	for _, line := range interpolation(b, parts) {
		codes = append(codes, nominal.Atom(nominal.StringType, `$"`+line+`"`))
	}
	return p.Concatenation(codes)
}

func (p *printer) Format(b *nominal.Block, parts []ir.Expr) nominal.Code {
	text := nominal.Atom(nil, `$"`+strings.Join(interpolation(b, parts), "")+`"`)
	return p.Static(nominal.Of(nominal.Output, nominal.StringType), p.Core("Output"), "format", text)
}

func (*printer) Equal(_ *nominal.Block, x, y nominal.Code, operator string) nominal.Code {
	return nominal.Infix(nominal.BoolType, x, operator, y)
}

func coalesce(value, fallback nominal.Code) nominal.Code {
	doc := source.Cat(value.At(nominal.Coalescing+1), " ?? ", fallback.At(nominal.Coalescing))
	return nominal.Code{Doc: doc, Type: value.Type.OrNull(fallback.Type.IsNullable), Precedence: nominal.Coalescing}
}

// initializer makes an object with some entries, each on a line of its own if they have names.
func (p *printer) initializer(t *nominal.Type, entries []source.Doc, hasNames bool) nominal.Code {
	t = t.OrNull(false)
	if len(entries) == 0 {
		return p.Construct(t)
	}
	space := source.Space
	if hasNames && len(entries) > 1 {
		space = source.Newline
	}
	inside := source.Indent(space, source.Join(entries, ",", space), source.IfBroken(","))
	return nominal.Atom(t, source.Group("new ", p.spell(t), space, "{", inside, space, "}"))
}

func (p *printer) Collection(_ *nominal.Block, t *nominal.Type, entries []nominal.Entry) nominal.Code {
	var docs []source.Doc
	for _, entry := range entries {
		if entry.Key == nil {
			docs = append(docs, source.Cat(entry.Comments, entry.Value.Doc))
		} else {
			docs = append(docs, source.Cat(entry.Comments, "[", entry.Key.Doc, "] = ", entry.Value.Doc))
		}
	}
	return p.initializer(t, docs, t.IsMap())
}

func (p *printer) Empty(name string, t *nominal.Type) source.Doc {
	return source.Cat("var ", name, " = ", p.Construct(t).Doc)
}

func (p *printer) Put(_ *nominal.Block, entries, key, value nominal.Code, _ bool) nominal.Code {
	return p.Method(nil, entries, "add", key, value)
}

func (*printer) Size(of nominal.Code) nominal.Code {
	if of.Type.Is(nominal.ImmutableList) {
		return nominal.Atom(nominal.IntType, of.At(nominal.Primary), ".Length")
	}
	return nominal.Atom(nominal.IntType, of.At(nominal.Primary), ".Count")
}

func (*printer) Index(_ *nominal.Block, of, key nominal.Code) nominal.Code {
	return nominal.Atom(of.Type.Elem(), of.At(nominal.Primary), "[", key.Doc, "]")
}
