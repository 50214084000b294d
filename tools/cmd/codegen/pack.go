package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/onecore"
	"rules_pulumi_codegen/tools/internal/base/textfile"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/sdk"
)

func packCommand() *cobra.Command {
	var request ecosystem.PackRequest
	var out, archiveOut, srcjarOut, language, additions string
	var flags sourcesFlags
	var generatorFlags generatorFlags
	var compiled []string
	cmd := newCommand("pack", "Make an SDK's installable artifact from its parts", func() error {
		onecore.TakeSecond()
		description, sources, err := flags.load()
		if err != nil {
			return err
		}
		generators, err := generatorFlags.generators()
		if err != nil {
			return err
		}
		request.Sources = sources
		if additions != "" {
			if request.Additions, err = textfile.Read(additions); err != nil {
				return err
			}
		}
		if request.Compiled, err = sdk.MergeParts(compiled); err != nil {
			return err
		}
		packed, err := sdk.Pack(context.Background(), description, language, generators, request)
		if err != nil {
			return err
		}
		if packed.Warning != "" {
			fmt.Fprintf(os.Stderr, "warning: %s: %s\n", description.GetLabel(), packed.Warning)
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
	generatorFlags.register(cmd)
	requiredString(cmd, &language, "language", "the SDK's language")
	requiredString(cmd, &out, "out", "the directory for the artifact")
	requiredString(cmd, &archiveOut, "archive-out", "where to write a copy of the artifact's main file")
	cmd.Flags().StringVar(&request.Compiler, "compiler", "", "dotnet: the compiler")
	cmd.Flags().StringVar(&request.Runtime, "runtime", "", "dotnet: the executable that runs the compiler")
	cmd.Flags().StringArrayVar(&request.References, "reference", nil, "dotnet: an assembly, a NuGet package or a pack to compile against")
	cmd.Flags().StringVar(&additions, "additions", "", "a file to merge into the manifest")
	cmd.Flags().StringArrayVar(&compiled, "compiled", nil, "java and nodejs: a zip file of the compiler's output")
	cmd.Flags().StringVar(&srcjarOut, "srcjar-out", "", "java: where to write a copy of the sources jar")
	return cmd
}
