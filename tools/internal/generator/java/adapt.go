//go:build !upstream

package java

import (
	"cmp"
	"fmt"
	"strings"

	gen "github.com/pulumi/pulumi-java/pkg/codegen/java"
	"github.com/pulumi/pulumi-java/pkg/codegen/java/names"
	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
	"rules_pulumi_codegen/tools/internal/generator/driver"
)

var speller = adapt.Speller{Usual: func(p *schema.Property) string { return names.Ident(p.Name).String() }, Valid: strings.Clone}

// adaptPackage names what Java cannot.
func adaptPackage(pkg *schema.Package) error {
	if err := moduleNames.Rename(pkg, renameModule); err != nil {
		return err
	}
	adapt.DropBooleanEnums(pkg)
	adapt.HideMixedEnums(pkg, false)
	adapt.RenameArgsTwins(pkg, false)
	adapt.RenameRootResource(pkg, "Utilities")
	for _, member := range pkg.Types {
		// Each class holds one of that name.
		if object, isObject := member.(*schema.ObjectType); isObject && !object.IsInputShape() && adapt.NameOf(object.Token) == "Builder" {
			adapt.RenameType(pkg, object)
		} else if enum, isEnum := member.(*schema.EnumType); isEnum && adapt.NameOf(enum.Token) == "Builder" {
			adapt.RenameType(pkg, enum)
		}
	}
	adapt.RenameResourcesBesideInputs(pkg)
	for _, function := range pkg.Functions {
		if name := cgstrings.Camel(adapt.NameOf(function.Token)); names.Ident(name).String() == name+"_" && name != "var" { // A method may be called var.
			adapt.Rename(pkg, &function.Token, name+"_")
		}
	}
	adapt.NameEnumValues(pkg, func(_ *schema.EnumType, value *schema.Enum) string {
		name, _ := names.MakeSafeEnumName(cmp.Or(value.Name, fmt.Sprint(value.Value)), "") // The name is then empty.
		if name == "_" {
			return ""
		}
		return name
	})
	for _, list := range adapt.PropertyLists(pkg) {
		speller.SpellProperties(list)
	}
	return driver.UndeclaredTypes{NeedsClasses: true}.Loosen(pkg)
}

var moduleNames = adapt.ModuleNames[gen.PackageInfo]{
	Language: "java", Importer: gen.Importer, Field: func(s *gen.PackageInfo) *map[string]string { return &s.Packages },
}

// renameModule leaves the name Utilities to the class which every SDK has in its root.
func renameModule(module string) string {
	const class = "Utilities"
	if !strings.HasPrefix(module+"/", class+"/") {
		return ""
	}
	return class + "_" + strings.ReplaceAll(module[len(class):], "/", ".")
}
