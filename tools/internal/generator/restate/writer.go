package restate

import (
	"fmt"
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/zclconf/go-cty/cty"
)

// writer turns expressions into code. It changes none of them.
type writer struct {
	*Dialect
	flow   inputFlow
	locals map[*pcl.LocalVariable]value
	faults []Fault
	// waited are the references to what a range over an output makes.
	waited []model.Expression

	// current is the site in hand, variables are those of its loops, and fresh counts the names made for it.
	current   Site
	variables map[model.Traversable]value
	fresh     int
}

func (w *writer) site(s Site) value {
	outer := *w
	defer func() { w.current, w.variables, w.fresh = outer.current, outer.variables, outer.fresh }()
	w.current, w.variables, w.fresh = s, map[model.Traversable]value{}, 0
	x := *s.expression
	switch s.Role {
	case Local:
		return w.write(x, s.want)
	case Range:
		return w.rangeOver(x)
	case ComponentOutput:
		return w.loosen(w.toOutput(w.whole(x, s.want)))
	}
	return w.loosen(w.whole(x, s.want))
}

func (w *writer) rangeOver(x model.Expression) value {
	v, shape := w.whole(x, model.DynamicType), ShapeOf(x.Type())
	if shape == Number || shape == Int {
		v = w.strict(func(args []value) value { return fill(w.Whole, args[0]) }, v)
	}
	if v.state != plain {
		v = w.toOutput(v)
		if _, isComponent := w.current.Node.(*pcl.Component); isComponent {
			w.refuse(x, "a component's range over an output", "Pass the output to one component, and put the range on the resources inside it.")
		}
	}
	v = fill(w.Declare(shape, v.state == output), w.loosen(v)).as(v.state)
	if v.shape = shape; shape == Unknown {
		w.refuse(x, unknownRange, "Give the configuration or the collection a type.")
	}
	return v
}

const unknownRange = "a range whose type is unknown"

func (w *writer) refuse(x model.Expression, what, advice string) {
	fault := Fault{Where: x.SyntaxNode().Range(), What: what, Advice: advice, Final: true}
	if !slices.Contains(w.faults, fault) {
		w.faults = append(w.faults, fault)
	}
}

// name returns a variable that hides no other.
func (w *writer) name(hint string) value {
	w.fresh++
	return verbatim(fmt.Sprint("_", identifier(hint), w.fresh)).loosely()
}

func (w *writer) loosen(v value) value {
	if v.loose || w.Loosen == "" {
		return v
	}
	loosened := fill(w.Loosen, v).as(v.state).loosely()
	loosened.native = v.native
	return loosened
}

func (w *writer) toOutput(v value) value {
	if v.state == output {
		return v
	}
	return fill(w.ToOutput, w.loosen(v)).as(output)
}

// strict writes an operation that needs the values of its operands, and so waits for those that have outputs.
func (w *writer) strict(operation func([]value) value, operands ...value) value {
	var awaited []int
	var sources []value
	for i, operand := range operands {
		if operand.state != plain {
			awaited, sources = append(awaited, i), append(sources, operand)
		}
	}
	if awaited == nil {
		return operation(operands)
	}
	parameter, source, operands := w.name("v"), sources[0], slices.Clone(operands)
	operands[awaited[0]], operands[awaited[0]].native = parameter, source.native
	if len(awaited) > 1 {
		source = tuple(sources...)
		for position, i := range awaited {
			operands[i] = fill(w.Index, parameter, verbatim(fmt.Sprint(position))).loosely()
		}
	}
	body := operation(operands)
	if body.state == mixed {
		body = w.toOutput(body)
	}
	var captures []value
	for _, loop := range body.loops {
		captures = append(captures, fill(w.Capture, *loop))
	}
	applied := fill(w.Apply, w.toOutput(source), parameter, body, joined("", captures)).as(output)
	applied.native = body.native
	return applied
}

// whole writes an expression whose objects are all maps with the schema's names.
func (w *writer) whole(x model.Expression, want model.Type) value {
	return w.unwrap(w.write(x, want), x.Type())
}

func (w *writer) unwrap(v value, t model.Type) value {
	if !v.native || w.Unwrap == "" {
		return v
	}
	v.native = false
	properties := PropertiesIn(t)
	if properties == nil {
		return v
	}
	var names []value
	for _, name := range properties {
		if attribute := w.AttributeName(name); attribute != name {
			names = append(names, fill("$1: $2", quoted(attribute), quoted(name)))
		}
	}
	return w.strict(func(args []value) value { return fill(w.Unwrap, args[0], joined(", ", names)) }, v)
}

// write converts an expression to the type that its place wants.
func (w *writer) write(x model.Expression, want model.Type) value {
	switch x := x.(type) {
	case *model.TupleConsExpression:
		var elements []value
		for _, element := range x.Expressions {
			elements = append(elements, w.whole(element, MemberType(want, "")))
		}
		return tuple(elements...)
	case *model.ObjectConsExpression:
		return w.object(x, want)
	case *model.ForExpression:
		return w.loop(x, want)
	case *model.ConditionalExpression:
		if ShapeOf(want) == Unknown {
			want = x.Type()
		}
		return w.conditional(w.whole(x.Condition, model.BoolType), w.whole(x.TrueResult, want), w.whole(x.FalseResult, want))
	}
	return w.convert(w.compute(x), ShapeOf(x.Type()), ShapeOf(want))
}

