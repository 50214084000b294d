package schemadoc

import (
	"bytes"
	"iter"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/blang/semver"

	pb "rules_pulumi_codegen/proto"
)

// Ref is the target of a $ref.
type Ref struct {
	// Package and Version are empty for a target in the same schema.
	Package, Version string
	// Token is empty for a provider, and for a $ref that cannot be understood.
	Token string
}

var (
	// In normal form a quote inside a string is escaped, so this only matches a key.
	refKey       = []byte(`"$ref":"`)
	externalPath = regexp.MustCompile(`^(?:[a-z]+://[^/]*)?/?([-\w]+)/(v[^/]*)/schema\.json$`)
)

// Refs yields the $refs of a value in normal form, apart from those to built-in types.
func Refs(value []byte) iter.Seq[Ref] {
	return func(yield func(Ref) bool) {
		for rest := value; ; {
			_, after, found := bytes.Cut(rest, refKey)
			if !found {
				return
			}
			var target []byte
			target, rest, _ = bytes.Cut(after, []byte(`"`))
			if !bytes.HasPrefix(target, []byte("pulumi.json#")) && !yield(parseRef(string(target))) {
				return
			}
		}
	}
}

func parseRef(target string) Ref {
	var ref Ref
	location, fragment, _ := strings.Cut(target, "#")
	if location != "" {
		location, _ = url.PathUnescape(location)
		match := externalPath.FindStringSubmatch(location)
		if match == nil {
			return ref
		}
		ref.Package, ref.Version = match[1], match[2]
	}
	_, token, _ := strings.Cut(strings.TrimPrefix(fragment, "/"), "/")
	ref.Token, _ = url.PathUnescape(token)
	return ref
}

// LocalizeSelfReferences rewrites "/name/v1.2.3/schema.json#/…" to "#/…", which
// still means this package when it is given another version.
func (d *Document) LocalizeSelfReferences(name string) {
	mark := []byte(name + "/v")
	self := regexp.MustCompile(`"\$ref":"/?` + regexp.QuoteMeta(name) + `/v[^/"]*/schema\.json#`)
	d.Rewrite(func(value []byte) []byte {
		if !bytes.Contains(value, mark) {
			return value
		}
		return self.ReplaceAllLiteral(value, []byte(`"$ref":"#`))
	})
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
		add(dependency.PackageName(), dependency.PackageVersion())
	}
	for _, object := range append(slices.Collect(maps.Values(d.Members)), d.Fields) {
		for _, value := range object {
			for ref := range Refs(value) {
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
