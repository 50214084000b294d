package yaml

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
)

// A shape is as much of a type as the language host's behaviour depends on.
type shape int

const (
	unknown shape = iota
	text
	integer
	number
	boolean
	list
	mapping
	object
)

// alternatives returns the types that a value can have once it is known and is not null.
func alternatives(t model.Type) (types []model.Type) {
	switch t := t.(type) {
	case nil:
		return nil
	case *model.OutputType:
		return alternatives(t.ElementType)
	case *model.PromiseType:
		return alternatives(t.ElementType)
	case *model.ConstType:
		return alternatives(t.Type)
	case *model.EnumType:
		return alternatives(t.Type)
	case *model.UnionType:
		for _, element := range t.ElementTypes {
			types = append(types, alternatives(element)...)
		}
		return types
	}
	if t == model.NoneType {
		return nil
	}
	return []model.Type{t}
}

// shapeOf returns the shape that all of a type's values have.
func shapeOf(t model.Type) shape {
	var shapes []shape
	for _, alternative := range alternatives(t) {
		shapes = append(shapes, simpleShape(alternative))
	}
	slices.Sort(shapes)
	switch shapes = slices.Compact(shapes); {
	case len(shapes) == 1:
		return shapes[0]
	case slices.Equal(shapes, []shape{integer, number}):
		return number
	case slices.Equal(shapes, []shape{mapping, object}):
		return mapping
	}
	return unknown
}

func simpleShape(t model.Type) shape {
	switch t := t.(type) {
	case *model.ListType, *model.TupleType, *model.SetType:
		return list
	case *model.MapType:
		return mapping
	case *model.ObjectType:
		return object
	case *model.OpaqueType:
		return map[string]shape{"string": text, "id": text, "int": integer, "number": number, "bool": boolean}[t.String()]
	}
	return unknown
}

// isListOf reports whether a type is a list whose elements have one of some shapes.
func isListOf(t model.Type, shapes ...shape) bool {
	return slices.ContainsFunc(alternatives(t), func(alternative model.Type) bool {
		declared, isList := alternative.(*model.ListType)
		return isList && slices.Contains(shapes, shapeOf(declared.ElementType))
	})
}
