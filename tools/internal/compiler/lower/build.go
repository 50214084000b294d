package lower

import (
	"math/big"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

// These make nodes whose operands are ready.

func typed(t *ir.Type) ir.Typed { return ir.Typed{T: t} }

func variable(name string, t *ir.Type) *ir.Var { return &ir.Var{Typed: typed(t), Name: name} }

func literal(value any, t *ir.Type) ir.Expr { return &ir.Literal{Typed: typed(t), Value: value} }

func text(value string) ir.Expr { return literal(value, ir.String) }

func integer(value int) ir.Expr { return literal(big.NewFloat(float64(value)), ir.Int) }

func null() ir.Expr { return literal(nil, ir.Null) }

func call(function ir.Builtin, t *ir.Type, args ...ir.Expr) ir.Expr {
	return &ir.Call{Typed: typed(t), Function: function, Args: args}
}

func operation(operator string, t *ir.Type, operands ...ir.Expr) ir.Expr {
	return &ir.Operation{Typed: typed(t), Operator: operator, Operands: operands}
}

func collection(t *ir.Type, items ...ir.Item) ir.Expr {
	return &ir.Collection{Typed: typed(t), Items: items}
}

func conditional(condition, then, otherwise ir.Expr, t *ir.Type) ir.Expr {
	return &ir.Conditional{Typed: typed(t), If: condition, Then: then, Else: otherwise}
}

func record(name string, items ...ir.Item) ir.Expr {
	t := &ir.Type{Kind: ir.KindRecord, Name: name}
	for _, item := range items {
		t.Fields = append(t.Fields, ir.Field{Name: item.Name, Type: item.Value.Type()})
	}
	return collection(t, items...)
}

func isNotNull(e ir.Expr) ir.Expr { return operation("!=", ir.Bool, e, null()) }

// constant returns a literal's value, if it has this type.
func constant[T any](e ir.Expr) (value T, found bool) {
	if literal, isLiteral := e.(*ir.Literal); isLiteral {
		value, found = literal.Value.(T)
	}
	return value, found
}

// isPath reports whether an expression only reads, so that writing it twice costs nothing.
func isPath(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Var, *ir.Literal, *ir.Argument:
		return true
	case *ir.Member:
		return isPath(e.Of)
	case *ir.Index:
		return isPath(e.Of) && isPath(e.Key)
	}
	return false
}

// share gives use an expression for a value that it may write many times.
func share(e ir.Expr, name string, use func(ir.Expr) ir.Expr) ir.Expr {
	if isPath(e) {
		return use(e)
	}
	v := variable(name, e.Type())
	body := use(v)
	return &ir.Let{Typed: typed(body.Type()), Var: v, Value: e, Body: body}
}

// each makes a list from a list or a map from a map, with the same keys.
func each(over ir.Expr, result func(value ir.Expr) ir.Expr) *ir.For {
	loop := newLoop(over, "key", "item")
	if over.Type().Is(ir.KindMap) {
		loop.NewKey = loop.Key
	}
	return giving(loop, result(loop.Value))
}

func newLoop(over ir.Expr, keyName, valueName string) *ir.For {
	keyType := ir.String
	if over.Type().Is(ir.KindList) {
		keyType = ir.Int
	}
	return &ir.For{Key: variable(keyName, keyType), Value: variable(valueName, over.Type().Elem), Over: over}
}

// giving returns a copy of a loop with another result.
func giving(loop *ir.For, result ir.Expr) *ir.For {
	copied := *loop
	copied.Result, copied.T = result, ir.ListOf(result.Type())
	if loop.Groups {
		copied.T = ir.MapOf(copied.T)
	} else if loop.NewKey != nil {
		copied.T = ir.MapOf(result.Type())
	}
	return &copied
}

// mapItems returns a copy of some items with other values.
func mapItems(items []ir.Item, change func(ir.Item) ir.Expr) []ir.Item {
	changed := make([]ir.Item, len(items))
	for i, item := range items {
		changed[i] = item
		changed[i].Value = change(item)
	}
	return changed
}
