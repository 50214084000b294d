package main

import (
	"cmp"
	"context"
	"os"

	"github.com/spf13/cobra"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/sdk"
)

// sdkFlags are an SDK's sources in one language, and all that checking them takes.
type sdkFlags struct {
	description, language string
	parts, written        []string
	generators            generatorFlags
	document              documentFlags
	schemas               schemaFlags
}

func (f *sdkFlags) register(cmd *cobra.Command) {
	f.generators.register(cmd)
	f.schemas.register(cmd)
	requiredString(cmd, &f.description, "sdk", "the Sdk message")
	requiredString(cmd, &f.language, "language", "the SDK's language")
	cmd.Flags().StringArrayVar(&f.parts, "part", nil, "a part of the sources")
	cmd.Flags().StringArrayVar(&f.written, "written", nil, "the destination of a file that the user wrote")
	cmd.Flags().StringVar(&f.document.path, "document", "", "what the sources were generated from; without it they are not checked")
	cmd.Flags().StringVar(&f.document.source, "source-name", "", "the user's file, for messages")
}

func (f *sdkFlags) request() (request sdk.CheckRequest, err error) {
	request = sdk.CheckRequest{Language: f.language, Written: f.written, Document: f.document.load, Warnings: os.Stderr}
	if request.Description, err = message.Read[pb.Sdk](f.description); err != nil {
		return request, err
	}
	if request.Sources, err = sdk.MergeParts(f.parts); err != nil {
		return request, err
	}
	if request.Generators, err = f.generators.generators(); err != nil {
		return request, err
	}
	request.Loader, err = f.schemas.loader()
	return request, err
}

// explain puts the check's error, which names the member, in place of a compiler's. The two
// actions race, and Bazel shows only the first to fail.
func (f *sdkFlags) explain(request sdk.CheckRequest, failure error) error {
	if f.document.path == "" {
		return failure
	}
	return cmp.Or(sdk.Check(context.Background(), request), failure)
}

func checkCommand() *cobra.Command {
	var flags sdkFlags
	var out string
	cmd := newCommand("check", "Fail if an SDK's sources would not compile or load", func() error {
		request, err := flags.request()
		if err == nil {
			err = sdk.Check(context.Background(), request)
		}
		if err != nil {
			return err
		}
		return fileset.WriteFile(out, nil)
	})
	flags.register(cmd)
	requiredString(cmd, &out, "out", "an empty file to write on success")
	return cmd
}
