package npm

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// CoreName implements ecosystem.Inspector.
func (Language) CoreName() string { return "@pulumi/pulumi" }

// Inspect reads a tarball from `npm pack`.
func (Language) Inspect(files fileset.Files, _ ecosystem.Identity) (found ecosystem.Identity, packed ecosystem.Packed, err error) {
	name, err := ecosystem.OnlyFile(files, "gz")
	if err != nil {
		return found, packed, errors.New("expected one tarball from `npm pack`")
	}
	if found, err = tarballIdentity(files[name]); err != nil {
		return found, packed, fmt.Errorf("%s is not a tarball from `npm pack`: %w", name, err)
	}
	return found, ecosystem.PackedFile(tarballName(found.Name, found.Version), files[name]), nil
}

func tarballIdentity(tarball []byte) (found ecosystem.Identity, err error) {
	unzipped, err := gzip.NewReader(bytes.NewReader(tarball))
	if err != nil {
		return found, err
	}
	for entries := tar.NewReader(unzipped); ; {
		entry, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return found, errors.New("it has no package.json")
		} else if err != nil {
			return found, err
		}
		// npm strips the top folder, whatever its name.
		if _, name, _ := strings.Cut(path.Clean(entry.Name), "/"); name == "package.json" {
			err := json.NewDecoder(entries).Decode(&found)
			return found, err
		}
	}
}
