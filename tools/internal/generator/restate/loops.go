package restate

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
)

// loopVariable marks a variable that a callback must capture, since the loop goes on before the callback runs.
func loopVariable(name value) value {
	bare := name
	name.loops = []*value{&bare}
	return name
}

// declare returns the name of a loop's variable, and a function that takes it out of the finished loop's uses.
func (w *writer) declare(variable model.Traversable, hint string) (value, func(value) value) {
	name := loopVariable(w.name(hint))
	w.variables[variable] = name
	return name, func(loop value) value {
		loop.loops = slices.DeleteFunc(loop.loops, func(used *value) bool { return used == name.loops[0] })
		return loop
	}
}

func (w *writer) splat(x *model.SplatExpression) value {
	return w.strict(func(args []value) value {
		item, finish := w.declare(x.Item, "item")
		if ShapeOf(x.Source.Type()) != List && ShapeOf(x.Source.Type()) != Unknown {
			args[0] = tuple(args[0])
		}
		return finish(fill(w.Each, w.loosen(args[0]), item, w.whole(x.Each, model.DynamicType)))
	}, w.whole(x.Source, model.DynamicType))
}

func (w *writer) pairs(collection value, t model.Type) value {
	shape := ShapeOf(t)
	if shape.isKeyed() {
		shape = Map
	} else if shape != List {
		shape = Unknown
	}
	return fill(w.Pairs[shape], w.loosen(collection)).loosely()
}

func (w *writer) loop(x *model.ForExpression, want model.Type) value {
	return w.strict(func(args []value) value {
		pattern, finish := w.declare(x.ValueVariable, x.ValueVariable.Name)
		source, finishKey := w.loosen(args[0]), func(v value) value { return v }
		if x.KeyVariable != nil || ShapeOf(x.Collection.Type()) != List {
			key := verbatim("_")
			if x.KeyVariable != nil {
				key, finishKey = w.declare(x.KeyVariable, x.KeyVariable.Name)
			}
			source, pattern = w.pairs(args[0], x.Collection.Type()), tuple(key, pattern)
		}
		each := func(form string, parts ...value) value {
			return finishKey(finish(fill(form, append([]value{source, pattern}, parts...)...)))
		}

		element, keyState := w.whole(x.Value, MemberType(want, "")), plain
		if x.Key != nil {
			key := w.whole(x.Key, model.StringType)
			element, keyState = tuple(key, element), key.state
		}
		list := each(w.Each, element)
		if x.Condition != nil {
			if condition := w.whole(x.Condition, model.BoolType); condition.state == plain {
				list = each(w.EachIf, element, condition)
			} else {
				rows := each(w.Each, w.conditional(condition, tuple(element), tuple()))
				list = w.strict(func(args []value) value { return fill(w.Flatten, args[0]) }, rows)
			}
		}
		if x.Key == nil {
			return list
		}
		form := map[bool]string{false: w.ToMap, true: w.ToGroups}[x.Group]
		if keyState == plain && list.state != output {
			return fill(form, w.loosen(list))
		}
		return w.strict(func(args []value) value { return fill(form, args[0]) }, list)
	}, w.whole(x.Collection, model.DynamicType))
}
