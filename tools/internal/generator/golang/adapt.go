//go:build !upstream

package golang

import (
	"go/token"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/pulumi/pulumi/pkg/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
	gen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
)

var speller = adapt.Speller{
	Usual: func(property *schema.Property) string { return gen.Title(property.Name) },
	Valid: func(name string) string {
		if token.IsIdentifier(name) && token.IsExported(name) {
			return name
		}
		name = cgstrings.UppercaseFirst(strings.TrimLeft(adapt.JoinWords(name), "_"))
		if first, _ := utf8.DecodeRuneInString(name); !unicode.IsUpper(first) {
			return "X" + name
		}
		return name
	},
}

// adaptPackage names what Go cannot, and takes the type from each property whose Go type no SDK declares.
func adaptPackage(pkg *schema.Package) error {
	if err := pkg.ImportLanguages(map[string]schema.Language{"go": gen.Importer}); err != nil {
		return err
	}
	if err := moduleNames.Rename(pkg, renameModule); err != nil {
		return err
	}
	adapt.HideMixedEnums(pkg, true)
	for _, variable := range pkg.Config { // Its getter returns a primitive type.
		adapt.Retype(variable, func(t schema.Type, depth int) schema.Type { return map[int]schema.Type{0: adapt.Primitive(t)}[depth] })
	}
	for _, list := range adapt.PropertyLists(pkg) {
		speller.SpellProperties(list)
	}
	adapt.RenameOutputTwins(pkg)
	renameGetters(pkg)
	for _, member := range pkg.Types {
		// The generator would give the enum's new name to the resource too.
		if enum, isEnum := member.(*schema.EnumType); isEnum {
			if resource, found := pkg.GetResource(enum.Token); found && !resource.IsOverlay {
				adapt.RenameType(pkg, enum)
			}
		}
	}
	loosenAssetArguments(pkg)
	markListedResources(pkg)
	a := adapter{pkg, sdkNames{}, sync.OnceValue(func() gen.Names { return sdkNames{}.of(pkg.Reference()) })}
	a.loosenTypes()
	a.renameTypes()
	return nil
}

var moduleNames = adapt.ModuleNames[gen.GoPackageInfo]{
	Language: "go", Importer: gen.Importer, Field: func(s *gen.GoPackageInfo) *map[string]string { return &s.ModuleToPackage },
}

// renameModule changes one that is no name for a package.
func renameModule(module string) string {
	switch last := strings.ToLower(module[strings.LastIndexByte(module, '/')+1:]); {
	case last != "" && unicode.IsDigit(rune(last[0])):
		return module[:len(module)-len(last)] + "x" + last
	case token.IsKeyword(last) || last == "main":
		return module + "_"
	}
	return ""
}

// renameGetters is for a function getX beside a resource X. The generator calls it LookupX, which another function may be called.
func renameGetters(pkg *schema.Package) {
	resources, functions := map[string]bool{}, map[string]bool{}
	for _, resource := range pkg.Resources {
		resources[adapt.Key(pkg, resource.Token, "")] = !resource.IsComponent && !resource.IsOverlay
	}
	for _, function := range pkg.Functions {
		functions[adapt.Key(pkg, function.Token, "")] = !function.IsOverlay
	}
	for _, function := range pkg.Functions {
		module, name, isGetter := strings.Cut(adapt.Key(pkg, function.Token, ""), ":Get")
		if isGetter && resources[module+":"+name] && functions[module+":Lookup"+name] {
			adapt.Rename(pkg, &function.Token, adapt.NameOf(function.Token)+"_")
		}
	}
}

// loosenAssetArguments is needed because the core SDK turns an asset into an output to make it an AssetOrArchive, and then refuses to invoke.
func loosenAssetArguments(pkg *schema.Package) {
	for _, function := range pkg.Functions {
		if function.Inputs == nil || function.IsMethod {
			continue
		}
		for _, property := range slices.Concat(function.Inputs.Properties, function.Inputs.InputShape.Properties) {
			adapt.Retype(property, func(t schema.Type, _ int) schema.Type {
				return map[schema.Type]schema.Type{schema.AssetType: schema.AnyType}[t]
			})
		}
	}
}

// markListedResources gives those that the package puts in a list or a map the types that generateResourceContainerTypes asks for.
func markListedResources(pkg *schema.Package) {
	for _, property := range slices.Concat(adapt.PropertyLists(pkg)...) {
		inner, depth := adapt.Innermost(property.Type)
		if reference, isResource := inner.(*schema.ResourceType); isResource && depth == 1 && adapt.HomeOf(inner) != nil && adapt.HomeOf(inner).Name() == pkg.Name {
			reference.Resource.Language = maps.Collect(maps.All(reference.Resource.Language))
			reference.Resource.Language["isListed"] = true
		}
	}
}

type adapter struct {
	pkg    *schema.Package
	others sdkNames
	// own costs a pass over the package, which most never need.
	own func() gen.Names
}

// coreDepth is how many lists and maps the core SDK has types for around a primitive.
const coreDepth = 3

