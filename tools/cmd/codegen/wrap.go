package main

import (
	"github.com/spf13/cobra"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/ecosystem/builtin"
	"rules_pulumi_codegen/tools/internal/sdk"
)

func wrapCommand() *cobra.Command {
	type artifactFlags struct {
		sources         sourceFlags
		out, archiveOut string
	}
	var describe describeFlags
	artifacts := map[string]*artifactFlags{}
	cmd := newCommand("wrap", "Describe and lay out artifacts that already exist", func() error {
		request, err := describe.request()
		if err != nil {
			return err
		}
		files := map[string]fileset.Files{}
		for name, artifact := range artifacts {
			if artifact.out == "" {
				continue
			}
			tree, err := artifact.sources.tree()
			if err != nil {
				return err
			}
			if files[name], err = tree.Read(); err != nil {
				return err
			}
		}
		description, packs, err := sdk.Wrap(request, files)
		if err != nil {
			return err
		}
		for name, packed := range packs {
			if err := packed.Write(artifacts[name].out, artifacts[name].archiveOut); err != nil {
				return err
			}
		}
		return message.Write(describe.out, description)
	})
	describe.register(cmd)
	for name := range builtin.Packagers {
		artifact := &artifactFlags{}
		artifacts[name] = artifact
		artifact.sources.register(cmd, name)
		cmd.Flags().StringVar(&artifact.out, name+"-out", "", "the directory for the "+name+" artifact")
		cmd.Flags().StringVar(&artifact.archiveOut, name+"-archive-out", "", "where to write a copy of its main file")
	}
	return cmd
}
