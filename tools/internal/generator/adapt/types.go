package adapt

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

const declaredKey = "declaredType"

// Declared returns the type that the schema gives a property, whatever Retype has made of it.
func Declared(property *schema.Property) schema.Type {
	if declared, found := property.Language[declaredKey].(schema.Type); found {
		return declared
	}
	return property.Type
}

// Retype replaces each part of a property's type for which replace returns another. The depth counts the lists and maps around the part.
func Retype(property *schema.Property, replace func(t schema.Type, depth int) schema.Type) {
	if changed := retyped(property.Type, 0, replace); changed != property.Type {
		note(property, declaredKey, Declared(property))
		property.Type = changed
	}
}

// retyped copies what it changes, since the binder shares equal types.
func retyped(t schema.Type, depth int, replace func(schema.Type, int) schema.Type) schema.Type {
	around := func(element schema.Type, depth int, wrap func(schema.Type) schema.Type) schema.Type {
		if changed := retyped(element, depth, replace); changed != element {
			return wrap(changed)
		}
		return t
	}
	switch wrapper := t.(type) {
	case *schema.OptionalType:
		return around(wrapper.ElementType, depth, func(e schema.Type) schema.Type { return &schema.OptionalType{ElementType: e} })
	case *schema.InputType:
		return around(wrapper.ElementType, depth, func(e schema.Type) schema.Type { return &schema.InputType{ElementType: e} })
	}
	if other := replace(t, depth); other != nil {
		return other
	}
	switch holder := t.(type) {
	case *schema.ArrayType:
		return around(holder.ElementType, depth+1, func(e schema.Type) schema.Type { return &schema.ArrayType{ElementType: e} })
	case *schema.MapType:
		return around(holder.ElementType, depth+1, func(e schema.Type) schema.Type { return &schema.MapType{ElementType: e} })
	case *schema.UnionType:
		return withMembers(holder, func(member schema.Type) schema.Type { return retyped(member, depth, replace) })
	}
	return t
}

func withMembers(union *schema.UnionType, edit func(schema.Type) schema.Type) *schema.UnionType {
	changed := *union
	changed.ElementTypes = nil
	for _, member := range union.ElementTypes {
		changed.ElementTypes = append(changed.ElementTypes, edit(member))
	}
	if slices.Equal(changed.ElementTypes, union.ElementTypes) {
		return union
	}
	return &changed
}

// RetypeAll is Retype for every property of a package.
func RetypeAll(pkg *schema.Package, replace func(t schema.Type, depth int) schema.Type) {
	for _, list := range PropertyLists(pkg) {
		for _, property := range list {
			Retype(property, replace)
		}
	}
}

// Primitive returns the type of an enum's values, and any other type as it is.
func Primitive(t schema.Type) schema.Type {
	if enum, isEnum := codegen.UnwrapType(t).(*schema.EnumType); isEnum {
		return enum.ElementType
	}
	return codegen.UnwrapType(t)
}

// IsMixed reports whether a union has an enum beside a member that the enum's primitive type cannot hold. Generators give it that type.
func IsMixed(union *schema.UnionType) bool {
	return slices.ContainsFunc(union.ElementTypes, func(enum schema.Type) bool {
		return Primitive(enum) != codegen.UnwrapType(enum) &&
			slices.ContainsFunc(union.ElementTypes, func(other schema.Type) bool { return Primitive(other) != Primitive(enum) })
	})
}

// HideMixedEnums puts each enum of such a union into a union of its own, where a generator does not look.
// Only Go's looks through the wrapper of an input.
func HideMixedEnums(pkg *schema.Package, inInputs bool) {
	RetypeAll(pkg, func(t schema.Type, _ int) schema.Type {
		union, isUnion := t.(*schema.UnionType)
		if !isUnion || !IsMixed(union) {
			return nil
		}
		return withMembers(union, func(member schema.Type) schema.Type {
			if _, isEnum := member.(*schema.EnumType); isEnum || inInputs && Primitive(member) != codegen.UnwrapType(member) {
				return &schema.UnionType{ElementTypes: []schema.Type{member}}
			}
			return member
		})
	})
}

// DropBooleanEnums gives their properties the type boolean, for a language that has no such enum.
func DropBooleanEnums(pkg *schema.Package) {
	isBoolean := func(t schema.Type) bool {
		enum, isEnum := t.(*schema.EnumType)
		return isEnum && enum.ElementType == schema.BoolType
	}
	pkg.Types = slices.DeleteFunc(pkg.Types, isBoolean)
	RetypeAll(pkg, func(t schema.Type, _ int) schema.Type {
		if isBoolean(t) {
			return schema.BoolType
		}
		return nil
	})
}

// Unions returns those in a type, but none inside an object.
func Unions(t schema.Type) []*schema.UnionType {
	union, isUnion := first(Innermost(t)).(*schema.UnionType)
	if !isUnion {
		return nil
	}
	unions := []*schema.UnionType{union}
	for _, member := range union.ElementTypes {
		unions = append(unions, Unions(member)...)
	}
	return unions
}

func first[T any](value T, _ int) T { return value }

// HasMember reports whether a union has a member of a kind.
func HasMember[T schema.Type](union *schema.UnionType) bool {
	return slices.ContainsFunc(union.ElementTypes, func(member schema.Type) bool {
		_, found := codegen.UnwrapType(member).(T)
		return found
	})
}

// HoldsValues reports whether a value of a type can have others inside it.
func HoldsValues(t schema.Type) bool {
	switch t := codegen.UnwrapType(t).(type) {
	case *schema.ArrayType, *schema.MapType, *schema.ObjectType:
		return true
	case *schema.UnionType:
		return slices.ContainsFunc(t.ElementTypes, HoldsValues)
	default:
		return t == schema.AnyType || t == schema.JSONType
	}
}

// IsSentAsJSON reports whether a provider's input that the Java or C# generator would send as JSON should be. An enum of strings
// would get quotes, and a secret inside an object would end up in plain text. A provider takes any input as it is, too.
func IsSentAsJSON(property *schema.Property) bool {
	return Primitive(property.Type) != schema.StringType && !HoldsSecret(property)
}
