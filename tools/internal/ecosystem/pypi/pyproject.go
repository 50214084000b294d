package pypi

import (
	"maps"
	"path"
	"slices"

	"github.com/BurntSushi/toml"

	"rules_pulumi_codegen/tools/internal/base/edit"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// ownProject is what the rules read of a pyproject.toml that a user wrote.
type ownProject struct {
	file    string
	Project *struct {
		Name, Version string
		Dependencies  []string
	}
	Tool struct {
		UV     struct{ Sources map[string]any }
		Poetry *struct {
			Name, Version string
			Dependencies  map[string]any
		}
	}
}

// readOwnProject returns nil if there is no pyproject.toml, or if it only has the settings of tools.
func readOwnProject(p *ecosystem.Project) (*ownProject, error) {
	own := &ownProject{file: p.Nearest(pyprojectFile)}
	if own.file == "" {
		return nil, nil
	}
	err := p.Read(own.file, func(text []byte) error { return toml.Unmarshal(text, own) })
	if err != nil || own.Project == nil && own.Tool.Poetry == nil {
		return nil, err
	}
	return own, nil
}

func (o *ownProject) poetryDependencies() map[string]any {
	if o.Tool.Poetry == nil {
		return nil
	}
	return o.Tool.Poetry.Dependencies
}

// usesPoetryTable reports whether the dependencies are in Poetry's own table, which is ignored once the standard one has any.
func (o *ownProject) usesPoetryTable() bool {
	return o.Project == nil || len(o.Project.Dependencies) == 0 && len(o.poetryDependencies()) > 0
}

func (o *ownProject) set(p *ecosystem.Project, value any, keys ...string) error {
	return p.Edit(o.file, func(text []byte) ([]byte, error) { return edit.TOML(text, value, keys...) })
}

func (o *ownProject) setDependencies(p *ecosystem.Project, requirements []string) error {
	if slices.Equal(requirements, o.Project.Dependencies) {
		return nil
	}
	o.Project.Dependencies = requirements
	return o.set(p, requirements, "project", "dependencies")
}

// wire names each local wheel, of which dir holds the VendorDir. The standard table cannot hold a relative path, so that goes into the client's.
func (o *ownProject) wire(p *ecosystem.Project, client, dir string, locals []ecosystem.ProjectDependency) error {
	table, present := []string{"tool", "uv", "sources"}, o.Tool.UV.Sources
	if client == poetry {
		table, present = []string{"tool", "poetry", "dependencies"}, o.poetryDependencies()
	}
	for _, local := range locals {
		if !o.usesPoetryTable() {
			requirements := slices.Clone(o.Project.Dependencies)
			if i := slices.IndexFunc(requirements, func(r string) bool { return requires(r, local) }); i >= 0 {
				requirements[i] = local.Name
			} else {
				requirements = append(requirements, local.Name)
			}
			if err := o.setDependencies(p, requirements); err != nil {
				return err
			}
		}
		wheel := map[string]any{"path": ecosystem.Relative(path.Dir(o.file), path.Join(dir, local.Reference))}
		if err := o.set(p, wheel, append(table, spelledIn(present, local.Name))...); err != nil {
			return err
		}
	}
	return nil
}

// spelledIn returns a distribution's name as a table has it, if it does.
func spelledIn(table map[string]any, name string) string {
	for _, key := range slices.Sorted(maps.Keys(table)) {
		if fileStem(key) == fileStem(name) {
			return key
		}
	}
	return name
}
