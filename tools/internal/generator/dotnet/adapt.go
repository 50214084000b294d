//go:build !upstream

package dotnet

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	gen "github.com/pulumi/pulumi-dotnet/pulumi-language-dotnet/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/protocol"
)

var speller = adapt.Speller{Usual: gen.PropertyName, Valid: func(name string) string {
	if name = cgstrings.UppercaseFirst(adapt.JoinWords(name)); name == "" || unicode.IsDigit(rune(name[0])) {
		return "X" + name
	}
	return name
}}

// outputSpeller leaves a custom resource its method Get.
var outputSpeller = adapt.Speller{Usual: gen.PropertyName, Valid: func(name string) string {
	if name == "Get" {
		return name + "_"
	}
	return name
}}

// adaptPackage names what C# cannot.
func adaptPackage(pkg *schema.Package) error {
	if err := pkg.ImportLanguages(map[string]schema.Language{"csharp": gen.Importer}); err != nil {
		return err
	}
	adapt.DropBooleanEnums(pkg)
	adapt.HideMixedEnums(pkg, false)
	adapt.RenameArgsTwins(pkg, true)
	adapt.RenameResourcesBesideInputs(pkg, "State")
	adapt.RenameEnumsBesideResources(pkg, "State")
	renameBesideUtilities(pkg)
	adapt.NameEnumValues(pkg, func(enum *schema.EnumType, value *schema.Enum) string {
		name, _ := gen.EnumValueName(enum, value) // The name is then empty.
		if enum.ElementType != schema.IntType && slices.Contains([]string{cgstrings.UppercaseFirst(adapt.NameOf(enum.Token)), "GetHashCode", "ToString"}, name) {
			return ""
		}
		return name
	})
	for _, list := range adapt.PropertyLists(pkg) {
		speller.SpellProperties(list)
	}
	for _, resource := range pkg.Resources {
		if !resource.IsComponent {
			outputSpeller.SpellProperties(resource.Properties)
		}
	}
	if len(pkg.Config) > 0 && hasConfigModule(pkg) {
		// The variables are in a class called Config.
		renameNamespace(pkg, "config")
		pkg.Language["hasConfigModule"] = true
	}
	pkg.Language["hidingTokens"] = slices.DeleteFunc(adapt.Tokens(pkg), func(token string) bool { return !protocol.HasModuleOfTypes(token) })
	return driver.UndeclaredTypes{NeedsClasses: true}.Loosen(pkg)
}

// renameNamespace gives a module an underscore, unless the schema has given it another name.
func renameNamespace(pkg *schema.Package, module string) {
	settings, _ := pkg.Language["csharp"].(gen.CSharpPackageInfo)
	if settings.Namespaces == nil {
		settings.Namespaces = map[string]string{}
	}
	if usual := cgstrings.UppercaseFirst(module); cmp.Or(settings.Namespaces[module], usual) == usual {
		settings.Namespaces[module] = usual + "_"
	}
	pkg.Language["csharp"] = settings
}

// renameBesideUtilities leaves that name to the class which every SDK has in its root.
func renameBesideUtilities(pkg *schema.Package) {
	adapt.RenameRootResource(pkg, utilities)
	for _, function := range pkg.Functions {
		if adapt.Key(pkg, function.Token, "") == ":"+utilities && !function.IsOverlay {
			adapt.Rename(pkg, &function.Token, utilities+"_")
		}
	}
	for _, member := range pkg.Types {
		if enum, isEnum := member.(*schema.EnumType); isEnum && adapt.Key(pkg, enum.Token, "") == ":"+utilities {
			adapt.RenameType(pkg, enum)
		}
	}
	for _, token := range adapt.Tokens(pkg) {
		if module, _, _ := strings.Cut(pkg.TokenToModule(token), "/"); cgstrings.UppercaseFirst(module) == utilities {
			renameNamespace(pkg, module)
		}
	}
}

// hasConfigModule reports whether the module config has a member with code of its own. The types that only variables use have none.
func hasConfigModule(pkg *schema.Package) (found bool) {
	if !slices.ContainsFunc(adapt.Tokens(pkg), func(token string) bool { return pkg.TokenToModule(token) == "config" }) {
		return false
	}
	note := func(token string) { found = found || pkg.TokenToModule(token) == "config" }
	var used []*schema.Property
	for _, resource := range adapt.Resources(pkg) {
		note(resource.Token)
		used = append(used, slices.Concat(resource.InputProperties, resource.Properties, adapt.StateOf(resource))...)
	}
	for _, function := range pkg.Functions {
		note(function.Token)
		if used = append(used, &schema.Property{Type: function.ReturnType}); function.Inputs != nil {
			used = append(used, function.Inputs.Properties...)
		}
	}
	codegen.VisitTypeClosure(used, func(t schema.Type) {
		if object, isObject := t.(*schema.ObjectType); isObject && object.PackageReference.Name() == pkg.Name {
			note(object.Token)
		}
	})
	for _, member := range pkg.Types {
		if enum, isEnum := member.(*schema.EnumType); isEnum {
			note(enum.Token)
		}
	}
	return found
}
