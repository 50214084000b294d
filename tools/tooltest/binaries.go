package tooltest

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"rules_pulumi_codegen/tools/generators/patches"

	"github.com/rogpeppe/go-internal/lockedfile"
	"github.com/stretchr/testify/require"
)

// Tool returns the path of the checkout's tool.
func Tool(t testing.TB) string { return binary(t, "tools/cmd/codegen", false) }

// Versions lists the versions of the generators, oldest first.
var Versions = func() (versions []string) {
	folders, _ := fs.Glob(os.DirFS(Checkout()), "tools/generators/v[0-9]*") // The pattern is well formed.
	for _, folder := range folders {
		versions = append(versions, strings.ReplaceAll(filepath.Base(folder)[1:], "_", "."))
	}
	return versions
}()

// Generators returns the path of the checkout's binary for a version, such as "3.246".
func Generators(t testing.TB, version string) string {
	return binary(t, GeneratorsDir(version), false)
}

// UpstreamGenerators is Generators without our patches and other workarounds. Bazel builds no such binary.
func UpstreamGenerators(t testing.TB, version string) string {
	return binary(t, GeneratorsDir(version), true)
}

// Interpreter returns the path of Pulumi's PCL interpreter, from the newest generators' module.
func Interpreter(t testing.TB) string {
	return binary(t, GeneratorsDir(Newest())+"/interpreter", false)
}

// GeneratorsDir returns a version's folder in the checkout.
func GeneratorsDir(version string) string {
	return "tools/generators/v" + strings.ReplaceAll(version, ".", "_")
}

// Newest returns the last of Versions.
func Newest() string { return Versions[len(Versions)-1] }

// Run runs one of the tool's commands. The error of a failed one is what it printed.
func Run(t testing.TB, args ...string) (string, error) {
	t.Helper()
	output, err := exec.Command(Tool(t), args...).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s (%w)", bytes.TrimSpace(output), err)
	}
	return string(output), nil
}

// Crash matches what is left of a crash in an action, whose environment hides the stack.
const Crash = `panic:|runtime error|fatal error|goroutine`

// builds holds a func() (string, error) for each main package.
var builds sync.Map

// binary returns the executable of the main package in a folder of the checkout.
func binary(t testing.TB, dir string, upstream bool) string {
	t.Helper()
	name := filepath.Base(dir)
	if os.Getenv("TEST_SRCDIR") != "" {
		return filepath.Join(Checkout(), dir, name+"_", name) // Bazel has built it.
	}
	build, _ := builds.LoadOrStore(fmt.Sprint(dir, upstream), sync.OnceValues(func() (string, error) { return goBuild(Checkout(), dir, upstream) }))
	path, err := build.(func() (string, error))()
	require.NoError(t, err)
	return path
}

// goBuild builds into the user's cache. All test processes share one link step,
// since go leaves a binary alone that is up to date.
func goBuild(checkout, dir string, upstream bool) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	path := filepath.Join(cache, "rules_pulumi_codegen", "tests", fmt.Sprintf("%.8x", sha256.Sum256([]byte(checkout))), filepath.Base(dir))
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return "", err
	}
	unlock, err := lockedfile.MutexAt(filepath.Join(filepath.Dir(path), "lock")).Lock()
	if err != nil {
		return "", err
	}
	defer unlock()
	flag := "-tags=upstream"
	if upstream {
		path += "-upstream"
	} else if flag, err = patches.Flag(checkout, filepath.Join(checkout, dir), filepath.Join(filepath.Dir(path), "patched")); err != nil {
		return "", err
	}
	build := exec.Command("go", "build", flag, "-ldflags=-s -w", "-buildvcs=false", "-o", path, ".")
	build.Dir = filepath.Join(checkout, dir)
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", dir, err, output)
	}
	// go's test cache notices only the files that the test itself looks at.
	return path, filepath.WalkDir(filepath.Join(checkout, "tools"), func(_ string, _ fs.DirEntry, err error) error { return err })
}
