package schemafile_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/gazelle/internal/schemafile"
	"rules_pulumi_codegen/tools/internal/ecosystem/gomod"
	"rules_pulumi_codegen/tools/tooltest"
)

// The prediction must pass the check that a build applies to it.
func TestGoLayoutMatchesPulumisGenerator(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.json")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			predicted, err := schemafile.Read(path)
			require.NoError(t, err)
			library := gomod.Library{ImportPath: predicted.GoImportPath(""), Packages: map[string][]string{}}
			for dir, imports := range predicted.GoPackages() {
				library.Packages[dir] = imports.Names
			}
			for _, core := range []string{"go/pulumi", "go/pulumi/internals", "go/pulumix", "proto/go"} {
				library.Implicit = append(library.Implicit, "github.com/pulumi/pulumi/sdk/v3/"+core)
			}
			library.Implicit = append(library.Implicit, "github.com/blang/semver")

			_, err = library.Split(generate(t, path))
			require.NoError(t, err)
		})
	}
}

func generate(t *testing.T, path string) map[string][]byte {
	t.Helper()
	files, err := (&tooltest.SDK{Schema: &tooltest.Schema{Src: path}}).Sources(t, "go")
	require.NoError(t, err)
	return files
}
