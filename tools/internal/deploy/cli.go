package deploy

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// cli is Pulumi's CLI in a staged project.
type cli struct {
	job        *Job
	executable string
	stage      *stage
	env        []string
}

func findCLI(job *Job) (string, error) {
	if job.CLI != "" {
		executable, err := filepath.Abs(job.CLI)
		if err != nil {
			return "", err
		}
		return filepath.EvalSymlinks(executable)
	}
	executable, err := exec.LookPath("pulumi")
	if err != nil {
		return "", errors.New(`pulumi is not on PATH; install it, or pin one in MODULE.bazel with pulumi.cli(version = "3.280.0")`)
	}
	return executable, nil
}

func newCLI(job *Job, executable string, s *stage) (*cli, error) {
	runfiles, err := filepath.Abs("..")
	if err != nil {
		return nil, err
	}
	var env []string
	for _, f := range s.folders() {
		env = append(env, f.staging.Env...)
	}
	env = append(env,
		"PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=true",
		"PULUMI_STACK="+job.Stack,
		"RUNFILES_DIR="+runfiles, // A provider that is built here may have runfiles.
	)
	if job.CLI != "" {
		// The CLI prefers a language host on PATH to the one beside it.
		env = append(env, "PATH="+filepath.Dir(executable)+string(os.PathListSeparator)+os.Getenv("PATH"), "PULUMI_SKIP_UPDATE_CHECK=true")
	}
	return &cli{job, executable, s, env}, nil
}

// command returns one that is asked to stop, as by Ctrl-C, when the context ends.
func (c *cli) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, c.executable, args...)
	cmd.Dir = c.stage.root()
	inherited := slices.DeleteFunc(cmd.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.ContainsFunc(c.stage.folders(), func(f *folder) bool { return slices.Contains(f.staging.Unset, name) })
	})
	cmd.Env = append(inherited, c.env...)
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(os.Interrupt) }, time.Minute
	return cmd
}

// ask runs a command that needs no terminal, and decodes the JSON that it prints.
func (c *cli) ask(ctx context.Context, answer any, args ...string) error {
	var complaint strings.Builder
	cmd := c.command(ctx, append(args, "--non-interactive")...)
	cmd.Stderr = &complaint
	output, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal(output, answer)
	}
	if err != nil {
		return fmt.Errorf("pulumi %s: %w\n%s", strings.Join(args, " "), err, strings.TrimSpace(complaint.String()))
	}
	return nil
}
