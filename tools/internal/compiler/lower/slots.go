package lower

import (
	"cmp"
	"math/big"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

// maxSlotDepth ends the spelling out of a dynamic value for a plain type that holds itself.
const maxSlotDepth = 64

// fit readies a value for a slot. What is written out stays so, with each part fitted to the slot below, so that
// only the parts that are secret or unknown are sent as such. Anything else gets the slot's type, or is an output of it.
func (l *lowerer) fit(e ir.Expr, slot ir.Slot) ir.Expr {
	if narrow, wasWidened := l.narrow[e]; wasWidened {
		e = narrow
	}
	if l.depth++; l.depth > maxSlotDepth {
		return l.refuse("Write the value in place.", "this value is for a plain type that holds itself")
	}
	defer func() { l.depth-- }()

	t := slot.Type()
	switch e := e.(type) {
	case *ir.Literal:
		if e.Value == nil {
			return e
		}
		if number, isNumber := e.Value.(*big.Float); isNumber && t.Required().Is(ir.KindInt) && !ir.FitsInt32(number) {
			l.require(WideIntegers)
		}
	case *ir.Let:
		body := l.fit(e.Body, slot)
		return &ir.Let{Typed: typed(body.Type()), Var: e.Var, Value: e.Value, Body: body}
	case *ir.Conditional:
		if !e.T.IsPrimitive() && slot.HasInputs() {
			return fittedChoice(e.If, l.fit(e.Then, slot), l.fit(e.Else, slot), t)
		}
	case *ir.Convert:
		if e.T.Is(ir.KindAny, ir.KindOptional) && e.From.Type().Equal(e.T.Required()) {
			return l.fit(e.From, slot)
		}
	}
	if t.Required().Is(ir.KindMap) && !t.Required().Elem.HoldsNull() {
		e = l.withoutNullValues(e)
	}
	if parts := l.fitParts(e, slot); parts != nil {
		return parts
	}

	if !e.Type().Resolved().HoldsNull() {
		t = t.Required()
	}
	switch {
	case e.Type().HasOutputs() && !slot.TakesOutput:
		return l.refuse("Give it a value that needs no output, such as configuration.",
			"the schema makes this input plain, so the SDK for %s takes no output for it", l.target.Name)
	case t.Is(ir.KindAny) && !e.Type().Is(ir.KindNever):
		return l.await(e)
	case e.Type().HasOutputs():
		return l.convert(e, ir.OutputOf(t))
	}
	return l.convert(e, t)
}

// withoutNullValues leaves those out of a map or a record, since no SDK has a type for them. To a provider they are missing either way.
func (l *lowerer) withoutNullValues(e ir.Expr) ir.Expr {
	t := e.Type().Resolved()
	if !t.Is(ir.KindMap, ir.KindRecord) || !asMap(t).Elem.Is(ir.KindOptional) {
		return e
	}
	w := l.newWaits()
	loop := newLoop(w.as(e, asMap(t)), "key", "value")
	loop.If, loop.NewKey = isNotNull(loop.Value), loop.Key
	return w.then(giving(loop, l.convert(loop.Value, loop.Value.T.Elem)))
}

// fitParts fits a collection part by part, and returns nil where it can be passed whole.
func (l *lowerer) fitParts(e ir.Expr, slot ir.Slot) ir.Expr {
	from, t := e.Type(), slot.Type().Required()
	written, isWritten := e.(*ir.Collection)
	if union, isUnion := slot.Schema.(*schema.UnionType); isUnion && isWritten {
		if member := memberFor(written, union); member != nil {
			slot.Schema, t = member, ir.TypeOf(member)
		} else if object := l.mistakenFor(written, union); object != nil {
			return l.refuse("Rename one of its keys.", "the SDK for %s would take this map for a %s, whose properties it spells as these keys", l.target.Name, object.Token)
		} else if member := collectionFor(written, union); member != nil && l.target.HasUnions {
			slot.Schema, t = member, ir.TypeOf(member)
		}
	}
	// A plain collection of inputs has no form but the one that is written out.
	mustSpell := !slot.TakesOutput && slot.HasInputs()
	switch {
	case !slot.HasInputs() || from.Is(ir.KindOutput):
		return nil
	case mustSpell && from.HoldsNull() && slot.IsOptional:
		return share(e, wordFor(e), func(e ir.Expr) ir.Expr {
			required := slot
			required.IsOptional = false
			return fittedChoice(isNotNull(e), l.fitParts(e, required), null(), slot.Type())
		})
	case t.Is(ir.KindObject):
		if _, hasNames := namedItems(e); hasNames || mustSpell || from.Is(ir.KindRecord) || from.Is(ir.KindMap) && from.HasOutputs() {
			return l.withFields(e, slot.Object().Properties, func(items []ir.Item) ir.Expr { return fitted(t, items) })
		}
		return nil
	case t.Is(ir.KindAny) && from.Is(ir.KindList):
		t = ir.ListOf(ir.Any)
	case t.Is(ir.KindAny) && from.Is(ir.KindMap, ir.KindRecord):
		t = ir.MapOf(ir.Any)
	case !t.Is(ir.KindList, ir.KindMap) || t.Elem.Is(ir.KindEnum) && slot.TakesOutput && from.HasOutputs():
		return nil
	}

	fitElem := func(value ir.Expr) ir.Expr { return l.fit(value, slot.Elem()) }
	loop, isLoop := e.(*ir.For)
	switch {
	case isWritten && from.Is(ir.KindList) == t.Is(ir.KindList):
		return fitted(t, mapItems(keyedItems(written), func(item ir.Item) ir.Expr { return fitElem(item.Value) }))
	case isLoop && from.Kind == t.Kind && !loop.Groups:
		loop = giving(loop, fitElem(loop.Result))
	case from.Is(ir.KindRecord) && t.Is(ir.KindMap) && (from.HasOutputs() || !t.Elem.Is(ir.KindAny)):
		return share(e, wordFor(e), func(e ir.Expr) ir.Expr { return l.fit(collection(from, l.fieldsOf(e)...), slot) })
	case from.Kind == t.Kind && (from.HasOutputs() || from.Elem.Is(ir.KindRecord) && t.Elem.Is(ir.KindObject)):
		loop = each(e, fitElem)
	case mustSpell:
		loop = each(l.convert(e, t), fitElem)
	default:
		return nil
	}
	loop.T, loop.IsFitted = t, true
	return loop
}

func fitted(t *ir.Type, items []ir.Item) ir.Expr {
	return &ir.Collection{Typed: typed(t), Items: items, IsFitted: true}
}

func fittedChoice(condition, then, otherwise ir.Expr, t *ir.Type) ir.Expr {
	return &ir.Conditional{Typed: typed(t), If: condition, Then: then, Else: otherwise, IsFitted: true}
}

// withFields gives use the fields of an object, each fitted to its property.
func (l *lowerer) withFields(e ir.Expr, properties []*schema.Property, use func([]ir.Item) ir.Expr) ir.Expr {
	if items, isWritten := namedItems(e); isWritten {
		return use(l.fitFields(items, properties))
	}
	return share(e, wordFor(e), func(e ir.Expr) ir.Expr {
		var items []ir.Item
		for _, property := range properties {
			items = append(items, ir.Item{Name: property.Name, Value: l.fieldOrNull(e, property.Name)})
		}
		return use(l.fitFields(items, properties))
	})
}

// fitFields leaves out the fields that are null.
func (l *lowerer) fitFields(items []ir.Item, properties []*schema.Property) (fields []ir.Item) {
	for _, item := range items {
		i := slices.IndexFunc(properties, func(p *schema.Property) bool { return p.Name == item.Name })
		if ir.IsNull(item.Value) {
			continue
		}
		if i < 0 { // Pulumi's binder looks only at the keys of a resource itself.
			l.refuse(KeyAdvice(properties), "the schema has no property %q here, so no SDK could send it", item.Name)
		}
		item.Property, item.Slot = properties[i], ir.SlotOf(properties[i].Type)
		item.Slot.TakesOutput = item.Slot.TakesOutput && !item.Property.Plain
		restore := l.placed(l.places[item.Value])
		item.Value = l.fit(item.Value, item.Slot)
		restore()
		fields = append(fields, item)
	}
	return fields
}

// KeyAdvice says what to do about a key that is none of some properties.
func KeyAdvice(properties []*schema.Property) string {
	const most = 12
	var names []string
	for _, property := range properties[:min(len(properties), most)] {
		names = append(names, property.Name)
	}
	if len(properties) > most {
		names = append(names, "and more")
	}
	return "Correct the key, or remove it. The type has " + cmp.Or(strings.Join(names, ", "), "no properties") + "."
}

// mistakenFor returns the object type of a union that an SDK would take a map for, since it also accepts its own spelling of the keys.
func (l *lowerer) mistakenFor(e *ir.Collection, union *schema.UnionType) *schema.ObjectType {
	items, hasNames := namedItems(e)
	if l.target.KeyOf == nil || !hasNames || !hasMap(union) {
		return nil
	}
	for _, candidate := range union.ElementTypes {
		object, isObject := codegen.UnwrapType(candidate).(*schema.ObjectType)
		if !isObject || isWrittenFor(items, object, union) {
			continue
		}
		respelt := slices.Clone(items)
		for i, item := range items {
			if at := slices.IndexFunc(object.Properties, func(p *schema.Property) bool { return l.target.KeyOf(p) == item.Name }); at >= 0 {
				respelt[i].Name = object.Properties[at].Name
			}
		}
		if isWrittenFor(respelt, object, union) {
			return object
		}
	}
	return nil
}

func hasMap(union *schema.UnionType) bool {
	return slices.ContainsFunc(union.ElementTypes, func(member schema.Type) bool { return ir.TypeOf(member).Is(ir.KindMap) })
}

// memberFor returns the one object type of a union that a value was written for, or nil.
func memberFor(e *ir.Collection, union *schema.UnionType) (member *schema.ObjectType) {
	items, hasNames := namedItems(e)
	for _, candidate := range union.ElementTypes {
		object, isObject := codegen.UnwrapType(candidate).(*schema.ObjectType)
		if !hasNames || !isObject || !isWrittenFor(items, object, union) {
			continue
		}
		if member != nil {
			return nil
		}
		member = object
	}
	return member
}

// collectionFor returns the list or the map of a union that a value was written for, or nil if other members may take it too.
func collectionFor(e *ir.Collection, union *schema.UnionType) schema.Type {
	items, hasNames := namedItems(e)
	takers := slices.DeleteFunc(slices.Clone(union.ElementTypes), func(member schema.Type) bool {
		if object, isObject := codegen.UnwrapType(member).(*schema.ObjectType); isObject && hasNames && !isWrittenFor(items, object, union) {
			return true
		}
		t := ir.TypeOf(member)
		return !t.Is(ir.KindAny) && (!t.Is(ir.KindList, ir.KindMap, ir.KindObject) || t.Is(ir.KindList) != e.T.Is(ir.KindList))
	})
	if len(takers) == 1 && ir.TypeOf(takers[0]).Is(ir.KindList, ir.KindMap) {
		return ir.SlotOf(takers[0]).Schema
	}
	return nil
}

func isWrittenFor(items []ir.Item, object *schema.ObjectType, union *schema.UnionType) bool {
	for _, item := range items {
		property, found := object.Property(item.Name)
		if !found {
			return false
		}
		// Beside a map, a value is not converted to make it fit.
		given, wanted := item.Value.Type().Resolved().Required(), ir.TypeOf(property.Type).Resolved().Required()
		if hasMap(union) && given.Is(ir.KindString) && wanted.Is(ir.KindBool, ir.KindInt, ir.KindNumber) {
			return false
		}
		if value, isLiteral := constant[string](item.Value); isLiteral {
			if property.ConstValue != nil && property.ConstValue != value {
				return false
			}
			if token := union.Mapping[value]; item.Name == union.Discriminator && token != "" && token != "#/types/"+object.Token {
				return false
			}
		}
	}
	return !slices.ContainsFunc(object.Properties, func(p *schema.Property) bool {
		return p.IsRequired() && p.ConstValue == nil && !slices.ContainsFunc(items, func(item ir.Item) bool { return item.Name == p.Name })
	})
}
