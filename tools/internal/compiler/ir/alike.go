package ir

import "slices"

// AllFields returns those of a record or an object.
func (t *Type) AllFields() (fields []Field) {
	if t.Object == nil {
		return t.Fields
	}
	for _, property := range t.Object.Properties {
		fields = append(fields, Field{Name: property.Name, Type: TypeOf(property.Type)})
	}
	return fields
}

// Holds reports whether a type or one of its parts is of some kinds. It does not look into an object.
func (t *Type) Holds(kinds ...Kind) bool {
	return t.Is(kinds...) || t.Elem != nil && t.Elem.Holds(kinds...) ||
		slices.ContainsFunc(t.Fields, func(f Field) bool { return f.Type.Holds(kinds...) })
}

// Alike reports whether every value of one type is a value of another as it is, in a language whose types are structural.
func Alike(from, to *Type) bool { return alike(from, to, map[[2]string]bool{}) }

func alike(from, to *Type, assumed map[[2]string]bool) bool {
	switch {
	case to.Is(KindAny) || from.Is(KindNever) || from.Equal(to):
		return true
	case to.Is(KindOptional):
		return from.Is(KindNull) || alike(from.Required(), to.Elem, assumed)
	case from.Is(KindEnum):
		return alike(from.Elem, to, assumed)
	case from.Is(KindInt), from.Is(KindArchive):
		return from.Is(KindInt) && to.Is(KindNumber) || from.Is(KindArchive) && to.Is(KindAsset)
	case from.Is(KindRecord) && to.Is(KindMap):
		return !slices.ContainsFunc(from.Fields, func(f Field) bool { return !alike(f.Type, to.Elem, assumed) })
	case from.Kind != to.Kind:
		return false
	case from.Is(KindResource):
		return to.IsBaseOf(from)
	case from.Is(KindList, KindMap, KindOutput):
		return alike(from.Elem, to.Elem, assumed)
	}
	pair := [2]string{from.String(), to.String()}
	if assumed[pair] {
		return true
	}
	assumed[pair] = true
	wanted := &Type{Fields: to.AllFields()}
	return len(from.AllFields()) == len(wanted.Fields) && !slices.ContainsFunc(from.AllFields(), func(f Field) bool {
		return wanted.Field(f.Name) == nil || !alike(f.Type, wanted.Field(f.Name), assumed)
	})
}
