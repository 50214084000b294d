//go:build !upstream

package java

import (
	"bytes"
	"fmt"
	"maps"

	"github.com/hashicorp/hcl/v2"
	gen "github.com/pulumi/pulumi-java/pkg/codegen/java"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	printer "rules_pulumi_codegen/tools/internal/compiler/java"
	"rules_pulumi_codegen/tools/internal/compiler/lower"
	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/protocol"
)

var compiler driver.Compiler = compile

var target = lower.Target{
	Name: "java", CallsByToken: true, HasUnions: true, LosesSecrets: true, HasOutputForm: func(*schema.Function) bool { return true },
	Lacks: []lower.Feature{
		lower.CustomProviders, lower.Hooks, lower.ImportsOutputs, lower.Recovery, lower.ResourceExists,
		lower.WideIntegers, lower.Option("deletedWith"), lower.Option("envVarMappings"),
	},
}

// newCore is the core SDK that was released with the generator. A program asks for it only if it needs it.
const newCore = "com.pulumi:pulumi:1.30.0"

func compile(bound *pcl.Program) (driver.Compiled, hcl.Diagnostics, error) {
	program, diags := lower.Program(bound, target)
	if diags.HasErrors() {
		return driver.Compiled{}, diags, nil
	}
	printed := printer.Print(program, newSDKNames())
	return driver.Compiled{Sources: printed.Files, SourceDir: "src/main/java/" + printer.Package, Manifest: func(project protocol.Project) (driver.Manifest, error) {
		return manifest(project, printed)
	}}, diags, nil
}

func manifest(project protocol.Project, printed printer.Printed) (driver.Manifest, error) {
	local := map[string]string{}
	if printed.NeedsNewCore {
		local[protocol.CorePackage] = newCore
	}
	maps.Copy(local, project.LocalDependencies)
	files, err := driver.EmptyProject(gen.GenerateProject, project.Name, local)
	pom := files["pom.xml"]
	if printed.NeedsGson {
		version := gen.PackageInfo{}.WithDefaultDependencies().Dependencies["com.google.code.gson:gson"]
		gson := fmt.Appendf(nil, "<dependency><groupId>com.google.code.gson</groupId><artifactId>gson</artifactId><version>%s</version></dependency></dependencies>", version)
		pom = bytes.Replace(pom, []byte("</dependencies>"), gson, 1)
	}
	return driver.Manifest{Files: driver.Files{"pom.xml": pom}}, err
}
