package main

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/dev/internal/generated"
)

const root = "../../.."

func TestLibrariesAreCurrent(t *testing.T) {
	files, err := generate(os.DirFS(root))
	require.NoError(t, err)
	require.NoError(t, generated.Check(root, files))
}

func TestEveryPackageWithStarlarkIsCovered(t *testing.T) {
	files, err := generate(os.DirFS(root))
	require.NoError(t, err)
	require.NoError(t, fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error {
		if slices.Contains([]string{".git", "examples", "sdk", "tests", "third_party", "tools/offline"}, name) {
			return fs.SkipDir
		}
		if path.Ext(name) == ".bzl" {
			require.Contains(t, files, path.Join(path.Dir(name), "BUILD.bazel"))
		}
		return err
	}))
}
