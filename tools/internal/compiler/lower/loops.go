package lower

import (
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

// iterate calls body with a loop over any collection that is no output, and with what its key and its value are.
func (l *lowerer) iterate(over ir.Expr, keyName, valueName string, body func(loop *ir.For, key, value ir.Expr) ir.Expr) ir.Expr {
	over = l.convert(over, over.Type().Required())
	switch t := over.Type(); {
	case t.Is(ir.KindAny, ir.KindNever):
		return share(l.convert(over, ir.Any), "items", func(over ir.Expr) ir.Expr {
			loop := newLoop(call(ir.Keys, ir.ListOf(ir.Any), over), "i", keyName)
			return body(loop, loop.Value, call(ir.Get, ir.Any, over, loop.Value))
		})
	case t.Is(ir.KindRecord, ir.KindObject):
		over = l.convert(over, asMap(t))
	case !t.Is(ir.KindList, ir.KindMap):
		return l.mistake("", "a value of the type %s has no elements", t)
	}
	loop := newLoop(over, keyName, valueName)
	return body(loop, loop.Key, loop.Value)
}

func (l *lowerer) loop(e *model.ForExpression) ir.Expr {
	keyName := "key"
	if e.KeyVariable != nil {
		keyName = e.KeyVariable.Name
	}
	w := l.newWaits()
	over := w.known(l.expression(e.Collection))
	return w.then(l.iterate(over, keyName, e.ValueVariable.Name, func(loop *ir.For, key, value ir.Expr) ir.Expr {
		names := map[any]ir.Expr{e.ValueVariable.Name: value}
		if e.KeyVariable != nil {
			names[keyName] = key
		}
		l.binding(names, func() {
			if e.Condition != nil {
				loop.If = l.primitive(l.expression(e.Condition), ir.Bool)
			}
			if e.Key != nil {
				loop.NewKey = l.primitive(l.expression(e.Key), ir.String)
			}
			loop.Result, loop.Groups = l.named(l.hint+"Item", e.Value), e.Group
		})
		return l.settle(loop, w)
	}))
}

// primitive converts a value, and leaves it an output if it is one.
func (l *lowerer) primitive(e ir.Expr, to *ir.Type) ir.Expr {
	w := l.newWaits()
	return w.then(w.as(e, to))
}

// settle waits for the outputs that decide which elements a loop makes. outer has those of its collection.
func (l *lowerer) settle(loop *ir.For, outer *waits) ir.Expr {
	early := func(e ir.Expr) ir.Expr {
		if e != nil && canWaitEarly(e, loop.Key, loop.Value) {
			return outer.known(e)
		}
		return e
	}
	loop.If, loop.NewKey = early(loop.If), early(loop.NewKey)
	if len(outer.list) > 0 {
		loop.Result = early(loop.Result)
	}
	isOutput := func(e ir.Expr) bool { return e != nil && e.Type().Is(ir.KindOutput) }
	if !isOutput(loop.If) && !isOutput(loop.NewKey) {
		return giving(loop, loop.Result)
	}

	// A first loop computes the condition or the key for every element, and the second reads them.
	return share(loop.Over, "items", func(over ir.Expr) ir.Expr {
		w := l.newWaits()
		ahead := func(name string, e ir.Expr) ir.Expr {
			first := &ir.For{Key: loop.Key, Value: loop.Value, Over: over}
			if over.Type().Is(ir.KindMap) {
				first.NewKey = loop.Key
			}
			all := w.wholly(giving(first, e))
			if v, isVar := all.(*ir.Var); isVar {
				v.Name = name
			}
			return l.index(all, loop.Key)
		}
		second := *loop
		second.Over = over
		if isOutput(loop.If) {
			second.If = ahead("kept", loop.If)
		}
		if isOutput(loop.NewKey) && loop.If != nil {
			second.NewKey = ahead("newKeys", l.choose(loop.If, loop.NewKey, text("")))
		} else if isOutput(loop.NewKey) {
			second.NewKey = ahead("newKeys", loop.NewKey)
		}
		return w.then(giving(&second, loop.Result))
	})
}

func (l *lowerer) splat(e *model.SplatExpression) ir.Expr {
	w := l.newWaits()
	over := w.known(l.expression(e.Source))
	single := func(value ir.Expr) ir.Expr { return collection(ir.ListOf(value.Type()), ir.Item{Value: value}) }
	switch t := over.Type(); {
	case t.Is(ir.KindAny, ir.KindNever, ir.KindNull):
		over = call(ir.Splat, ir.ListOf(ir.Any), l.convert(over, ir.Any))
	case t.Required().Is(ir.KindList):
		over = l.convert(over, t.Required())
	case t.Is(ir.KindOptional):
		over = share(over, "value", func(over ir.Expr) ir.Expr {
			return conditional(isNotNull(over), single(l.convert(over, t.Elem)), collection(ir.ListOf(t.Elem)), ir.ListOf(t.Elem))
		})
	default:
		over = single(over)
	}
	loop := newLoop(over, "i", "item")
	l.binding(map[any]ir.Expr{e.Item: loop.Value}, func() { loop.Result = l.expression(e.Each) })
	if loop.Result == ir.Expr(loop.Value) {
		return w.then(over)
	}
	return w.then(l.settle(loop, w))
}
