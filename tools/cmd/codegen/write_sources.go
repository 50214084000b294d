package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"rules_pulumi_codegen/tools/internal/writeback"
)

// The job comes in the environment, which Bazel passes on without expanding or splitting it.
const writeBackJobVariable = "PULUMI_WRITE_SOURCES_JOB"

func readWriteBackJob() (job writeback.Job, err error) {
	if err := json.Unmarshal([]byte(os.Getenv(writeBackJobVariable)), &job); err != nil {
		return job, fmt.Errorf("%s was not written by the rules; start a pulumi_write_sources target with `bazel run`: %w", writeBackJobVariable, err)
	}
	return job, nil
}

func writeSourcesCommand() *cobra.Command {
	var overwrite bool
	cmd := newCommand("write-sources", "Syncs generated sources into the workspace", func() error {
		job, err := readWriteBackJob()
		if err != nil {
			return err
		}
		workspace := os.Getenv("BUILD_WORKSPACE_DIRECTORY")
		if workspace == "" {
			return errors.New("there is no workspace to write into; use `bazel run " + job.Label + "`")
		}
		return job.Write(workspace, overwrite, os.Stdout)
	})
	cmd.Flags().BoolVar(&overwrite, "overwrite", false, "replace files that are in the way, though this command did not write them")
	return cmd
}

func checkSourcesCommand() *cobra.Command {
	return newCommand("check-sources", "Fails if sources in the workspace differ from the generated ones", func() error {
		job, err := readWriteBackJob()
		if err != nil {
			return err
		}
		return job.Check(os.DirFS("."))
	})
}
