package release

import (
	"fmt"
	"os"
	"path/filepath"

	"google.golang.org/protobuf/encoding/protojson"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// Open returns the manifest of the release in dir, having checked every file
// against it.
func Open(dir string) (*pb.Release, error) {
	path := filepath.Join(dir, manifestName)
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	manifest := &pb.Release{}
	if err := (protojson.UnmarshalOptions{DiscardUnknown: true}).Unmarshal(data, manifest); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if manifest.FormatVersion != formatVersion {
		return nil, fmt.Errorf("%s has format version %d, and these rules read version %d; use the rules that built it",
			path, manifest.FormatVersion, formatVersion)
	}
	for _, artifact := range append(pluginArtifacts(manifest), manifest.Artifacts...) {
		for _, file := range artifact.Files {
			if err := fileset.CheckName(file.Path); err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
			content, err := os.ReadFile(filepath.Join(dir, filepath.FromSlash(file.Path)))
			if err != nil {
				return nil, err
			}
			if digest(content) != file.Sha256 {
				return nil, fmt.Errorf("%s does not have the digest that %s gives it; build the release again", file.Path, path)
			}
		}
	}
	return manifest, nil
}
