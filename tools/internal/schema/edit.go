package schema

import (
	"encoding/json"
	"fmt"

	"github.com/blang/semver"
	"github.com/go-json-experiment/json/jsontext"

	pb "rules_pulumi_codegen/proto"
)

// ParseVersion reads a semantic version, with or without a leading "v".
func ParseVersion(text string) (semver.Version, error) {
	version, err := semver.ParseTolerant(text)
	if err != nil {
		return version, fmt.Errorf("%q is not a semantic version such as 1.2.3 or 1.2.3-alpha.4: %w", text, err)
	}
	return version, nil
}

// Set stores a value at a path of keys in the header, making objects on the way.
func (d *Document) Set(value any, keys ...string) error {
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	if err := (*jsontext.Value)(&encoded).Format(jsontext.ReorderRawObjects(true)); err != nil {
		return err
	}
	if err := setIn(d.Fields, keys, encoded); err != nil {
		return d.Errorf(Pointer(keys[:len(keys)-1]...), "%w", err)
	}
	return nil
}

func setIn(object Object, keys []string, value []byte) error {
	if len(keys) > 1 {
		child := Object{}
		if current, found := object[keys[0]]; found && string(current) != "null" {
			var err error
			if child, err = splitObject(current); err != nil {
				return err
			}
		}
		if err := setIn(child, keys[1:], value); err != nil {
			return err
		}
		value = joinObject(child)
	}
	object[keys[0]] = value
	return nil
}

// SetVersion gives the package a version and makes every generator write it
// into its manifests. An empty version changes nothing.
func (d *Document) SetVersion(version string) error {
	if version == "" {
		return nil
	}
	for _, section := range []string{"csharp", "go", "nodejs", "python"} {
		if err := d.Set(true, "language", section, "respectSchemaVersion"); err != nil {
			return err
		}
	}
	return d.Set(version, "version")
}

// DropProse takes out the fields that only an SDK's package-wide files show.
func (d *Document) DropProse() {
	for _, field := range []string{"attribution", "description", "keywords"} {
		delete(d.Fields, field)
	}
}

// ownSection is our part of a schema's language settings, which the generators ignore.
const ownSection = "rules_pulumi_codegen"

// MarkSubset records that the schema lacks members of its package. The mark survives in any copy of the schema.
func (d *Document) MarkSubset() error { return d.Set(true, "language", ownSection, "subset") }

// IsSubset reports whether a package's schema has that mark.
func IsSubset(pkg *pb.Package) (bool, error) {
	if pkg.GetHeader() == "" {
		return false, nil
	}
	header, err := HeaderOf(pkg)
	if err != nil {
		return false, err
	}
	return header.IsSubset()
}

// IsSubset reports the same of a document.
func (d *Document) IsSubset() (bool, error) {
	_, settings, err := Settings[struct{ Subset bool }](d, ownSection)
	return settings.Subset, err
}

// HeaderOf returns a package's header, with its version.
func HeaderOf(pkg *pb.Package) (*Document, error) {
	header, err := FromNormal(pkg.GetLabel(), []byte(pkg.GetHeader()))
	if err != nil {
		return nil, err
	}
	return header, header.SetVersion(pkg.GetVersion())
}

// Rewrite replaces every top-level field and member by what edit returns for it.
func (d *Document) Rewrite(edit func(value []byte) []byte) {
	objects := []Object{d.Fields}
	for _, members := range d.Members {
		objects = append(objects, members)
	}
	for _, object := range objects {
		for key, value := range object {
			object[key] = edit(value)
		}
	}
}
