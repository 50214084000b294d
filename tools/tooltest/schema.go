package tooltest

import (
	"cmp"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// Schema is a pulumi_schema target. Its SDKs are in the same workspace.
type Schema struct {
	Workspace
	// Label defaults to one made from the file's name.
	Label        string
	Src, Version string
	Shards       int
	Deps         []*Schema

	declared *Target
}

func (s *Schema) target(t testing.TB) *Target {
	t.Helper()
	if s == nil {
		return nil
	}
	if s.declared == nil {
		s.Label = cmp.Or(s.Label, "//:"+filepath.Base(s.Src))
		var err error
		s.declared, err = s.declare(t, "pulumi_schema", s.Label, Attrs{
			"src": File(s.Src), "version": s.Version, "shards": max(s.Shards, 1), "deps": targets(t, s.Deps),
		}, nil)
		require.NoError(t, err)
	}
	return s.declared
}

func targets[T interface{ target(testing.TB) *Target }](t testing.TB, list []T) []*Target {
	t.Helper()
	var declared []*Target
	for _, item := range list {
		declared = append(declared, item.target(t))
	}
	return declared
}

// Build builds the target, without validation, and returns the path of its JSON.
func (s *Schema) Build(t testing.TB) (string, error) {
	t.Helper()
	return only(s.target(t).Build(""))
}

// Validate runs the target's validation actions.
func (s *Schema) Validate(t testing.TB) error {
	t.Helper()
	built, err := s.target(t).Build("_validation")
	require.True(t, err != nil || len(built.Paths) > 0, "%s has no validation", s.Label)
	return err
}

// Subset returns a pulumi_schema_subset of the target.
func (s *Schema) Subset(t testing.TB, attrs Attrs) *Schema {
	t.Helper()
	whole := s.target(t)
	declared, err := s.declare(t, "pulumi_schema_subset", s.Label+".subset", Attrs{"schema": whole}, attrs)
	require.NoError(t, err)
	return &Schema{Workspace: s.Workspace, Label: s.Label + ".subset", declared: declared}
}

// Pieces returns the paths of the documents in one field of the schema's sharding.
func (s *Schema) Pieces(t testing.TB, field string) []string {
	t.Helper()
	built, err := s.target(t).BuildField(providers, "SchemaInputsInfo", "sharding", field)
	require.NoError(t, err)
	return built.Paths
}
