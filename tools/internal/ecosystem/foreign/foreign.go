// Package foreign is the ecosystem of a language that only its host knows.
package foreign

import (
	"context"
	"path"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/plugin/host"
	"rules_pulumi_codegen/tools/internal/schema"
)

// Language leaves the manifests as the host writes them.
// Local dependencies reach it as paths under ecosystem.VendorDir.
type Language struct {
	Host host.Host
	// Packs are an SDK's transitive local dependencies, by Pulumi name.
	Packs map[string]fileset.Files
}

// Identify implements ecosystem.Ecosystem.
func (Language) Identify(header *schema.Document) (name, version string, err error) {
	info, err := header.Info()
	return info.Name, info.Version, err
}

// Declare implements ecosystem.Ecosystem.
func (Language) Declare(*schema.Document, []ecosystem.Dependency) error { return nil }

// Mend implements ecosystem.Ecosystem.
func (Language) Mend(fileset.Files, ecosystem.SDK) error { return nil }

// Link implements ecosystem.ProjectLinker.
func (Language) Link(fileset.Files, []ecosystem.ProjectDependency, string) error { return nil }

// Vendor implements ecosystem.ProjectLinker.
func (Language) Vendor(dependency ecosystem.ProjectDependency, pack fileset.Files) (fileset.Files, string, error) {
	files, reference := vendor(dependency.Package, pack)
	return files, reference, nil
}

// vendor keeps a whole pack. The artifact is its one entry, or else the folder itself.
func vendor(name string, pack fileset.Files) (fileset.Files, string) {
	files, entries := fileset.Files{}, map[string]bool{}
	var entry string
	for file, content := range pack {
		files[path.Join(name, file)] = content
		entry, _, _ = strings.Cut(file, "/")
		entries[entry] = true
	}
	if len(entries) != 1 {
		entry = ""
	}
	return files, "./" + path.Join(ecosystem.VendorDir, name, entry)
}

// LocalDependencies returns the paths that the host is told, by Pulumi name.
func (f Language) LocalDependencies() map[string]string {
	paths := map[string]string{}
	for name, pack := range f.Packs {
		_, paths[name] = vendor(name, pack)
	}
	return paths
}

// Pack implements ecosystem.Ecosystem with the host's Pack, which finds the local
// dependencies where LocalDependencies said they are.
func (f Language) Pack(ctx context.Context, request ecosystem.PackRequest) (packed ecosystem.Packed, err error) {
	sources := fileset.Files{}
	for _, entry := range request.Sources {
		if sources[entry.Name], err = entry.Bytes(); err != nil {
			return packed, err
		}
	}
	for name, pack := range f.Packs {
		files, _ := vendor(name, pack)
		for file, content := range files {
			sources[path.Join(ecosystem.VendorDir, file)] = content
		}
	}
	if packed.Files, packed.Primary, err = f.Host.Pack(ctx, sources); err != nil {
		return packed, err
	}
	if _, isFile := packed.Files[packed.Primary]; !isFile {
		packed.Archive, err = archive.Zip(archive.Compress(packed.Files))
	}
	return packed, err
}
