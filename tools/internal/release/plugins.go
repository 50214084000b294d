package release

import (
	"fmt"
	"path"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem/pluginarchive"
)

// A Plugin is a pulumi_plugin.
type Plugin struct {
	Label string
	// Package describes its schema.
	Package *pb.Package
	// Dir is the target's output.
	Dir string
}

// gatherPlugins adds the plugins' archives to files.
func gatherPlugins(providers []Plugin, packs []Pack, files fileset.Files) (listed []*pb.ReleasePlugin, err error) {
	labels := map[string]string{}
	for _, provider := range providers {
		own := provider.Package.GetPlugin()
		if other, taken := labels[own.GetName()]; taken {
			return nil, fmt.Errorf("%s and %s both give the plugin %s; drop one", other, provider.Label, own.GetName())
		}
		labels[own.GetName()] = provider.Label
		for _, pack := range packs {
			if wanted := pack.Sdk.GetPackage().GetPlugin(); wanted.GetName() == own.GetName() && wanted.GetVersion() != own.GetVersion() {
				return nil, fmt.Errorf("%s asks for version %s of the plugin %s, but %s is version %s; give both the same schema",
					pack.Sdk.GetLabel(), wanted.GetVersion(), own.GetName(), provider.Label, own.GetVersion())
			}
		}

		archives, err := fileset.ReadDir(provider.Dir)
		if err != nil {
			return nil, err
		}
		entry := &pb.ReleasePlugin{Name: own.GetName(), Version: own.GetVersion(), PlaceholderVersion: provider.Package.GetPlaceholderVersion()}
		for _, name := range archives.Names() {
			file := &pb.ReleaseFile{Path: path.Join(pluginarchive.Folder, name), Sha256: digest(archives[name])}
			files[file.Path], entry.Files = archives[name], append(entry.Files, file)
		}
		listed = append(listed, entry)
	}
	return listed, nil
}
