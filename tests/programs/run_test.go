// Package programs installs and runs generated projects as their users would.
package programs

import (
	"path/filepath"
	"testing"

	"rules_pulumi_codegen/tests/internal/clients"
)

// runPython does the work of the script that ships with Pulumi's Python host.
const runPython = `
import asyncio, runpy, sys
import pulumi.runtime

async def main() -> None:
    pulumi.runtime.configure(pulumi.runtime.Settings(
        project="project", stack="stack", monitor=sys.argv[1], engine=sys.argv[1], parallel=8, dry_run=False))
    await pulumi.runtime.run_in_stack(lambda: runpy.run_path(".", run_name="__main__"))

asyncio.run(main())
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
func run(t *testing.T, language string, shell clients.Shell) map[string]registration {
	t.Helper()
	monitor := startMonitor(t)
	switch language {
	case "nodejs":
		shell.NpmInstall(t)
		shell.Env = []string{"PULUMI_NODEJS_TYPESCRIPT=true"}
		shell.Run(t, "node", "node_modules/@pulumi/pulumi/cmd/run", "--monitor", monitor.address, "--engine", monitor.address,
			"--project", "project", "--stack", "stack", "--pwd", shell.Dir, ".")
	case "python":
		venv := clients.NewVenv(t)
		shell.PipInstall(t, venv, "--requirement", "requirements.txt")
		shell.Run(t, venv.Bin("python"), "-c", runPython, monitor.address)
	case "go":
		shell.AlignGoModule(t)
		shell.Run(t, "go", "mod", "tidy")
		shell.Env = []string{"PULUMI_MONITOR=" + monitor.address, "PULUMI_ENGINE=" + monitor.address, "PULUMI_PROJECT=project", "PULUMI_STACK=stack"}
		shell.Run(t, "go", "run", ".")
	default:
		t.Fatalf("cannot run %s", language)
	}
	return monitor.registered()
}
