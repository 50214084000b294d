package programs

import (
	"io/fs"
	"os"
	"path/filepath"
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

func goBuild(t *testing.T, pkg, executable string) {
	t.Helper()
	clients.Shell{}.Run(t, "go", "build", "-o", executable, pkg)
}
