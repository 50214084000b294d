package ecosystem

import (
	"bytes"
	"fmt"
	"maps"
	"slices"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/schema"
)

// Requirements is one of a schema's per-language maps from a dependency's name
// to its version constraint.
type Requirements struct {
	// Section and Key locate the map under the schema's "language".
	Section, Key string
	// Constraint spells "this version or a compatible later one". The version may be empty.
	Constraint func(version string) string
	// Same reports whether two names mean one package.
	Same func(a, b string) bool
}

// Declare adds dependencies to the map, whose present entries are given. Those
// stand, unless the dependency is built here and so has one right version.
func (r Requirements) Declare(doc *schema.Document, present map[string]string, dependencies []Dependency) error {
	if len(dependencies) == 0 {
		return nil
	}
	declared := map[string]string{}
	maps.Copy(declared, present)
	for _, dependency := range dependencies {
		same := func(name string) bool { return r.Same(name, dependency.Name) }
		if !dependency.Local && slices.ContainsFunc(slices.Collect(maps.Keys(declared)), same) {
			continue
		}
		maps.DeleteFunc(declared, func(name, _ string) bool { return same(name) })
		declared[dependency.Name] = r.Constraint(dependency.Version)
	}
	return doc.Set(declared, "language", r.Section, r.Key)
}

// Requote corrects text that a generator pasted into a manifest as it was.
// Where the manifest lacks the pasted form, as it may from a newer host, nothing changes.
func Requote(files fileset.Files, manifest, pasted, quoted string) {
	if content, found := files[manifest]; found && pasted != quoted {
		files[manifest] = bytes.ReplaceAll(content, []byte(pasted), []byte(quoted))
	}
}

// NotAddable is the error for a field of a user's additions that would make the artifact another package.
func NotAddable(field string) error {
	return fmt.Errorf("%s comes from the schema and its version, so leave it out", field)
}
