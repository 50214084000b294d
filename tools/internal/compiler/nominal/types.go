package nominal

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// Form is the outermost part of a type in the target language.
type Form int

// The forms. A Dynamic value is always one that the core SDK can send. An Input takes its element or an output of that.
// Only Java has Optional, and only C# has the immutable collections and those that take inputs.
const (
	Dynamic Form = iota
	Bool
	Int
	Long
	Double
	String
	List
	Map
	ImmutableList
	ImmutableMap
	InputList
	InputMap
	Output
	Input
	Optional
	Union
	JSON
	Class
)

// Role is what an SDK has a class for.
type Role int

// The roles. AsState is an input of a resource that is read.
const (
	AsOutput Role = iota
	AsInput
	AsState
)

// Type is one of the target language's. A value of one PCL type may have several, such as an int from an SDK and a long of the program's.
type Type struct {
	Form Form
	// Args are the element, or a union's two members.
	Args       []*Type
	IsNullable bool
	// TakesMutable marks an immutable collection that is wanted in a place which also takes the other kind.
	TakesMutable bool
	// StandsForNull marks a type without null that is wanted for an input which may be missing.
	StandsForNull bool

	// A class is an SDK's or a library's, or else the record or the component that Of says. Of is nil for one that PCL has no type for.
	Symbol source.Symbol
	Of     *ir.Type
	// A class of inputs has a Role and Properties.
	Role       Role
	Properties []*schema.Property
}

// The types without parts.
var (
	DynamicType = &Type{Form: Dynamic, IsNullable: true}
	BoolType    = &Type{Form: Bool}
	IntType     = &Type{Form: Int}
	LongType    = &Type{Form: Long}
	DoubleType  = &Type{Form: Double}
	StringType  = &Type{Form: String}
)

// Of returns the type of a form with its arguments.
func Of(form Form, args ...*Type) *Type { return &Type{Form: form, Args: args} }

// Named returns the type of a class.
func Named(symbol source.Symbol) *Type { return &Type{Form: Class, Symbol: symbol} }

// Is reports whether a type, which may be nil, has one of some forms.
func (t *Type) Is(forms ...Form) bool { return t != nil && slices.Contains(forms, t.Form) }

// IsList reports whether the type is any kind of list.
func (t *Type) IsList() bool { return t.Is(List, ImmutableList, InputList) }

// IsMap reports whether the type is any kind of map.
func (t *Type) IsMap() bool { return t.Is(Map, ImmutableMap, InputMap) }

// IsPrimitive reports whether the type is a bool, a number or a string.
func (t *Type) IsPrimitive() bool { return t.Is(Bool, Int, Long, Double, String) }

// IsFor reports whether the type is the class of one of some kinds of PCL's.
func (t *Type) IsFor(kinds ...ir.Kind) bool { return t != nil && t.Of != nil && t.Of.Is(kinds...) }

// Elem returns the first argument.
func (t *Type) Elem() *Type { return t.Args[0] }

// OrNull returns the type with or without null.
func (t *Type) OrNull(isNullable bool) *Type {
	changed := *t
	changed.IsNullable = isNullable || t.Is(Dynamic)
	return &changed
}

// Has reports whether the type or one of its arguments, at any depth, passes a test.
func (t *Type) Has(test func(*Type) bool) bool {
	return test(t) || slices.ContainsFunc(t.Args, func(arg *Type) bool { return arg.Has(test) })
}

// MemberFor returns the member of a union that a value surely is, or nil.
func (t *Type) MemberFor(value *ir.Type) *Type {
	if !t.Is(Union) {
		return nil
	}
	takers := slices.DeleteFunc(slices.Clone(t.Args), func(m *Type) bool {
		switch value.Kind {
		case ir.KindBool, ir.KindNumber, ir.KindString:
			return m.Form != sdkForms[value.Kind]
		case ir.KindInt:
			return !m.Is(Int, Double)
		case ir.KindList:
			return !m.IsList()
		case ir.KindMap:
			return !m.IsMap() && !m.IsFor(ir.KindObject)
		}
		return m.Of == nil || !m.Of.Equal(value)
	})
	if len(takers) != 1 || value.Is(ir.KindMap) && !takers[0].IsMap() {
		return nil
	}
	return takers[0]
}

var sdkForms = map[ir.Kind]Form{ir.KindBool: Bool, ir.KindInt: Int, ir.KindNumber: Double, ir.KindString: String}

// Same reports whether the language's compiler takes two types for one.
func (p *Printer) Same(t, want *Type) bool {
	isMutable := want.TakesMutable && (t.Is(List) && want.IsList() || t.Is(Map) && want.IsMap())
	switch {
	case t.Form != want.Form && !isMutable, t.IsNullable != want.IsNullable && p.IsValueType(t):
		return false
	case t.Is(Class):
		return t.Symbol == want.Symbol && (t.Symbol != source.Symbol{} || t.Of.Equal(want.Of))
	}
	return slices.EqualFunc(t.Args, want.Args, p.Same)
}

