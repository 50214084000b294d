package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"rules_pulumi_codegen/tools/internal/ecosystem/builtin"
	"rules_pulumi_codegen/tools/internal/release"
)

// releaseVariable holds the directory that publish and test-sdk read.
const releaseVariable = "PULUMI_RELEASE_DIRECTORY"

// publishCommand is the one command whose flags are public: users give them to `bazel run`.
func publishCommand() *cobra.Command {
	options := release.PublishOptions{Flags: map[string]string{}}
	var flags *pflag.FlagSet
	cmd := newCommand("publish", "Publishes a release through each ecosystem's own client", func() error {
		options.Release = os.Getenv(releaseVariable)
		options.WorkDir = os.Getenv("BUILD_WORKING_DIRECTORY")
		options.Workspace = os.Getenv("BUILD_WORKSPACE_DIRECTORY")
		if options.Release == "" || options.WorkDir == "" {
			return errors.New("there is no release to publish; start a pulumi_release target with `bazel run`")
		}
		var err error
		if options.Schemas, err = givenSchemas(); err != nil {
			return err
		}
		flags.VisitAll(func(flag *pflag.Flag) { options.Flags[flag.Name] = flag.Value.String() })
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		return release.Publish(ctx, options, os.Stdout)
	})
	cmd.SetUsageTemplate("Usage:\n  bazel run [Bazel's flags] <the pulumi_release> -- [flags]\n\nFlags:\n{{.LocalFlags.FlagUsages}}")
	cmd.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		return fmt.Errorf("%w; --help lists the release's flags, and Bazel's own, such as a version flag, go before the --", err)
	})
	flags = cmd.Flags()
	flags.BoolVar(&options.DryRun, "dry-run", false, "make every check and say what would be uploaded, but upload nothing")
	flags.BoolVar(&options.Verify, "verify", false, "first install and run each artifact, as pulumi_sdk_test does, and start each plugin")
	flags.StringSliceVar(&options.Languages, "languages", nil, "publish only these, such as nodejs,python")
	flags.BoolVar(&options.AllowSourceOnly, "allow-source-only", false, "publish Java and .NET packages that hold no compiled code")
	flags.StringSliceVar(&options.PluginsElsewhere, "plugins-elsewhere", nil,
		"the plugins whose pluginDownloadURL is meant to be missing, or to differ from where this run puts them")
	for _, publisher := range builtin.Publishers() {
		for _, flag := range publisher.PublishFlags() {
			if flag.IsSwitch {
				flags.Bool(flag.Name, false, flag.Usage)
			} else {
				flags.String(flag.Name, flag.Default, flag.Usage)
			}
		}
	}
	return cmd
}
