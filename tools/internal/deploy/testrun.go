package deploy

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// TestRun deploys a job to a backend of its own, checks it, and deletes what it has created.
type TestRun struct {
	Job *Job
	// Scratch is thrown away. Kept gets the state if destroying fails.
	Scratch, Kept string
	Log           io.Writer

	cli    *cli
	config testConfig
	// passphrase is set if this run made one up.
	passphrase string
}

// Run cleans up also after a failure, and after the context has ended.
func (t *TestRun) Run(ctx context.Context) error {
	hasOwnName := t.Job.Stack == ""
	if hasOwnName {
		// Programs make physical names from the stack's, and these must not be those of a real stack or of another run.
		t.Job.Stack = "test-" + strings.ToLower(rand.Text()[:8])
	}
	if err := t.prepare(); err != nil {
		return err
	}
	if err := t.cli.install(ctx, t.Log); err != nil {
		return err
	}
	if err := t.run(ctx, t.Log, "stack", "init", t.Job.Stack, "--secrets-provider="+cmp.Or(t.config.provider, "passphrase")); err != nil {
		return t.config.explain(err)
	}
	if err := t.preview(ctx); err != nil {
		return err
	}
	err := t.deploy(ctx)
	if err != nil && hasOwnName && strings.Contains(err.Error(), t.Job.Stack) {
		err = fmt.Errorf("%w\nThe stack has a new name on each run. If the test needs a fixed one that no real stack has, "+
			`add stack = "test" to %s`, err, t.Job.Label)
	}
	return errors.Join(err, t.cleanUp(context.WithoutCancel(ctx)))
}

// preview refuses a program that would change what it imports. In a new stack, only that can be updated or replaced.
func (t *TestRun) preview(ctx context.Context) error {
	var printed bytes.Buffer
	failure := t.run(ctx, &printed, "preview", "--json")
	var digest struct {
		Steps       []struct{ Op, URN string }
		Diagnostics []struct{ Message string }
	}
	malformed := json.Unmarshal(printed.Bytes(), &digest)
	if err := cmp.Or(failure, malformed); err != nil {
		for _, diagnostic := range digest.Diagnostics {
			fmt.Fprintln(t.Log, strings.TrimSpace(diagnostic.Message))
		}
		return err
	}
	for _, step := range digest.Steps {
		if !slices.Contains([]string{"create", "import", "read", "refresh", "same"}, step.Op) {
			return fmt.Errorf("the program imports %s and would then change it, but a test changes only what it has created; "+
				"make its inputs match the resource, or list those that differ in ignoreChanges", step.URN)
		}
	}
	return nil
}

func (t *TestRun) deploy(ctx context.Context) error {
	if err := t.run(ctx, t.Log, "up", "--yes", "--skip-preview"); err != nil {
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

func (t *TestRun) run(ctx context.Context, stdout io.Writer, args ...string) error {
	title := "pulumi " + strings.Join(slices.DeleteFunc(slices.Clone(args), func(arg string) bool {
		return strings.HasPrefix(arg, "--secrets-provider=") // Its URL may hold a credential.
	}), " ")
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

func (t *TestRun) backend() string { return filepath.Join(t.Scratch, "state") }

func (t *TestRun) prepare() error {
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
		if t.config, err = readTestConfig(t.Job.Config); err != nil {
			return err
		}
		s.files["Pulumi."+t.Job.Stack+".yaml"] = t.config.content
	}
	if err := errors.Join(s.write(), os.MkdirAll(t.backend(), 0o700)); err != nil {
		return err
	}
	if t.cli, err = newCLI(t.Job, executable, s); err != nil {
		return err
	}
	home := filepath.Join(t.Scratch, "home")
	t.cli.env = append(t.cli.env, "PULUMI_BACKEND_URL="+fileScheme+t.backend(), "PULUMI_HOME="+home, "PULUMI_CREDENTIALS_PATH="+home,
		"PULUMI_ACCESS_TOKEN=", "PULUMI_SKIP_UPDATE_CHECK=true", "PULUMI_DISABLE_REGISTRY_RESOLVE=true")
	if _, given := os.LookupEnv("PULUMI_CONFIG_PASSPHRASE"); !given && os.Getenv("PULUMI_CONFIG_PASSPHRASE_FILE") == "" {
		if t.config.secret == "" {
			// A state that is kept can be uploaded with the test's outputs, so its secrets need a real key.
			t.passphrase = rand.Text()
		}
		t.cli.env = append(t.cli.env, "PULUMI_CONFIG_PASSPHRASE="+t.passphrase)
	}
	return nil
}
