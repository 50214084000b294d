// Package yaml generates Pulumi YAML programs. The language has no SDKs: a
// project declares each package in a small file instead.
package yaml

import (
	"path"

	"github.com/pulumi/pulumi-yaml/pkg/pulumiyaml/codegen"
	"github.com/pulumi/pulumi-yaml/pkg/pulumiyaml/packages"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"gopkg.in/yaml.v3"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// Language is Pulumi YAML.
type Language struct{}

// ProgramGenerator returns Pulumi's YAML generator.
func (Language) ProgramGenerator() ecosystem.ProgramGenerator {
	return ecosystem.Upstream{NoComponents: true, Program: codegen.GenerateProgram, Project: codegen.GenerateProject}
}

// Vendor keeps nothing, since Link derives each declaration from the schema.
func (Language) Vendor(ecosystem.ProjectDependency, fileset.Files) (fileset.Files, string, error) {
	return nil, "", nil
}

// Link declares every package, which pins its plugin's version and holds its parameter.
func (Language) Link(folder fileset.Files, dependencies []ecosystem.ProjectDependency) error {
	for _, dependency := range dependencies {
		if dependency.IsCore() {
			continue
		}
		text, err := yaml.Marshal(declare(dependency.Schema))
		if err != nil {
			return err
		}
		folder[path.Join(ecosystem.VendorDir, dependency.Package+".yaml")] = text
	}
	return nil
}

func declare(spec schema.PackageInfoSpec) packages.PackageDecl {
	declaration := packages.PackageDecl{
		PackageDeclarationVersion: 1,
		Name:                      spec.Name,
		Version:                   spec.Version,
		DownloadURL:               spec.PluginDownloadURL,
	}
	if parameterization := spec.Parameterization; parameterization != nil {
		declaration.Name = parameterization.BaseProvider.Name
		declaration.Version = parameterization.BaseProvider.Version
		declaration.Parameterization = &packages.ParameterizationDecl{Name: spec.Name, Version: spec.Version}
		declaration.Parameterization.SetValue(parameterization.Parameter)
	}
	return declaration
}
