package main

import (
	"context"
	"maps"
	"os"

	"github.com/spf13/cobra"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/program"
	"rules_pulumi_codegen/tools/internal/sdk"
)

func programCommand() *cobra.Command {
	var (
		request                     program.Request
		schemas                     schemaFlags
		sources                     sourceFlags
		locals                      localFlags
		linked                      []string
		language, out, requirements string
		flags                       generatorFlags
	)
	cmd := newCommand("program", "Make a project, or generate a program from PCL", func() (err error) {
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
		if request.Locals, err = locals.read(); err != nil {
			return err
		}
		if request.Linked, err = message.ReadAll[pb.Sdk](linked); err != nil {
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
	cmd.Flags().StringVar(&request.Binary, "binary", "", "the executable that is the program")
	cmd.Flags().StringArrayVar(&linked, "linked", nil, "the Sdk message of one of its libraries")
	locals.register(cmd)
	return cmd
}

func programSdksCommand() *cobra.Command {
	var language, out string
	var locals localFlags
	cmd := newCommand("program-sdks", "Write the folder that holds a project's local SDKs", func() error {
		dependencies, err := locals.withArtifacts(language)
		if err != nil {
			return err
		}
		files := fileset.Files{}
		for _, dependency := range dependencies {
			maps.Copy(files, dependency.Artifact)
		}
		return files.WriteTo(out)
	})
	requiredString(cmd, &language, "language", "the project's language")
	requiredString(cmd, &out, "out", "the directory to write")
	locals.register(cmd)
	return cmd
}

// localFlags are a project's local dependencies.
type localFlags struct{ descriptions, packs []string }

func (f *localFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.descriptions, "local", nil, "the Sdk message of a local dependency")
	cmd.Flags().StringArrayVar(&f.packs, "pack", nil, "twice for each local artifact: its Sdk message, then its directory")
}

func (f *localFlags) read() ([]program.Local, error) {
	packs, err := pairs("pack", f.packs)
	if err != nil {
		return nil, err
	}
	sdks, err := message.ReadAll[pb.Sdk](f.descriptions)
	if err != nil {
		return nil, err
	}
	locals := make([]program.Local, len(sdks))
	for i, description := range f.descriptions {
		locals[i].Sdk = sdks[i]
		for _, pack := range packs {
			if pack[0] == description {
				locals[i].Pack = pack[1]
			}
		}
	}
	return locals, sdk.CheckDistinct(sdks)
}

// withArtifacts takes a built-in language.
func (f *localFlags) withArtifacts(language string) (_ []ecosystem.ProjectDependency, err error) {
	request := program.Request{Warnings: os.Stderr}
	if request.Target, err = program.TargetFor(language, sdk.Generators{}); err != nil {
		return nil, err
	}
	if request.Locals, err = f.read(); err != nil {
		return nil, err
	}
	return request.LocalDependencies()
}
