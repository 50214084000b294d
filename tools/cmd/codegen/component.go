package main

import (
	"github.com/spf13/cobra"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/component"
)

func componentCommand() *cobra.Command {
	var language, out string
	var sources sourceFlags
	cmd := newCommand("component", "Gather a component's files into a plugin's folder", func() error {
		tree, err := sources.tree()
		if err != nil {
			return err
		}
		files, err := component.Folder(language, tree)
		if err != nil {
			return err
		}
		return files.WriteTo(out)
	})
	requiredString(cmd, &language, "language", "nodejs or python")
	requiredString(cmd, &out, "out", "the directory to write")
	sources.register(cmd, "src")
	return cmd
}

func componentRequirementsCommand() *cobra.Command {
	var language, out string
	var libraries []string
	cmd := newCommand("component-requirements", "List the plugins that a component's libraries need", func() error {
		list, err := component.Requirements(language, libraries)
		if err != nil {
			return err
		}
		return fileset.WriteFile(out, list)
	})
	requiredString(cmd, &language, "language", "nodejs or python")
	requiredString(cmd, &out, "out", "the JSON file to write")
	cmd.Flags().StringArrayVar(&libraries, "library", nil, "an installed library's folder, or its pulumi-plugin.json")
	return cmd
}

func componentArchiveCommand() *cobra.Command {
	var language, description, folder, out string
	var locals localFlags
	var extraValues []string
	cmd := newCommand("component-archive", "Make a component's plugin archive", func() error {
		pkg, err := message.Read[pb.Package](description)
		if err != nil {
			return err
		}
		dependencies, err := locals.withArtifacts(language)
		if err != nil {
			return err
		}
		files, err := fileset.ReadDir(folder)
		if err != nil {
			return err
		}
		extra, err := readUserFiles("extra_files", extraValues)
		if err != nil {
			return err
		}
		archive, err := component.Archive(files, pkg.GetPlugin(), dependencies, extra)
		if err != nil {
			return err
		}
		return fileset.WriteFile(out, archive)
	})
	requiredString(cmd, &language, "language", "nodejs or python")
	requiredString(cmd, &description, "package", "the Package message of the component's schema")
	requiredString(cmd, &folder, "folder", "the directory that the component command wrote")
	requiredString(cmd, &out, "out", "the archive to write")
	cmd.Flags().StringArrayVar(&extraValues, "extra", nil, "twice for each added file: its destination, then its path")
	locals.register(cmd)
	return cmd
}
