package maven

import (
	"context"
	"crypto/md5"
	"crypto/sha1"
	"encoding/xml"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// folder is a repository on disk. mvn does not write it, since it garbles a path outside ASCII.
type folder struct{ ecosystem.Destination }

func (folder) Order(files []ecosystem.File) []ecosystem.File { return deployed(files) }

func (d folder) LookUp(_ context.Context, f ecosystem.File) (ecosystem.Presence, error) {
	return ecosystem.Compare(f, d.PathOf(f))
}

// Upload writes the file itself last, since its presence tells the next run that the rest is there.
func (d folder) Upload(_ context.Context, f ecosystem.File) error {
	target := d.PathOf(f)
	if c := coordinatesOf(f); c.packaging == "pom" {
		if err := listVersion(filepath.Join(target, "..", "..", metadataFile), coordinates{c.group, c.artifact, c.version}); err != nil {
			return err
		}
	}
	content, err := os.ReadFile(f.Local)
	if err != nil {
		return err
	}
	return placeWithChecksums(target, content)
}

func listVersion(path string, self coordinates) error {
	var listed metadata
	content, err := os.ReadFile(path)
	if err == nil {
		err = xml.Unmarshal(content, &listed)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: %w", path, err)
	}
	earlier := slices.DeleteFunc(listed.Versions, func(version string) bool { return version == self.Version })
	if content, err = makeMavenMetadata(self, earlier...); err != nil {
		return err
	}
	return placeWithChecksums(path, content)
}

// checksums returns the files that stand beside each of a repository's, by suffix.
func checksums(content []byte) map[string][]byte {
	return map[string][]byte{".md5": fmt.Appendf(nil, "%x", md5.Sum(content)), ".sha1": fmt.Appendf(nil, "%x", sha1.Sum(content))}
}

func placeWithChecksums(path string, content []byte) error {
	for suffix, checksum := range checksums(content) {
		if err := ecosystem.Place(path+suffix, checksum); err != nil {
			return err
		}
	}
	return ecosystem.Place(path, content)
}
