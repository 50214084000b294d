//go:build !upstream

package python

import (
	"cmp"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	gen "github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/lower"
	printer "rules_pulumi_codegen/tools/internal/compiler/python"
	"rules_pulumi_codegen/tools/internal/compiler/source"
	"rules_pulumi_codegen/tools/internal/generator/adapt"
	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/protocol"
)

var compiler driver.Compiler = compile

func compile(bound *pcl.Program) (driver.Compiled, hcl.Diagnostics, error) {
	program, diags := lower.Program(bound, lower.Target{
		Name: "python", HasOutputForm: (*schema.Function).NeedsOutputVersion, IsStructural: true, KeyOf: propertyName,
		LiftsResult: func(f *schema.Function) bool {
			_, settings := definition(f.PackageReference)
			return settings.LiftSingleValueMethodReturns
		},
	})
	if diags.HasErrors() {
		return driver.Compiled{}, diags, nil
	}
	return driver.Compiled{Sources: printer.Print(program, sdkNames{}), Manifest: manifest}, diags, nil
}

func manifest(project protocol.Project) (driver.Manifest, error) {
	m := driver.Manifest{Files: driver.Files{".gitignore": []byte("*.pyc\nvenv/\n"), "requirements.txt": []byte("pulumi>=3.0.0,<4.0.0\n")}}
	m.RuntimeOptions = map[string]any{"virtualenv": "venv"} // Without one, `pulumi install` changes the machine's own Python.
	if project.LocalDependencies[protocol.CorePackage] != "" {
		m.Files["requirements.txt"] = []byte("\n")
	}
	return m, nil
}

func definition(reference schema.PackageReference) (*schema.Package, gen.PackageInfo) {
	return driver.Definition[gen.PackageInfo](reference, "python", gen.Importer)
}

// sdkNames implements the printer's SDKs.
type sdkNames struct{}

func symbol(reference schema.PackageReference, token string, rename func(string) string) source.Symbol {
	pkg, _ := definition(reference)
	path, modules, name := gen.MemberPath(pkg, token)
	if pkg.Name == protocol.CorePackage {
		path, modules = "pulumi", ""
	}
	return source.Symbol{Path: path, Package: pkg.Name, Name: modules + rename(name)}
}

func (sdkNames) Resource(r *schema.Resource) source.Symbol {
	return symbol(r.PackageReference, r.Token, func(name string) string {
		if r.IsProvider {
			return "Provider"
		}
		return name
	})
}

func (sdkNames) Function(f *schema.Function) source.Symbol {
	return symbol(f.PackageReference, f.Token, gen.PyName)
}

func (sdkNames) EnumValue(t *schema.EnumType, member *schema.Enum) source.Symbol {
	value, _ := gen.EnumValueName(t, member) // Such a package has no SDK, and the SDK's action says so.
	return symbol(t.PackageReference, t.Token, func(name string) string { return name + "." + value })
}

func (sdkNames) InputClass(t *schema.ObjectType) (source.Symbol, bool) {
	_, settings := definition(t.PackageReference)
	return symbol(t.PackageReference, t.Token, func(name string) string { return name + "Args" }), settings.InputTypes == gen.InputTypesSettingClasses
}

func (sdkNames) Name(name string) string { return gen.PyName(name) }

func (sdkNames) Property(property *schema.Property) string { return propertyName(property) }

func (sdkNames) Parameter(property *schema.Property) string {
	return cmp.Or(adapt.Spelling(property), gen.InitParamName(property.Name))
}
