package main

import (
	"context"

	"github.com/spf13/cobra"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/ecosystem/npm"
	"rules_pulumi_codegen/tools/internal/sdk"
)

func typescriptUnitsCommand() *cobra.Command {
	var settingsOut string
	var outs []string
	var flags sourcesFlags
	cmd := newCommand("typescript-units", "Take from a root part and its body what the compiler reads, which a new version does not change", func() error {
		description, sources, err := flags.load()
		if err != nil {
			return err
		}
		if err := sdk.CheckPackable(description); err != nil { // Before all the compiling.
			return err
		}
		for i, unit := range npm.Units(sources, len(outs)) {
			if err := archive.WriteZip(outs[i], unit); err != nil {
				return err
			}
		}
		settings, err := npm.Settings(sources)
		if err != nil {
			return err
		}
		return archive.WriteZip(settingsOut, settings)
	})
	flags.register(cmd)
	requiredString(cmd, &settingsOut, "settings-out", "where to write the compiler's settings")
	cmd.Flags().StringArrayVar(&outs, "out", nil, "where to write a unit of the code; once for each")
	cobra.CheckErr(cmd.MarkFlagRequired("out"))
	return cmd
}

func tscCommand() *cobra.Command {
	var compiler, settingsFile, out string
	var parts []string
	cmd := newCommand("tsc", "Compile a Node.js SDK, or some of its generated files", func() error {
		project, err := sdk.MergeParts(parts)
		if err != nil {
			return err
		}
		if settingsFile != "" {
			settings, err := archive.ReadZip(settingsFile)
			if err != nil {
				return err
			}
			if project, err = npm.UnitProject(project, settings); err != nil {
				return err
			}
		}
		var compiled archive.Entries
		if len(project) > 0 {
			if compiled, err = npm.Compile(context.Background(), compiler, project); err != nil {
				return err
			}
		}
		return archive.WriteZip(out, compiled)
	})
	requiredString(cmd, &compiler, "compiler", "the tsc to run")
	requiredString(cmd, &out, "out", "the zip file to write")
	cmd.Flags().StringArrayVar(&parts, "part", nil, "a part or a unit of the sources")
	cmd.Flags().StringVar(&settingsFile, "settings", "", "what typescript-units wrote, unless the parts are the whole SDK")
	return cmd
}
