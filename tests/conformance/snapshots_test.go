package conformance

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

// snapshotFile is one expected file.
type snapshotFile struct{ digest, text string }

// snapshots holds one language's expected files, by "<program>/<file>".
type snapshots map[string]snapshotFile

// shipped says where the Go modules of three languages keep their snapshots.
var shipped = map[string]struct{ module, dir string }{
	"dotnet": {"github.com/pulumi/pulumi-dotnet/pulumi-language-dotnet/v3", "testdata/projects"},
	"java":   {"github.com/pulumi/pulumi-java", "pkg/cmd/pulumi-language-java/testdata/projects"},
	"yaml":   {"github.com/pulumi/pulumi-yaml", "cmd/pulumi-language-yaml/testdata/projects"},
}

func digest(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

func readShipped(t *testing.T, language string) snapshots {
	var module struct{ Dir string }
	downloaded := clients.Shell{Dir: tooltest.Checkout(), Env: []string{"GOWORK=off"}}.Run(t, "go", "mod", "download", "-json", shipped[language].module)
	require.NoError(t, json.Unmarshal([]byte(downloaded), &module))
	root := os.DirFS(filepath.Join(module.Dir, shipped[language].dir))
	files := snapshots{}
	require.NoError(t, fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(root, name)
		files[name] = snapshotFile{digest(string(content)), string(content)}
		return err
	}))
	return files
}
