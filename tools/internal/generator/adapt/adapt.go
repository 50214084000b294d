// Package adapt changes a bound package so that a language can express it, and finds what an SDK must do beyond what Pulumi's generator writes.
// Nothing here changes a package that the generator gets right.
package adapt

import (
	"maps"
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// Resources returns a package's provider and its other resources.
func Resources(pkg *schema.Package) []*schema.Resource {
	if pkg.Provider == nil {
		return pkg.Resources
	}
	return append([]*schema.Resource{pkg.Provider}, pkg.Resources...)
}

// Objects returns those that a package declares or that its functions take or give, each in its plain shape.
func Objects(pkg *schema.Package) (objects []*schema.ObjectType) {
	for _, member := range pkg.Types {
		if object, isObject := member.(*schema.ObjectType); isObject && !object.IsInputShape() {
			objects = append(objects, object)
		}
	}
	for _, function := range pkg.Functions {
		objects = append(objects, function.Inputs, function.Outputs)
	}
	return slices.DeleteFunc(objects, func(object *schema.ObjectType) bool { return object == nil })
}

// StateOf returns the inputs by which a resource is looked up.
func StateOf(resource *schema.Resource) []*schema.Property {
	if resource.StateInputs == nil {
		return nil
	}
	return resource.StateInputs.Properties
}

// PropertyLists returns the properties of each class that an SDK may have.
func PropertyLists(pkg *schema.Package) [][]*schema.Property {
	lists := [][]*schema.Property{pkg.Config}
	for _, resource := range Resources(pkg) {
		lists = append(lists, resource.InputProperties, resource.Properties, StateOf(resource))
	}
	for _, object := range Objects(pkg) {
		if lists = append(lists, object.Properties); object.InputShape != nil {
			lists = append(lists, object.InputShape.Properties)
		}
	}
	return lists
}

// Dependencies returns the other packages whose members a package's own properties name.
func Dependencies(pkg *schema.Package) []schema.PackageReference {
	found := map[string]schema.PackageReference{}
	note := func(t schema.Type) {
		for _, leaf := range Leaves(t) {
			if home := HomeOf(leaf); home != nil && home.Name() != pkg.Name {
				found[home.Name()] = home
			}
		}
	}
	for _, list := range PropertyLists(pkg) {
		for _, property := range list {
			note(property.Type)
		}
	}
	for _, function := range pkg.Functions {
		note(function.ReturnType)
	}
	var references []schema.PackageReference
	for _, name := range slices.Sorted(maps.Keys(found)) {
		references = append(references, found[name])
	}
	return references
}

// HomeOf returns the package of an object, an enum or a resource, and else nil.
func HomeOf(t schema.Type) schema.PackageReference {
	switch t := t.(type) {
	case *schema.ObjectType:
		return t.PackageReference
	case *schema.EnumType:
		return t.PackageReference
	case *schema.ResourceType:
		if t.Resource != nil {
			return t.Resource.PackageReference
		}
	}
	return nil
}

// Leaves returns what a type holds once its lists, maps and unions are opened.
func Leaves(t schema.Type) (leaves []schema.Type) {
	switch t := codegen.UnwrapType(t).(type) {
	case *schema.ArrayType:
		return Leaves(t.ElementType)
	case *schema.MapType:
		return Leaves(t.ElementType)
	case *schema.UnionType:
		for _, member := range t.ElementTypes {
			leaves = append(leaves, Leaves(member)...)
		}
		return leaves
	default:
		return []schema.Type{t}
	}
}

// Innermost returns what a list or a map holds, and how many of them stand around it.
func Innermost(t schema.Type) (inner schema.Type, depth int) {
	switch t := codegen.UnwrapType(t).(type) {
	case *schema.ArrayType:
		inner, depth = Innermost(t.ElementType)
	case *schema.MapType:
		inner, depth = Innermost(t.ElementType)
	default:
		return t, 0
	}
	return inner, depth + 1
}

// note keeps a value on a property. Its two shapes may share their settings.
func note(property *schema.Property, key string, value any) {
	property.Language = maps.Collect(maps.All(property.Language))
	property.Language[key] = value
}

// A Rewrite changes a piece of generated code. Our patches call it at each site where a generator may need correcting,
// with the resource, function or type at hand and one of its properties. Facts are further code that only the generator can spell.
type Rewrite = func(site string, member any, property *schema.Property, code string, facts ...string) string

// Rewriting returns the edit that gives a package its Rewrite.
func Rewriting(rewrite Rewrite) func(*schema.Package) {
	return func(pkg *schema.Package) { pkg.Language["rewrite"] = rewrite }
}

// LosesID reports whether a resource has an output called id that core SDKs take for their own, though it is a component.
func LosesID(resource *schema.Resource) bool {
	return resource.IsComponent && slices.ContainsFunc(resource.Properties, func(p *schema.Property) bool { return p.Name == "id" })
}

// Tokens returns those of a package's members.
func Tokens(pkg *schema.Package) (tokens []string) {
	for _, resource := range pkg.Resources {
		tokens = append(tokens, resource.Token)
	}
	for _, function := range pkg.Functions {
		tokens = append(tokens, function.Token)
	}
	for _, member := range pkg.Types {
		switch member := member.(type) {
		case *schema.ObjectType:
			tokens = append(tokens, member.Token)
		case *schema.EnumType:
			tokens = append(tokens, member.Token)
		}
	}
	return tokens
}

// Inputs returns those of a package's resources.
func Inputs(pkg *schema.Package) (inputs []*schema.Property) {
	for _, resource := range Resources(pkg) {
		inputs = append(append(inputs, resource.InputProperties...), StateOf(resource)...)
	}
	return inputs
}

// TypesIn returns all that properties hold, at any depth. An object is there in each shape that they use.
func TypesIn(properties ...[]*schema.Property) map[schema.Type]bool {
	types := map[schema.Type]bool{}
	codegen.VisitTypeClosure(slices.Concat(properties...), func(t schema.Type) { types[t] = true })
	return types
}

// InputTypes returns what a package's resources take, and the plain arguments of its functions.
func InputTypes(pkg *schema.Package) map[schema.Type]bool {
	inputs := Inputs(pkg)
	for _, function := range pkg.Functions {
		if function.Inputs != nil && !function.IsMethod {
			inputs = append(inputs, function.Inputs.Properties...)
		}
	}
	return TypesIn(inputs)
}
