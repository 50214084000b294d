package deploy

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"slices"
	"strings"
)

// testStack is one stack of a test.
type testStack struct {
	cli    *cli
	config testConfig
	log    io.Writer
	// usualName is the stack's outside the test, by which another program may ask for it.
	usualName string
	// isStarted is set once it may have resources.
	isStarted bool
}

func newTestStack(job *Job, name, dir string, log io.Writer) (*testStack, error) {
	fromFile := strings.TrimSuffix(strings.TrimPrefix(path.Base(job.Config), "Pulumi."), ".yaml")
	t := &testStack{log: log, usualName: name}
	if job.Stack != "" || job.Config != "" {
		t.usualName = path.Base(cmp.Or(job.Stack, fromFile))
	}
	job.Stack = name
	executable, err := findCLI(job)
	if err != nil {
		return nil, err
	}
	s, err := newStage(job, dir)
	if err != nil {
		return nil, err
	}
	// A deployment's file need not exist yet.
	if _, missing := os.Stat(job.Config); missing == nil {
		s.warnOfStrayKeys(job, job.Config, log)
		if t.config, err = readTestConfig(job.Config); err != nil {
			return nil, err
		}
		s.Files[path.Join(s.Root(), "Pulumi."+name+".yaml")] = t.config.content
	}
	if err := cmp.Or(s.Set("backend", nil), s.Set("stackConfigDir", nil), s.write()); err != nil {
		return nil, err
	}
	t.cli, err = newCLI(job, executable, s)
	return t, err
}

func (t *testStack) install(ctx context.Context) error {
	if err := t.cli.install(ctx, t.log, true); err != nil {
		return err
	}
	return t.cli.checkInstalledNeeds()
}

func (t *testStack) deploy(ctx context.Context) error {
	if err := t.run(ctx, t.log, "stack", "init", t.cli.job.Stack, "--secrets-provider="+cmp.Or(t.config.provider, "passphrase")); err != nil {
		return t.config.explain(err)
	}
	if err := t.preview(ctx); err != nil {
		return err
	}
	t.isStarted = true
	return t.run(ctx, t.log, "up", "--yes", "--skip-preview")
}

// preview refuses a program that would change what it imports. In a new stack, only that can be updated or replaced.
func (t *testStack) preview(ctx context.Context) error {
	var printed bytes.Buffer
	failure := t.run(ctx, &printed, "preview", "--json")
	var digest struct {
		Steps []struct{ Op, URN string }
	}
	malformed := json.Unmarshal(printed.Bytes(), &digest)
	if err := cmp.Or(failure, malformed); err != nil {
		// The JSON leaves out what a policy has found.
		var shown bytes.Buffer
		_ = t.run(ctx, io.MultiWriter(t.log, &shown), "preview") // It fails as the first one did.
		return explainReference(err, shown.String())
	}
	for _, step := range digest.Steps {
		if !slices.Contains([]string{"create", "import", "read", "refresh", "same"}, step.Op) {
			return fmt.Errorf("the program imports %s and would then change it, but a test changes only what it has created; "+
				"make its inputs match the resource, or list those that differ in ignoreChanges", step.URN)
		}
	}
	return nil
}

// explainReference adds to the error of a program that asks for a stack which the test's backend lacks.
func explainReference(err error, printed string) error {
	switch {
	case strings.Contains(printed, "organization name must be"):
		return fmt.Errorf(`%w; in a test the organization is called "organization", so take that part of a stack's name from Pulumi or from the configuration`, err)
	case strings.Contains(printed, "unknown stack"):
		return fmt.Errorf("%w; a test has only the stacks of its stack_references", err)
	}
	return err
}

func (t *testStack) check(ctx context.Context) error {
	var actual, shown bytes.Buffer
	if err := cmp.Or(t.run(ctx, &actual, "stack", "output", "--json", "--show-secrets"), t.run(ctx, &shown, "stack", "output", "--json")); err != nil {
		return err
	}
	wrong := compareOutputs(t.cli.job.Expected, actual.Bytes(), shown.Bytes())
	if err := t.run(ctx, t.log, "preview", "--expect-no-changes", "--diff"); err != nil {
		return errors.Join(wrong, fmt.Errorf("a second preview must succeed and show no change: %w", err))
	}
	return wrong
}

// copyOutputs makes a stack of the usual name that has this one's outputs, and no resource.
func (t *testStack) copyOutputs(ctx context.Context) error {
	deployed, err := t.export(ctx)
	if err != nil {
		return err
	}
	root := deployed.root()
	root["urn"] = strings.Replace(root.text("urn"), ":"+t.cli.job.Stack+"::", ":"+t.usualName+"::", 1)
	deployed["deployment"].(map[string]any)["resources"] = []any{root}
	if err := t.run(ctx, t.log, "stack", "init", t.usualName, "--no-select", "--secrets-provider=passphrase"); err != nil {
		return err
	}
	return t.importState(ctx, deployed, t.usualName)
}

func (t *testStack) run(ctx context.Context, stdout io.Writer, args ...string) error {
	title := "pulumi " + strings.Join(slices.DeleteFunc(slices.Clone(args), func(arg string) bool {
		return strings.HasPrefix(arg, "--secrets-provider=") // Its URL may hold a credential.
	}), " ")
	fmt.Fprintf(t.log, "== %s (%s)\n", title, t.cli.job.Label)
	if args[0] == "preview" || args[0] == "up" {
		args = append(args, t.cli.stage.policyFlags()...)
	}
	cmd := t.cli.command(ctx, append(args, "--non-interactive")...)
	cmd.Stdout, cmd.Stderr = stdout, t.log
	// A timeout signals the test's whole group, and a second signal would make the CLI stop at once.
	cmd.SysProcAttr = ownGroup()
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w", title, err)
	}
	return nil
}
