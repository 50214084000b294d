package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/sdk"
)

func packCommand() *cobra.Command {
	var request ecosystem.PackRequest
	var descriptionFile, name, out, archiveOut, srcjarOut string
	var flags generatorFlags
	var sources, classes []string
	cmd := newCommand("pack", "Make an SDK's installable artifact from its parts", func() error {
		description, err := message.Read[pb.Sdk](descriptionFile)
		if err != nil {
			return err
		}
		if request.Sources, err = sdk.MergeParts(sources); err != nil {
			return err
		}
		if request.Classes, err = sdk.MergeParts(classes); err != nil {
			return err
		}
		generators, err := flags.generators()
		if err != nil {
			return err
		}
		packed, err := sdk.Pack(context.Background(), description, name, generators, request)
		if err != nil {
			return err
		}
		for file, content := range packed.Files {
			if srcjarOut != "" && strings.HasSuffix(file, "-sources.jar") {
				if err := fileset.WriteFile(srcjarOut, content); err != nil {
					return err
				}
			}
		}
		return packed.Write(out, archiveOut)
	})
	flags.register(cmd)
	requiredString(cmd, &descriptionFile, "sdk", "the Sdk message")
	requiredString(cmd, &name, "language", "the SDK's language")
	requiredString(cmd, &out, "out", "the directory for the artifact")
	requiredString(cmd, &archiveOut, "archive-out", "where to write a copy of the artifact's main file")
	cmd.Flags().StringArrayVar(&sources, "part", nil, "a part of the sources")
	cmd.Flags().StringVar(&request.Compiler, "compiler", "", "nodejs: the TypeScript compiler")
	cmd.Flags().StringArrayVar(&classes, "classes", nil, "java: a zip file of compiled classes")
	cmd.Flags().StringVar(&srcjarOut, "srcjar-out", "", "java: where to write a copy of the sources jar")
	return cmd
}
