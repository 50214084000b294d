// Package bazeltest runs Bazel, through tools/bazel, in throwaway copies of workspaces.
//
// A workspace gets the rules of this checkout and a tool from plain `go build`, so it compiles no
// Go and fetches no Go module of ours.
package bazeltest

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

// Options change how a workspace is set up. The zero value suits most tests.
type Options struct {
	// BazelVersion is 9.0.0, 8.7.0 or 7.7.1. The default is the workspace's .bazelversion, else 9.0.0.
	BazelVersion string
	// DiskCache keeps the launcher's shared disk cache on, for a workspace that compiles much Go.
	// Actions may then be hits from earlier runs.
	DiskCache bool
	// OwnRules leaves it to the workspace's own files to say where the rules come from.
	OwnRules bool
	// SHA256 keeps Bazel's usual digests, which a remote executor needs.
	SHA256 bool
	// Released makes Example take the example as the last release has it.
	Released bool
	// WritesClasses has the server leave its parsed classes for later ones, unless they are there already.
	WritesClasses bool
}

// Workspace is a directory with a Bazel server and an output base of its own.
type Workspace struct {
	// Dir is the workspace's root.
	Dir string
	// OutputBase is Bazel's output base.
	OutputBase string
	// Env holds NAME=value pairs that are added to Bazel's environment.
	Env []string
	// Launcher is the program that runs as Bazel.
	Launcher string

	bazelrc string
	started bool
}

// New copies the workspace in dir, such as a test's testdata.
func New(t testing.TB, dir string, options Options) *Workspace {
	t.Helper()
	w := Empty(t, options)
	require.NoError(t, os.Remove(w.Path("MODULE.bazel")))
	copySources(t, dir, w.Dir)
	return w
}

// Example copies the workspace examples/<name>.
func Example(t testing.TB, name string, options Options) *Workspace {
	t.Helper()
	examples := filepath.Join(tooltest.Checkout(), "examples")
	if options.Released {
		// Made by `git archive --format=tar.gz 792c160:examples`.
		archive := filepath.Join(tooltest.Checkout(), "tests", "internal", "bazeltest", "testdata", "released_examples.tar.gz")
		examples = t.TempDir()
		clients.Shell{Dir: examples}.Run(t, "tar", "-xzf", archive)
	}
	return New(t, filepath.Join(examples, name), options)
}

// Empty makes a workspace with only a MODULE.bazel that depends on the rules.
func Empty(t testing.TB, options Options) *Workspace {
	t.Helper()
	base := tempDir(t)
	var flags []string
	if !options.OwnRules {
		rules := filepath.Join(base, "rules")
		stageRules(t, rules)
		flags = []string{"--override_module=rules_pulumi_codegen=" + rules, "--override_repository=rules_pulumi_codegen=" + rules}
	}
	w := start(t, base, options, flags)
	w.Write(t, "MODULE.bazel", `bazel_dep(name = "rules_pulumi_codegen", version = "0.1.0")`+"\n")
	return w
}

// Root copies this repository's own workspace, the one with //sdk:gcp.
func Root(t testing.TB, options Options) *Workspace {
	t.Helper()
	w := start(t, tempDir(t), options, nil)
	stageRules(t, w.Dir)
	return w
}

func start(t testing.TB, base string, options Options, flags []string) *Workspace {
	t.Helper()
	w := &Workspace{
		Dir:        filepath.Join(base, "workspace"),
		OutputBase: filepath.Join(base, "output"),
		Env:        []string{"BAZEL_REAL=", "USE_BAZEL_VERSION=" + options.BazelVersion},
		Launcher:   filepath.Join(tooltest.Checkout(), "tools", "bazel"),
		bazelrc:    filepath.Join(base, "bazelrc"),
	}
	flags = append(flags, "--color=no", "--curses=no", "--noshow_progress", "--nosandbox_default_allow_network")
	if !options.DiskCache {
		flags = append(flags, "--disk_cache=")
	}
	// A short-lived server gains nothing from the optimising compiler, or from a collector with threads of its own.
	rc := "startup --max_idle_secs=600 --host_jvm_args=-XX:TieredStopAtLevel=1\n" +
		"startup --host_jvm_args=-XX:+UseSerialGC --host_jvm_args=-Xms512m\n"
	rc += shareClasses(t, w.OutputBase, options)
	if !options.SHA256 {
		rc += "startup --digest_function=blake3\n" // Without that compiler, SHA-256 is slow.
	}
	for _, flag := range flags {
		rc += fmt.Sprintf("common %q\n", flag)
	}
	require.NoError(t, os.WriteFile(w.bazelrc, []byte(rc), 0o644))
	require.NoError(t, os.Mkdir(w.Dir, 0o755))
	t.Cleanup(func() { w.Shutdown(t) })
	return w
}

// Path returns the absolute path of a file in the workspace, such as bazel-bin/x.json.
func (w *Workspace) Path(name string) string {
	return filepath.Join(w.Dir, filepath.FromSlash(name))
}

// Read returns the content of a file in the workspace.
func (w *Workspace) Read(t testing.TB, name string) string {
	t.Helper()
	content, err := os.ReadFile(w.Path(name))
	require.NoError(t, err)
	return string(content)
}

// Write creates or replaces a file in the workspace.
func (w *Workspace) Write(t testing.TB, name, content string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(w.Path(name)), 0o755))
	require.NoError(t, os.WriteFile(w.Path(name), []byte(content), 0o644))
}

// Replace edits a file in the workspace, which must hold old.
func (w *Workspace) Replace(t testing.TB, name, old, replacement string) {
	t.Helper()
	content := w.Read(t, name)
	require.Contains(t, content, old, name)
	w.Write(t, name, strings.ReplaceAll(content, old, replacement))
}

// CompileGoQuickly turns off what takes a third of the Go compiler's time. Workspaces that call it share their results in the disk cache.
func (w *Workspace) CompileGoQuickly(t testing.TB) {
	t.Helper()
	own, _ := os.ReadFile(w.Path(".bazelrc")) // It need not have one.
	w.Write(t, ".bazelrc", string(own)+`
build --experimental_output_paths=strip
build --@@rules_go+//go/config:pure
build --@@rules_go+//go/config:gc_goopts=-N,-l,-dwarf=false
`)
}

// tempDir is t.TempDir for a tree in which Bazel leaves read-only directories.
func tempDir(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	t.Cleanup(func() {
		require.NoError(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.IsDir() {
				return err
			}
			return os.Chmod(path, 0o755)
		}))
	})
	return dir
}
