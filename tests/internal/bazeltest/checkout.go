package bazeltest

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

const prebuiltBuildFile = `load("//rules:toolchain.bzl", %[1]q)

%[1]s(
    name = "toolchain",
    %[2]s = %[3]q,
    visibility = ["//visibility:public"],
)
`

// CopyCheckout copies the repository's files as they are now, committed or not, without .git.
func CopyCheckout(t testing.TB, destination string) {
	t.Helper()
	copySources(t, tooltest.Checkout(), destination)
}

// stageRules copies the checkout, with the built tool and generators in place of its sources.
func stageRules(t testing.TB, destination string) {
	t.Helper()
	CopyCheckout(t, destination)
	stage := func(binary, rule, attribute string) {
		name := filepath.Base(binary)
		dir := filepath.Join(destination, "tools", "cmd", name)
		build := fmt.Appendf(nil, prebuiltBuildFile, rule, attribute, name)
		require.NoError(t, os.WriteFile(filepath.Join(dir, "BUILD.bazel"), build, 0o644))
		if os.Link(binary, filepath.Join(dir, name)) != nil { // They are on two file systems.
			require.NoError(t, copyFile(binary, filepath.Join(dir, name)))
		}
	}
	stage(tooltest.Tool(t), "pulumi_toolchain", "tool")
	stage(tooltest.Generator(t), "pulumi_generators_toolchain", "binary")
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
		case entry.IsDir() && (name == ".git" || name == "run-tools-patch-first"):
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
