// Package ir is the typed tree between PCL and a language's source code.
//
// Every expression has a type, and the type says which parts of the value are outputs. Waiting for an
// output, converting between types and repeating a resource are nodes of their own, so a printer makes no
// decision about meaning. Two rules hold for types: an output holds no output, and neither does Any.
package ir

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// Kind is the outermost part of a type.
type Kind int

// The kinds. Never is the type of what gives no value, such as the elements of an empty list.
// An Asset may be an archive too. A Record has fields that the program chose, and an Object those of a schema.
const (
	KindAny Kind = iota
	KindNever
	KindNull
	KindBool
	KindInt
	KindNumber
	KindString
	KindAsset
	KindArchive
	KindHook
	KindEnum
	KindList
	KindMap
	KindRecord
	KindObject
	KindResource
	KindOptional
	KindOutput
)

var kindNames = strings.Fields("any nothing null bool int number string asset archive hook enum list map object object resource optional output")

// Type is the type of a value. It is not changed once it is made.
type Type struct {
	Kind Kind
	// Elem is that of a list, a map, an optional value or an output, or an enum's primitive type.
	Elem *Type
	// Fields are a record's, and Name is a word for it from the source, which plays no part in Equal.
	Fields []Field
	Name   string

	Enum   *schema.EnumType
	Object *schema.ObjectType
	// Function is set for the object that it returns, and with Resource for the one that a method returns.
	Function *schema.Function
	// A resource has a Resource, a Component or neither. One with neither may be known to be no component, or to be a provider.
	Resource             *schema.Resource
	Component            *Component
	IsCustom, IsProvider bool
}

// Field is one of a record's.
type Field struct {
	Name string
	Type *Type
	// MayBeMissing marks one of a declared type. Where it is null, it counts as missing.
	MayBeMissing bool
}

// The types without parts.
var (
	Any         = &Type{Kind: KindAny}
	Never       = &Type{Kind: KindNever}
	Null        = &Type{Kind: KindNull}
	Bool        = &Type{Kind: KindBool}
	Int         = &Type{Kind: KindInt}
	Number      = &Type{Kind: KindNumber}
	String      = &Type{Kind: KindString}
	Asset       = &Type{Kind: KindAsset}
	Archive     = &Type{Kind: KindArchive}
	HookType    = &Type{Kind: KindHook}
	AnyResource = &Type{Kind: KindResource}
	AnyProvider = &Type{Kind: KindResource, IsCustom: true, IsProvider: true}
)

// ListOf returns the type of a list.
func ListOf(elem *Type) *Type { return &Type{Kind: KindList, Elem: elem} }

// MapOf returns the type of a map from strings.
func MapOf(elem *Type) *Type { return &Type{Kind: KindMap, Elem: elem} }

// OutputOf returns the type of a value once all its outputs are known.
func OutputOf(t *Type) *Type { return &Type{Kind: KindOutput, Elem: t.Resolved()} }

// OptionalOf returns the type that also holds null.
func OptionalOf(t *Type) *Type {
	switch {
	case t.Is(KindNever):
		return Null
	case t.HasOutputs():
		return OutputOf(OptionalOf(t.Resolved()))
	case t.HoldsNull():
		return t
	}
	return &Type{Kind: KindOptional, Elem: t}
}

// ResourceOf returns the type of a package's resource.
func ResourceOf(r *schema.Resource) *Type {
	return &Type{Kind: KindResource, Resource: r, IsCustom: !r.IsComponent, IsProvider: r.IsProvider}
}

// Is reports whether the type is of one of some kinds.
func (t *Type) Is(kinds ...Kind) bool { return slices.Contains(kinds, t.Kind) }

// IsPrimitive reports whether the type is a bool, a number or a string.
func (t *Type) IsPrimitive() bool { return t.Is(KindBool, KindInt, KindNumber, KindString) }

// IsBaseOf reports whether the type is a class of the core SDK's that a resource's extends.
func (t *Type) IsBaseOf(resource *Type) bool {
	return t.Resource == nil && t.Component == nil && (resource.IsCustom || !t.IsCustom) && (resource.IsProvider || !t.IsProvider)
}

// CoreClass returns the name that every core SDK has for the class of a resource that has no other.
func (t *Type) CoreClass() string {
	switch {
	case t.IsProvider:
		return "ProviderResource"
	case t.IsCustom:
		return "CustomResource"
	}
	return "Resource"
}

// HoldsNull reports whether a value may be null.
func (t *Type) HoldsNull() bool { return t.Is(KindAny, KindNull, KindOptional) }

// Required returns the type without null.
func (t *Type) Required() *Type {
	if t.Is(KindOptional) {
		return t.Elem
	}
	return t
}

// Field returns the type of a record's field, or nil.
func (t *Type) Field(name string) *Type {
	if i := slices.IndexFunc(t.Fields, func(f Field) bool { return f.Name == name }); i >= 0 {
		return t.Fields[i].Type
	}
	return nil
}

// MayLack reports whether a record has a field that MayBeMissing.
func (t *Type) MayLack(name string) bool {
	return slices.ContainsFunc(t.Fields, func(f Field) bool { return f.Name == name && f.MayBeMissing })
}

// HasOutputs reports whether a value is an output or has one at any depth.
func (t *Type) HasOutputs() bool {
	return t.Is(KindOutput) || t.Elem != nil && t.Elem.HasOutputs() ||
		slices.ContainsFunc(t.Fields, func(f Field) bool { return f.Type.HasOutputs() })
}

// Resolved returns the type with each output replaced by its value.
func (t *Type) Resolved() *Type {
	if t.Is(KindOutput) {
		return t.Elem
	}
	if !t.HasOutputs() {
		return t
	}
	resolved := *t
	if t.Elem != nil {
		resolved.Elem = t.Elem.Resolved()
	}
	resolved.Fields = nil
	for _, f := range t.Fields {
		f.Type = f.Type.Resolved()
		resolved.Fields = append(resolved.Fields, f)
	}
	return &resolved
}

// Equal reports whether two types are the same.
func (t *Type) Equal(other *Type) bool {
	return t == other || t.Kind == other.Kind && t.String() == other.String()
}

// String spells the type so that only equal ones read alike.
func (t *Type) String() string {
	var parts []string
	switch {
	case t.Enum != nil:
		parts = []string{t.Enum.Token}
	case t.Function != nil:
		parts = []string{"from " + t.Function.Token}
	case t.Object != nil:
		parts = []string{t.Object.Token}
	case t.Resource != nil:
		parts = []string{t.Resource.Token}
	case t.Component != nil:
		parts = []string{t.Component.Dir}
	case t.IsProvider:
		parts = []string{"provider"}
	case t.IsCustom:
		parts = []string{"custom"}
	case t.Elem != nil:
		parts = []string{t.Elem.String()}
	case !t.Is(KindRecord):
		return kindNames[t.Kind]
	}
	for _, f := range t.Fields {
		if f.MayBeMissing {
			parts = append(parts, fmt.Sprintf("%q? = %s", f.Name, f.Type))
		} else {
			parts = append(parts, fmt.Sprintf("%q = %s", f.Name, f.Type))
		}
	}
	slices.Sort(parts)
	return kindNames[t.Kind] + "(" + strings.Join(parts, ", ") + ")"
}
