// Package yaml links Pulumi YAML programs. The language has no SDKs: a
// project declares each package in a small file instead.
package yaml

import (
	"encoding/base64"
	"fmt"
	"path"

	"gopkg.in/yaml.v3"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/schema"
)

// Language is Pulumi YAML.
type Language struct{}

// Vendor keeps nothing, since Link derives each declaration from the schema.
func (Language) Vendor(ecosystem.ProjectDependency, fileset.Files) (fileset.Files, string, error) {
	return nil, "", nil
}

// Link declares every package, which pins its plugin's version and holds its parameter.
func (Language) Link(folder fileset.Files, dependencies []ecosystem.ProjectDependency, _ string) error {
	for _, dependency := range dependencies {
		if dependency.IsCore() {
			continue
		}
		if dependency.Schema.ExtensionParameterization != nil {
			return fmt.Errorf("the package %s has extensionParameterization, which the built-in yaml language cannot declare; generate the program in go, nodejs or python", dependency.Package)
		}
		text, err := yaml.Marshal(declare(dependency.Schema))
		if err != nil {
			return err
		}
		folder[path.Join(ecosystem.VendorDir, dependency.Package+".yaml")] = text
	}
	return nil
}

// declaration is the file by which Pulumi YAML finds a package's plugin.
type declaration struct {
	Format           int        `yaml:"packageDeclarationVersion"`
	Name             string     `yaml:"name"`
	Version          string     `yaml:"version,omitempty"`
	DownloadURL      string     `yaml:"downloadUrl,omitempty"`
	Parameterization *parameter `yaml:"parameterization,omitempty"`
}

type parameter struct{ Name, Version, Value string }

func declare(spec schema.Info) declaration {
	declared := declaration{
		Format:      1,
		Name:        spec.Name,
		Version:     spec.Version,
		DownloadURL: spec.PluginDownloadURL,
	}
	if parameterization := spec.Parameterization; parameterization != nil {
		declared.Name = parameterization.BaseProvider.Name
		declared.Version = parameterization.BaseProvider.Version
		declared.Parameterization = &parameter{spec.Name, spec.Version, base64.StdEncoding.EncodeToString(parameterization.Parameter)}
	}
	return declared
}
