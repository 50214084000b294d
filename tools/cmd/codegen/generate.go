package main

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/base/textfile"
	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/sdk"
)

// partFlags are what generate and generate-shard have in common.
type partFlags struct {
	input      sdk.Input
	document   documentFlags
	generators generatorFlags
	out        string
}

func (f *partFlags) register(cmd *cobra.Command) {
	f.document.register(cmd)
	f.generators.register(cmd)
	requiredString(cmd, &f.input.Language, "language", "the language to generate")
	requiredString(cmd, &f.out, "out", "where to write the part, a zip file")
	cmd.Flags().BoolVar(&f.input.ResolveMarkup, "resolve-markup", false, "keep only this language's spelling of names in descriptions")
}

func (f *partFlags) write(generate func(sdk.Input) (archive.Entries, error)) (err error) {
	if f.input.Document, err = f.document.load(); err != nil {
		return err
	}
	if f.input.Generators, err = f.generators.generators(); err != nil {
		return err
	}
	entries, err := generate(f.input)
	if err != nil {
		return err
	}
	return archive.WriteZip(f.out, entries)
}

func generateCommand() *cobra.Command {
	var part partFlags
	var schemas schemaFlags
	var request sdk.RootRequest
	var description, outline string
	var extra, replace, set []string
	cmd := newCommand("generate", "Generate an SDK's sources, or those that are in no shard", func() (err error) {
		if request.Description, err = message.Read[pb.Sdk](description); err != nil {
			return err
		}
		if request.Loader, err = schemas.loader(); err != nil {
			return err
		}
		if outline != "" {
			if request.Outline, err = schema.Load(outline); err != nil {
				return err
			}
		}
		if request.Overlay.Extra, err = readUserFiles("extra_files", extra); err != nil {
			return err
		}
		if request.Overlay.Replace, err = readUserFiles("replace_files", replace); err != nil {
			return err
		}
		if request.Overlay.Set, err = readUserFiles("set", set); err != nil {
			return err
		}
		if name := request.Overlay.AdditionsName; name != "" {
			if request.Overlay.Additions, err = textfile.Read(name); err != nil {
				return err
			}
		}
		return part.write(func(input sdk.Input) (archive.Entries, error) {
			request.Input = input
			return sdk.GenerateRoot(context.Background(), request)
		})
	})
	part.register(cmd)
	schemas.register(cmd)
	requiredString(cmd, &description, "sdk", "the Sdk message")
	cmd.Flags().StringVar(&outline, "outline", "", "the outline of the shards, if the document is a root")
	cmd.Flags().BoolVar(&request.Local, "local", false, "generate the form that is used in place, without packing")
	cmd.Flags().StringArrayVar(&extra, "extra", nil, "twice for each added file: its destination, then its path")
	cmd.Flags().StringArrayVar(&replace, "replace", nil, "like --extra, over a generated file")
	cmd.Flags().StringVar(&request.Overlay.AdditionsName, "additions", "", "a file to merge into the manifest")
	cmd.Flags().StringArrayVar(&set, "set", nil, "like --extra, whether or not the file is generated")
	return cmd
}

func readUserFiles(attribute string, values []string) (fileset.Files, error) {
	list, err := pairs(attribute, values)
	if err != nil {
		return nil, err
	}
	files := fileset.Files{}
	var destinations []string
	for _, pair := range list {
		destinations = append(destinations, pair[0])
		if files[pair[0]], err = os.ReadFile(pair[1]); err != nil {
			return nil, err
		}
	}
	if err := fileset.CheckNames(destinations); err != nil {
		return nil, fmt.Errorf("%s: %w", attribute, err)
	}
	return files, nil
}

func generateShardCommand() *cobra.Command {
	var part partFlags
	var major string
	cmd := newCommand("generate-shard", "Generate the sources of one shard's modules", func() error {
		version, err := os.ReadFile(major)
		if err != nil {
			return err
		}
		return part.write(func(input sdk.Input) (archive.Entries, error) {
			return sdk.GenerateShard(context.Background(), input, string(version))
		})
	})
	part.register(cmd)
	requiredString(cmd, &major, "major", "the file that set-version wrote to --major-out")
	return cmd
}
