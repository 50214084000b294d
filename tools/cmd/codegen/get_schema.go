package main

import (
	"context"
	"os"
	"time"

	"github.com/spf13/cobra"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/component"
	"rules_pulumi_codegen/tools/internal/plugin/provider"
	"rules_pulumi_codegen/tools/internal/schema"
)

func getSchemaCommand() *cobra.Command {
	request := provider.Request{Warnings: os.Stderr}
	var out, downloadURL string
	var sources sourceFlags
	cmd := newCommand("get-schema", "Runs a provider and writes its schema in normal form", func() error {
		answer, err := provider.GetSchema(context.Background(), request)
		if err != nil {
			tree, _ := sources.tree() // The error at hand matters more.
			return component.Locate(err, tree)
		}
		doc, err := schema.Parse(request.Executable+" (its schema)", answer.Text)
		if err != nil {
			return err
		}
		// An unstamped build may report anything, such as "dev".
		if version, err := schema.ParseVersion(answer.PluginVersion); err == nil {
			if err := doc.Set(version.String(), "version"); err != nil {
				return err
			}
		}
		if downloadURL != "" {
			if err := doc.Set(downloadURL, "pluginDownloadURL"); err != nil {
				return err
			}
		}
		return fileset.WriteFile(out, doc.Bytes())
	})
	requiredString(cmd, &request.Executable, "provider", "the provider's executable")
	cmd.Flags().StringArrayVar(&request.Parameters, "parameter", nil, "an argument for Parameterize; may be repeated")
	cmd.Flags().DurationVar(&request.Timeout, "timeout", 5*time.Minute, "how long the provider has to answer")
	requiredString(cmd, &out, "out", "the JSON file to write")
	cmd.Flags().StringVar(&downloadURL, "download-url", "", "the pluginDownloadURL of a component")
	sources.register(cmd, "src")
	return cmd
}
