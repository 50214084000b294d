package main

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/program"
	"rules_pulumi_codegen/tools/internal/sdk"
)

func programCommand() *cobra.Command {
	var (
		request                     program.Request
		schemas                     schemaFlags
		sources                     sourceFlags
		locals, packs               []string
		language, out, requirements string
		flags                       generatorFlags
	)
	cmd := newCommand("program", "Generate a project or a program from PCL", func() (err error) {
		request.Warnings = os.Stderr
		generators, err := flags.generators()
		if err != nil {
			return err
		}
		if request.Target, err = program.TargetFor(language, generators); err != nil {
			return err
		}
		if request.Sources, err = sources.tree(); err != nil {
			return err
		}
		if request.Locals, err = readLocals(locals, packs); err != nil {
			return err
		}
		if request.Loader, err = schemas.loader(); err != nil {
			return err
		}
		result, err := program.Generate(context.Background(), request)
		if err != nil {
			return request.Loader.NoteSubsets(err)
		}
		if err := result.Files.WriteTo(out); err != nil {
			return err
		}
		return fileset.WriteFile(requirements, result.Requirements)
	})
	requiredString(cmd, &request.Name, "name", "the project's name, unless its settings give one")
	requiredString(cmd, &language, "language", "the language to generate")
	requiredString(cmd, &out, "out", "the directory to write")
	requiredString(cmd, &requirements, "requirements", "where to list the packages and plugins that the program needs")
	sources.register(cmd, "src")
	schemas.register(cmd)
	flags.register(cmd)
	cmd.Flags().StringVar(&request.Settings, "settings", "", "the project's Pulumi.yaml")
	cmd.Flags().BoolVar(&request.Project, "project", true, "generate a whole project rather than the sources alone")
	cmd.Flags().BoolVar(&request.Strict, "strict", true, "fail on type errors and unknown packages")
	cmd.Flags().StringArrayVar(&locals, "local", nil, "the Sdk message of a local dependency")
	cmd.Flags().StringArrayVar(&packs, "pack", nil, "twice for each local artifact: its Sdk message, then its directory")
	return cmd
}

func readLocals(descriptions, packFlags []string) ([]program.Local, error) {
	packs, err := pairs("pack", packFlags)
	if err != nil {
		return nil, err
	}
	sdks, err := message.ReadAll[pb.Sdk](descriptions)
	if err != nil {
		return nil, err
	}
	locals := make([]program.Local, len(sdks))
	for i, description := range descriptions {
		locals[i].Sdk = sdks[i]
		for _, pack := range packs {
			if pack[0] == description {
				locals[i].Pack = pack[1]
			}
		}
	}
	return locals, sdk.CheckDistinct(sdks)
}
