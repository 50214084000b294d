package bazeltest

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Result is what a Bazel command printed.
type Result struct {
	Stdout, Stderr string
}

// Command prepares `bazel args...`, for a test that has to start it in its own way.
func (w *Workspace) Command(args ...string) *exec.Cmd {
	w.started = true
	startup := []string{"--nohome_rc", "--output_base=" + w.OutputBase, "--bazelrc=" + w.bazelrc}
	cmd := exec.Command(w.Launcher, append(startup, args...)...)
	cmd.Dir = w.Dir
	cmd.Env = append(cmd.Environ(), w.Env...)
	return cmd
}

// Try runs `bazel args...`.
func (w *Workspace) Try(args ...string) (Result, error) {
	var stdout, stderr strings.Builder
	cmd := w.Command(args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	err := cmd.Run()
	return Result{stdout.String(), stderr.String()}, err
}

// Bazel runs `bazel args...`, which must succeed.
func (w *Workspace) Bazel(t testing.TB, args ...string) Result {
	t.Helper()
	result, err := w.Try(args...)
	require.NoError(t, err, "bazel %s\n%s%s", strings.Join(args, " "), result.Stdout, result.Stderr)
	return result
}

// Fail runs `bazel args...`, which must fail, and returns all that it printed.
func (w *Workspace) Fail(t testing.TB, args ...string) string {
	t.Helper()
	result, err := w.Try(args...)
	require.Error(t, err, "bazel %s\n%s%s", strings.Join(args, " "), result.Stdout, result.Stderr)
	return result.Stdout + result.Stderr
}

// Output builds a target and returns the absolute path of its one default output.
func (w *Workspace) Output(t testing.TB, label string, flags ...string) string {
	t.Helper()
	w.Bazel(t, slices.Concat([]string{"build", label}, flags)...)
	listed := w.Bazel(t, slices.Concat([]string{"cquery", "--output=files", "config(" + label + ", target)"}, flags)...)
	files := strings.Split(strings.TrimSpace(listed.Stdout), "\n")
	require.Len(t, files, 1, "outputs of %s", label)
	return w.Path(files[0])
}

// Action is an entry of Bazel's execution log.
type Action struct {
	Mnemonic    string
	TargetLabel string
	// Runner is "linux-sandbox", "remote cache hit" and the like.
	Runner   string
	CacheHit bool
}

// Actions runs `bazel command args...`, and returns the actions that it ran or took from a disk or
// remote cache. Those that were up to date in the output base are not among them.
func (w *Workspace) Actions(t testing.TB, command string, args ...string) []Action {
	t.Helper()
	path := filepath.Join(t.TempDir(), "log.json")
	w.Bazel(t, append([]string{command, "--execution_log_json_file=" + path}, args...)...)
	log, err := os.Open(path)
	require.NoError(t, err)
	defer log.Close()
	var actions []Action
	for decoder := json.NewDecoder(log); decoder.More(); {
		var action Action
		require.NoError(t, decoder.Decode(&action))
		actions = append(actions, action)
	}
	return actions
}

// Shutdown stops the workspace's server. The end of the test does so too.
func (w *Workspace) Shutdown(t testing.TB) {
	t.Helper()
	if w.started {
		w.Bazel(t, "shutdown")
		w.started = false
	}
}