func (w *writer) convert(v value, from, to Shape) value {
	form := ""
	switch {
	case to == String && from != Unknown:
		form = w.ToString[from]
	case from == String && (to == Int || to == Number):
		form = w.ToNumber
	case from == String && to == Bool:
		form = w.ToBool
	}
	if form == "" {
		return v
	}
	return w.strict(func(args []value) value { return fill(form, w.loosen(args[0])) }, v)
}

func (w *writer) conditional(condition, yes, no value) value {
	return w.strict(func(args []value) value { return fill(w.Conditional, args[0], w.loosen(yes), no) }, condition)
}

func (w *writer) compute(x model.Expression) value {
	switch x := x.(type) {
	case *model.LiteralValueExpression:
		return w.literal(x.Value)
	case *model.TemplateExpression:
		return w.template(x)
	case *model.TemplateJoinExpression:
		return w.strict(func(args []value) value { return fill(w.Functions["join"], quoted(""), args[0]) }, w.whole(x.Tuple, model.NewListType(model.StringType)))
	case *model.UnaryOpExpression:
		return w.operation(x.Operation, x.Operand)
	case *model.BinaryOpExpression:
		return w.operation(x.Operation, x.LeftOperand, x.RightOperand)
	case *model.ScopeTraversalExpression:
		return w.reference(x)
	case *model.RelativeTraversalExpression:
		return w.traverse(w.write(x.Source, model.DynamicType), x.Parts, x.Traversal)
	case *model.IndexExpression:
		return w.index(x)
	case *model.SplatExpression:
		return w.splat(x)
	case *model.FunctionCallExpression:
		return w.call(x)
	}
	return leaf(x)
}

func (w *writer) literal(v cty.Value) value {
	switch {
	case v.IsNull():
		return verbatim(w.Null)
	case v.Type() == cty.String:
		return quoted(v.AsString())
	case v.Type() == cty.Bool:
		return verbatim(map[bool]string{true: w.True, false: w.False}[v.True()])
	}
	number := verbatim(v.AsBigFloat().Text('f', -1))
	number.compound = v.AsBigFloat().Sign() < 0
	return number
}

func (w *writer) template(x *model.TemplateExpression) value {
	var parts []value
	for _, part := range x.Parts {
		parts = append(parts, w.whole(part, model.DynamicType))
	}
	return w.strict(func(args []value) value {
		text := quoted("")
		for i, arg := range args {
			if form := w.ToString[ShapeOf(x.Parts[i].Type())]; form != "" {
				arg = fill(form, arg)
			}
			if i > 0 {
				text.compound = text.compound && i == 1 // A sum goes on without brackets.
				arg = fill("~#1 + #2", text, arg)
			}
			text = arg
		}
		return text
	}, parts...)
}

var operators = map[*hclsyntax.Operation]string{
	hclsyntax.OpAdd: "+", hclsyntax.OpSubtract: "-", hclsyntax.OpMultiply: "*", hclsyntax.OpDivide: "/", hclsyntax.OpModulo: "%", hclsyntax.OpNegate: "negate",
	hclsyntax.OpEqual: "==", hclsyntax.OpNotEqual: "!=", hclsyntax.OpLessThan: "<", hclsyntax.OpLessThanOrEqual: "<=", hclsyntax.OpGreaterThan: ">", hclsyntax.OpGreaterThanOrEqual: ">=",
	hclsyntax.OpLogicalAnd: "&&", hclsyntax.OpLogicalOr: "||", hclsyntax.OpLogicalNot: "!",
}

func (w *writer) operation(operation *hclsyntax.Operation, operands ...model.Expression) value {
	form := w.Operators[operators[operation]]
	if form == "" {
		form = "~#1 " + operators[operation] + " #2"
	}
	want := map[cty.Type]model.Type{cty.Number: model.NumberType, cty.Bool: model.BoolType}[operation.Impl.Params()[0].Type]
	var values []value
	for _, operand := range operands {
		values = append(values, w.whole(operand, want))
	}
	return w.strict(func(args []value) value {
		if want != nil {
			return fill(form, args...)
		}
		if !comparesCollections(operands[0], operands[1]) {
			return fill(form, w.loosen(args[0]), args[1])
		}
		same := fill(w.SameContents, args...)
		if operation == hclsyntax.OpNotEqual {
			return fill(w.Operators["!"], same)
		}
		return same
	}, values...)
}

func comparesCollections(operands ...model.Expression) bool {
	return !slices.ContainsFunc(operands, func(x model.Expression) bool { return ShapeOf(x.Type()) != List && !ShapeOf(x.Type()).isKeyed() })
}

func (w *writer) object(x *model.ObjectConsExpression, want model.Type) value {
	var keys, values []value
	for _, item := range x.Items {
		name, _ := Text(item.Key)
		keys, values = append(keys, w.whole(item.Key, model.StringType)), append(values, w.whole(item.Value, MemberType(want, name)))
	}
	return w.strict(func(keys []value) value {
		var items []value
		for i, key := range keys {
			if name, isLiteral := Text(x.Items[i].Key); !isLiteral || name == "__proto__" {
				key = fill(w.ComputedKey, key)
			}
			items = append(items, fill("$1: $2", key, values[i]))
		}
		return fill("~{$1}", joined(", ", items))
	}, keys...)
}
