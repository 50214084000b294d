// Package component turns a folder with a PulumiPlugin.yaml into a plugin: one that runs on
// the libraries that Bazel has built, and one that the CLI installs from an archive.
package component

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/builtin"
	"rules_pulumi_codegen/tools/internal/ecosystem/pluginarchive"
)

func hostOf(language string) ecosystem.ComponentHost {
	return builtin.Packagers[language].(ecosystem.ComponentHost)
}

// Folder returns a component's files, ready to be started.
func Folder(language string, sources fileset.Tree) (fileset.Files, error) {
	files, err := ecosystem.ReadSources(sources)
	if err != nil {
		return nil, err
	}
	p, err := ecosystem.OpenProject(files, ecosystem.PluginFile)
	switch {
	case err != nil:
		return nil, fmt.Errorf("srcs: %w", err)
	case p.Root() != ".":
		return nil, fmt.Errorf("srcs has files outside the folder of %s, and a plugin is that folder alone; move them there, or into a library in deps", p.SettingsFile)
	case p.Runtime.Name() != language:
		return nil, fmt.Errorf("%s has the runtime %q, and this rule is for %s", p.SettingsFile, p.Runtime.Name(), language)
	}
	return files, hostOf(language).HostComponent(p, "")
}

// Archive returns a Folder as `pulumi package add` installs it on any platform, with its local SDKs inside.
func Archive(folder fileset.Files, plugin *pb.Plugin, locals []ecosystem.ProjectDependency, extra fileset.Files) ([]byte, error) {
	p, err := ecosystem.OpenProject(folder, ecosystem.PluginFile)
	if err != nil {
		return nil, err
	}
	host := hostOf(p.Runtime.Name())
	isLocal := func(name string, _ workspace.PackageSpec) bool {
		return slices.ContainsFunc(locals, func(local ecosystem.ProjectDependency) bool { return local.Package == name })
	}
	if err := cmp.Or(host.HostComponent(p, plugin.GetVersion()), p.DropPackages(isLocal), host.WireComponent(p, locals)); err != nil {
		return nil, err
	}
	for _, name := range extra.Names() {
		if p.Has(name) {
			return nil, fmt.Errorf("extra_files has a %s, and so does the component; drop one", name)
		}
		folder[name] = extra[name]
	}
	return pluginarchive.Pack(folder)
}

// Requirements lists the plugins that some installed libraries need, as a program's requirements do.
func Requirements(language string, libraries []string) ([]byte, error) {
	type need struct {
		Name        string `json:"name"`
		Version     string `json:"version,omitempty"`
		DownloadURL string `json:"downloadUrl,omitempty"`
	}
	needs := []need{}
	for _, library := range libraries {
		plugins, err := hostOf(language).PluginsOf(library)
		if err != nil {
			return nil, err
		}
		for _, plugin := range plugins {
			if n := (need{plugin.GetName(), plugin.GetVersion(), plugin.GetDownloadUrl()}); !slices.Contains(needs, n) {
				needs = append(needs, n)
			}
		}
	}
	return json.Marshal(map[string]any{"plugins": needs})
}
