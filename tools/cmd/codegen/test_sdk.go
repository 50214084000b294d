package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"rules_pulumi_codegen/tools/internal/release"
)

func testSdkCommand() *cobra.Command {
	return newCommand("test-sdk", "Installs and runs the artifacts of a release, as their user would", func() error {
		dir := os.Getenv(releaseVariable)
		if dir == "" {
			return errors.New("there is nothing to test; start a pulumi_sdk_test target with `bazel test`")
		}
		schemas, err := givenSchemas()
		if err != nil {
			return err
		}
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		return release.Test(ctx, dir, schemas, os.Stdout)
	})
}

// givenSchemas reads the variable by which the rules name the schemas of a release.
func givenSchemas() (schemas release.Schemas, err error) {
	err = json.Unmarshal([]byte(cmp.Or(os.Getenv("PULUMI_RELEASE_SCHEMAS"), "{}")), &schemas)
	return schemas, err
}
