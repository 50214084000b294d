package pypi

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/blang/semver"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

//go:embed component_main.py
var componentMain []byte

const (
	mainFile     = "__main__.py"
	ownMainFile  = "__component_main__.py"
	settingsFile = "pulumi-component.json"
	pluginFile   = "pulumi-plugin.json"
)

// componentSettings is what componentMain reads.
type componentSettings struct {
	Version string `json:"version"`
	// Main is the user's own entry point. Without one, the module of the distribution Name lies in the folder Path.
	Main string `json:"main"`
	Name string `json:"name"`
	Path string `json:"path"`
}

// HostComponent implements ecosystem.ComponentHost.
func (Language) HostComponent(p *ecosystem.Project, version string) (err error) {
	var settings componentSettings
	if p.Has(settingsFile) {
		err = json.Unmarshal(p.Files[settingsFile], &settings)
	} else {
		settings, err = findComponent(p)
	}
	if err != nil {
		return err
	}
	if settings.Main != "" && !p.Has(ownMainFile) {
		p.Files[ownMainFile] = p.Files[mainFile]
	}
	settings.Version, p.Files[mainFile] = cmp.Or(version, settings.Version), componentMain
	p.Files[settingsFile], err = json.Marshal(settings)
	return err
}

func findComponent(p *ecosystem.Project) (settings componentSettings, err error) {
	own, err := readOwnProject(p)
	if err != nil {
		return settings, err
	}
	if own != nil && own.Tool.Poetry != nil {
		settings.Name, settings.Version = own.Tool.Poetry.Name, own.Tool.Poetry.Version
	}
	if own != nil && own.Project != nil {
		settings.Name, settings.Version = cmp.Or(own.Project.Name, settings.Name), cmp.Or(own.Project.Version, settings.Version)
	}
	if typed := settings.Version; typed != "" {
		version, err := semver.ParseTolerant(readBack(typed))
		if err != nil {
			return settings, fmt.Errorf("%s has the version %q, and Pulumi needs one such as 1.2.0 or 1.2.0rc1", own.file, typed)
		}
		settings.Version = version.String()
	}

	module := strings.ReplaceAll(settings.Name, "-", "_")
	names := p.Files.Names()
	slices.SortStableFunc(names, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })
	found := slices.IndexFunc(names, func(name string) bool {
		return strings.HasSuffix("/"+name, "/"+module+"/__init__.py") || path.Base(name) == module+".py"
	})
	if found >= 0 {
		settings.Path = path.Dir(strings.TrimSuffix(names[found], "/__init__.py"))
	}
	switch {
	case p.Has(mainFile):
		settings.Main = ownMainFile
	case settings.Name == "":
		err = fmt.Errorf("srcs has neither a %s nor a %s with a name, so Pulumi could not start the component; add one", mainFile, pyprojectFile)
	case found < 0:
		err = fmt.Errorf("%s names the project %s, so Pulumi imports the module %s; add %[3]s/__init__.py to srcs", own.file, settings.Name, module)
	}
	return settings, err
}

// WireComponent implements ecosystem.ComponentHost.
func (l Language) WireComponent(p *ecosystem.Project, dependencies []ecosystem.ProjectDependency) error {
	own, err := readOwnProject(p)
	if err := cmp.Or(err, l.Wire(p, dependencies)); err != nil || own == nil || len(dependencies) == 0 {
		return err
	}
	// The host has pip install a project that can be built, and pip would ask the index for the local SDKs.
	if err := own.set(p, nil, "build-system"); err != nil {
		return err
	}
	if _, err := p.NameByContent(p.Dir, ".whl", p.Named(pyprojectFile, requirementsFile)); err != nil || clientOf(p, own) != poetry {
		return err
	}
	// Poetry refuses a lock file that lacks them, and nothing updates it where a user installs the plugin.
	delete(p.Files, "poetry.lock")
	return p.Set("runtime", map[string]any{"name": "python", "options": map[string]any{"toolchain": poetry}})
}

// PluginsOf implements ecosystem.ComponentHost.
func (Language) PluginsOf(library string) (plugins []*pb.Plugin, err error) {
	files := []string{library}
	if filepath.Base(library) != pluginFile {
		files, _ = filepath.Glob(filepath.Join(library, "*", pluginFile)) // The pattern is well formed.
	}
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		var plugin ecosystem.PluginMetadata
		if err := json.Unmarshal(content, &plugin); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		if plugin.Resource {
			name := cmp.Or(plugin.Name, strings.TrimPrefix(filepath.Base(filepath.Dir(file)), "pulumi_"))
			plugins = append(plugins, &pb.Plugin{Name: name, Version: strings.TrimPrefix(plugin.Version, "v"), DownloadUrl: plugin.Server})
		}
	}
	return plugins, nil
}
