package lower

import (
	"math/big"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/zclconf/go-cty/cty"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

// sourceOf returns where an expression stands. The binder makes some that stand nowhere.
func sourceOf(e model.Expression) (at hcl.Range) {
	defer func() { _ = recover() }() // Their syntax is a nil pointer in an interface.
	return e.SyntaxNode().Range()
}

// placed sets the place for refusals, and returns the function that sets it back.
func (l *lowerer) placed(at hcl.Range) func() {
	outer := l.at
	if at.Filename != "" {
		l.at = at
	}
	return func() { l.at = outer }
}

// named is expression for a value that has a word of its own.
func (l *lowerer) named(hint string, e model.Expression) ir.Expr {
	outer := l.hint
	l.hint = hint
	defer func() { l.hint = outer }()
	return l.expression(e)
}

func (l *lowerer) expression(e model.Expression) ir.Expr {
	defer l.placed(sourceOf(e))()
	switch e := e.(type) {
	case *model.LiteralValueExpression:
		return literalOf(e.Value)
	case *model.TemplateExpression:
		return l.template(l.expressions(e.Parts)...)
	case *model.TemplateJoinExpression:
		w := l.newWaits()
		return w.then(call(ir.Join, ir.String, text(""), w.as(l.expression(e.Tuple), ir.ListOf(ir.String))))
	case *model.TupleConsExpression:
		return l.tuple(e)
	case *model.ObjectConsExpression:
		return l.object(e)
	case *model.UnaryOpExpression:
		return l.operation(e.Operation, l.expression(e.Operand))
	case *model.BinaryOpExpression:
		return l.operation(e.Operation, l.expression(e.LeftOperand), l.expression(e.RightOperand))
	case *model.ConditionalExpression:
		return l.choose(l.expression(e.Condition), l.expression(e.TrueResult), l.expression(e.FalseResult))
	case *model.ScopeTraversalExpression:
		return l.traverse(l.root(e), e.Traversal[1:])
	case *model.RelativeTraversalExpression:
		return l.traverse(l.expression(e.Source), e.Traversal)
	case *model.IndexExpression:
		return l.index(l.expression(e.Collection), l.expression(e.Key))
	case *model.ForExpression:
		return l.loop(e)
	case *model.SplatExpression:
		return l.splat(e)
	case *model.FunctionCallExpression:
		return l.function(e)
	}
	return l.refuse("", "this is no expression that PCL can evaluate")
}

func (l *lowerer) expressions(all []model.Expression) []ir.Expr {
	lowered := make([]ir.Expr, len(all))
	for i, e := range all {
		lowered[i] = l.expression(e)
	}
	return lowered
}

func literalOf(value cty.Value) ir.Expr {
	switch {
	case value.IsNull():
		return null()
	case value.Type() == cty.Bool:
		return literal(value.True(), ir.Bool)
	case value.Type() == cty.String:
		return text(value.AsString())
	}
	return numberOf(value.AsBigFloat())
}

func numberOf(number *big.Float) ir.Expr {
	if fitsInt(number) {
		return literal(number, ir.Int)
	}
	return literal(number, ir.Number)
}

func (l *lowerer) template(parts ...ir.Expr) ir.Expr {
	w := l.newWaits()
	var joined []ir.Expr
	for _, part := range parts {
		pieces := []ir.Expr{w.as(part, ir.String)}
		if inner, isTemplate := pieces[0].(*ir.Template); isTemplate {
			pieces = inner.Parts
		}
		for _, piece := range pieces {
			value, isText := constant[string](piece)
			if last := len(joined) - 1; isText && last >= 0 {
				if before, followsText := constant[string](joined[last]); followsText {
					joined[last] = text(before + value)
					continue
				}
			}
			if !isText || value != "" {
				joined = append(joined, piece)
			}
		}
	}
	switch len(joined) {
	case 0:
		return w.then(text(""))
	case 1:
		return w.then(joined[0])
	}
	return w.then(&ir.Template{Typed: typed(ir.String), Parts: joined})
}

func (l *lowerer) tuple(e *model.TupleConsExpression) ir.Expr {
	var items []ir.Item
	for _, element := range e.Expressions {
		comments := l.comments.of(sourceOf(element))
		items = append(items, ir.Item{Value: l.named(l.hint+"Item", element), Comments: comments})
	}
	return l.uniform(ir.ListOf, items)
}

// uniform makes a list or a map whose values have one type.
func (l *lowerer) uniform(of func(*ir.Type) *ir.Type, items []ir.Item) ir.Expr {
	elem := ir.Never
	for _, item := range items {
		elem = unify(elem, item.Value.Type(), false)
	}
	return collection(of(elem), mapItems(items, func(item ir.Item) ir.Expr { return l.widen(item.Value, elem) })...)
}

// widen is a conversion that remembers the value as it was, since a slot can take that with no loss of its parts' types and secrets.
func (l *lowerer) widen(e ir.Expr, to *ir.Type) ir.Expr {
	wide := l.convert(e, to)
	if wide != e {
		l.narrow[wide] = e
	}
	return wide
}

// object gives a map if the values have one type or a key is computed, and otherwise a record.
func (l *lowerer) object(e *model.ObjectConsExpression) ir.Expr {
	w := l.newWaits()
	var items []ir.Item
	for _, item := range e.Items {
		comments := l.comments.of(sourceOf(item.Key))
		key := w.as(l.expression(item.Key), ir.String)
		name, isLiteral := constant[string](key)
		if isLiteral { // The last of a name counts.
			items = slices.DeleteFunc(items, func(other ir.Item) bool { same, found := constant[string](other.Key); return found && same == name })
		}
		items = append(items, ir.Item{Key: key, Value: l.named(name, item.Value), Comments: comments})
	}
	fields, hasNames := namedItems(collection(ir.MapOf(ir.Any), items...))
	if hasNames && slices.ContainsFunc(items, func(item ir.Item) bool { return !item.Value.Type().Equal(items[0].Value.Type()) }) {
		return record(l.hint, fields...)
	}
	return w.then(l.uniform(ir.MapOf, items))
}

// choose makes a conditional.
func (l *lowerer) choose(condition, then, otherwise ir.Expr) ir.Expr {
	w := l.newWaits()
	condition = w.as(condition, ir.Bool)
	// As in HCL, a secret in either result makes a secret of the whole.
	if canWaitEarly(then) && canWaitEarly(otherwise) {
		then, otherwise = w.known(then), w.known(otherwise)
	}
	t := unify(then.Type(), otherwise.Type(), true)
	return w.then(conditional(condition, l.convert(then, t), l.convert(otherwise, t), t))
}

var operators = map[*hclsyntax.Operation]string{
	hclsyntax.OpLogicalNot: "!", hclsyntax.OpLogicalAnd: "&&", hclsyntax.OpLogicalOr: "||",
	hclsyntax.OpEqual: "==", hclsyntax.OpNotEqual: "!=",
	hclsyntax.OpLessThan: "<", hclsyntax.OpLessThanOrEqual: "<=", hclsyntax.OpGreaterThan: ">", hclsyntax.OpGreaterThanOrEqual: ">=",
	hclsyntax.OpNegate: "-", hclsyntax.OpAdd: "+", hclsyntax.OpSubtract: "-",
	hclsyntax.OpMultiply: "*", hclsyntax.OpDivide: "/", hclsyntax.OpModulo: "%",
}

func (l *lowerer) operation(op *hclsyntax.Operation, operands ...ir.Expr) ir.Expr {
	operator, w := operators[op], l.newWaits()
	if (operator == "&&" || operator == "||") && !canWaitEarly(operands[1]) {
		// The first operand may be what keeps the second from failing.
		if second := l.convert(operands[1], ir.OutputOf(ir.Bool)); operator == "&&" {
			return l.choose(operands[0], second, literal(false, ir.Bool))
		} else {
			return l.choose(operands[0], literal(true, ir.Bool), second)
		}
	}
	for i, operand := range operands {
		operands[i] = w.wholly(operand)
	}
	switch operator {
	case "!", "&&", "||":
		return w.then(operation(operator, ir.Bool, l.convertAll(operands, ir.Bool)...))
	case "==", "!=":
		return w.then(l.compare(operator, operands[0], operands[1]))
	case "<", "<=", ">", ">=":
		return w.then(operation(operator, ir.Bool, l.convertAll(operands, numeric(operands))...))
	}
	return w.then(l.arithmetic(operator, operands))
}

func (l *lowerer) arithmetic(operator string, operands []ir.Expr) ir.Expr {
	t := numeric(operands)
	last, isLiteral := constant[*big.Float](operands[len(operands)-1])
	switch {
	case len(operands) == 1 && isLiteral:
		return numberOf(new(big.Float).Sub(new(big.Float), last))
	case isLiteral && last.Sign() == 0 && (operator == "/" || operator == "%"):
		return l.mistake("", "this divides by zero")
	case operator == "/", operator == "*" && !slices.ContainsFunc(operands, isSmallFactor):
		t = ir.Number
	}
	return operation(operator, t, l.convertAll(operands, t)...)
}

// isSmallFactor reports whether a product with a value stays a whole number. Any other is a float, since it could wrap around at 64 bits.
func isSmallFactor(e ir.Expr) bool {
	number, isLiteral := constant[*big.Float](e)
	return isLiteral && new(big.Float).Abs(number).Cmp(big.NewFloat(1<<20)) <= 0
}

// numeric returns the type in which to compute with some values.
func numeric(operands []ir.Expr) *ir.Type {
	if slices.ContainsFunc(operands, func(e ir.Expr) bool { return !withoutEnum(e.Type().Required()).Is(ir.KindInt) }) {
		return ir.Number
	}
	return ir.Int
}

func (l *lowerer) convertAll(values []ir.Expr, to *ir.Type) []ir.Expr {
	converted := make([]ir.Expr, len(values))
	for i, value := range values {
		converted[i] = l.convert(value, to)
	}
	return converted
}

// compare converts nothing: in PCL, 1 is not "1".
func (l *lowerer) compare(operator string, a, b ir.Expr) ir.Expr {
	if ir.IsNull(a) {
		a, b = b, a
	}
	switch t := unify(a.Type(), b.Type(), false); {
	case ir.IsNull(b) && (ir.IsNull(a) || !a.Type().HoldsNull()):
		return literal(ir.IsNull(a) == (operator == "=="), ir.Bool)
	case ir.IsNull(b):
		return operation(operator, ir.Bool, a, null())
	case withoutEnum(t).IsPrimitive():
		return operation(operator, ir.Bool, l.convert(a, withoutEnum(t)), l.convert(b, withoutEnum(t)))
	case operator == "!=":
		return operation("!", ir.Bool, call(ir.Equal, ir.Bool, a, b))
	}
	return call(ir.Equal, ir.Bool, a, b)
}