func (a adapter) loosenTypes() {
	always := func(suffix string) func() []string { return func() []string { return []string{suffix} } }
	for _, resource := range adapt.Resources(a.pkg) {
		a.loosen(always("Input"), resource.InputProperties)
		a.loosen(always("Input"), adapt.StateOf(resource))
		a.loosen(always("Output"), resource.Properties)
	}
	for _, function := range a.pkg.Functions {
		if !function.IsMethod && !gen.NeedsGoOutputVersion(function) {
			continue
		}
		if function.Inputs != nil {
			a.loosen(always("Input"), function.Inputs.Properties, function.Inputs.InputShape.Properties)
		}
		if function.Outputs != nil {
			a.loosen(inObject(always("Output")), function.Outputs.Properties)
		}
	}
	for _, member := range a.pkg.Types {
		if object, isObject := member.(*schema.ObjectType); isObject && !object.IsInputShape() {
			a.loosen(inObject(func() []string {
				return slices.DeleteFunc([]string{"Input", "Output"}, func(form string) bool { return !a.own().Declares(object.Token, a.own().Object(object)+form) })
			}), object.Properties, object.InputShape.Properties)
		}
	}
}

// inObject adds the pointer forms. The core SDK panics without them when it turns an object with an optional field into an output.
func inObject(forms func() []string) func() []string {
	return func() (all []string) {
		for _, form := range forms() {
			all = append(all, form, "Ptr"+form)
		}
		return all
	}
}

// loosen takes lists that have the same properties, and the forms in which the SDK needs their types.
func (a adapter) loosen(forms func() []string, lists ...[]*schema.Property) {
	for i, property := range lists[0] {
		inner, depth := adapt.Innermost(property.Type)
		if !a.lacks(property, inner, depth, forms) {
			continue
		}
		for _, list := range lists {
			adapt.Retype(list[i], func(_ schema.Type, at int) schema.Type {
				return map[int]schema.Type{min(depth, coreDepth): schema.AnyType}[at]
			})
		}
	}
}

func (a adapter) lacks(property *schema.Property, inner schema.Type, depth int, forms func() []string) bool {
	home := adapt.HomeOf(inner)
	reference, isResource := inner.(*schema.ResourceType)
	switch {
	case home == nil:
		return depth > coreDepth && len(forms()) > 0
	case isResource && (depth > 1 || depth == 1 && reference.Resource.IsProvider):
		return len(forms()) > 0
	case home.Name() == a.pkg.Name:
		return false
	}
	name := a.others.Type(inner).Name + containers(property.Type)
	return slices.ContainsFunc(forms(), func(form string) bool {
		if _, isObject := inner.(*schema.ObjectType); strings.HasPrefix(form, "Ptr") && (!isObject || depth > 0 || property.IsRequired()) {
			return false
		}
		// The generator applies an optional input's defaults through its pointer form.
		needsPointer := form == "Input" && depth == 0 && !property.IsRequired() && codegen.IsProvideDefaultsFuncRequired(inner)
		return !a.others.Declares(inner, name+form) || needsPointer && !a.others.Declares(inner, name+"PtrInput")
	})
}

// containers returns the words for the lists and maps around a type, from the inside out.
func containers(t schema.Type) string {
	switch t := codegen.UnwrapType(t).(type) {
	case *schema.ArrayType:
		return containers(t.ElementType) + "Array"
	case *schema.MapType:
		return containers(t.ElementType) + "Map"
	}
	return ""
}

// renameTypes is for a type or an enum's value with a name that the generator gives to a companion of another member.
func (a adapter) renameTypes() {
	// companions has, for each such name, the test of whether it is generated.
	companions := map[string]func() bool{}
	for _, member := range a.pkg.Types {
		if object, isObject := member.(*schema.ObjectType); isObject {
			for suffix, sign := range map[string]string{"Args": "Input", "Ptr": "PtrOutput"} {
				companions[adapt.Key(a.pkg, object.Token, suffix)] = func() bool { return a.own().Declares(object.Token, a.own().Object(object)+sign) }
			}
		}
	}
	var clashing []schema.Type
	for _, member := range a.pkg.Types {
		if typeToken, name := a.named(member); name != nil {
			if isGenerated := companions[adapt.Key(a.pkg, typeToken, "")]; isGenerated != nil && isGenerated() && name() == gen.Title(adapt.NameOf(typeToken)) {
				clashing = append(clashing, member)
			} else if isNamedAsItsValues(member) && a.own().Declares(typeToken, name()+"Output") {
				clashing = append(clashing, member)
			}
		}
	}
	adapt.NameEnumValues(a.pkg, func(enum *schema.EnumType, value *schema.Enum) string {
		name, err := a.own().EnumValue(enum, value)
		// The generator keeps the name of the enum's input type even where it declares none.
		if err != nil || name == a.own().Enum(enum)+"Input" || a.own().Declares(enum.Token, name) || a.own().Declares(enum.Token, name+"Input") && strings.HasSuffix(name, "Ptr") {
			return ""
		}
		return name
	})
	for _, member := range clashing {
		adapt.RenameType(a.pkg, member)
	}
}

// isNamedAsItsValues reports whether a type is an enum such as String, which would get the method ToStringOutput twice.
func isNamedAsItsValues(t schema.Type) bool {
	enum, isEnum := t.(*schema.EnumType)
	primitives := map[schema.Type]string{schema.StringType: "String", schema.IntType: "Int", schema.NumberType: "Float64", schema.BoolType: "Bool"}
	return isEnum && strings.TrimSuffix(gen.Title(adapt.NameOf(enum.Token)), "Ptr") == primitives[enum.ElementType]
}

// named returns the token of an enum or of an object in its plain shape, and a function for its name in Go.
func (a adapter) named(t schema.Type) (token string, name func() string) {
	if object, isObject := t.(*schema.ObjectType); isObject && !object.IsInputShape() {
		return object.Token, func() string { return a.own().Object(object) }
	} else if enum, isEnum := t.(*schema.EnumType); isEnum {
		return enum.Token, func() string { return a.own().Enum(enum) }
	}
	return "", nil
}
