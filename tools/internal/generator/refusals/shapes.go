package refusals

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// A Shape is as much of a type as code depends on.
type Shape int

// The shapes.
const (
	Unknown Shape = iota
	String
	Int
	Number
	Bool
	List
	Map
	Object
	// Resource is also a component.
	Resource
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

// ShapeOf returns the shape that all of a type's values have.
func ShapeOf(t model.Type) Shape {
	var shapes []Shape
	for _, alternative := range alternatives(t) {
		shapes = append(shapes, simpleShape(alternative))
	}
	slices.Sort(shapes)
	switch shapes = slices.Compact(shapes); {
	case len(shapes) == 1:
		return shapes[0]
	case slices.Equal(shapes, []Shape{Int, Number}):
		return Number
	case slices.Equal(shapes, []Shape{Map, Object}):
		return Map
	}
	return Unknown
}

func simpleShape(t model.Type) Shape {
	switch t := t.(type) {
	case *model.ListType, *model.TupleType, *model.SetType:
		return List
	case *model.MapType:
		return Map
	case *model.ObjectType:
		// A component's type has no schema, and gets this from markComponents.
		if _, isOutput := t.Properties["urn"].(*model.OutputType); isOutput {
			return Resource
		}
		if _, isResource := model.GetObjectTypeAnnotation[*pcl.ResourceAnnotation](t); isResource {
			return Resource
		}
		if declared, _ := pcl.GetSchemaForType(t); declared != nil {
			if _, isResource := declared.(*schema.ResourceType); isResource {
				return Resource
			}
		}
		return Object
	case *model.OpaqueType:
		return map[string]Shape{"string": String, "id": String, "int": Int, "number": Number, "bool": Bool}[t.String()]
	}
	return Unknown
}

// IsEnum reports whether a type has no values but an enum's.
func IsEnum(t model.Type) bool {
	switch t := t.(type) {
	case *model.EnumType:
		return true
	case *model.OutputType:
		return IsEnum(t.ElementType)
	case *model.UnionType:
		return slices.ContainsFunc(t.ElementTypes, IsEnum) && !slices.ContainsFunc(t.ElementTypes, func(t model.Type) bool { return t != model.NoneType && !IsEnum(t) })
	}
	return false
}

// MemberType returns the type of a member, which for a list or a map is that of any.
func MemberType(t model.Type, name string) model.Type {
	var types []model.Type
	for _, alternative := range alternatives(t) {
		switch alternative := alternative.(type) {
		case *model.ListType:
			types = append(types, alternative.ElementType)
		case *model.MapType:
			types = append(types, alternative.ElementType)
		case *model.ObjectType:
			if property := alternative.Properties[name]; property != nil {
				types = append(types, property)
			}
		default:
			return model.DynamicType
		}
	}
	if types == nil {
		return model.DynamicType
	}
	return model.NewUnionType(types...)
}

// visitObjects visits each object in a type once, but for resources and what is in them.
func visitObjects(t model.Type, seen map[model.Type]bool, visit func(*model.ObjectType)) {
	for _, alternative := range alternatives(t) {
		if seen[alternative] {
			continue
		}
		seen[alternative] = true
		var members []model.Type
		switch alternative := alternative.(type) {
		case *model.ListType:
			members = append(members, alternative.ElementType)
		case *model.MapType:
			members = append(members, alternative.ElementType)
		case *model.TupleType:
			members = alternative.ElementTypes
		case *model.ObjectType:
			if simpleShape(alternative) == Object {
				visit(alternative)
				for _, property := range alternative.Properties {
					members = append(members, property)
				}
			}
		}
		for _, member := range members {
			visitObjects(member, seen, visit)
		}
	}
}

// PropertiesIn returns the sorted names of the properties of all the objects in a type.
func PropertiesIn(t model.Type) (names []string) {
	visitObjects(t, map[model.Type]bool{}, func(object *model.ObjectType) {
		for name := range object.Properties {
			names = append(names, name)
		}
	})
	slices.Sort(names)
	return slices.Compact(names)
}
