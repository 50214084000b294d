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
	"rules_pulumi_codegen/tools/internal/base/onecore"
	"rules_pulumi_codegen/tools/internal/base/textfile"
	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/sdk"
)

// inputFlags are what the commands that generate or screen a part have in common.
type inputFlags struct {
	input      sdk.Input
	document   documentFlags
	generators generatorFlags
}

func (f *inputFlags) register(cmd *cobra.Command) {
	f.document.register(cmd)
	f.generators.register(cmd)
	requiredString(cmd, &f.input.Language, "language", "the language to generate")
	cmd.Flags().BoolVar(&f.input.ResolveMarkup, "resolve-markup", false, "keep only this language's spelling of names in descriptions")
}

func (f *inputFlags) load() (input sdk.Input, err error) {
	input = f.input
	if input.Document, err = f.document.load(); err == nil {
		input.Generators, err = f.generators.generators()
	}
	return input, err
}

func generateCommand() *cobra.Command {
	var input inputFlags
	var schemas schemaFlags
	var request sdk.RootRequest
	var description, outline, out, codeOut string
	var extra, replace, set []string
	var body bool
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
		if request.Input, err = input.load(); err != nil {
			return err
		}
		if body {
			generated, err := sdk.GenerateBody(context.Background(), request)
			if err != nil {
				return err
			}
			onecore.TakeSecond()
			return writePart(request.Language, generated, out, codeOut)
		}
		entries, err := sdk.GenerateRoot(context.Background(), request)
		if err != nil {
			return err
		}
		return archive.WriteZip(out, entries)
	})
	input.register(cmd)
	requiredString(cmd, &out, "out", "where to write the part, a zip file")
	schemas.register(cmd)
	requiredString(cmd, &description, "sdk", "the Sdk message")
	cmd.Flags().StringVar(&outline, "outline", "", "the outline of the shards, for the body")
	cmd.Flags().BoolVar(&request.IsFront, "front", false, "generate only the package-wide files")
	cmd.Flags().StringVar(&codeOut, "code-out", "", "where to write what screen reads of the body")
	cmd.Flags().BoolVar(&body, "body", false, "generate the body, from the root or the skeleton, and a timeless Sdk message")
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
