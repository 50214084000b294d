package programs

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
)

// readTree returns every file under dir, none of which may be a link.
func readTree(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	require.NoError(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		require.True(t, entry.Type().IsRegular(), "%s is not a plain file", name)
		content, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(content)
		return err
	}))
	require.NotEmpty(t, files)
	return files
}

// buildCLI returns the path of the real CLI. What only it imports, which is mostly
// the clouds' client libraries, is compiled without optimisation to save minutes.
func buildCLI(t *testing.T) string {
	t.Helper()
	const cli = "github.com/pulumi/pulumi/pkg/v3/cmd/pulumi"
	imports := func(packages ...string) []string {
		return strings.Fields(clients.Shell{}.Run(t, "go", append([]string{"list", "-deps"}, packages...)...))
	}
	compiled := imports("github.com/pulumi/pulumi-yaml/cmd/pulumi-language-yaml", "github.com/pulumi/pulumi-java/pkg/cmd/pulumi-language-java")
	executable := filepath.Join(t.TempDir(), "pulumi")
	args := []string{"build", "-o", executable, "-ldflags=-s -w"}
	for _, pkg := range imports(cli) {
		// A path with no dot is the standard library's.
		if !slices.Contains(compiled, pkg) && strings.Contains(strings.Split(pkg, "/")[0], ".") {
			args = append(args, "-gcflags="+pkg+"=-N -l -dwarf=false")
		}
	}
	clients.Shell{}.Run(t, "go", append(args, cli)...)
	return executable
}

func goBuild(t *testing.T, pkg, executable string) {
	t.Helper()
	clients.Shell{}.Run(t, "go", "build", "-o", executable, pkg)
}
