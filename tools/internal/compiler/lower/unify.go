package lower

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

// unify returns a type that holds the values of two others. With coerce, as between a conditional's
// results, a number or a bool beside a string becomes one. Otherwise no value changes.
func unify(a, b *ir.Type, coerce bool) *ir.Type {
	either := func(kinds ...ir.Kind) bool { return a.Is(kinds...) || b.Is(kinds...) }
	both := func(kinds ...ir.Kind) bool { return a.Is(kinds...) && b.Is(kinds...) }
	switch {
	case b.Is(ir.KindNever) || a.Equal(b):
		return a
	case a.Is(ir.KindNever):
		return b
	case either(ir.KindOutput):
		return ir.OutputOf(unify(a.Resolved(), b.Resolved(), coerce))
	case a.Is(ir.KindNull):
		return ir.OptionalOf(b)
	case b.Is(ir.KindNull):
		return ir.OptionalOf(a)
	case either(ir.KindOptional):
		return ir.OptionalOf(unify(a.Required(), b.Required(), coerce))
	case either(ir.KindEnum):
		return unify(withoutEnum(a), withoutEnum(b), coerce)
	case both(ir.KindInt, ir.KindNumber):
		return ir.Number
	case coerce && either(ir.KindString) && a.IsPrimitive() && b.IsPrimitive():
		return ir.String
	case both(ir.KindAsset, ir.KindArchive):
		return ir.Asset
	case both(ir.KindResource):
		return &ir.Type{Kind: ir.KindResource, IsCustom: a.IsCustom && b.IsCustom, IsProvider: a.IsProvider && b.IsProvider}
	case both(ir.KindList):
		return ir.ListOf(unify(a.Elem, b.Elem, coerce))
	case both(ir.KindRecord) && haveSameFields(a, b):
		merged := &ir.Type{Kind: ir.KindRecord, Name: a.Name}
		for _, f := range a.Fields {
			f.Type, f.MayBeMissing = unify(f.Type, b.Field(f.Name), coerce), f.MayBeMissing || b.MayLack(f.Name)
			merged.Fields = append(merged.Fields, f)
		}
		return merged
	case both(ir.KindRecord, ir.KindMap):
		return ir.MapOf(unify(asMap(a).Elem, asMap(b).Elem, coerce))
	case a.HasOutputs() || b.HasOutputs():
		return ir.OutputOf(ir.Any)
	}
	return ir.Any
}

func unifyAll(values []ir.Expr) *ir.Type {
	t := ir.Never
	for _, value := range values {
		t = unify(t, value.Type(), false)
	}
	return t
}

func withoutEnum(t *ir.Type) *ir.Type {
	if t.Is(ir.KindEnum) {
		return t.Elem
	}
	return t
}

func haveSameFields(a, b *ir.Type) bool {
	return len(a.Fields) == len(b.Fields) && !slices.ContainsFunc(a.Fields, func(f ir.Field) bool { return b.Field(f.Name) == nil })
}

// asMap returns the type of a map that holds a record's or an object's fields.
func asMap(t *ir.Type) *ir.Type {
	if t.Is(ir.KindMap) {
		return t
	}
	elem := ir.Never
	for _, f := range t.AllFields() {
		elem = unify(elem, f.Type, false)
	}
	return ir.MapOf(elem)
}

func fieldType(t *ir.Type, name string) *ir.Type {
	if t.Object == nil {
		return t.Field(name)
	}
	if property, found := t.Object.Property(name); found {
		return ir.TypeOf(property.Type)
	}
	return nil
}

// declaredType returns the type of a config block or an output block. name is a word for its objects.
func declaredType(t model.Type, name string) *ir.Type {
	switch t := model.ResolveOutputs(t).(type) {
	case *model.ConstType:
		return declaredType(t.Type, name)
	case *model.ListType:
		return ir.ListOf(declaredType(t.ElementType, name+"Item"))
	case *model.SetType:
		return ir.ListOf(declaredType(t.ElementType, name+"Item"))
	case *model.MapType:
		return ir.MapOf(declaredType(t.ElementType, name+"Item"))
	case *model.TupleType:
		return ir.ListOf(declaredUnion(t.ElementTypes, name+"Item"))
	case *model.UnionType:
		return declaredUnion(t.ElementTypes, name)
	case *model.ObjectType:
		if len(t.Properties) == 0 {
			return ir.MapOf(ir.Any)
		}
		declared := &ir.Type{Kind: ir.KindRecord, Name: name}
		for field, fieldType := range t.Properties {
			own := declaredType(fieldType, field)
			declared.Fields = append(declared.Fields, ir.Field{Name: field, Type: own, MayBeMissing: own.HoldsNull()})
		}
		slices.SortFunc(declared.Fields, func(a, b ir.Field) int { return slices.Compare([]byte(a.Name), []byte(b.Name)) })
		return declared
	default:
		primitives := map[model.Type]*ir.Type{
			model.BoolType: ir.Bool, model.IntType: ir.Int, model.NumberType: ir.Number, model.StringType: ir.String, model.NoneType: ir.Null,
		}
		if primitive := primitives[t]; primitive != nil {
			return primitive
		}
	}
	return ir.Any
}

func declaredUnion(members []model.Type, name string) *ir.Type {
	union := ir.Never
	for _, member := range members {
		union = unify(union, declaredType(member, name), false)
	}
	if union.Is(ir.KindNever) {
		return ir.Any
	}
	return union
}