// isSendable reports whether the core SDK takes a value of the type for a property of any type, and helpers can read it.
func isSendable(t *Type) bool {
	return !t.Has(func(t *Type) bool {
		return t.Is(Long, Optional, Union, JSON) || t.Is(ImmutableList) && t.IsNullable ||
			t.Role == AsOutput && t.IsFor(ir.KindRecord, ir.KindObject, ir.KindEnum)
	})
}

// TypeOf returns the type that the program's own values of a PCL type have.
func (p *Printer) TypeOf(t *ir.Type) *Type {
	var symbol source.Symbol
	switch t.Kind {
	case ir.KindAny, ir.KindNever, ir.KindNull, ir.KindHook:
		return DynamicType
	case ir.KindInt:
		return LongType
	case ir.KindBool, ir.KindNumber, ir.KindString:
		return Of(sdkForms[t.Kind])
	case ir.KindList:
		return Of(List, p.TypeOf(t.Elem))
	case ir.KindMap:
		return Of(Map, p.TypeOf(t.Elem))
	case ir.KindOutput:
		return Of(Output, p.TypeOf(t.Elem))
	case ir.KindOptional:
		return p.TypeOf(t.Elem).OrNull(true)
	case ir.KindAsset:
		symbol = p.Core("AssetOrArchive")
	case ir.KindArchive:
		symbol = p.Core("Archive")
	case ir.KindEnum:
		symbol = p.SDKs.Enum(t.Enum)
	case ir.KindObject:
		if t.Function != nil {
			symbol = p.SDKs.Result(t.Function, t.Resource)
		} else {
			symbol, _ = p.SDKs.Object(t.Object, AsOutput)
		}
	case ir.KindResource:
		symbol = p.resourceClass(t)
	}
	return &Type{Form: Class, Symbol: symbol, Of: t}
}

func (p *Printer) resourceClass(t *ir.Type) source.Symbol {
	switch {
	case t.Resource != nil:
		return p.SDKs.Resource(t.Resource)
	case t.Component != nil:
		return source.Symbol{}
	}
	return p.Core(t.CoreClass())
}

// Declared returns the type that an SDK gives to a schema's.
func (p *Printer) Declared(t schema.Type, role Role) *Type {
	switch t := t.(type) {
	case *schema.OptionalType:
		return p.Declared(t.ElementType, role).OrNull(true)
	case *schema.InputType:
		return Of(Input, p.Declared(codegen.PlainType(t.ElementType), role))
	case *schema.ArrayType:
		return Of(p.Syntax.SDKList, p.Declared(t.ElementType, role))
	case *schema.MapType:
		return Of(p.Syntax.SDKMap, p.Declared(t.ElementType, role))
	case *schema.ObjectType:
		symbol, shape := p.SDKs.Object(t, role)
		return &Type{Form: Class, Symbol: symbol, Of: ir.TypeOf(t), Role: role, Properties: shape.Properties}
	case *schema.TokenType:
		if t.UnderlyingType != nil {
			return p.Declared(t.UnderlyingType, role)
		}
	case *schema.UnionType:
		return p.declaredUnion(t, role)
	}
	switch t {
	case schema.IntType:
		return IntType
	case schema.JSONType:
		return Of(JSON)
	case schema.AnyResourceType:
		return p.TypeOf(ir.AnyResource)
	}
	return p.TypeOf(ir.TypeOf(t))
}

func (p *Printer) declaredUnion(union *schema.UnionType, role Role) *Type {
	var members []*Type
	for _, element := range union.ElementTypes {
		element = codegen.PlainType(element)
		if enum, isEnum := element.(*schema.EnumType); isEnum && role == AsOutput {
			return p.Declared(enum.ElementType, role)
		}
		if member := p.Declared(element, role); !slices.ContainsFunc(members, func(other *Type) bool { return p.Same(member, other) }) {
			members = append(members, member)
		}
	}
	switch len(members) {
	case 1:
		return members[0]
	case 2:
		return Of(Union, members...)
	}
	return DynamicType
}

// Inputs returns the class that holds a resource's or a function's.
func Inputs(symbol source.Symbol, role Role, properties []*schema.Property) *Type {
	return &Type{Form: Class, Symbol: symbol, Role: role, Properties: properties}
}

// Property returns one of a class of inputs. Its type may differ from that of the item, since a schema has two shapes for each object.
func (t *Type) Property(name string) *schema.Property {
	return t.Properties[slices.IndexFunc(t.Properties, func(p *schema.Property) bool { return p.Name == name })]
}

// OutputProperty returns the one of a package's resource that a member reads, or nil for its ID or its URN.
func OutputProperty(e *ir.Member) *schema.Property {
	resource := e.Of.Type().Resource
	if resource == nil || e.Name == "urn" || e.Name == "id" && !resource.IsComponent {
		return nil
	}
	return resource.Properties[slices.IndexFunc(resource.Properties, func(p *schema.Property) bool { return p.Name == e.Name })]
}
