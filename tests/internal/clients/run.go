// Package clients drives the programs that users install SDKs with: npm, pip,
// go and mvn. They run with the user's own registry settings.
//
// What comes from a registry is installed once and shared by every test.
// What is under test never enters a shared cache, the user's own included: it
// bears the name and version of a real release and would shadow it.
package clients

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The versions of Pulumi's core SDKs that programs run against.
const (
	GoCoreVersion     = "v3.280.0"
	NodeCoreVersion   = "3.279.0"
	PythonCoreVersion = "3.272.0"
)

// A Shell runs commands in one folder.
type Shell struct {
	Dir string
	// Env holds NAME=value pairs that are set on top of the test's environment.
	Env []string
}

// Run returns the standard output of a command, and ends the test if it fails.
func (s Shell) Run(t testing.TB, name string, args ...string) string {
	t.Helper()
	stdout, err := s.Try(t, name, args...)
	if err != nil {
		t.Fatal(err)
	}
	return stdout
}

// Try returns the standard output of a command that may fail. The error holds
// all that the command printed.
func (s Shell) Try(t testing.TB, name string, args ...string) (string, error) {
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Dir = s.Dir
	cmd.Env = append(cmd.Environ(), s.Env...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); err != nil {
		return stdout.String(), fmt.Errorf("%s %s: %w\n%s%s", name, strings.Join(args, " "), err, &stdout, &stderr)
	}
	return stdout.String(), nil
}

// Write creates a file, and the folders above it, at a slash-separated path
// below Dir.
func (s Shell) Write(t testing.TB, path, content string) {
	t.Helper()
	path = filepath.Join(s.Dir, filepath.FromSlash(path))
	check(t, os.MkdirAll(filepath.Dir(path), 0o755))
	check(t, os.WriteFile(path, []byte(content), 0o644))
}

// Only returns the one file that matches a pattern below dir.
func Only(t testing.TB, dir, pattern string) string {
	t.Helper()
	matches, err := filepath.Glob(filepath.Join(dir, filepath.FromSlash(pattern)))
	if err != nil || len(matches) != 1 {
		t.Fatalf("want one %s in %s, found %q (error: %v)", pattern, dir, matches, err)
	}
	return matches[0]
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
