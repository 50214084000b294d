//go:build !upstream

package python

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
	gen "github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
	"rules_pulumi_codegen/tools/internal/generator/driver"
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
