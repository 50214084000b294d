package bazeltest

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/lockedfile"
	"github.com/stretchr/testify/require"
)

const prebuiltToolBuildFile = `load("//rules:toolchain.bzl", "pulumi_toolchain")

pulumi_toolchain(
    name = "toolchain",
    tool = "codegen",
    visibility = ["//visibility:public"],
)
`

// Checkout returns the root of the repository under test.
func Checkout(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	require.NoError(t, err)
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "tools", "bazel")); err == nil {
			return dir
		}
	}
	t.Fatal("the tests must run inside the checkout")
	return ""
}

// CopyCheckout copies the repository's files as they are now, committed or not, without .git.
func CopyCheckout(t testing.TB, destination string) {
	t.Helper()
	copySources(t, Checkout(t), destination)
}

// stageRules copies the checkout, with the built tool in place of its sources.
func stageRules(t testing.TB, destination string) {
	t.Helper()
	CopyCheckout(t, destination)
	dir := filepath.Join(destination, "tools", "cmd", "codegen")
	require.NoError(t, os.WriteFile(filepath.Join(dir, "BUILD.bazel"), []byte(prebuiltToolBuildFile), 0o644))
	BuildTool(t, filepath.Join(dir, "codegen"))
}

// BuildTool writes the checkout's tool to a file. All test processes share one link step, since go
// leaves a binary alone that is up to date.
func BuildTool(t testing.TB, destination string) {
	t.Helper()
	checkout := Checkout(t)
	cache, err := os.UserCacheDir()
	require.NoError(t, err)
	dir := filepath.Join(cache, "rules_pulumi_codegen", "tests", fmt.Sprintf("tool-%.8x", sha256.Sum256([]byte(checkout))))
	require.NoError(t, os.MkdirAll(dir, 0o755))
	unlock, err := lockedfile.MutexAt(dir + ".lock").Lock()
	require.NoError(t, err)
	defer unlock()

	tool := filepath.Join(dir, "codegen")
	build := exec.Command("go", "build", "-ldflags=-s -w", "-buildvcs=false", "-o", tool, "./tools/cmd/codegen")
	build.Dir = checkout
	output, err := build.CombinedOutput()
	require.NoError(t, err, "%s", output)
	require.NoError(t, copyFile(tool, destination))
}

// copySources copies a tree without .git and without what running Bazel in it leaves behind.
func copySources(t testing.TB, source, destination string) {
	t.Helper()
	require.NoError(t, filepath.WalkDir(source, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		relative, err := filepath.Rel(source, path)
		if err != nil {
			return err
		}
		target := filepath.Join(destination, relative)
		name, isLink := entry.Name(), entry.Type() == fs.ModeSymlink
		switch {
		case name == ".git" && entry.IsDir():
			return filepath.SkipDir
		case name == ".git", name == "user.bazelrc", name == "MODULE.bazel.lock", isLink && strings.HasPrefix(name, "bazel-"):
			return nil
		case entry.IsDir():
			return os.MkdirAll(target, 0o755)
		case isLink:
			link, err := os.Readlink(path)
			if err != nil {
				return err
			}
			return os.Symlink(link, target)
		default:
			return copyFile(path, target)
		}
	}))
}

func copyFile(source, destination string) error {
	info, err := os.Stat(source)
	if err != nil {
		return err
	}
	content, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	return os.WriteFile(destination, content, info.Mode().Perm())
}
