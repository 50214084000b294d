package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/deploy"
)

const (
	// jobVariable holds the file that plan-deployment wrote.
	jobVariable = "DEPLOYMENT_JOB"
	// groupVariable holds the file that lists a group's members.
	groupVariable = "DEPLOYMENT_GROUP"
	// endOfTargetArgs stands between a deployment's args and what the user typed.
	endOfTargetArgs = "--end-of-target-args"
)

func planDeploymentCommand() *cobra.Command {
	var job, out string
	var in deploy.Inputs
	var packageValues, schemaValues, componentValues []string
	cmd := newCommand("plan-deployment", "Check that a deployment has its program's plugins", func() (err error) {
		var planned deploy.Job
		var packages map[string]string
		if err := json.Unmarshal([]byte(job), &planned); err != nil {
			return err
		}
		if packages, err = pairsByKey("package", packageValues); err != nil {
			return err
		}
		if in.Schemas, err = pairsByKey("schema", schemaValues); err != nil {
			return err
		}
		if in.Components, err = pairsByKey("component", componentValues); err != nil {
			return err
		}
		in.Packages = map[string]*pb.Package{}
		for label, file := range packages {
			if in.Packages[label], err = message.Read[pb.Package](file); err != nil {
				return err
			}
		}
		if err := deploy.Plan(&planned, in); err != nil {
			return err
		}
		content, err := json.Marshal(planned)
		if err != nil {
			return err
		}
		return fileset.WriteFile(out, content)
	})
	requiredString(cmd, &job, "job", "the target's attributes, as JSON")
	requiredString(cmd, &in.Project, "project", "the program's directory")
	requiredString(cmd, &in.Requirements, "requirements", "what the program needs")
	requiredString(cmd, &out, "out", "where to write the job")
	cmd.Flags().StringArrayVar(&packageValues, "package", nil, "twice for each pulumi_plugin: its label, then its Package message")
	cmd.Flags().StringArrayVar(&schemaValues, "schema", nil, "twice for each component: its label, then its schema")
	cmd.Flags().StringArrayVar(&componentValues, "component", nil, "twice for each component: its label, then what it needs")
	return cmd
}

// readJob also hides the variable from the CLI.
func readJob(neededVariable string) (*deploy.Job, error) {
	path := os.Getenv(jobVariable)
	if path == "" || os.Getenv(neededVariable) == "" {
		return nil, errors.New("start a pulumi_deployment with `bazel run`, and a pulumi_deployment_test with `bazel test`")
	}
	if err := os.Unsetenv(jobVariable); err != nil {
		return nil, err
	}
	return deploy.ReadJob(path)
}

func deployCommand() *cobra.Command {
	return &cobra.Command{
		Use:                "deploy",
		Short:              "Stage a project, and pass the arguments to Pulumi's CLI",
		DisableFlagParsing: true,
		RunE: func(_ *cobra.Command, args []string) error {
			job, err := readJob("BUILD_WORKSPACE_DIRECTORY")
			if err != nil {
				return err
			}
			end := slices.Index(args, endOfTargetArgs)
			if end < 0 {
				return errors.New("start a pulumi_deployment with `bazel run`")
			}
			inGroup := os.Getenv(groupVariable) != ""
			if err := os.Unsetenv(groupVariable); err != nil {
				return err
			}
			return deploy.Run(deploy.Request{
				InGroup:    inGroup,
				Job:        job,
				Workspace:  os.Getenv("BUILD_WORKSPACE_DIRECTORY"),
				WorkDir:    os.Getenv("BUILD_WORKING_DIRECTORY"),
				TargetArgs: args[:end],
				Args:       args[end+1:],
			})
		},
	}
}

func deployGroupCommand() *cobra.Command {
	return &cobra.Command{
		Use:                "deploy-group",
		Short:              "Run one command of Pulumi's CLI on several deployments",
		DisableFlagParsing: true,
		RunE: func(_ *cobra.Command, args []string) error {
			if os.Getenv(groupVariable) == "" {
				return errors.New("start a pulumi_deployment_group with `bazel run`")
			}
			members, err := deploy.ReadGroup(os.Getenv(groupVariable))
			if err != nil {
				return err
			}
			return deploy.RunGroup(members, args, os.Stderr)
		},
	}
}

func testDeploymentCommand() *cobra.Command {
	return newCommand("test-deployment", "Deploy a project to a throw-away backend, check it and destroy it", func() error {
		job, err := readJob("TEST_TMPDIR")
		if err != nil {
			return err
		}
		// Under `bazel run`, TEST_TMPDIR has what the last run left.
		scratch, err := os.MkdirTemp(os.Getenv("TEST_TMPDIR"), "deployment")
		if err != nil {
			return err
		}
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		run := deploy.TestRun{Job: job, Scratch: scratch, Kept: cmp.Or(os.Getenv("TEST_UNDECLARED_OUTPUTS_DIR"), filepath.Join(scratch, "kept")), Log: os.Stdout}
		return run.Run(ctx)
	})
}
