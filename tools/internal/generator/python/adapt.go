//go:build !upstream

package python

import (
	"path"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
	gen "github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/protocol"
)

var speller = adapt.Speller{
	Usual: func(property *schema.Property) string { return gen.PyName(property.Name) },
	Valid: func(name string) string {
		if name == "pulumi" { // It would hide the core SDK.
			return name + "_"
		}
		return name
	},
}

// argumentSpeller leaves a function its own parameter opts.
var argumentSpeller = adapt.Speller{Usual: speller.Usual, Valid: func(name string) string {
	if name == "opts" {
		return name + "_"
	}
	return speller.Valid(name)
}}

// adaptPackage names what Python cannot.
func adaptPackage(pkg *schema.Package) error {
	if err := renameOutputsModules(pkg); err != nil {
		return err
	}
	adapt.DropBooleanEnums(pkg)
	adapt.RenameArgsTwins(pkg, true)
	adapt.RenameOutputTwins(pkg)
	for _, resource := range pkg.Resources {
		if name := cgstrings.UppercaseFirst(adapt.NameOf(resource.Token)); name == "None" || name == "True" || name == "False" {
			adapt.RenameResource(pkg, resource, name+"_")
		}
	}
	adapt.RenameResourcesBesideInputs(pkg)
	adapt.RenameEnumsBesideResources(pkg)
	adapt.NameEnumValues(pkg, func(enum *schema.EnumType, value *schema.Enum) string {
		name, _ := gen.EnumValueName(enum, value) // The name is then empty.
		return name
	})
	speller.SpellProperties(pkg.Config)
	for _, resource := range adapt.Resources(pkg) { // Its inputs and outputs share a dict.
		speller.SpellProperties(slices.Concat(resource.InputProperties, resource.Properties, adapt.StateOf(resource)))
	}
	for _, object := range adapt.Objects(pkg) {
		speller.SpellProperties(slices.Concat(object.Properties, object.InputShape.Properties))
	}
	for _, function := range pkg.Functions {
		if function.Inputs != nil && !function.IsMethod {
			argumentSpeller.SpellProperties(slices.Concat(function.Inputs.Properties, function.Inputs.InputShape.Properties))
		}
	}
	return driver.UndeclaredTypes{LenientArguments: true}.Loosen(pkg) // Nothing evaluates a function's hints.
}

// renameOutputsModules gives an underscore to a module called outputs, if its parent has a file of that name for its types.
func renameOutputsModules(pkg *schema.Package) error {
	tokens := slices.DeleteFunc(adapt.Tokens(pkg), func(token string) bool { return !protocol.HasModuleOfTypes(token) })
	if len(tokens) == 0 {
		return nil
	}
	var outputs []*schema.Property
	for _, resource := range pkg.Resources {
		outputs = append(outputs, resource.Properties...)
	}
	for _, function := range pkg.Functions {
		if function.Outputs != nil {
			outputs = append(outputs, function.Outputs.Properties...)
		}
	}
	renamed := map[string]string{}
	for t := range adapt.TypesIn(outputs) {
		if object, isObject := t.(*schema.ObjectType); isObject && !object.IsOverlay && object.PackageReference.Name() == pkg.Name {
			file := path.Join(pkg.TokenToModule(object.Token), "outputs")
			for _, token := range tokens {
				if module := pkg.TokenToModule(token); strings.HasPrefix(module+"/", file+"/") {
					renamed[module] = file + "_" + module[len(file):]
				}
			}
		}
	}
	return moduleNames.Rename(pkg, func(module string) string { return renamed[module] })
}

var moduleNames = adapt.ModuleNames[gen.PackageInfo]{
	Language: "python", Importer: gen.Importer, Field: func(s *gen.PackageInfo) *map[string]string { return &s.ModuleNameOverrides },
}
