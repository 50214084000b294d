package deploy

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/ecosystem/pluginarchive"
)

const resourceKind = "resource"

// addPlugins lays the plugins out in dir, and names them in the project, where they win over any other copy.
func (s *settings) addPlugins(all []Plugin, dir string) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	var ours workspace.Plugins
	for i, plugin := range all {
		folder, err := plugin.lay(filepath.Join(dir, fmt.Sprint(i)))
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
	s.Plugins.Providers, s.Plugins.Languages = append(ours.Providers, s.Plugins.Providers...), append(ours.Languages, s.Plugins.Languages...)
	return nil
}

// lay returns a folder that holds the plugin, which is dir unless it has one.
func (p Plugin) lay(dir string) (string, error) {
	if p.Folder != "" {
		return filepath.Abs(p.Folder)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	if p.Executable != "" {
		executable, err := filepath.Abs(p.Executable)
		if err != nil {
			return "", err
		}
		return dir, os.Symlink(executable, filepath.Join(dir, filepath.Base(executable)))
	}
	files, err := archive.ReadTarGz(p.Archive)
	if err != nil {
		return "", err
	}
	if err := files.WriteTo(dir); err != nil {
		return "", err
	}
	for _, name := range pluginarchive.Runnable(files) {
		if err := os.Chmod(filepath.Join(dir, filepath.FromSlash(name)), 0o755); err != nil {
			return "", err
		}
	}
	return dir, nil
}
