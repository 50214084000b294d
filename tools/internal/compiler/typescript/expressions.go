package typescript

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

func (f function) expression(e ir.Expr) code {
	switch e := e.(type) {
	case *ir.Var:
		return atom(f.names[e])
	case *ir.Literal:
		return f.literal(e)
	case *ir.Argument:
		return property(source.Cat("args"), e.Name)
	case *ir.Collection:
		return f.collection(e, func(item ir.Item) code { return f.expression(item.Value) })
	case *ir.Template:
		return f.template("", e.Parts)
	case *ir.Operation:
		return f.operation(e)
	case *ir.Conditional:
		if e.T.Is(ir.KindOutput) && e.T.Elem.HoldsNull() { // Its results could be outputs of two types, and their union has no apply.
			return call(f.pulumi("output"), f.conditional(e, function.asInput))
		}
		return f.conditional(e, function.expression)
	case *ir.Member:
		return f.member(e)
	case *ir.Index:
		if e.Of.Type().Is(ir.KindMap) {
			return f.call(f.helper("at"), e.Of, e.Key)
		}
		return f.call(f.helper("item"), e.Of, e.Key)
	case *ir.For:
		return f.loop(e, function.expression)
	case *ir.Let:
		return f.let(e, function.expression)
	case *ir.Convert:
		return f.convert(e)
	case *ir.Try:
		var alternatives []code
		for _, alternative := range e.Alternatives {
			alternatives = append(alternatives, arrow("", f.nested().expression(alternative)))
		}
		return call(f.helper("attempt")+f.typeArgument(e.T), alternatives...)
	case *ir.Call:
		return f.builtin(e)
	case *ir.Apply:
		return f.apply(e)
	case *ir.Recover:
		return f.recovery(e)
	case *ir.Known:
		return f.output(f.pulumi("output"), e.Value)
	case *ir.All:
		return f.call(f.pulumi("output"), e.Outputs)
	case *ir.Invoke:
		return f.invoke(e)
	case *ir.New:
		return f.registration(e)
	}
	return f.hook(e.(*ir.NewHook))
}

func (f function) call(function string, args ...ir.Expr) code {
	codes := make([]code, len(args))
	for i, arg := range args {
		codes[i] = f.expression(arg)
	}
	return call(function, codes...)
}

func (f function) literal(e *ir.Literal) code {
	if member := e.EnumMember(); member != nil {
		return atom(f.qualified(f.sdks.Enum(e.T.Enum)), ".", f.sdks.EnumValue(e.T.Enum, member))
	}
	if e.T.Is(ir.KindEnum) {
		return cast(f.literal(&ir.Literal{Typed: ir.Typed{T: e.T.Elem}, Value: e.Value}), f.typeOf(e.T))
	}
	switch value := e.Value.(type) {
	case nil:
		if e.T.Is(ir.KindOptional) {
			return atom("undefined")
		}
		return atom("null")
	case string:
		if strings.Count(value, "\n") > 1 {
			return atom(source.Lines("`" + escape(value, '`') + "`"))
		}
		return atom(quote(value))
	case *big.Float:
		number, _ := value.Float64()
		return code{Doc: source.Cat(strconv.FormatFloat(number, 'f', -1, 64)), precedence: unary}
	}
	return atom(fmt.Sprint(e.Value))
}

func (f function) collection(e *ir.Collection, value func(ir.Item) code) code {
	var items []source.Doc
	for _, item := range e.Items {
		written := value(item).Doc
		if name, hasName := item.KeyText(); hasName {
			written = entry(name, written)
		} else if item.Key != nil {
			written = source.Cat("[", f.expression(item.Key).Doc, "]: ", written)
		}
		if item.Comments != nil {
			written = source.Cat(comments(item.Comments), written)
		}
		items = append(items, written)
	}
	if e.T.Is(ir.KindList) {
		return array(items...)
	}
	return objectCode(items...)
}

// template takes the tag to put before it.
func (f function) template(tag string, parts []ir.Expr) code {
	written := []any{tag + "`"}
	for _, part := range parts {
		if text, isLiteral := part.(*ir.Literal); isLiteral {
			written = append(written, source.Lines(escape(text.Value.(string), '`')))
			continue
		}
		if convert, isConvert := part.(*ir.Convert); isConvert && convert.From.Type().Is(ir.KindInt, ir.KindBool) {
			part = convert.From
		}
		written = append(written, "${", f.expression(part).Unbroken(), "}")
	}
	return atom(append(written, "`")...)
}

func (f function) operation(e *ir.Operation) code {
	if len(e.Operands) == 1 {
		return code{Doc: source.Cat(e.Operator, f.expression(e.Operands[0]).at(primary)), precedence: unary}
	}
	precedence := precedences[e.Operator]
	chain := e.Chain(func(left *ir.Operation) bool {
		return precedences[left.Operator] == precedence && precedence != equality
	})
	first := f.expression(chain[0].Operands[0])
	var rest []any
	for _, link := range chain {
		operator := link.Operator
		// The loose form of a test for null takes undefined too.
		if precedence == equality && !ir.IsNull(link.Operands[1]) {
			if operator += "="; f.hasLiteralType(link.Operands[0]) { // TypeScript refuses to compare two constants that differ.
				first = cast(first, f.typeOf(link.Operands[0].Type()))
			}
		}
		rest = append(rest, " "+operator, source.Space, f.nested().expression(link.Operands[1]).at(precedence+1))
	}
	return code{Doc: source.Group(first.at(precedence), source.Indent(rest...)), precedence: precedence}
}

