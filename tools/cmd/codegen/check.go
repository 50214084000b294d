package main

import (
	"context"
	"os"
	"strings"

	"github.com/spf13/cobra"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/base/onecore"
	"rules_pulumi_codegen/tools/internal/sdk"
)

// sourcesFlags are an SDK's sources in one language.
type sourcesFlags struct {
	description string
	parts       []string
}

func (f *sourcesFlags) register(cmd *cobra.Command) {
	requiredString(cmd, &f.description, "sdk", "the Sdk message")
	cmd.Flags().StringArrayVar(&f.parts, "part", nil, "a part of the sources")
}

func (f *sourcesFlags) load() (*pb.Sdk, archive.Entries, error) {
	description, err := message.Read[pb.Sdk](f.description)
	if err != nil {
		return nil, nil, err
	}
	sources, err := sdk.MergeParts(f.parts)
	return description, sources, err
}

func checkCommand() *cobra.Command {
	var sources sourcesFlags
	var generators generatorFlags
	var document documentFlags
	var schemas schemaFlags
	var out string
	var sound []string
	var request sdk.CheckRequest
	cmd := newCommand("check", "Fail if an SDK's sources would not compile or load", func() (err error) {
		onecore.TakeSecond()
		request.Document = document.load
		if request.Description, request.Sources, err = sources.load(); err != nil {
			return err
		}
		if request.Generators, err = generators.generators(); err != nil {
			return err
		}
		if request.Loader, err = schemas.loader(); err != nil {
			return err
		}
		for _, list := range sound {
			names, err := os.ReadFile(list)
			if err != nil {
				return err
			}
			request.Sound = append(request.Sound, strings.Split(string(names), "\n")...)
		}
		if err := sdk.Check(context.Background(), request); err != nil {
			return err
		}
		return fileset.WriteFile(out, nil)
	})
	sources.register(cmd)
	generators.register(cmd)
	document.register(cmd)
	schemas.register(cmd)
	requiredString(cmd, &request.Language, "language", "the SDK's language")
	cmd.Flags().StringArrayVar(&request.Written, "written", nil, "the destination of a file that the user wrote")
	cmd.Flags().StringArrayVar(&sound, "sound", nil, "a list of files that have passed already")
	requiredString(cmd, &out, "out", "an empty file to write on success")
	return cmd
}
