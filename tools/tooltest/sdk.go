package tooltest

import (
	"cmp"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/tooltest/analysis"
)

// Languages are those that have SDKs.
var Languages = []string{"dotnet", "go", "java", "nodejs", "python"}

// Local is what local_dependencies takes: an SDK or a LocalPackage.
type Local interface{ target(testing.TB) *Target }

// SDK is a pulumi_sdk target.
type SDK struct {
	// Label defaults to one made from the schema's.
	Label             string
	Schema            *Schema
	LocalDependencies []Local
	Attrs             Attrs
	// Unchecked lists every language in the attribute unchecked.
	Unchecked bool

	declared *Target
}

func (s *SDK) target(t testing.TB) *Target {
	t.Helper()
	if s.declared == nil {
		attrs := Attrs{"schema": s.Schema.target(t), "local_dependencies": targets(t, s.LocalDependencies)}
		if s.Unchecked {
			if attrs["unchecked"] = s.Attrs["languages"]; attrs["unchecked"] == nil {
				attrs["unchecked"] = Languages
			}
		}
		s.Label = cmp.Or(s.Label, s.Schema.Label+".sdk")
		var err error
		s.declared, err = s.Schema.declare(t, "pulumi_sdk", s.Label, attrs, s.Attrs)
		require.NoError(t, err)
	}
	return s.declared
}

// Build builds one of the macro's targets, such as ".go" or ".go.pack".
func (s *SDK) Build(t testing.TB, suffix string) (analysis.Built, error) {
	t.Helper()
	target := s.target(t).Sibling(suffix)
	if target == nil {
		return analysis.Built{}, fmt.Errorf("no such target: %s%s", s.Label, suffix)
	}
	return target.Build("")
}

// Sources returns the files of the target :<name>.<language>.
func (s *SDK) Sources(t testing.TB, language string) (map[string][]byte, error) {
	t.Helper()
	dir, err := only(s.Build(t, "."+language))
	if err != nil {
		return nil, err
	}
	return fileset.ReadDir(dir)
}

// Check runs the check of the target :<name>.<language>.
func (s *SDK) Check(t testing.TB, language string) error {
	t.Helper()
	built, err := s.target(t).Sibling("." + language).Build("check")
	require.True(t, err != nil || len(built.Paths) > 0, "%s has no check in %s", s.Label, language)
	return err
}

// Pack builds :<name>.<language>.pack and .archive, and returns their paths.
func (s *SDK) Pack(t testing.TB, language string) (dir, archive string, err error) {
	t.Helper()
	if dir, err = only(s.Build(t, "."+language+".pack")); err == nil {
		archive, err = only(s.Build(t, "."+language+".archive"))
	}
	return dir, archive, err
}

// Checked returns another target on the same schema, with its checks on.
func (s *SDK) Checked() *SDK {
	return &SDK{Schema: s.Schema, LocalDependencies: s.LocalDependencies, Attrs: s.Attrs}
}

// LocalPackage is a pulumi_local_package target in one language.
type LocalPackage struct {
	// Schema is nil for the core SDK.
	Schema   *Schema
	Language string
	// Artifact is the path of a file or a directory.
	Artifact string

	declared *Target
}

func (p *LocalPackage) target(t testing.TB) *Target {
	t.Helper()
	if p.declared == nil {
		// The rule takes a list in some languages and one label in others, and a list of one serves both here.
		attrs := Attrs{"schema": p.Schema.target(t), p.Language: []*Target{analysis.Source(p.Artifact, filepath.Base(p.Artifact))}}
		label := "//:wrapped"
		if p.Schema != nil {
			label = p.Schema.Label + ".wrapped"
		}
		var err error
		p.declared, err = Workspace{}.declare(t, "pulumi_local_package", label, attrs, nil)
		require.NoError(t, err)
	}
	return p.declared
}

// Pack builds the target, and returns the directory of its artifact.
func (p *LocalPackage) Pack(t testing.TB) (string, error) {
	t.Helper()
	return only(p.target(t).Build(""))
}
