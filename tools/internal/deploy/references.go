package deploy

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"gopkg.in/yaml.v3"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	yamlprogram "rules_pulumi_codegen/tools/internal/ecosystem/yaml"
)

// errNoOutputs is for a stack of which a program would read null, without a word from the CLI.
var errNoOutputs = errors.New("has no outputs")

// checkReferences fails unless each stack that the job reads has been deployed. stack is the one that the command works on.
func (c *cli) checkReferences(ctx context.Context, stack string) error {
	var problems []error
	for _, file := range c.job.References {
		other, err := ReadJob(file)
		if err != nil {
			return err
		}
		name := other.Stack
		err = c.checkOutputs(ctx, other.Name, name)
		// A program may name the other stack after its own, which --stack has changed.
		if namesake := path.Join(path.Dir(name), path.Base(stack)); path.Base(name) == path.Base(c.job.Stack) && namesake != name {
			if found := c.checkOutputs(ctx, other.Name, namesake); !isNoStack(found) {
				name, err = namesake, found
			}
		}
		switch {
		case isNoStack(err):
			err = errors.New("does not exist")
		case err == nil:
			continue
		case !errors.Is(err, errNoOutputs):
			return fmt.Errorf("reading the stack %s of %s: %w", name, other.Label, err)
		}
		problems = append(problems, fmt.Errorf("%s reads the stack %s of the project %s, which %w; deploy that first, with: bazel run %s.up",
			c.job.Label, name, other.Name, err, other.Label))
	}
	if problems == nil && c.stage.Runtime.Name() == "yaml" {
		return c.checkTypedReferences(ctx, stack)
	}
	return errors.Join(problems...)
}

// checkTypedReferences covers the stacks that a program in YAML names and stack_references does not. The CLI reports any that is missing.
func (c *cli) checkTypedReferences(ctx context.Context, stack string) error {
	for _, name := range yamlprogram.StackReferences(c.stage.Project) {
		name = strings.NewReplacer("${pulumi.stack}", path.Base(stack), "${pulumi.project}", c.stage.Name).Replace(name)
		project, parts := c.stage.Name, strings.Split(name, "/")
		if len(parts) == 3 && parts[0] == "${pulumi.organization}" {
			project, name = parts[1], path.Join(path.Dir(stack), parts[2])
		}
		isOwn := path.Base(name) == path.Base(stack) && (len(parts) < 3 || parts[1] == c.stage.Name)
		if name != "" && !isOwn && !strings.Contains(project+name, "$") && errors.Is(c.checkOutputs(ctx, project, name), errNoOutputs) {
			return fmt.Errorf("%s reads the stack %s, which %w; deploy that first, and add its deployment to stack_references",
				c.job.Label, strings.Join(parts, "/"), errNoOutputs)
		}
	}
	return nil
}

// checkOutputs looks in this job's backend, since a stack reference does. From a folder of that project, the CLI completes the stack's name.
func (c *cli) checkOutputs(ctx context.Context, project, stack string) error {
	dir, err := os.MkdirTemp("", "reference")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	settings := map[string]any{"name": project, "runtime": "yaml"}
	if c.stage.Backend != nil {
		settings["backend"] = c.stage.Backend
	}
	text, err := yaml.Marshal(settings)
	if err := errors.Join(err, fileset.WriteFile(filepath.Join(dir, projectFile), text)); err != nil {
		return err
	}
	var current state
	if err := c.ask(ctx, &current, "stack", "export", "--stack="+stack, "--cwd="+dir); err != nil {
		return err
	}
	if outputs, _ := current.root()["outputs"].(map[string]any); len(outputs) == 0 {
		return errNoOutputs
	}
	return nil
}
