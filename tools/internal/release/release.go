// Package release gathers packs into a release directory, reads one back and publishes it.
//
// The directory holds SHA256SUMS, manifest.json, the plugins' folder and one for each language.
// That folder is the union of the packs, so clients can install from it.
package release

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/builtin"
	"rules_pulumi_codegen/tools/internal/schema"
)

const (
	manifestName  = "manifest.json"
	checksumsName = "SHA256SUMS"
	formatVersion = 1
)

// A Pack is one SDK's artifact in one language.
type Pack struct {
	Sdk      *pb.Sdk
	Language string
	// Dir is the output of the `.pack` target.
	Dir string
	// Docs is a directory of more files for the artifact, laid out like Dir, or empty.
	Docs string
	// Schema is the path of the schema's JSON; empty for the core SDK.
	Schema string
	// Generators are the Go modules that generated it, with their versions. A language
	// host's SDK has none, and neither has a pulumi_local_package.
	Generators map[string]string
}

// Gather writes the release of packs, which come dependencies first, and of plugins to dir.
func Gather(packs []Pack, providers []Plugin, dir string) error {
	manifest := &pb.Release{FormatVersion: formatVersion, Generators: map[string]string{}}
	files := fileset.Files{}
	labels := map[[2]string]string{}
	for _, pack := range packs {
		artifact, err := describe(pack)
		if err != nil {
			return err
		}
		key := [2]string{pack.Language, artifact.RegistryName}
		if other, taken := labels[key]; taken {
			return fmt.Errorf("%s and %s both give the %s package %s; a release holds one version of a package, so drop one",
				other, pack.Sdk.Label, pack.Language, artifact.RegistryName)
		}
		labels[key] = pack.Sdk.Label
		maps.Copy(manifest.Generators, pack.Generators)

		packed, err := fileset.ReadDir(pack.Dir)
		if err != nil {
			return err
		}
		if artifact.SourceOnly, err = isSourceOnly(pack, packed.Names()); err != nil {
			return err
		}
		if pack.Docs != "" {
			docs, err := fileset.ReadDir(pack.Docs)
			if err != nil {
				return err
			}
			maps.Copy(packed, docs)
		}
		for _, name := range packed.Names() {
			file := &pb.ReleaseFile{Path: path.Join(pack.Language, name), Sha256: digest(packed[name])}
			if other, taken := files[file.Path]; taken && digest(other) != file.Sha256 {
				return fmt.Errorf("%s gives a file %s, and another package gives a different file of that name; rename one of the packages", pack.Sdk.Label, file.Path)
			}
			files[file.Path] = packed[name]
			artifact.Files = append(artifact.Files, file)
		}
		manifest.Artifacts = append(manifest.Artifacts, artifact)
	}

	var err error
	if manifest.Plugins, err = gatherPlugins(providers, packs, files); err != nil {
		return err
	}
	if files[manifestName], err = message.Marshal(manifest); err != nil {
		return err
	}
	files[checksumsName] = checksums(files)
	return files.WriteTo(dir)
}

// RefuseSubsets fails if a pack is of a subset, which has the name and the version of its whole package.
func RefuseSubsets(packs []Pack) error {
	for _, pack := range packs {
		pkg := pack.Sdk.GetPackage()
		if isSubset, err := schema.IsSubset(pkg); err != nil {
			return err
		} else if isSubset {
			return fmt.Errorf("%s is made from the subset %s, and once it is published its users would take it for the whole of %s; "+
				"release an SDK of the whole schema, and use that one in local_dependencies", pack.Sdk.GetLabel(), pkg.GetLabel(), pkg.GetName())
		}
	}
	return nil
}

func describe(pack Pack) (*pb.ReleaseArtifact, error) {
	own := ecosystem.FindArtifact(pack.Sdk.Artifacts, pack.Language)
	artifact := &pb.ReleaseArtifact{
		Package:            pack.Sdk.Package.GetName(),
		Version:            pack.Sdk.Package.GetVersion(),
		PlaceholderVersion: pack.Sdk.Package.GetPlaceholderVersion(),
		Language:           pack.Language,
		RegistryName:       own.GetName(),
		RegistryVersion:    own.GetVersion(),
	}
	for _, dependency := range pack.Sdk.Dependencies {
		if named := ecosystem.FindArtifact(dependency.Artifacts, pack.Language); named != nil {
			artifact.Dependencies = append(artifact.Dependencies,
				&pb.ReleaseDependency{Package: dependency.Name, RegistryName: named.Name, RegistryVersion: named.Version})
		}
	}
	if pack.Schema != "" {
		content, err := os.ReadFile(pack.Schema)
		if err != nil {
			return nil, err
		}
		artifact.SchemaSha256 = digest(content)
		plugin := pack.Sdk.Package.GetPlugin()
		artifact.PluginName, artifact.PluginDownloadUrl = plugin.GetName(), plugin.GetDownloadUrl()
	}
	return artifact, nil
}

func isSourceOnly(pack Pack, names []string) (bool, error) {
	compiled, needed := builtin.Packagers[pack.Language].(ecosystem.Compiled)
	if !needed {
		return false, nil
	}
	archiveExtension, codeExtension := compiled.CompiledForm()
	for _, name := range names {
		if path.Ext(name) != archiveExtension {
			continue
		}
		entries, err := archive.ReadZip(filepath.Join(pack.Dir, filepath.FromSlash(name)))
		if err != nil {
			return false, err
		}
		for _, entry := range entries {
			if path.Ext(entry.Name) == codeExtension {
				return false, nil
			}
		}
	}
	return true, nil
}

// checksums returns what `sha256sum --check` reads.
func checksums(files fileset.Files) []byte {
	var lines strings.Builder
	for _, name := range files.Names() {
		fmt.Fprintf(&lines, "%s  %s\n", digest(files[name]), name)
	}
	return []byte(lines.String())
}

func digest(data []byte) string {
	return fmt.Sprintf("%x", sha256.Sum256(data))
}
