package ecosystem

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"

	"rules_pulumi_codegen/tools/internal/base/edit"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/textfile"
	"rules_pulumi_codegen/tools/internal/base/yamlfile"
)

// ProjectFiles are the names of a program's settings, in the order in which the CLI looks for them.
var ProjectFiles = []string{"Pulumi.json", "Pulumi.yaml", "Pulumi.yml"}

// The settings of a plugin and of a policy pack.
const (
	PluginFile = "PulumiPlugin.yaml"
	PolicyFile = "PulumiPolicy.yaml"
)

// ProjectWirer puts local packages into a manifest that a user wrote.
type ProjectWirer interface {
	// Wire adds the artifacts of the local dependencies to a project, and makes its manifest name them.
	// It changes nothing that is right already, and fails if there is no manifest.
	Wire(*Project, []ProjectDependency) error
}

// ManifestMerger joins a user's manifest with the generated one.
type ManifestMerger interface {
	// Merge moves a manifest from own into generated, where the user's versions win. Both are the program's folder.
	Merge(generated, own fileset.Files) error
}

// Project is a program, a plugin or a policy pack, with any files above its folder. Its paths are keys of Files.
type Project struct {
	Files fileset.Files
	// SettingsFile is its Pulumi.yaml, or the like.
	SettingsFile string
	Settings
	// Dir is the folder in which it runs.
	Dir string
}

// Settings are those keys of a Pulumi.yaml that the rules read.
type Settings struct {
	Name, Main     string
	StackConfigDir string `yaml:"stackConfigDir"`
	Runtime        workspace.ProjectRuntimeInfo
	Backend        *workspace.ProjectBackend
	Packages       map[string]workspace.PackageSpec
	Plugins        workspace.Plugins
}

// FindSettings returns the outermost file that has one of some names, or "".
func FindSettings(files []string, names ...string) (string, error) {
	found := slices.DeleteFunc(slices.Clone(files), func(file string) bool { return !slices.Contains(names, path.Base(file)) })
	if len(found) == 0 {
		return "", nil
	}
	slices.SortFunc(found, func(a, b string) int {
		return cmp.Or(strings.Count(a, "/")-strings.Count(b, "/"), cmp.Compare(a, b))
	})
	for _, other := range found[1:] {
		if !Within(path.Dir(found[0]), other) {
			return "", fmt.Errorf("the files hold two projects, %s and %s; give each a target of its own", found[0], other)
		}
	}
	return found[0], nil
}

// OpenProject reads the outermost file that has one of some names.
func OpenProject(files fileset.Files, names ...string) (*Project, error) {
	file, err := FindSettings(files.Names(), names...)
	if err != nil {
		return nil, err
	}
	if file == "" {
		return nil, fmt.Errorf("the files have no %s", names[len(names)/2])
	}
	p := &Project{Files: files, SettingsFile: file}
	err = p.Read(file, func(text []byte) error {
		root, err := yamlfile.Parse(text)
		if err != nil || root == nil {
			return err
		}
		return root.Decode(&p.Settings)
	})
	if p.Dir = path.Join(p.Root(), p.Main); p.Has(p.Dir) {
		p.Dir = path.Dir(p.Dir) // main may name a file.
	}
	return p, err
}

// Root is the folder of the settings.
func (p *Project) Root() string { return path.Dir(p.SettingsFile) }

// Language is the runtime's, which for bun is nodejs.
func (p *Project) Language() string {
	if p.Runtime.Name() == "bun" {
		return "nodejs"
	}
	return p.Runtime.Name()
}

// Has reports whether there is a file of that name.
func (p *Project) Has(name string) bool {
	_, found := p.Files[name]
	return found
}

// Under returns the files at or below a path.
func (p *Project) Under(place string) []string {
	return slices.DeleteFunc(p.Files.Names(), func(name string) bool { return name != place && !Within(place, name) })
}

// Named returns the files that have one of some names, in any folder.
func (p *Project) Named(names ...string) []string {
	return slices.DeleteFunc(p.Files.Names(), func(file string) bool { return !slices.Contains(names, path.Base(file)) })
}

// Nearest looks for a file as a package manager does, from the program's folder upwards. It returns "" if there is none.
func (p *Project) Nearest(names ...string) string {
	for dir := p.Dir; ; dir = path.Dir(dir) {
		for _, name := range names {
			if file := path.Join(dir, name); p.Has(file) {
				return file
			}
		}
		if dir == path.Dir(dir) {
			return ""
		}
	}
}

// Read hands over a file's text, and names the file in an error.
func (p *Project) Read(name string, read func(text []byte) error) error {
	_, err := textfile.Edit(p.Files[name], func(text []byte) ([]byte, error) { return text, read(text) })
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// Edit changes a file's text, and names the file in an error.
func (p *Project) Edit(name string, change func(text []byte) ([]byte, error)) error {
	edited, err := textfile.Edit(p.Files[name], change)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	p.Files[name] = edited
	return nil
}

// Set changes one key of the settings' file, or removes it if the value is nil.
func (p *Project) Set(key string, value any) error {
	return p.Edit(p.SettingsFile, func(text []byte) ([]byte, error) {
		if path.Ext(p.SettingsFile) == ".json" {
			return edit.JSON(text, value, key)
		}
		return edit.YAML(text, value, key)
	})
}

// DropPackages removes entries from the settings' packages, which the CLI would otherwise fetch and generate SDKs for.
func (p *Project) DropPackages(drop func(name string, spec workspace.PackageSpec) bool) error {
	before := len(p.Packages)
	switch maps.DeleteFunc(p.Packages, drop); len(p.Packages) {
	case before:
		return nil
	case 0:
		return p.Set("packages", nil)
	}
	return p.Set("packages", p.Packages)
}

// Vendor puts the artifacts of the local dependencies into a folder's VendorDir, and returns those dependencies.
func (p *Project) Vendor(dir string, dependencies []ProjectDependency) (locals []ProjectDependency) {
	for _, dependency := range dependencies {
		if dependency.Reference != "" {
			locals = append(locals, dependency)
		}
		for name, content := range dependency.Artifact {
			p.Files[path.Join(dir, VendorDir, name)] = content
		}
	}
	return locals
}

// NoManifest is the error for a project that lacks the file which names its dependencies.
func (p *Project) NoManifest(names string) error {
	return fmt.Errorf("srcs has no %s for the project of %s; add it", names, p.SettingsFile)
}

// Within reports whether a file lies below a folder.
func Within(dir, name string) bool { return dir == "." || strings.HasPrefix(name, dir+"/") }

// Relative returns the way from a folder to a path of the same project.
func Relative(dir, name string) string {
	way, _ := filepath.Rel(dir, name) // Both are relative, and neither leaves the project.
	return filepath.ToSlash(way)
}

// IsPath reports whether the source of a package is a folder or a file, and not a name or an address.
func IsPath(source string) bool { return strings.HasPrefix(source, ".") || filepath.IsAbs(source) }
