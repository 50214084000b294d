package tooltest

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// Program is a pulumi_program target.
type Program struct {
	// Name defaults to "program".
	Name string
	// Dir is the folder whose every file is in srcs.
	Dir               string
	Deps              []*Schema
	LocalDependencies []Local
	// Flags are more flags for the program command, such as --strict=false.
	Flags []string
}

// Local is a built local dependency, in one language.
type Local struct {
	// Schema is nil for the core SDK.
	Schema *Schema
	// Description is the path of the Sdk message, and Pack that of the artifact's directory.
	Description, Pack string
}

// Local packs the SDK for a program to depend on. The flags are Pack's.
func (s *SDK) Local(t testing.TB, language string, flags ...string) Local {
	t.Helper()
	require.NoError(t, s.Describe(t))
	local := Local{Schema: s.Schema, Description: s.Description()}
	if language != "yaml" {
		var err error
		local.Pack, _, err = s.Pack(t, language, flags...)
		require.NoError(t, err)
	}
	return local
}

// Project is what a Program generates.
type Project struct {
	Dir                    string
	Files                  map[string]string
	Requirements, Warnings string
}

// Generate builds the target. The error of a failed build is what it printed.
func (p Program) Generate(t testing.TB, language string) (Project, error) {
	t.Helper()
	project := Project{Dir: filepath.Join(t.TempDir(), "out"), Files: map[string]string{}}
	requirements := project.Dir + ".json"
	args := []string{
		"program", "--name", cmp.Or(p.Name, "program"), "--language", language,
		"--src", ".", "--src", p.Dir, "--out", project.Dir, "--requirements", requirements,
	}
	for _, dep := range p.Deps {
		require.NoError(t, dep.Build(t))
	}
	for _, local := range p.LocalDependencies {
		args = append(args, "--local", local.Description)
		if local.Pack != "" {
			args = append(args, repeat("--pack", local.Description, local.Pack)...)
		}
		if local.Schema != nil {
			args = append(args, SchemaFlags(local.Schema)...)
		}
	}
	output, err := Command(slices.Concat(args, SchemaFlags(p.Deps...), p.Flags)...).CombinedOutput()
	if err != nil {
		require.NoDirExists(t, project.Dir, "a failed build left output")
		return project, fmt.Errorf("%s (%w)", bytes.TrimSpace(output), err)
	}

	files, err := fileset.ReadDir(project.Dir)
	require.NoError(t, err)
	for name, content := range files {
		project.Files[name] = string(content)
	}
	list, err := os.ReadFile(requirements)
	project.Requirements, project.Warnings = string(list), string(output)
	return project, err
}

// MustGenerate is Generate for a build that must succeed.
func (p Program) MustGenerate(t testing.TB, language string) Project {
	t.Helper()
	project, err := p.Generate(t, language)
	require.NoError(t, err)
	return project
}

// WriteFiles writes files into a new temporary directory and returns its path.
func WriteFiles(t testing.TB, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		require.NoError(t, fileset.WriteFile(filepath.Join(dir, filepath.FromSlash(name)), []byte(content)))
	}
	return dir
}

// Wrap builds a pulumi_local_package from a file or a directory in one language.
// The schema is nil for the core SDK.
func Wrap(t testing.TB, schema *Schema, language, artifact string) (Local, error) {
	t.Helper()
	dir := t.TempDir()
	local := Local{Schema: schema, Description: filepath.Join(dir, "sdk.json"), Pack: filepath.Join(dir, "pack")}
	args := slices.Concat(
		[]string{"wrap", "--label", "//:wrapped", "--out", local.Description},
		repeat("--"+language, filepath.Base(artifact), artifact),
		[]string{"--" + language + "-out", local.Pack, "--" + language + "-archive-out", filepath.Join(dir, "archive")},
	)
	if schema != nil {
		require.NoError(t, schema.Build(t))
		args = slices.Concat(args, repeat("--package", schema.Package()), SchemaFlags(schema))
	}
	return local, Run(args...)
}
