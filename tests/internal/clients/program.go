package clients

import (
	"os"
	"path/filepath"
	"testing"
)

// RunPython does the work of the script that ships with Pulumi's Python host, once for each monitor.
const RunPython = `
import asyncio, runpy, sys
import pulumi.runtime

async def main(monitor: str) -> None:
    pulumi.runtime.configure(pulumi.runtime.Settings(
        project="project", stack="stack", monitor=monitor, engine=monitor, parallel=8, dry_run=False))
    await pulumi.runtime.run_in_stack(lambda: runpy.run_path(".", run_name="__main__"))

for monitor in sys.argv[1:]:
    asyncio.run(main(monitor))
`

// RunProgram installs the project in Dir, and runs it against a monitor. The error is the program's. It does without npm, unless that has run.
func (s Shell) RunProgram(t testing.TB, language, monitor string) (err error) {
	t.Helper()
	switch language {
	case "nodejs":
		core := filepath.Join(s.Dir, "node_modules")
		if _, err := os.Stat(core); err != nil {
			s.NpmUnpack(t)
			core = filepath.Join(s.Dir, "..", "node_modules")
		}
		s.Env = []string{"PULUMI_NODEJS_TYPESCRIPT=true"}
		_, err = s.Try(t, "node", filepath.Join(core, "@pulumi/pulumi/cmd/run"), "--monitor", monitor, "--engine", monitor,
			"--project", "project", "--stack", "stack", "--pwd", s.Dir, ".")
	case "python":
		venv := NewVenv(t)
		s.PipInstall(t, venv, "--requirement", "requirements.txt")
		_, err = s.Try(t, venv.Bin("python"), "-c", RunPython, monitor)
	case "go":
		s.AlignGoModule(t)
		s.Run(t, "go", "mod", "tidy")
		s.Env = []string{"PULUMI_MONITOR=" + monitor, "PULUMI_ENGINE=" + monitor, "PULUMI_PROJECT=project", "PULUMI_STACK=stack"}
		_, err = s.Try(t, "go", "run", ".")
	default:
		t.Fatalf("cannot run %s", language)
	}
	return err
}
