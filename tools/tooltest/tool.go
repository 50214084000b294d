// Package tooltest runs the tool's commands in the order that Bazel would, each
// in a fresh process, so that tests of what they write need no Bazel.
package tooltest

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/internal/cli"
)

const actAsTool = "TOOLTEST_ACT_AS_TOOL"

// Main is a package's TestMain. It lets the test binary stand in for the tool.
func Main(m *testing.M) {
	if os.Getenv(actAsTool) != "" {
		os.Exit(cli.Main(os.Args[1:]))
	}
	os.Exit(m.Run())
}

// Command returns the tool, with an action's empty environment.
func Command(args ...string) *exec.Cmd {
	self, err := os.Executable()
	cmd := exec.Command(self, args...)
	cmd.Err = errors.Join(cmd.Err, err)
	cmd.Env = []string{actAsTool + "=1"}
	return cmd
}

// Run runs one command. The error of a failed one is what it printed.
func Run(args ...string) error {
	output, err := Command(args...).CombinedOutput()
	if err != nil {
		return fmt.Errorf("%s (%w)", bytes.TrimSpace(output), err)
	}
	return nil
}

// WriteFile writes a file into a new temporary directory and returns its path.
func WriteFile(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), filepath.FromSlash(name))
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

// repeat puts a flag before each value.
func repeat(flag string, values ...string) []string {
	var args []string
	for _, value := range values {
		args = append(args, flag, value)
	}
	return args
}
