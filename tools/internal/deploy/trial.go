package deploy

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// Trial deploys a job to a backend of its own, checks it and destroys it.
type Trial struct {
	Job *Job
	// Scratch is thrown away. Kept gets the state if destroying fails.
	Scratch, Kept string
	Log           io.Writer

	cli *cli
}

// Run destroys the stack also after a failure, and after the context has ended.
func (t *Trial) Run(ctx context.Context) error {
	state := filepath.Join(t.Scratch, "state")
	if err := t.prepare(state); err != nil {
		return err
	}
	if err := t.cli.install(ctx, t.Log); err != nil {
		return err
	}
	if err := t.run(ctx, t.Log, "stack", "init", t.Job.Stack); err != nil {
		return fmt.Errorf(`%w; if stack_config holds a secret, the test needs its key, as by env_inherit = ["PULUMI_CONFIG_PASSPHRASE"]`, err)
	}
	err := t.deploy(ctx)
	if failure := t.run(context.WithoutCancel(ctx), t.Log, "destroy", "--yes", "--skip-preview"); failure != nil {
		kept := filepath.Join(t.Kept, "state")
		return errors.Join(err, fmt.Errorf("%w; resources may be left, so the backend is kept as %s", failure, kept), os.CopyFS(kept, os.DirFS(state)))
	}
	return err
}

func (t *Trial) deploy(ctx context.Context) error {
	if err := t.run(ctx, t.Log, "up", "--yes"); err != nil {
		return err
	}
	var actual, shown bytes.Buffer
	if err := cmp.Or(t.run(ctx, &actual, "stack", "output", "--json", "--show-secrets"), t.run(ctx, &shown, "stack", "output", "--json")); err != nil {
		return err
	}
	wrong := compareOutputs(t.Job.Expected, actual.Bytes(), shown.Bytes())
	if err := t.run(ctx, t.Log, "preview", "--expect-no-changes", "--diff"); err != nil {
		return errors.Join(wrong, fmt.Errorf("a second preview must succeed and show no change: %w", err))
	}
	return wrong
}

func (t *Trial) run(ctx context.Context, stdout io.Writer, args ...string) error {
	title := "pulumi " + strings.Join(args, " ")
	fmt.Fprintln(t.Log, "==", title)
	cmd := t.cli.command(ctx, append(args, "--non-interactive")...)
	cmd.Stdout, cmd.Stderr = stdout, t.Log
	// A timeout signals the test's whole group, and a second signal would make the CLI stop at once.
	cmd.SysProcAttr = ownGroup()
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w", title, err)
	}
	return nil
}

func (t *Trial) prepare(state string) error {
	executable, err := findCLI(t.Job)
	if err != nil {
		return err
	}
	s, err := newStage(t.Job, filepath.Join(t.Scratch, "stage"))
	if err != nil {
		return err
	}
	s.settings.Backend, s.settings.StackConfigDir = nil, ""
	if t.Job.Config != "" {
		s.settings.warnOfStrayKeys(t.Job, t.Job.Config, t.Log)
		if s.files[path.Base(t.Job.Config)], err = readTestConfig(t.Job.Config); err != nil {
			return err
		}
	}
	if err := errors.Join(s.write(), os.MkdirAll(state, 0o700)); err != nil {
		return err
	}
	if t.cli, err = newCLI(t.Job, executable, s); err != nil {
		return err
	}
	home := filepath.Join(t.Scratch, "home")
	t.cli.env = append(t.cli.env, "PULUMI_BACKEND_URL="+fileScheme+state, "PULUMI_HOME="+home, "PULUMI_CREDENTIALS_PATH="+home,
		"PULUMI_ACCESS_TOKEN=", "PULUMI_SKIP_UPDATE_CHECK=true", "PULUMI_DISABLE_REGISTRY_RESOLVE=true")
	if _, given := os.LookupEnv("PULUMI_CONFIG_PASSPHRASE"); !given && os.Getenv("PULUMI_CONFIG_PASSPHRASE_FILE") == "" {
		t.cli.env = append(t.cli.env, "PULUMI_CONFIG_PASSPHRASE=")
	}
	return nil
}
