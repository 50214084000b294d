package lower

import (
	"github.com/pulumi/pulumi/pkg/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

// These keep the code for a dynamic value short. One for a larger or a deeper object is sent as it is.
const (
	maxSpelledProperties = 40
	maxSpelledDepth      = 3
)

// spellsOut reports whether a dynamic value is converted to an object property by property. Where one holds itself, the inner one is not.
func (l *lowerer) spellsOut(t *ir.Type) bool {
	if !t.Is(ir.KindObject) || l.converting[t.Object] {
		return false
	}
	count := 0
	codegen.VisitType(t.Object, func(part schema.Type) {
		if object, isObject := part.(*schema.ObjectType); isObject {
			count += len(object.Properties)
		}
	})
	return count <= maxSpelledProperties && len(l.converting) < maxSpelledDepth
}

// convertInSteps spells a conversion out for a language that has no types when it runs. What is left for the printer is a
// Convert between types that are Alike, to or from a primitive, from Any to a list or a map of Any, or to an object.
func (l *lowerer) convertInSteps(e ir.Expr, to *ir.Type) ir.Expr {
	from := e.Type()
	step := func(to *ir.Type) ir.Expr { return &ir.Convert{Typed: typed(to), From: e} }
	switch {
	case ir.Alike(from, to) && (!from.Holds(ir.KindObject) || from.Required().Kind == to.Required().Kind || to.Is(ir.KindAny)):
		return step(to)
	case to.Is(ir.KindOptional):
		if from.Is(ir.KindAny) && to.Elem.Is(ir.KindObject, ir.KindResource, ir.KindAsset, ir.KindArchive) && !l.spellsOut(to.Elem) {
			return step(to)
		}
		return share(e, wordFor(e), func(e ir.Expr) ir.Expr {
			return conditional(isNotNull(e), l.convert(l.convert(e, to.Elem), to), literal(nil, to), to)
		})
	case from.Is(ir.KindAny, ir.KindNull) && to.Is(ir.KindEnum):
		return l.convert(l.convert(e, to.Elem), to)
	case from.Is(ir.KindAny, ir.KindNull) && to.Is(ir.KindList):
		return l.convert(step(ir.ListOf(ir.Any)), to)
	case from.Is(ir.KindAny, ir.KindNull) && to.Is(ir.KindMap, ir.KindRecord):
		return l.convert(step(ir.MapOf(ir.Any)), to)
	case from.Is(ir.KindAny) && l.spellsOut(to):
		l.converting[to.Object] = true
		defer delete(l.converting, to.Object)
		return l.convert(step(ir.MapOf(ir.Any)), to)
	case from.Is(ir.KindList, ir.KindMap) && from.Kind == to.Kind:
		return each(e, func(value ir.Expr) ir.Expr { return l.convert(value, to.Elem) })
	case from.Is(ir.KindMap, ir.KindRecord) && to.Is(ir.KindRecord, ir.KindObject), from.Is(ir.KindObject) && to.Is(ir.KindRecord):
		return share(e, wordFor(e), func(e ir.Expr) ir.Expr {
			var items []ir.Item
			for _, f := range to.AllFields() {
				if value := l.fieldOrNull(e, f.Name); !ir.IsNull(value) || to.Is(ir.KindRecord) {
					items = append(items, ir.Item{Name: f.Name, Value: value})
				}
			}
			return l.convert(record(to.Name, items...), to)
		})
	case from.Is(ir.KindRecord, ir.KindObject) && to.Is(ir.KindMap):
		return l.convertParts(e, to)
	}
	return step(to)
}
