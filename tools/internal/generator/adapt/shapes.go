package adapt

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// Shapes tell an SDK's helper, at run time, where in a value the secrets and the defaults are. They have the fields of each
// object by its token. A map is an object whose one field has no name, and a list has the shape of its elements.
type Shapes map[string][]Field

// Field is what the helper must know of a property.
type Field struct {
	Name     string
	Property *schema.Property
	// Types are the shapes that its value may have.
	Types    []string
	IsSecret bool
	Default  *schema.DefaultValue
	// IsRequired and Const tell the members of a union apart.
	IsRequired bool
	Const      any
	// Scalar is string, number or boolean, for such a property of an object that has a map as its rival.
	Scalar string
}

// Wants says what the helper does in one place.
type Wants struct {
	Secrets, Defaults bool
	// IsRenamed, if set, reports whether the helper must translate a property's name.
	IsRenamed func(*schema.Property) bool
}

// OwnField returns what the helper does to a property itself.
func (w Wants) OwnField(property *schema.Property) Field {
	field := Field{Name: property.Name, Property: property, IsSecret: w.Secrets && IsSecret(property)}
	if w.Defaults {
		field.Default = property.DefaultValue
	}
	return field
}

// suffix ends the names of the shapes, since one file may need an object's shape for its inputs and another for its state.
func (w Wants) suffix() (suffix string) {
	if !w.Secrets {
		suffix += " without secrets"
	}
	if !w.Defaults {
		suffix += " without defaults"
	}
	if w.IsRenamed != nil {
		suffix += " with its names"
	}
	return suffix
}

// IsSecret reports whether a property must be sent as a secret. A plain one cannot be.
func IsSecret(property *schema.Property) bool { return property.Secret && !property.Plain }

// HasDefault reports whether a property has one, if only from the environment.
func HasDefault(property *schema.Property) bool { return property.DefaultValue != nil }

// IsPlain reports whether the helper has nothing to do to a field.
func (f Field) IsPlain() bool { return f.Types == nil && !f.IsSecret && f.Default == nil }

// Route is how a property is reached from another.
type Route struct{ ThroughCollection, ThroughUnion bool }

// Holds reports whether a property at any depth inside another passes a test.
func Holds(outer *schema.Property, test func(*schema.Property, Route) bool) bool {
	type step struct {
		token string
		Route
	}
	seen := map[step]bool{}
	var visit func(*schema.Property, Route) bool
	visit = func(property *schema.Property, route Route) bool {
		inner, depth := Innermost(Declared(property))
		_, isUnion := inner.(*schema.UnionType)
		// A property that has lost its type hides what it holds from a generator, as a union does.
		route = Route{route.ThroughCollection || depth > 0, route.ThroughUnion || isUnion || Declared(property) != property.Type}
		return slices.ContainsFunc(objectsIn(Declared(property)), func(object *schema.ObjectType) bool {
			if seen[step{object.Token, route}] {
				return false
			}
			seen[step{object.Token, route}] = true
			return slices.ContainsFunc(object.Properties, func(p *schema.Property) bool { return test(p, route) || visit(p, route) })
		})
	}
	return visit(outer, Route{})
}

// HoldsSecret reports whether there is one inside a property.
func HoldsSecret(outer *schema.Property) bool {
	return Holds(outer, func(p *schema.Property, _ Route) bool { return IsSecret(p) })
}

// HidesDefault reports whether a property holds one that is not reached through objects alone, which is as far as generators look.
func HidesDefault(outer *schema.Property) bool {
	return Holds(outer, func(p *schema.Property, route Route) bool { return HasDefault(p) && route != Route{} })
}

func objectsIn(t schema.Type) (objects []*schema.ObjectType) {
	for _, leaf := range Leaves(t) {
		if object, isObject := leaf.(*schema.ObjectType); isObject {
			objects = append(objects, object)
		}
	}
	return objects
}

// Add adds the shapes that a property's value needs, and returns the names of those that the value itself may have.
func (s Shapes) Add(property *schema.Property, wants Wants) []string {
	return shaper{s, wants, wants.leading(property)}.types(Declared(property))
}

// Field returns all that the helper must do to a property that the generator sends as it is given, and adds the shapes for that.
func (s Shapes) Field(property *schema.Property, wants Wants) Field {
	field := wants.OwnField(property)
	field.Types = s.Add(property, wants)
	return field
}

