package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"rules_pulumi_codegen/tools/internal/ecosystems"
	"rules_pulumi_codegen/tools/internal/release"
)

// releaseVariable holds the directory that publish and test-sdk read.
const releaseVariable = "PULUMI_RELEASE_DIRECTORY"

// publishCommand is the one command whose flags are public: users give them to `bazel run`.
func publishCommand() *cobra.Command {
	options := release.PublishOptions{Flags: map[string]string{}}
	own := map[string]*string{}
	cmd := newCommand("publish", "Publishes a release through each ecosystem's own client", func() error {
		options.Release = os.Getenv(releaseVariable)
		options.WorkDir = os.Getenv("BUILD_WORKING_DIRECTORY")
		if options.Release == "" || options.WorkDir == "" {
			return errors.New("there is no release to publish; start a pulumi_release target with `bazel run`")
		}
		for name, value := range own {
			options.Flags[name] = *value
		}
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		return release.Publish(ctx, options, os.Stdout)
	})
	flags := cmd.Flags()
	flags.BoolVar(&options.DryRun, "dry-run", false, "make every check and say what would be uploaded, but upload nothing")
	flags.BoolVar(&options.Verify, "verify", false, "first install and run each artifact, as pulumi_sdk_test does, and start each plugin")
	flags.StringSliceVar(&options.Languages, "languages", nil, "publish only these, such as nodejs,python")
	flags.BoolVar(&options.AllowSourceOnly, "allow-source-only", false, "publish Java and .NET packages that hold no compiled code")
	for _, publisher := range ecosystems.Publishers() {
		for _, flag := range publisher.PublishFlags() {
			own[flag.Name] = flags.String(flag.Name, flag.Default, flag.Usage)
		}
	}
	return cmd
}
