package main

import (
	"errors"

	"github.com/spf13/cobra"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/sdk"
)

// describeFlags are what describe and wrap have in common.
type describeFlags struct {
	label, packageFile, out string
	direct, transitive      []string
	schemas                 schemaFlags
}

func (f *describeFlags) register(cmd *cobra.Command) {
	requiredString(cmd, &f.label, "label", "the target")
	requiredString(cmd, &f.out, "out", "where to write the Sdk message")
	cmd.Flags().StringVar(&f.packageFile, "package", "", "the schema's Package message")
	cmd.Flags().StringArrayVar(&f.direct, "direct", nil, "the Sdk message of a local dependency")
	cmd.Flags().StringArrayVar(&f.transitive, "transitive", nil, "the Sdk message of a direct or indirect local dependency")
	f.schemas.register(cmd)
}

func (f *describeFlags) request() (request sdk.DescribeRequest, err error) {
	request.Label = f.label
	if f.packageFile != "" {
		if request.Package, err = message.Read[pb.Package](f.packageFile); err != nil {
			return request, err
		}
	}
	if request.Direct, err = message.ReadAll[pb.Sdk](f.direct); err != nil {
		return request, err
	}
	if request.Transitive, err = message.ReadAll[pb.Sdk](f.transitive); err != nil {
		return request, err
	}
	// First, since a conflict is better told by the SDKs' labels than by their schemas'.
	if err := sdk.CheckDistinct(request.Transitive); err != nil {
		return request, err
	}
	request.Loader, err = f.schemas.loader()
	return request, err
}

func describeCommand() *cobra.Command {
	var flags describeFlags
	var languages []string
	var goModulePath, timelessOut string
	cmd := newCommand("describe", "Settle an SDK's names and dependencies", func() error {
		request, err := flags.request()
		if err != nil {
			return err
		}
		request.Languages, request.GoModulePath = languages, goModulePath
		description, err := sdk.Describe(request)
		if err != nil {
			return err
		}
		timeless, err := sdk.Timeless(description)
		if err != nil {
			return err
		}
		return errors.Join(message.Write(flags.out, description), message.Write(timelessOut, timeless))
	})
	flags.register(cmd)
	requiredString(cmd, &timelessOut, "timeless-out", "where to write it again, without its version and its prose")
	cobra.CheckErr(cmd.MarkFlagRequired("package"))
	cmd.Flags().StringArrayVar(&languages, "language", nil, "a language of the SDK")
	cmd.Flags().StringVar(&goModulePath, "go-module-path", "", "the Go module path, in place of the schema's")
	return cmd
}
