package lower

import (
	"math/big"
	"slices"
	"strconv"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

// convert gives an expression another type. That type has an output wherever the expression has one, or above it.
func (l *lowerer) convert(e ir.Expr, to *ir.Type) ir.Expr {
	from := e.Type()
	if from.Equal(to) {
		return e
	}
	if failing := ir.AsCall(e, ir.Fail); failing != nil {
		return call(ir.Fail, to, failing.Args...)
	}
	if to.Is(ir.KindOutput) {
		w := l.newWaits()
		return toOutput(w.then(w.as(e, to.Elem)))
	}
	if widened, isWidened := e.(*ir.Convert); isWidened && from.Is(ir.KindAny) {
		// The value's own type says more. If it does not fit, its branch may still never run.
		outer := l.tolerant
		l.tolerant = true
		defer func() { l.tolerant = outer }()
		return l.convert(widened.From, to)
	}
	if converted := l.convertWritten(e, to); converted != nil {
		return converted
	}
	if !isConvertible(from, to) {
		return l.convert(l.mistake("", "a value of the type %s is given where %s is needed", from.Resolved(), to.Resolved()), to)
	}
	if _, isLiteral := e.(*ir.Literal); isLiteral && to.IsPrimitive() {
		l.warn("this value is no %s, so the program fails if it gets here", to)
	}
	switch {
	case to.Is(ir.KindOptional) && !from.HoldsNull():
		e = l.convert(e, to.Elem)
	case from.Is(ir.KindOptional) && !to.HoldsNull():
		return l.convert(&ir.Convert{Typed: typed(from.Elem), From: e}, to)
	case from.Is(ir.KindEnum) && to.IsPrimitive():
		return l.convert(&ir.Convert{Typed: typed(from.Elem), From: e}, to)
	case to.Is(ir.KindEnum) && from.IsPrimitive():
		e = l.convert(e, to.Elem)
	case to.HasOutputs(), from.Is(ir.KindObject) && to.Is(ir.KindMap):
		return l.convertParts(e, to)
	case l.target.IsStructural:
		return l.convertInSteps(e, to)
	}
	return &ir.Convert{Typed: typed(to), From: e}
}

// convertWritten converts the parts of a value that is written out, and returns nil for any other.
func (l *lowerer) convertWritten(e ir.Expr, to *ir.Type) ir.Expr {
	switch e := e.(type) {
	case *ir.Literal:
		return convertLiteral(e, to)
	case *ir.Conditional:
		return conditional(e.If, l.convert(e.Then, to), l.convert(e.Else, to), to)
	case *ir.For:
		if to.Kind == e.T.Kind && !e.Groups {
			return giving(e, l.convert(e.Result, to.Elem))
		}
	case *ir.Collection:
		isList := e.T.Is(ir.KindList)
		switch fields, hasNames := namedItems(e); {
		case isList && to.Is(ir.KindList), !isList && to.Is(ir.KindMap):
			return collection(to, mapItems(keyedItems(e), func(item ir.Item) ir.Expr { return l.convert(item.Value, to.Elem) })...)
		case hasNames && to.Is(ir.KindRecord, ir.KindObject):
			fields = slices.DeleteFunc(fields, func(item ir.Item) bool { return fieldType(to, item.Name) == nil })
			for i, item := range fields {
				if fields[i].Value = l.convert(item.Value, fieldType(to, item.Name)); to.Object != nil {
					fields[i].Property, _ = to.Object.Property(item.Name)
				}
			}
			return collection(to, fields...)
		}
	}
	return nil
}

func convertLiteral(e *ir.Literal, to *ir.Type) ir.Expr {
	primitive := withoutEnum(to)
	switch value := e.Value.(type) {
	case nil:
		if to.HoldsNull() {
			return literal(nil, to)
		}
	case bool:
		if primitive.Is(ir.KindBool) {
			return literal(value, to)
		} else if primitive.Is(ir.KindString) {
			return literal(strconv.FormatBool(value), to)
		}
	case *big.Float:
		if primitive.Is(ir.KindNumber) || primitive.Is(ir.KindInt) && fitsInt(value) {
			return literal(value, to)
		} else if primitive.Is(ir.KindString) {
			return literal(value.Text('f', -1), to)
		}
	case string:
		if primitive.Is(ir.KindString) {
			return literal(value, to)
		} else if truth, err := strconv.ParseBool(value); err == nil && primitive.Is(ir.KindBool) {
			return literal(truth, to)
		} else if number, err := strconv.ParseFloat(value, 64); err == nil && number-number == 0 && primitive.Is(ir.KindInt, ir.KindNumber) {
			return convertLiteral(&ir.Literal{Value: big.NewFloat(number)}, to)
		}
	}
	return nil
}

func fitsInt(number *big.Float) bool {
	_, accuracy := number.Int64()
	return accuracy == big.Exact
}

// convertParts converts a collection part by part, since some of the parts are to be outputs.
func (l *lowerer) convertParts(e ir.Expr, to *ir.Type) ir.Expr {
	from := e.Type()
	switch {
	case from.Is(ir.KindRecord, ir.KindObject):
		return share(e, wordFor(e), func(e ir.Expr) ir.Expr { return l.convert(record(to.Name, l.fieldsOf(e)...), to) })
	case from.Kind == to.Kind:
		return each(e, func(value ir.Expr) ir.Expr { return l.convert(value, to.Elem) })
	}
	return l.convert(l.convert(e, to.Resolved()), to)
}

// isConvertible reports whether some value of a type converts to another.
func isConvertible(from, to *ir.Type) bool {
	from, to = withoutEnum(from.Required()), withoutEnum(to.Required())
	objects := []ir.Kind{ir.KindMap, ir.KindRecord, ir.KindObject}
	switch {
	case from.Is(ir.KindAny, ir.KindNever, ir.KindNull) || to.Is(ir.KindAny) || from.Kind == to.Kind:
		return true
	case from.IsPrimitive():
		return to.IsPrimitive()
	case from.Is(ir.KindAsset, ir.KindArchive):
		return to.Is(ir.KindAsset, ir.KindArchive)
	}
	return from.Is(objects...) && to.Is(objects...)
}

// fieldsOf reads each field of a record or an object.
func (l *lowerer) fieldsOf(e ir.Expr) (items []ir.Item) {
	for _, f := range e.Type().AllFields() {
		items = append(items, ir.Item{Name: f.Name, Value: l.member(e, f.Name)})
	}
	return items
}

// namedItems returns a copy of the items of a record, or of a map whose keys are all literals.
func namedItems(e ir.Expr) (items []ir.Item, found bool) {
	written, isWritten := e.(*ir.Collection)
	if !isWritten || written.T.Is(ir.KindList) {
		return nil, false
	}
	for _, item := range written.Items {
		if item.Key != nil {
			if item.Name, found = constant[string](item.Key); !found || item.Name == "" {
				return nil, false
			}
		}
		item.Key = nil
		items = append(items, item)
	}
	return items, true
}

// keyedItems returns a copy of a collection's items, with fields as the entries of a map.
func keyedItems(e *ir.Collection) []ir.Item {
	items := slices.Clone(e.Items)
	for i, item := range items {
		if e.T.Is(ir.KindRecord, ir.KindObject) {
			items[i] = ir.Item{Key: text(item.Name), Value: item.Value, Comments: item.Comments}
		}
	}
	return items
}