// conditional takes the way to write its results.
func (f function) conditional(e *ir.Conditional, write func(function, ir.Expr) code) code {
	if config := e.AsConfig(); config != nil && !config.T.Is(ir.KindAny) {
		if ir.IsNull(e.Else) {
			return f.config(config, "get")
		}
		return orElse(f.config(config, "get"), write(f.nested(), e.Else))
	}
	if given := ir.AsCall(e.If, ir.IsGiven); given != nil && ir.Unconverted(e.Then) == given.Args[0] {
		return orElse(f.expression(given.Args[0]), write(f.nested(), e.Else))
	}
	condition, tested := f.expression(e.If), e.NotNull()
	wasTested := f.notNull[tested]
	f.notNull[tested] = tested != nil
	then := write(f.nested(), e.Then)
	f.notNull[tested] = wasTested
	return ternary(condition, then, write(f.nested(), e.Else))
}

func (f function) member(e *ir.Member) code {
	name := e.Name
	if component := e.Of.Type().Component; component != nil && name != "urn" {
		name = outputFields(component)[name]
	}
	return property(f.expression(e.Of).at(primary), name)
}

// loop takes the way to write its result.
func (f function) loop(e *ir.For, write func(function, ir.Expr) code) code {
	over, isMap, inner := f.expression(e.Over), e.Over.Type().Is(ir.KindMap), f.nested()
	readers := []ir.Expr{e.If, e.Result}
	if !e.KeepsKeys() {
		readers = append(readers, e.NewKey)
	}
	key, value := inner.declare(e.Key, readers...), inner.declare(e.Value, readers...)
	parameters := value
	switch {
	case isMap && e.KeepsKeys(), !isMap && (key == "" || e.If == nil):
		if key != "" && value == "" {
			parameters = inner.scope.Declare("_", "")
		}
		if key != "" {
			parameters += ", " + key
		}
	case isMap:
		over, parameters = call(f.helper("sortedEntries"), over), pair(key, value)
	default:
		over, parameters = atom("[...", over.at(primary), ".entries()]"), pair(key, value)
	}
	if e.If != nil {
		over = method(over, "filter", arrow(parameters, inner.expression(e.If)))
	}
	result := write(inner, e.Result)
	switch {
	case isMap && e.KeepsKeys():
		return call(f.helper("mapValues"), over, arrow(parameters, result))
	case e.NewKey == nil:
		return method(over, "map", arrow(parameters, result))
	}
	helper := "mapOf"
	if e.Groups {
		helper = "groupsOf"
	}
	return call(f.helper(helper), method(over, "map", arrow(parameters, array(inner.expression(e.NewKey).Doc, result.Doc))))
}

func pair(key, value string) string {
	switch {
	case value != "":
		return "[" + key + ", " + value + "]"
	case key != "":
		return "[" + key + "]"
	}
	return ""
}

var converters = map[ir.Kind]string{
	ir.KindBool: "toBool", ir.KindInt: "toInt", ir.KindNumber: "toNumber", ir.KindString: "toText", ir.KindList: "toList", ir.KindMap: "toMap",
}

// infersAUnion reports whether tsc would take a record for a map of several kinds of collections, which no generic helper accepts.
func infersAUnion(from, to *ir.Type) bool {
	return from.Is(ir.KindRecord) && to.Is(ir.KindMap) && to.Elem.Required().Is(ir.KindMap, ir.KindList) &&
		slices.ContainsFunc(from.Fields, func(field ir.Field) bool { return !field.Type.Equal(from.Fields[0].Type) })
}

func (f function) convert(e *ir.Convert) code {
	from, to, value := e.From.Type(), e.T, f.expression(e.From)
	v, _ := e.From.(*ir.Var)
	switch {
	case from.Is(ir.KindOptional) && to.Is(ir.KindAny):
		return orElse(value, atom("null"))
	case from.Is(ir.KindAny, ir.KindNull) && to.Is(ir.KindOptional):
		return orElse(value, atom("undefined"))
	case infersAUnion(from, to):
		return cast(value, f.typeOf(to))
	case ir.Alike(from, to), from.Is(ir.KindOptional) && f.notNull[v]:
		return value
	case from.Is(ir.KindOptional):
		return call(f.helper("required"), value)
	case from.Is(ir.KindInt, ir.KindBool) && to.Is(ir.KindString):
		return call("String", value)
	case converters[to.Kind] != "":
		return call(f.helper(converters[to.Kind]), value)
	case from.Is(ir.KindAny) && to.Is(ir.KindObject):
		return value
	}
	return cast(value, f.typeOf(to))
}
