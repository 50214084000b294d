package ecosystem

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// Inspector reads an artifact that something else has built.
type Inspector interface {
	// Inspect finds the artifact among the files, and lays it out as Pack would.
	// expected is what the package's schema implies; its version may be empty.
	Inspect(files fileset.Files, expected Identity) (Identity, Packed, error)
	// CoreName is the name of the core SDK's artifact.
	CoreName() string
}

// Identity is an artifact's name and version, in its ecosystem's spelling.
type Identity struct{ Name, Version string }

// PackedFile is an artifact of one file.
func PackedFile(name string, content []byte) Packed {
	return Packed{Files: fileset.Files{name: content}, Primary: name}
}

// ReadZipped returns the name and contents of the one file in a zip that matches a pattern.
func ReadZipped(data []byte, pattern string) (string, []byte, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return "", nil, err
	}
	names, err := fs.Glob(archive, pattern)
	if err != nil || len(names) != 1 {
		return "", nil, fmt.Errorf("expected one %s in the archive, found %d", pattern, len(names))
	}
	content, err := fs.ReadFile(archive, names[0])
	return names[0], content, err
}
