package yaml

import (
	"maps"
	"path"

	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	"gopkg.in/yaml.v3"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// WireWritten declares packages in a project that a user wrote, in place of its own declarations of them, and lists them in its settings.
func (l Language) WireWritten(p *ecosystem.Project, dependencies []ecosystem.ProjectDependency) error {
	packages := map[string]workspace.PackageSpec{}
	maps.Copy(packages, p.Packages)
	isChanged := false
	for _, dependency := range dependencies {
		for file, declared := range declarations(p) {
			if declared.packageName() == dependency.Package {
				delete(p.Files, file)
			}
		}
		// The schema does not have the parameters from which a parameterized package was made.
		if schema := dependency.Schema; !dependency.IsCore() && schema.Parameterization == nil {
			isChanged = true
			packages[schema.Name] = workspace.PackageSpec{Source: schema.Name, Version: schema.Version, PluginDownloadURL: schema.PluginDownloadURL}
		}
	}
	folder := fileset.Files{}
	if err := l.Link(folder, dependencies, ""); err != nil {
		return err
	}
	for name, content := range folder {
		p.Files[path.Join(p.Dir, name)] = content
	}
	if !isChanged {
		return nil
	}
	p.Packages = packages
	return p.Set("packages", packages)
}

// Stage implements ecosystem.Stager. Only a package that the CLI must fetch or ask for its parameter needs installing.
func (Language) Stage(p *ecosystem.Project, _ string) (ecosystem.Staging, error) {
	err := p.DropPackages(func(name string, spec workspace.PackageSpec) bool {
		return spec.Source == name && len(spec.Parameters) == 0
	})
	return ecosystem.Staging{NoInstall: len(p.Packages) == 0, Inputs: p.Files.Names()}, err
}

// declarations finds them as the host does, by file.
func declarations(p *ecosystem.Project) map[string]declaration {
	found := map[string]declaration{}
	for _, name := range p.Under(p.Dir) {
		var declared declaration
		if path.Ext(name) == ".yaml" && yaml.Unmarshal(p.Files[name], &declared) == nil && declared.Format > 0 {
			found[name] = declared
		}
	}
	return found
}

func (d declaration) packageName() string {
	if d.Parameterization != nil {
		return d.Parameterization.Name
	}
	return d.Name
}
