package yaml

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	"gopkg.in/yaml.v3"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/yamlfile"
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

// Use is a package that a program names, with the plugin that its text or a declaration asks for.
type Use struct {
	Package, Plugin, Version, DownloadURL string
	// IsOption marks one that is from the text, and so holds whatever is declared.
	IsOption bool
}

// Uses reads a program that a user wrote. It fails if there is none, since the host would run it as an empty one.
func Uses(p *ecosystem.Project) (uses []Use, err error) {
	if p.Runtime.Options()["compiler"] != nil {
		return nil, nil
	}
	names := []string{path.Join(p.Dir, "Main.json"), path.Join(p.Dir, "Main.yaml"), path.Join(p.Dir, "Pulumi.yaml")}
	program := &yaml.Node{}
	if i := slices.IndexFunc(names, p.Has); i >= 0 {
		err = p.Read(names[i], func(text []byte) error {
			root, err := yamlfile.Parse(text)
			program = cmp.Or(root, program)
			return err
		})
	}
	hasProgram := false
	for _, key := range []string{"components", "outputs", "resources", "variables"} {
		if section := field(program, key); !section.IsZero() {
			hasProgram, uses = true, append(uses, usesIn(section, key)...)
		}
	}
	if err == nil && !hasProgram {
		err = fmt.Errorf("the project of %s has no program, so an update would delete all its resources; "+
			`add its Main.yaml to srcs, or write "resources: {}" if that is meant`, p.SettingsFile)
	}
	for _, declared := range declarations(p) {
		for i, use := range uses {
			if use.Package == declared.packageName() && use.Version == "" {
				uses[i] = Use{use.Package, declared.Name, declared.Version, declared.DownloadURL, false}
			}
		}
	}
	return uses, err
}

// usesIn takes one of a program's sections.
func usesIn(section *yaml.Node, key string) (uses []Use) {
	for i := 1; i < len(section.Content); i += 2 {
		switch key {
		case "resources":
			uses = append(uses, useOf(field(section.Content[i], "type").Value, field(section.Content[i], "options"))...)
		case "components":
			uses = append(uses, usesIn(field(section.Content[i], "resources"), "resources")...)
		}
	}
	return append(uses, invokesIn(section)...)
}

func invokesIn(node *yaml.Node) (uses []Use) {
	if node.Kind == yaml.MappingNode && len(node.Content) == 2 {
		if function, isCall := strings.CutPrefix(node.Content[0].Value, "fn::"); strings.EqualFold(function, "invoke") && isCall {
			uses = useOf(field(node.Content[1], "function").Value, field(node.Content[1], "options"))
		} else if isCall {
			uses = useOf(function, &yaml.Node{})
		}
	}
	for _, child := range node.Content {
		uses = append(uses, invokesIn(child)...)
	}
	return uses
}

func useOf(token string, options *yaml.Node) []Use {
	name, _, isToken := strings.Cut(token, ":")
	if provider, found := strings.CutPrefix(token, "pulumi:providers:"); found {
		name = provider
	}
	if !isToken || name == "pulumi" {
		return nil
	}
	return []Use{{name, name, strings.TrimPrefix(field(options, "version").Value, "v"), field(options, "pluginDownloadURL").Value, true}}
}

// field returns an empty node if there is no such key. The host takes keys in any case.
func field(mapping *yaml.Node, key string) *yaml.Node {
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		if strings.EqualFold(mapping.Content[i].Value, key) {
			return mapping.Content[i+1]
		}
	}
	return &yaml.Node{}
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
