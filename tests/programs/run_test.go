// Package programs installs and runs generated projects as their users would.
package programs

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tests/internal/monitor"
)

// runPython does the work of the script that ships with Pulumi's Python host, once for each monitor.
const runPython = `
import asyncio, runpy, sys
import pulumi.runtime

async def main(monitor: str) -> None:
    pulumi.runtime.configure(pulumi.runtime.Settings(
        project="project", stack="stack", monitor=monitor, engine=monitor, parallel=8, dry_run=False))
    await pulumi.runtime.run_in_stack(lambda: runpy.run_path(".", run_name="__main__"))

for monitor in sys.argv[1:]:
    asyncio.run(main(monitor))
`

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
func tryRun(t *testing.T, language string, shell clients.Shell) (_ map[string]monitor.Registration, err error) {
	t.Helper()
	engine := monitor.Start(t, nil)
	switch language {
	case "nodejs":
		core := filepath.Join(shell.Dir, "node_modules")
		if _, err := os.Stat(core); err != nil {
			shell.NpmUnpack(t)
			core = filepath.Join(shell.Dir, "..", "node_modules")
		}
		shell.Env = []string{"PULUMI_NODEJS_TYPESCRIPT=true"}
		_, err = shell.Try(t, "node", filepath.Join(core, "@pulumi/pulumi/cmd/run"), "--monitor", engine.Address, "--engine", engine.Address,
			"--project", "project", "--stack", "stack", "--pwd", shell.Dir, ".")
	case "python":
		venv := clients.NewVenv(t)
		shell.PipInstall(t, venv, "--requirement", "requirements.txt")
		_, err = shell.Try(t, venv.Bin("python"), "-c", runPython, engine.Address)
	case "go":
		shell.AlignGoModule(t)
		shell.Run(t, "go", "mod", "tidy")
		shell.Env = []string{"PULUMI_MONITOR=" + engine.Address, "PULUMI_ENGINE=" + engine.Address, "PULUMI_PROJECT=project", "PULUMI_STACK=stack"}
		_, err = shell.Try(t, "go", "run", ".")
	default:
		t.Fatalf("cannot run %s", language)
	}
	record, problems := engine.Record()
	return record.Resources, errors.Join(err, problems)
}
