package deploy

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// TestRun deploys a job and the stacks that it reads to a backend of its own, checks it, and deletes what it has created.
type TestRun struct {
	Job *Job
	// Scratch is thrown away. Kept gets the state if destroying fails.
	Scratch, Kept string
	Log           io.Writer

	// stacks are in the order of their references, and the job's own is last.
	stacks []*testStack
	// passphrase is set if this run made one up.
	passphrase string
}

// Run cleans up also after a failure, and after the context has ended.
func (t *TestRun) Run(ctx context.Context) error {
	// Programs make physical names from the stack's, and these must not be those of a real stack or of another run.
	name := cmp.Or(t.Job.Stack, "test-"+strings.ToLower(rand.Text()[:8]))
	hasOwnName := t.Job.Stack == ""
	if err := cmp.Or(os.MkdirAll(t.backend(), 0o700), t.addStack(t.Job, name)); err != nil {
		return err
	}
	t.setEnvironment()
	for _, s := range t.stacks {
		if err := s.install(ctx); err != nil {
			return err
		}
	}

	err := t.deploy(ctx)
	if err != nil && hasOwnName && strings.Contains(err.Error(), name) {
		err = fmt.Errorf("%w\nThe stack has a new name on each run. If the test needs a fixed one that no real stack has, "+
			`add stack = "test" to %s`, err, t.Job.Label)
	}
	var left []error
	for _, s := range slices.Backward(t.stacks) {
		if s.isStarted {
			left = append(left, s.cleanUp(context.WithoutCancel(ctx)))
		}
	}
	if cause := errors.Join(left...); cause != nil {
		return errors.Join(err, t.keepState(cause))
	}
	return err
}

func (t *TestRun) deploy(ctx context.Context) error {
	last := t.stacks[len(t.stacks)-1]
	for _, s := range t.stacks[:len(t.stacks)-1] {
		err := s.deploy(ctx)
		if err == nil && !t.hasStack(s.cli.job.Name, s.usualName) {
			err = s.copyOutputs(ctx)
		}
		if err != nil {
			return fmt.Errorf("%s, whose stack the test reads: %w", s.cli.job.Label, err)
		}
	}
	if err := last.deploy(ctx); err != nil {
		return err
	}
	return last.check(ctx)
}

// addStack stages a job after those that it reads. All have one name, since a program may name another stack after its own.
func (t *TestRun) addStack(job *Job, name string) error {
	if slices.ContainsFunc(t.stacks, func(s *testStack) bool { return s.cli.job.Label == job.Label }) {
		return nil
	}
	for _, file := range job.References {
		other, err := ReadJob(file)
		if err != nil {
			return err
		}
		if err := t.addStack(other, name); err != nil {
			return err
		}
	}
	place := fmt.Sprint(len(t.stacks))
	if job != t.Job && (job.Name == t.Job.Name || t.hasStack(job.Name, name)) {
		name += "-" + place
	}
	s, err := newTestStack(job, name, filepath.Join(t.Scratch, "stage"+place), t.Log)
	t.stacks = append(t.stacks, s)
	return err
}

func (t *TestRun) hasStack(project, name string) bool {
	return slices.ContainsFunc(t.stacks, func(s *testStack) bool { return s.cli.job.Name == project && s.cli.job.Stack == name })
}

func (t *TestRun) backend() string { return filepath.Join(t.Scratch, "state") }

func (t *TestRun) setEnvironment() {
	home := filepath.Join(t.Scratch, "home")
	env := []string{
		"PULUMI_BACKEND_URL=" + fileBackend(t.backend()), "PULUMI_HOME=" + home, "PULUMI_CREDENTIALS_PATH=" + home,
		"PULUMI_ACCESS_TOKEN=", "PULUMI_SKIP_UPDATE_CHECK=true", "PULUMI_DISABLE_REGISTRY_RESOLVE=true",
	}
	if _, given := os.LookupEnv("PULUMI_CONFIG_PASSPHRASE"); !given && os.Getenv("PULUMI_CONFIG_PASSPHRASE_FILE") == "" {
		if !slices.ContainsFunc(t.stacks, func(s *testStack) bool { return s.config.needsPassphrase() }) {
			// A state that is kept can be uploaded with the test's outputs, so its secrets need a real key.
			t.passphrase = rand.Text()
		}
		env = append(env, "PULUMI_CONFIG_PASSPHRASE="+t.passphrase)
	}
	for _, s := range t.stacks {
		s.cli.env = append(s.cli.env, env...)
	}
}
