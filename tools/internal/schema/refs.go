package schema

import (
	"maps"
	"slices"

	"github.com/blang/semver"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/schema/graph"
)

// LocalizeSelfReferences rewrites "/name/v1.2.3/schema.json#/…" to "#/…", which
// still means this package when it is given another version.
func (d *Document) LocalizeSelfReferences(name string) {
	d.Rewrite(func(value []byte) []byte { return graph.Localize(value, name) })
}

// References lists the other packages that the schema names, each with the
// highest version that it asks for.
func (d *Document) References() ([]*pb.Reference, error) {
	info, err := d.Info()
	if err != nil {
		return nil, err
	}
	highest := map[string]*semver.Version{}
	add := func(name string, version *semver.Version) {
		if current := highest[name]; current == nil || version != nil && version.GT(*current) {
			highest[name] = version
		}
	}
	for _, dependency := range info.Dependencies {
		if dependency.Parameterization != nil {
			dependency = *dependency.Parameterization
		}
		add(dependency.Name, dependency.Version)
	}
	for _, object := range append(slices.Collect(maps.Values(d.Members)), d.Fields) {
		for _, value := range object {
			for ref := range graph.Refs(value) {
				// Validation reports a malformed version.
				if version, err := semver.ParseTolerant(ref.Version); ref.Package != "" && err == nil {
					add(ref.Package, &version)
				}
			}
		}
	}
	delete(highest, "pulumi")

	var references []*pb.Reference
	for _, name := range slices.Sorted(maps.Keys(highest)) {
		reference := &pb.Reference{Name: name}
		if version := highest[name]; version != nil {
			reference.Version = version.String()
		}
		references = append(references, reference)
	}
	return references, nil
}
