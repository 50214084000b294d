package sdk

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/textfile"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// Overlay holds the user's own files, by destination.
type Overlay struct {
	// Extra files must not be generated ones, and Replace files must.
	Extra, Replace fileset.Files
	// Set files, such as the licence, may be either. They sit at the root of the sources.
	Set fileset.Files
	// Additions go into the manifest, replaced or not. AdditionsName is their file's, and empty without any.
	Additions     []byte
	AdditionsName string
}

// resolved returns the overlay with destinations turned into paths among the sources.
// The replacement of manifest stays at the root.
func (o Overlay) resolved(resolve func(destination string) string, manifest string) Overlay {
	moved := func(files fileset.Files, except string) fileset.Files {
		result := fileset.Files{}
		for destination, content := range files {
			if destination != except {
				destination = resolve(destination)
			}
			result[destination] = content
		}
		return result
	}
	o.Extra, o.Replace = moved(o.Extra, ""), moved(o.Replace, manifest)
	return o
}

// checkExtra refuses an extra file that would hide a generated one. A generator may have copied it already.
func (o Overlay) checkExtra(generated fileset.Files) error {
	for _, name := range o.Extra.Names() {
		if content, found := generated[name]; found && !bytes.Equal(content, o.Extra[name]) {
			return fmt.Errorf("extra_files: %q is also a generated file; choose another destination, or list it in replace_files", name)
		}
	}
	return nil
}

// restamp holds the replacements of manifests to the package's name and version.
func (o Overlay) restamp(generated fileset.Files) (err error) {
	for _, name := range o.Replace.Names() {
		if o.Replace[name], err = ecosystem.Restamp(name, generated[name], o.Replace[name]); err != nil {
			return err
		}
	}
	return nil
}

// apply returns the root part. A replacement for a file that is not in it is
// marked, for MergeParts to find that file in a shard's part or to fail.
func (o Overlay) apply(files fileset.Files, packager ecosystem.Ecosystem, sdk ecosystem.SDK) (archive.Entries, error) {
	maps.Copy(files, o.Extra)
	maps.Copy(files, o.Set)
	if readme, isSet := o.Set[ecosystem.ReadmeFile]; isSet {
		var err error
		if files[ecosystem.ReadmeFile], err = withAttribution(readme, sdk.Info.Attribution); err != nil {
			return nil, fmt.Errorf("readme: %w", err)
		}
	}
	var marked archive.Entries
	for name, content := range o.Replace {
		if _, found := files[name]; found {
			files[name] = content
			continue
		}
		entry := archive.NewEntry(name, content)
		entry.Comment = replaces
		marked = append(marked, entry)
	}
	if o.AdditionsName != "" {
		extender, known := packager.(ecosystem.ManifestExtender)
		if !known {
			return nil, errors.New("manifest_additions is for the built-in languages; use replace_files")
		}
		if err := extender.Extend(files, sdk, o.Additions); err != nil {
			return nil, fmt.Errorf("manifest_additions: %s: %w", o.AdditionsName, err)
		}
	}
	return append(archive.Compress(files), marked...), nil
}

// withAttribution keeps the credit that a schema gives, as a bridged provider's does to the Terraform provider.
func withAttribution(readme []byte, attribution string) ([]byte, error) {
	return textfile.Edit(readme, func(text []byte) ([]byte, error) {
		if attribution = strings.TrimSpace(attribution); bytes.Contains(text, []byte(attribution)) {
			return text, nil
		}
		return fmt.Appendf(nil, "%s\n\n%s\n", bytes.TrimRight(text, "\n"), attribution), nil
	})
}
