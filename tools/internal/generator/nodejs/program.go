//go:build !upstream

package nodejs

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
	gen "github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/lower"
	"rules_pulumi_codegen/tools/internal/compiler/source"
	"rules_pulumi_codegen/tools/internal/compiler/typescript"
	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/protocol"
)

var compiler driver.Compiler = compile

func compile(bound *pcl.Program) (driver.Compiled, hcl.Diagnostics, error) {
	program, diags := lower.Program(bound, lower.Target{
		Name: "nodejs", HasOutputForm: (*schema.Function).NeedsOutputVersion, IsStructural: true,
		LiftsResult: func(f *schema.Function) bool {
			_, settings := definition(f.PackageReference)
			return settings.LiftSingleValueMethodReturns
		},
	})
	if diags.HasErrors() {
		return driver.Compiled{}, diags, nil
	}
	sources := typescript.Print(program, sdkNames{})
	return driver.Compiled{Sources: sources, Manifest: func(project protocol.Project) (driver.Manifest, error) {
		return manifest(project, sources), nil
	}}, diags, nil
}

func manifest(project protocol.Project, sources driver.Files) driver.Manifest {
	encode := func(value map[string]any) []byte {
		text, _ := json.MarshalIndent(value, "", "\t") // These are all plain values.
		return append(text, '\n')
	}
	return driver.Manifest{Files: driver.Files{
		".gitignore": []byte("/bin/\n/node_modules/\n"),
		"package.json": encode(map[string]any{
			"name":            project.Name,
			"dependencies":    map[string]string{"@pulumi/pulumi": "^3.0.0", "typescript": gen.MinimumTypescriptVersion},
			"devDependencies": map[string]string{"@types/node": gen.MinimumNodeTypesVersion},
		}),
		"tsconfig.json": encode(map[string]any{
			"files": slices.Sorted(maps.Keys(sources)),
			"compilerOptions": map[string]any{
				"module": "nodenext", "moduleDetection": "force", "moduleResolution": "nodenext", "outDir": "bin", "skipLibCheck": true,
				"sourceMap": true, "strict": true, "target": "ES2022", "types": []string{"node"},
			},
		}),
	}}
}

func definition(reference schema.PackageReference) (*schema.Package, gen.NodePackageInfo) {
	return driver.Definition[gen.NodePackageInfo](reference, "nodejs", gen.Importer)
}

// sdkNames implements the printer's SDKs.
type sdkNames struct{}

func symbol(reference schema.PackageReference, token string, rename func(string) string) source.Symbol {
	pkg, settings := definition(reference)
	modules, name := gen.MemberPath(pkg, token)
	if pkg.Name == protocol.CorePackage {
		modules = ""
	}
	path := cmp.Or(settings.PackageName, fmt.Sprintf("@%s/%s", cmp.Or(pkg.Namespace, "pulumi"), pkg.Name))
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
	return symbol(f.PackageReference, f.Token, cgstrings.Camel)
}

func (sdkNames) Enum(t *schema.EnumType) source.Symbol {
	return symbol(t.PackageReference, t.Token, cgstrings.UppercaseFirst)
}

func (sdkNames) EnumValue(t *schema.EnumType, member *schema.Enum) string {
	name, _ := gen.EnumValueName(t, member) // Such a package has no SDK, and the SDK's action says so.
	return name
}

func (sdkNames) Method(method *schema.Method) string { return cgstrings.Camel(method.Name) }
