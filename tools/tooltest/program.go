package tooltest

import (
	"cmp"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/tooltest/analysis"
)

// Program is a pulumi_program target, in whichever language.
type Program struct {
	Workspace
	// Name defaults to "program".
	Name string
	// Dir is the folder whose every file is in srcs.
	Dir               string
	Deps              []*Schema
	LocalDependencies []Local
	Attrs             Attrs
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
	target, err := p.declare(t, "pulumi_program", "//:"+cmp.Or(p.Name, "program"), Attrs{
		"language":           language,
		"srcs":               []*Target{analysis.Source(p.Dir, ".")},
		"deps":               targets(t, p.Deps),
		"local_dependencies": targets(t, p.LocalDependencies),
	}, p.Attrs)
	require.NoError(t, err)
	built, err := target.Build("")
	if err != nil {
		for _, dir := range built.Paths {
			require.NoDirExists(t, dir, "a failed build left output")
		}
		return Project{}, err
	}

	project := Project{Dir: built.Paths[0], Files: map[string]string{}, Warnings: built.Printed}
	files, err := fileset.ReadDir(project.Dir)
	require.NoError(t, err)
	for name, content := range files {
		project.Files[name] = string(content)
	}
	requirements, err := only(target.Build("requirements"))
	require.NoError(t, err)
	list, err := os.ReadFile(requirements)
	project.Requirements = string(list)
	return project, err
}

// MustGenerate is Generate for a build that must succeed.
func (p Program) MustGenerate(t testing.TB, language string) Project {
	t.Helper()
	project, err := p.Generate(t, language)
	require.NoError(t, err)
	return project
}