// leading returns the tokens of the objects inside a property that have something for the helper, at any depth.
func (w Wants) leading(outer *schema.Property) map[string]bool {
	holders, found := map[string][]string{}, []string{}
	var visit func(holder string, property *schema.Property)
	visit = func(holder string, property *schema.Property) {
		for _, object := range objectsIn(Declared(property)) {
			if holders[object.Token] = append(holders[object.Token], holder); len(holders[object.Token]) > 1 {
				continue
			}
			for _, inner := range object.Properties {
				if visit(object.Token, inner); !w.OwnField(inner).IsPlain() || w.IsRenamed != nil && w.IsRenamed(inner) {
					found = append(found, object.Token)
				}
			}
		}
	}
	visit("", outer)
	leading := map[string]bool{}
	for i := 0; i < len(found); i++ {
		if !leading[found[i]] {
			leading[found[i]], found = true, append(found, holders[found[i]]...)
		}
	}
	return leading
}

type shaper struct {
	shapes  Shapes
	wants   Wants
	leading map[string]bool
}

func (s shaper) types(t schema.Type) []string {
	if !slices.ContainsFunc(objectsIn(t), func(object *schema.ObjectType) bool { return s.leading[object.Token] }) {
		return nil
	}
	options := alternatives(t, nil)
	// A map takes any value, so it is tried last.
	slices.SortStableFunc(options, func(a, b alternative) int { return cmp.Compare(a.rank(), b.rank()) })
	var names []string
	for _, option := range options {
		names = append(names, s.add(option, len(options) > 1))
	}
	return names
}

// alternative is an object or a map, with the union that it is a member of.
type alternative struct {
	schema.Type
	union *schema.UnionType
}

func (a alternative) rank() int {
	if _, isMap := a.Type.(*schema.MapType); isMap {
		return 1
	}
	return 0
}

func alternatives(t schema.Type, union *schema.UnionType) (options []alternative) {
	switch t := codegen.UnwrapType(t).(type) {
	case *schema.ArrayType:
		return alternatives(t.ElementType, nil)
	case *schema.UnionType:
		for _, member := range t.ElementTypes {
			options = append(options, alternatives(member, t)...)
		}
	case *schema.MapType, *schema.ObjectType:
		options = []alternative{{t, union}}
	}
	return options
}

var scalars = map[schema.Type]string{schema.StringType: "string", schema.BoolType: "boolean", schema.IntType: "number", schema.NumberType: "number"}

// add lists all the fields of an object that has rivals, since the helper must recognise it.
func (s shaper) add(option alternative, hasRivals bool) string {
	object, isObject := option.Type.(*schema.ObjectType)
	if !isObject {
		types := s.types(option.Type.(*schema.MapType).ElementType)
		name := "map of " + cmp.Or(strings.Join(types, " or "), "anything")
		s.shapes[name] = []Field{{Types: types}}
		return name
	}
	name := object.Token
	if hasRivals {
		name += " in a union"
	}
	isBesideMap := option.union != nil && HasMember[*schema.MapType](option.union)
	if isBesideMap {
		name += " with a map"
	}
	name += s.wants.suffix()
	if _, found := s.shapes[name]; found {
		return name
	}
	s.shapes[name] = nil // It may hold itself.
	for _, property := range object.Properties {
		field := s.wants.OwnField(property)
		if field.Types = s.types(Declared(property)); hasRivals {
			field.IsRequired, field.Const = property.IsRequired() && !HasDefault(property), Constant(option.union, object, property)
		}
		if isBesideMap {
			field.Scalar = scalars[Primitive(Declared(property))]
		}
		if hasRivals || !field.IsPlain() || s.wants.IsRenamed != nil && s.wants.IsRenamed(property) {
			s.shapes[name] = append(s.shapes[name], field)
		}
	}
	return name
}

// Constant returns the one value that a property has in a member of a union, or nil.
func Constant(union *schema.UnionType, object *schema.ObjectType, property *schema.Property) any {
	if property.ConstValue != nil || union == nil || union.Discriminator != property.Name {
		return property.ConstValue
	}
	tags := slices.DeleteFunc(slices.Collect(maps.Keys(union.Mapping)), func(tag string) bool {
		return !strings.HasSuffix(strings.ReplaceAll(union.Mapping[tag], "%2F", "/"), "/"+object.Token)
	})
	if len(tags) != 1 {
		return nil
	}
	return tags[0]
}

// Constants returns those that tell the members of a type's unions apart, as arguments for the helper of Java or C#:
// a class in a format, a property's name and its value. classes has pairs of a token and a class.
func Constants(t schema.Type, classes []string, format string) (args []string) {
	for _, union := range Unions(t) {
		for _, object := range objectsIn(union) {
			at := slices.Index(classes, object.Token)
			for _, property := range object.Properties {
				if value := Constant(union, object, property); value != nil && at >= 0 {
					args = append(args, fmt.Sprintf(format, classes[at+1]), JSON(property.Name), JSON(value))
				}
			}
		}
	}
	return args
}

// Names returns those of the shapes, in order.
func (s Shapes) Names() []string { return slices.Sorted(maps.Keys(s)) }
