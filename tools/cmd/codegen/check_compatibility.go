package main

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/schema/compat"
)

const compatibilityJobVariable = "PULUMI_COMPATIBILITY_JOB"

func checkCompatibilityCommand() *cobra.Command {
	return newCommand("check-compatibility", "Fails if a schema would break the users of its last release", func() error {
		var job compat.Job
		if err := json.Unmarshal([]byte(os.Getenv(compatibilityJobVariable)), &job); err != nil {
			return fmt.Errorf("%s was not written by the rules; run a pulumi_schema_compatibility_test target with `bazel test`: %w", compatibilityJobVariable, err)
		}
		return job.Run(os.Stdout)
	})
}

func summariseChangesCommand() *cobra.Command {
	var job compat.Job
	var out string
	cmd := newCommand("summarise-changes", "Writes a schema's changes since its last release as Markdown", func() error {
		baseline, current, err := job.Read()
		if err != nil {
			return err
		}
		return fileset.WriteFile(out, []byte(compat.Summary(baseline, current)))
	})
	requiredString(cmd, &job.Baseline, "baseline", "the last release's schema")
	requiredString(cmd, &job.Schema, "schema", "the schema now")
	requiredString(cmd, &out, "out", "the file to write")
	return cmd
}
