package program

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/pcl"
)

// requirements is public: docs/ci.md describes it.
type requirements struct {
	Packages []requiredPackage `json:"packages"`
	Plugins  []requiredPlugin  `json:"plugins"`
	// Incomplete marks a project whose own manifest may bring more.
	Incomplete bool `json:"incomplete,omitempty"`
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
	// Terraform is the provider that the bridge must run.
	Terraform requiredProvider `json:"terraformProvider,omitzero"`
}

type requiredProvider struct {
	Source  string `json:"source"`
	Version string `json:"version"`
	// Label is the pulumi_terraform_provider that has it, if the package comes from one.
	Label string `json:"label,omitempty"`
}

// reachable returns some packages and all that these refer to,
// since a component creates resources of the packages that its schema names.
func (r *Request) reachable(names []string) map[string]*pb.Package {
	packages := map[string]*pb.Package{}
	for pending := slices.Clone(names); len(pending) > 0; pending = pending[1:] {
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

// requirements lists the packages that can be reached from some, with their plugins and any others.
func (r *Request) requirements(names []string, others []requiredPlugin) *requirements {
	list := &requirements{Packages: []requiredPackage{}, Plugins: append([]requiredPlugin{}, others...)}
	for name, pkg := range r.reachable(names) {
		list.add(pkg, slices.ContainsFunc(r.Locals, func(l Local) bool { return l.name() == name }))
	}
	return list
}

func (r *Request) requirementsOfPCL(source *pcl.Program) *requirements {
	var byOption []requiredPlugin
	for _, use := range source.Uses {
		if pkg, err := r.Loader.Package(use.Package, nil); err == nil {
			byOption = append(byOption, pluginOf(pkg, use.PluginVersion, use.PluginURL))
		}
	}
	return r.requirements(source.Packages(), byOption)
}

func (list *requirements) add(pkg *pb.Package, isLocal bool) {
	if !slices.ContainsFunc(list.Packages, func(p requiredPackage) bool { return p.Name == pkg.GetName() }) {
		list.Packages = append(list.Packages, requiredPackage{pkg.GetName(), pkg.GetVersion(), isLocal})
	}
	list.Plugins = append(list.Plugins, pluginOf(pkg, "", ""))
}

// with returns a project's files with the list, in order.
func (list *requirements) with(files fileset.Files) (*Result, error) {
	slices.SortFunc(list.Packages, func(a, b requiredPackage) int { return cmp.Compare(a.Name, b.Name) })
	slices.SortFunc(list.Plugins, func(a, b requiredPlugin) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Version, b.Version), cmp.Compare(a.DownloadURL, b.DownloadURL),
			cmp.Compare(fmt.Sprint(a.Terraform), fmt.Sprint(b.Terraform)))
	})
	list.Plugins = slices.Compact(list.Plugins)
	content, err := json.MarshalIndent(list, "", "  ")
	return &Result{Files: files, Requirements: append(content, '\n')}, err
}

// pluginOf takes a resource's options, which may be empty.
func pluginOf(pkg *pb.Package, version, downloadURL string) requiredPlugin {
	plugin := pkg.GetPlugin()
	terraform := plugin.GetTerraform()
	return requiredPlugin{
		Name:        plugin.GetName(),
		Version:     cmp.Or(version, plugin.GetVersion()),
		DownloadURL: cmp.Or(downloadURL, plugin.GetDownloadUrl()),
		Terraform:   requiredProvider{terraform.GetSource(), terraform.GetVersion(), terraform.GetLabel()},
	}
}
