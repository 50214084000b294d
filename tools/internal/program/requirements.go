package program

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/pcl"
)

// requirements is public: docs/programs.md describes it.
type requirements struct {
	Packages []requiredPackage `json:"packages"`
	Plugins  []requiredPlugin  `json:"plugins"`
}

type requiredPackage struct {
	Name    string `json:"name"`
	Version string `json:"version,omitempty"`
	Local   bool   `json:"local"`
}

type requiredPlugin struct {
	Name        string `json:"name"`
	Version     string `json:"version,omitempty"`
	DownloadURL string `json:"downloadUrl,omitempty"`
}

// reachable returns the packages that the program uses and all that these refer
// to, since a component creates resources of the packages that its schema names.
func (r *Request) reachable(source *pcl.Program) map[string]*pb.Package {
	packages := map[string]*pb.Package{}
	for pending := source.Packages(); len(pending) > 0; pending = pending[1:] {
		// A package can be missing only without strict, which has warned of it.
		if pkg, err := r.Loader.Package(pending[0], nil); err == nil && packages[pkg.GetName()] == nil {
			packages[pkg.GetName()] = pkg
			for _, reference := range pkg.GetReferences() {
				pending = append(pending, reference.GetName())
			}
		}
	}
	return packages
}

func (r *Request) requirements(source *pcl.Program) ([]byte, error) {
	packages := r.reachable(source)
	list := requirements{Packages: []requiredPackage{}, Plugins: []requiredPlugin{}}
	for _, name := range slices.Sorted(maps.Keys(packages)) {
		local := slices.ContainsFunc(r.Locals, func(l Local) bool { return l.name() == name })
		list.Packages = append(list.Packages, requiredPackage{name, packages[name].GetVersion(), local})
		list.Plugins = append(list.Plugins, pluginOf(packages[name], pcl.Use{}))
	}
	for _, use := range source.Uses {
		if pkg := packages[use.Package]; pkg != nil {
			list.Plugins = append(list.Plugins, pluginOf(pkg, use))
		}
	}
	slices.SortFunc(list.Plugins, func(a, b requiredPlugin) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Version, b.Version), cmp.Compare(a.DownloadURL, b.DownloadURL))
	})
	list.Plugins = slices.Compact(list.Plugins)

	content, err := json.MarshalIndent(list, "", "  ")
	return append(content, '\n'), err
}

func pluginOf(pkg *pb.Package, use pcl.Use) requiredPlugin {
	plugin := pkg.GetPlugin()
	return requiredPlugin{
		Name:        plugin.GetName(),
		Version:     cmp.Or(use.PluginVersion, plugin.GetVersion()),
		DownloadURL: cmp.Or(use.PluginURL, plugin.GetDownloadUrl()),
	}
}
