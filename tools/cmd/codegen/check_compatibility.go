package main

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"rules_pulumi_codegen/tools/internal/schema/compat"
)

const compatibilityJobVariable = "PULUMI_COMPATIBILITY_JOB"

func checkCompatibilityCommand() *cobra.Command {
	return newCommand("check-compatibility", "Fails if a schema would break the users of its last release", func() error {
		var job compat.Job
		if err := json.Unmarshal([]byte(os.Getenv(compatibilityJobVariable)), &job); err != nil {
			return fmt.Errorf("%s holds no job; run a pulumi_schema_compatibility_test: %w", compatibilityJobVariable, err)
		}
		return job.Run(os.Stdout)
	})
}
