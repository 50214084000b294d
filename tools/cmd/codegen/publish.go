package main

import (
	"context"
	"errors"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"rules_pulumi_codegen/tools/internal/publish"
)

// publishCommand is the one command whose flags are public: users give them to `bazel run`.
func publishCommand() *cobra.Command {
	var options publish.Options
	cmd := newCommand("publish", "Publishes a release through each ecosystem's own client", func() error {
		options.Release = os.Getenv("PULUMI_RELEASE_DIRECTORY")
		options.WorkDir = os.Getenv("BUILD_WORKING_DIRECTORY")
		if options.Release == "" || options.WorkDir == "" {
			return errors.New("there is no release to publish; start a pulumi_release target with `bazel run`")
		}
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
		defer stop()
		return publish.Run(ctx, options, os.Stdout)
	})
	flags := cmd.Flags()
	flags.BoolVar(&options.DryRun, "dry-run", false, "make every check and say what would be uploaded, but upload nothing")
	flags.StringSliceVar(&options.Languages, "languages", nil, "publish only these, such as nodejs,python")
	flags.BoolVar(&options.AllowSourceOnly, "allow-source-only", false, "publish Java and .NET packages that hold no compiled code")
	flags.StringVar(&options.NpmTag, "npm-tag", "", `the dist-tag; without it a prerelease gets "next"`)
	flags.StringVar(&options.GoProxy, "go-proxy", "", "the folder that serves Go modules")
	flags.StringVar(&options.MavenRepository, "maven-repository", "", "the folder or URL of the Maven repository")
	flags.StringVar(&options.MavenServerID, "maven-server-id", "releases", "the <server> in settings.xml that holds its credentials")
	flags.StringVar(&options.NuGetSource, "nuget-source", "", "the folder or URL of the NuGet feed")
	return cmd
}
