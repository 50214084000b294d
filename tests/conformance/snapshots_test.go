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

// snapshots holds the expected files, by "<program>/<file>".
type snapshots map[string]snapshotFile

func digest(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

func readShipped(t *testing.T) snapshots {
	var module struct{ Dir string }
	downloaded := clients.Shell{Dir: tooltest.Checkout(), Env: []string{"GOWORK=off"}}.Run(t, "go", "mod", "download", "-json", "github.com/pulumi/pulumi-yaml")
	require.NoError(t, json.Unmarshal([]byte(downloaded), &module))
	root := os.DirFS(filepath.Join(module.Dir, "cmd/pulumi-language-yaml/testdata/projects"))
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
