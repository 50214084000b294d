package ir

import (
	"github.com/pulumi/pulumi/pkg/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

var primitives = map[schema.Type]*Type{
	schema.BoolType: Bool, schema.IntType: Int, schema.NumberType: Number, schema.StringType: String,
	schema.AssetType: Asset, schema.ArchiveType: Archive,
}

// TypeOf returns the type of a schema's value once it is known.
func TypeOf(t schema.Type) *Type {
	switch t := t.(type) {
	case *schema.InputType:
		return TypeOf(t.ElementType)
	case *schema.OptionalType:
		return OptionalOf(TypeOf(t.ElementType))
	case *schema.ArrayType:
		return ListOf(TypeOf(t.ElementType))
	case *schema.MapType:
		return MapOf(TypeOf(t.ElementType))
	case *schema.EnumType:
		return &Type{Kind: KindEnum, Enum: t, Elem: TypeOf(t.ElementType)}
	case *schema.ObjectType:
		if t.IsInputShape() {
			t = t.PlainShape
		}
		return &Type{Kind: KindObject, Object: t}
	case *schema.ResourceType:
		if t.Resource == nil {
			return AnyResource
		}
		return ResourceOf(t.Resource)
	case *schema.TokenType:
		if t.UnderlyingType != nil {
			return TypeOf(t.UnderlyingType)
		}
	case *schema.UnionType:
		// This is how a schema spells an enum that takes other values too.
		for _, member := range t.ElementTypes {
			if enum, found := codegen.UnwrapType(member).(*schema.EnumType); found {
				return TypeOf(enum.ElementType)
			}
		}
	default:
		if primitive := primitives[t]; primitive != nil {
			return primitive
		}
	}
	return Any
}

// Slot is a place in the arguments of a resource or a function.
type Slot struct {
	// Schema is neither optional nor an input.
	Schema schema.Type
	// TakesOutput is false where the schema says plain. The value's parts may still take outputs.
	IsOptional, TakesOutput bool
}

// AnySlot takes every value as it is.
var AnySlot = Slot{Schema: schema.AnyType, TakesOutput: true}

// SlotOf returns the place of a property, or of a collection's elements.
func SlotOf(t schema.Type) (slot Slot) {
	for {
		switch wrapper := t.(type) {
		case *schema.OptionalType:
			slot.IsOptional, t = true, wrapper.ElementType
		case *schema.InputType:
			slot.TakesOutput, t = true, wrapper.ElementType
		default:
			slot.Schema = t
			return slot
		}
	}
}

// Type returns that of a known value in the place.
func (s Slot) Type() *Type {
	if s.IsOptional {
		return OptionalOf(TypeOf(s.Schema))
	}
	return TypeOf(s.Schema)
}

// Elem returns the place of a collection's elements.
func (s Slot) Elem() Slot {
	elem := Slot{Schema: schema.AnyType}
	switch t := s.Schema.(type) {
	case *schema.ArrayType:
		elem = SlotOf(t.ElementType)
	case *schema.MapType:
		elem = SlotOf(t.ElementType)
	}
	elem.TakesOutput = elem.TakesOutput || s.TakesOutput
	return elem
}

// Object returns the form of the place's object type that is written there, or nil.
func (s Slot) Object() *schema.ObjectType {
	object, _ := s.Schema.(*schema.ObjectType)
	if object != nil && s.TakesOutput && !object.IsInputShape() {
		return object.InputShape
	}
	return object
}

// HasInputs reports whether the place takes an output, or has a part that does.
func (s Slot) HasInputs() bool {
	switch s.Schema.(type) {
	case *schema.ArrayType, *schema.MapType:
		return s.Elem().HasInputs()
	case *schema.ObjectType:
		return s.Object().IsInputShape()
	}
	return s.TakesOutput
}

// Package returns that of an object or of a package's resource.
func (t *Type) Package() schema.PackageReference {
	switch {
	case t.Function != nil: // Its result may belong to no package of its own.
		return t.Function.PackageReference
	case t.Object != nil:
		return t.Object.PackageReference
	}
	return t.Resource.PackageReference
}
