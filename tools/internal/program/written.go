package program

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/yamlfile"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/yaml"
)

// takeWritten returns the user's own project, with the local dependencies in its manifest.
func (r *Request) takeWritten() (*Result, error) {
	if !r.Project {
		return nil, errors.New("srcs has no .pp file, so there is nothing to generate; remove project = False")
	}
	p, err := r.open(nil)
	if err != nil {
		return nil, err
	}
	if runtime := p.Runtime.Name(); runtime != r.Target.Name && p.Language() != r.Target.Name {
		return nil, fmt.Errorf("%s has the runtime %q, and language is %q; make them agree, or add the program's .pp files to srcs",
			p.SettingsFile, runtime, r.Target.Name)
	}
	if len(p.Under(p.Dir)) == 0 {
		return nil, fmt.Errorf("srcs has nothing in %s, which is the main of %s; add the program's files", p.Main, p.SettingsFile)
	}
	needs, err := r.packagesOf(p)
	if err != nil {
		return nil, err
	}
	dependencies, err := r.resolve(r.Loader.Names())
	if err != nil {
		return nil, err
	}

	labelled := r.Loader.Names()
	switch language := r.Target.Linker.(type) {
	case yaml.Language:
		var more []requiredPlugin
		if labelled, more, err = r.usesOfYAML(p); err == nil {
			needs, err = append(needs, more...), language.WireWritten(p, dependencies)
		}
	case ecosystem.ProjectWirer:
		err = language.Wire(p, dependencies)
	default:
		if len(r.Locals) > 0 {
			err = fmt.Errorf("the rules do not know the manifest of %s, so only a program in PCL can have local_dependencies in it", r.Target.Name)
		}
	}
	if err != nil {
		return nil, err
	}
	list := r.requirements(labelled, needs)
	list.Incomplete = r.Target.Name != "yaml"
	return list.with(p.Files)
}

// open reads the sources as a project. fallback is the text of a Pulumi.yaml for sources that have none, or nil.
func (r *Request) open(fallback []byte) (*ecosystem.Project, error) {
	files, err := ecosystem.ReadSources(r.Sources)
	if err != nil {
		return nil, err
	}
	own, err := ecosystem.FindSettings(files.Names(), ecosystem.ProjectFiles...)
	switch {
	case err != nil:
	case r.Settings != "":
		delete(files, own)
		files[path.Join(path.Dir(own), settingsName)], err = os.ReadFile(r.Settings)
	case own == "" && fallback == nil:
		err = errors.New("srcs has no .pp file and no Pulumi.yaml; add the program's PCL files, or all the files of a project")
	case own == "":
		files[settingsName] = fallback
	}
	if err != nil {
		return nil, err
	}
	p, err := ecosystem.OpenProject(files, ecosystem.ProjectFiles...)
	if err != nil {
		return nil, err
	}
	return p, p.Read(p.SettingsFile, checkSettings)
}

func checkSettings(text []byte) error {
	root, err := yamlfile.Parse(text)
	if err != nil {
		return err
	}
	if root == nil {
		return errors.New("the file is empty, and a project needs a name")
	}
	return checkAsCLI(text)
}

// packagesOf returns the plugins that the packages in a project's settings need, apart from those that a label supplies.
// The CLI itself installs one that lies in the project or in a Git repository.
func (r *Request) packagesOf(p *ecosystem.Project) (needs []requiredPlugin, err error) {
	for _, name := range slices.Sorted(maps.Keys(p.Packages)) {
		switch spec := p.Packages[name]; {
		case slices.Contains(r.Loader.Names(), name):
			r.warnOfOtherVersion(p.SettingsFile, name, spec)
		case ecosystem.IsPath(spec.Source) && !holds(p, spec.Source):
			return nil, fmt.Errorf("%s takes the package %s from %s, which is not in srcs; add its pulumi_sdk to local_dependencies",
				p.SettingsFile, name, spec.Source)
		case !strings.Contains(spec.Source, "/") && !ecosystem.IsPath(spec.Source):
			needs = append(needs, requiredPlugin{Name: spec.Source, Version: strings.TrimPrefix(spec.Version, "v"), DownloadURL: spec.PluginDownloadURL})
		}
	}
	return needs, nil
}

// warnOfOtherVersion is for an entry of packages that a label replaces.
func (r *Request) warnOfOtherVersion(file, name string, spec workspace.PackageSpec) {
	pkg, err := r.Loader.Package(name, nil)
	listed := spec.Version
	if len(spec.Parameters) > 0 { // The version is then the plugin's, and Terraform's bridge has the package's second.
		listed = slices.Concat(spec.Parameters, []string{""})[1]
	}
	if version, invalid := semver.ParseTolerant(listed); err == nil && invalid == nil && version.String() != pkg.GetVersion() {
		fmt.Fprintf(r.Warnings, "warning: %s lists the package %s %s, and the program gets %s from %s\n", file, name, version, pkg.GetVersion(), pkg.GetLabel())
	}
}

// holds reports whether a path in the settings leads anywhere once the project is copied.
func holds(p *ecosystem.Project, place string) bool {
	return filepath.IsAbs(place) || len(p.Under(path.Join(p.Root(), place))) > 0
}

// usesOfYAML returns those of a program's packages that a label supplies, and the plugins that its text asks for.
func (r *Request) usesOfYAML(p *ecosystem.Project) (labelled []string, needs []requiredPlugin, err error) {
	uses, err := yaml.Uses(p)
	for _, use := range uses {
		_, isListed := p.Packages[use.Package]
		isOwn := slices.ContainsFunc(p.Plugins.Providers, func(own workspace.PluginOptions) bool {
			return own.Name == use.Plugin && holds(p, own.Path)
		})
		if pkg, err := r.Loader.Package(use.Package, nil); err == nil {
			labelled = append(labelled, use.Package)
			if use.IsOption {
				needs = append(needs, pluginOf(pkg, use.Version, use.DownloadURL))
			}
		} else if !isListed && !isOwn {
			needs = append(needs, requiredPlugin{Name: use.Plugin, Version: use.Version, DownloadURL: use.DownloadURL})
		}
	}
	return labelled, needs, err
}

// mergeManifest moves the user's manifest from the sources into the generated folder of the program, which lies at dir among them.
func (t tree) mergeManifest(target Target, generated fileset.Files, dir string) error {
	merger, found := target.Linker.(ecosystem.ManifestMerger)
	if !found {
		return nil
	}
	inFolder := fileset.Tree{}
	for name, file := range t {
		if ecosystem.Within(dir, name) && !isPCL(name) {
			inFolder[ecosystem.Relative(dir, name)] = file
		}
	}
	own, err := inFolder.Read()
	if err := cmp.Or(err, merger.Merge(generated, own)); err != nil {
		return err
	}
	for name := range inFolder {
		if _, remains := own[name]; !remains {
			delete(t, path.Join(dir, name))
		}
	}
	return nil
}
