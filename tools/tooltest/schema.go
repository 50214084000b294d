package tooltest

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"testing"
)

// Schema is a pulumi_schema target.
type Schema struct {
	// Label defaults to one made from the file's name.
	Label        string
	Src, Version string
	Shards       int
	Deps         []*Schema

	dir string
}

// Build runs the target's actions, apart from validation.
func (s *Schema) Build(t testing.TB) error {
	if s.dir != "" {
		return nil
	}
	for _, dep := range s.Deps {
		if err := dep.Build(t); err != nil {
			return err
		}
	}
	s.dir = t.TempDir()
	s.Label = cmp.Or(s.Label, "//:"+filepath.Base(s.Src))
	split := []string{"split", "--source", s.Src, "--document-out", s.Document(), "--package-out", s.file("unversioned")}
	if s.Shards > 1 {
		split = slices.Concat(split, repeat("--shard-out", s.shards()...), []string{"--root-out", s.file("root"), "--outline-out", s.file("outline")})
	}
	if err := Run(split...); err != nil {
		return err
	}
	return Run("set-version", "--package", s.file("unversioned"), "--label", s.Label, "--literal="+s.Version, "--out", s.Package(), "--major-out", s.file("major"))
}

// Validate builds the target and runs its validation actions.
func (s *Schema) Validate(t testing.TB) error {
	if err := s.Build(t); err != nil {
		return err
	}
	validate := func(document string, more ...string) error {
		return Run(append([]string{"validate", "--document", document, "--source-name", s.Src, "--out", document + ".valid"}, more...)...)
	}
	if s.Shards <= 1 {
		return validate(s.Document(), SchemaFlags(s.Deps...)...)
	}
	for _, shard := range s.shards() {
		if err := validate(shard); err != nil {
			return err
		}
	}
	return validate(s.file("root"), append(SchemaFlags(s.Deps...), "--outline", s.file("outline"))...)
}

// Document is the path of the schema in normal form.
func (s *Schema) Document() string { return s.file("document") }

// Package is the path of the Package message.
func (s *Schema) Package() string { return s.file("package") }

func (s *Schema) file(name string) string { return filepath.Join(s.dir, name+".json") }

func (s *Schema) shards() []string {
	var paths []string
	for i := range s.Shards {
		paths = append(paths, s.file(fmt.Sprint("shard", i)))
	}
	return paths
}

// SchemaFlags lets a command load the built schemas and all that they depend on.
func SchemaFlags(schemas ...*Schema) []string {
	var args []string
	for _, s := range schemas {
		args = slices.Concat(args, repeat("--schema", s.Package(), s.Document()), SchemaFlags(s.Deps...))
	}
	return args
}
