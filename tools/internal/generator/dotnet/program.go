//go:build !upstream

package dotnet

import (
	"github.com/hashicorp/hcl/v2"
	gen "github.com/pulumi/pulumi-dotnet/pulumi-language-dotnet/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/csharp"
	"rules_pulumi_codegen/tools/internal/compiler/lower"
	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/protocol"
)

var compiler driver.Compiler = compile

var target = lower.Target{
	Name: "dotnet", HasUnions: true, LosesSecrets: true, HasOutputForm: func(f *schema.Function) bool { return f.ReturnType != nil },
	LiftsResult: func(f *schema.Function) bool {
		_, settings := driver.Definition[gen.CSharpPackageInfo](f.PackageReference, "csharp", gen.Importer)
		return settings.LiftSingleValueMethodReturns
	},
	Lacks: []lower.Feature{
		lower.CustomProviders, lower.ImportsOutputs, lower.OtherMethodResults, lower.ReadTimeout, lower.Recovery, lower.ResourceExists, lower.WideIntegers,
	},
}

func compile(bound *pcl.Program) (driver.Compiled, hcl.Diagnostics, error) {
	program, diags := lower.Program(bound, target)
	if diags.HasErrors() {
		return driver.Compiled{}, diags, nil
	}
	return driver.Compiled{Sources: csharp.Print(program, newSDKNames()), Manifest: manifest}, diags, nil
}

func manifest(project protocol.Project) (driver.Manifest, error) {
	files, err := driver.EmptyProject(gen.GenerateProject, project.Name, project.LocalDependencies)
	delete(files, "Program.cs")
	delete(files, "Pulumi.yaml")
	return driver.Manifest{Files: files}, err
}
