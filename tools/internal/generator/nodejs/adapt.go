//go:build !upstream

package nodejs

import (
	"slices"
	"strings"
	"unicode"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
	gen "github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
	"rules_pulumi_codegen/tools/internal/generator/driver"
)

var keywords = strings.Fields(`arguments await break case catch class const continue debugger default delete do else enum eval export extends false finally
	for function if implements import in instanceof interface let new null package private protected public return static super switch this throw
	true try typeof var void while with yield`)

// adaptPackage names what TypeScript cannot.
func adaptPackage(pkg *schema.Package) error {
	adapt.RenameArgsTwins(pkg, true)
	for _, resource := range pkg.Resources {
		if cgstrings.UppercaseFirst(adapt.NameOf(resource.Token)) == "Object" { // Each file's exports are defined through Object.
			adapt.RenameResource(pkg, resource, "Object_")
		}
	}
	for _, function := range pkg.Functions {
		if name := cgstrings.Camel(adapt.NameOf(function.Token)); slices.Contains(keywords, name) || slices.Contains([]string{"exports", "require", "utilities"}, name) {
			adapt.Rename(pkg, &function.Token, name+"_")
		}
	}
	if err := moduleNames.Rename(pkg, renameModule); err != nil {
		return err
	}
	adapt.RenameOutputTwins(pkg)
	adapt.RenameEnumsBesideResources(pkg, "State")
	adapt.NameEnumValues(pkg, func(enum *schema.EnumType, value *schema.Enum) string {
		name, _ := gen.EnumValueName(enum, value) // The name is then empty.
		return name
	})
	adapt.Speller{Usual: func(p *schema.Property) string { return p.Name }, Valid: variableName}.SpellProperties(pkg.Config)
	return driver.UndeclaredTypes{}.Loosen(pkg)
}

var moduleNames = adapt.ModuleNames[gen.NodePackageInfo]{
	Language: "nodejs", Importer: gen.Importer, Field: func(s *gen.NodePackageInfo) *map[string]string { return &s.ModuleToPackage },
}

// renameModule gives an underscore to one with the name of something that the root's index imports.
func renameModule(module string) string {
	top, _, _ := strings.Cut(module, "/")
	if !strings.EqualFold(top, "utilities") && !strings.EqualFold(top, "pulumi") {
		return ""
	}
	return top + "_" + module[len(top):]
}

func variableName(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return r != '$' && !adapt.IsIdentifierPart(r) }) {
		name = adapt.JoinWords(name)
	}
	if name == "" || unicode.IsDigit(rune(name[0])) {
		return "_" + name
	}
	if slices.Contains(keywords, name) {
		return name + "_"
	}
	return name
}
