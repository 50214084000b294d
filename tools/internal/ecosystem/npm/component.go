package npm

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/edit"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// HostComponent implements ecosystem.ComponentHost. Pulumi takes the version from package.json.
func (Language) HostComponent(p *ecosystem.Project, version string) error {
	if !p.Has(manifestFile) {
		return p.NoManifest(manifestFile)
	}
	if !p.Has("tsconfig.json") {
		return fmt.Errorf("%w, since Pulumi infers the schema from the files that it lists", p.NoManifest("tsconfig.json"))
	}
	manifest, err := readOwnManifest(p, manifestFile)
	if err != nil || version == "" || version == manifest.Version {
		return err
	}
	return p.Edit(manifestFile, func(text []byte) ([]byte, error) { return edit.JSON(text, version, "version") })
}

// WireComponent implements ecosystem.ComponentHost. Nothing stages a plugin that a user installs, so the tarballs get their lasting names here.
func (l Language) WireComponent(p *ecosystem.Project, dependencies []ecosystem.ProjectDependency) error {
	if err := l.Wire(p, dependencies); err != nil {
		return err
	}
	_, err := p.NameByContent(p.Dir, ".tgz", p.Named(manifestFile, pnpmWorkspaceFile))
	return err
}

// PluginsOf implements ecosystem.ComponentHost.
func (Language) PluginsOf(library string) ([]*pb.Plugin, error) {
	content, err := os.ReadFile(filepath.Join(library, manifestFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var manifest struct {
		Name, Version string
		Pulumi        ecosystem.PluginMetadata
	}
	// Any package may have that key, with any value.
	if err != nil || json.Unmarshal(content, &manifest) != nil || !manifest.Pulumi.Resource {
		return nil, err
	}
	return []*pb.Plugin{{
		Name:        cmp.Or(manifest.Pulumi.Name, path.Base(manifest.Name)),
		Version:     strings.TrimPrefix(cmp.Or(manifest.Pulumi.Version, manifest.Version), "v"),
		DownloadUrl: manifest.Pulumi.Server,
	}}, nil
}
