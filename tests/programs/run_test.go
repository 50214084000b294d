// Package programs installs and runs generated projects as their users would.
package programs

import (
	"errors"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tests/internal/monitor"
)

// copyOut copies a project to a writable folder far from where it was built.
func copyOut(t *testing.T, project string) clients.Shell {
	t.Helper()
	shell := clients.Shell{Dir: filepath.Join(t.TempDir(), "some where")}
	for name, content := range readTree(t, project) {
		shell.Write(t, name, content)
	}
	return shell
}

// run installs a project with its language's own commands, runs it
// on the real core SDK, and returns the resources that it registered, by name.
func run(t *testing.T, language string, shell clients.Shell) map[string]monitor.Registration {
	t.Helper()
	if language == "nodejs" {
		shell.NpmInstall(t)
	}
	resources, err := tryRun(t, language, shell)
	require.NoError(t, err)
	return resources
}

// tryRun is run for a program that must install, but may fail. It does without npm, unless that has run.
func tryRun(t *testing.T, language string, shell clients.Shell) (map[string]monitor.Registration, error) {
	t.Helper()
	engine := monitor.Start(t, nil)
	err := shell.RunProgram(t, language, engine.Address)
	record, problems := engine.Record()
	return record.Resources, errors.Join(err, problems)
}
