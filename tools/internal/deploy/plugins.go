package deploy

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/runfiles"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/plugin/terraform"
)

const resourceKind = "resource"

// addPlugins lays the plugins out, and names them in the project, where they win over any other copy.
func (s *stage) addPlugins(job *Job, all []Plugin) error {
	if err := os.RemoveAll(filepath.Join(s.dir, "plugins")); err != nil {
		return err
	}
	var ours workspace.Plugins
	for i, plugin := range all {
		if slices.ContainsFunc(all[i+1:], plugin.overlaps) {
			continue // Terraform providers share their bridge.
		}
		folder, err := s.lay(plugin, fmt.Sprint(i))
		if err == nil && plugin.Kind == resourceKind && plugin.Name == terraform.Bridge {
			folder, err = s.pinBridge(job, folder, fmt.Sprint(i))
		}
		if err != nil {
			return fmt.Errorf("%s: %w", plugin.Label, err)
		}
		entry := workspace.PluginOptions{Name: plugin.Name, Path: folder}
		// The last of a name takes every other version, since a stack's state asks for the one that wrote it.
		if slices.ContainsFunc(all[i+1:], func(later Plugin) bool { return later.Kind == plugin.Kind && later.Name == plugin.Name }) {
			entry.Version = plugin.Version
		}
		if plugin.Kind == resourceKind {
			ours.Providers = append(ours.Providers, entry)
		} else {
			ours.Languages = append(ours.Languages, entry)
		}
	}
	s.ownPlugins = slices.Collect(maps.Keys(s.Packages))
	for _, own := range s.Plugins.Providers {
		// The CLI fails on a path that is missing, even if it would not use it.
		if !slices.ContainsFunc(ours.Providers, func(entry workspace.PluginOptions) bool { return entry.Name == own.Name }) {
			ours.Providers, s.ownPlugins = append(ours.Providers, own), append(s.ownPlugins, own.Name)
		}
	}
	s.Plugins.Providers, s.Plugins.Languages = ours.Providers, append(ours.Languages, s.Plugins.Languages...)
	return s.Set("plugins", s.Plugins)
}

// lay returns a folder that holds a plugin. name tells it from the stage's other plugins.
func (s *stage) lay(p Plugin, name string) (string, error) {
	dir := filepath.Join(s.dir, "plugins", name)
	switch {
	case p.Folder != "":
		return filepath.Abs(p.Folder)
	case p.Executable != "":
		executable, err := filepath.Abs(p.Executable)
		if err != nil {
			return "", err
		}
		link := filepath.Join(dir, "pulumi-"+p.Kind+"-"+p.Name)
		if filepath.Ext(executable) == ".exe" {
			link += ".exe"
		}
		return dir, runfiles.Link(executable, link)
	}
	files, err := archive.ReadTarGz(p.Archive)
	if err != nil {
		return "", err
	}
	if !p.IsComponent {
		return dir, writeRunnable(files, dir)
	}
	project, err := ecosystem.OpenProject(files, ecosystem.PluginFile)
	if err != nil {
		return "", err
	}
	component, err := newFolder(project, filepath.Join(s.dir, "components", name))
	s.components = append(s.components, component)
	return component.root(), err
}
