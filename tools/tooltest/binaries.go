package tooltest

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/lockedfile"
	"github.com/stretchr/testify/require"
)

// Tool returns the path of the checkout's tool.
func Tool(t testing.TB) string { return binary(t, "tools/cmd/codegen", false) }

// Generator returns the path of the checkout's binary of generators.
func Generator(t testing.TB) string { return binary(t, "tools/cmd/generator", false) }

// UpstreamGenerator is Generator without our patches and other workarounds. Bazel builds no such binary.
func UpstreamGenerator(t testing.TB) string { return binary(t, "tools/cmd/generator", true) }

// Interpreter returns the path of Pulumi's PCL interpreter.
func Interpreter(t testing.TB) string { return binary(t, "tools/dev/interpreter", true) }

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

// runVariable names one run of tools/test, during which the sources do not change.
const runVariable = "RULES_PULUMI_TEST_RUN"

// goBuild builds into the user's cache. All test processes share one link step,
// since go leaves a binary alone that is up to date.
func goBuild(checkout, dir string, upstream bool) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	path := filepath.Join(cache, "rules_pulumi_codegen", "tests", fmt.Sprintf("%.8x", sha256.Sum256([]byte(checkout))), filepath.Base(dir))
	if upstream {
		path += "-upstream"
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return "", err
	}
	unlock, err := lockedfile.MutexAt(filepath.Join(filepath.Dir(path), "lock")).Lock()
	if err != nil {
		return "", err
	}
	defer unlock()
	// Finding that a binary is up to date takes a second, so a run does it once. With os.Getenv, go's test cache would miss on every run.
	run, _ := syscall.Getenv(runVariable)
	if builtIn, _ := os.ReadFile(path + ".run"); run == "" || string(builtIn) != run {
		if err := compile(checkout, dir, path, upstream); err != nil {
			return "", err
		}
		if err := os.WriteFile(path+".run", []byte(run), 0o644); err != nil {
			return "", err
		}
	}
	// go's test cache notices only the files that the test itself looks at.
	visit := func(_ string, _ fs.DirEntry, err error) error { return err }
	return path, errors.Join(
		filepath.WalkDir(filepath.Join(checkout, "go.mod"), visit),
		filepath.WalkDir(filepath.Join(checkout, "tools"), visit),
		filepath.WalkDir(filepath.Join(checkout, "third_party", "patches"), visit),
	)
}

func compile(checkout, dir, out string, upstream bool) error {
	// A patch may have been edited since the copies were made.
	if output, err := exec.Command(filepath.Join(checkout, "tools", "patch")).CombinedOutput(); err != nil {
		return fmt.Errorf("tools/patch: %w\n%s", err, output)
	}
	build := exec.Command("go", "build", "-ldflags=-s -w", "-buildvcs=false")
	build.Dir = filepath.Join(checkout, dir)
	if upstream {
		build.Args = append(build.Args, "-tags=upstream")
		build.Env = append(build.Environ(), "GOWORK="+filepath.Join(checkout, "tests", "go.work"))
	}
	build.Args = append(build.Args, "-o", out, ".")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building %s: %w\n%s", dir, err, output)
	}
	return nil
}
