package main

import (
	"context"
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
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		return release.Test(ctx, dir, os.Stdout)
	})
}
