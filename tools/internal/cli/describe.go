package cli

import (
	"github.com/spf13/cobra"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/message"
	"rules_pulumi_codegen/tools/internal/sdk"
)

func describeCommand() *cobra.Command {
	var request sdk.DescribeRequest
	var schemas schemaFlags
	var packageFile, out string
	var direct, transitive []string
	cmd := newCommand("describe", "Settle an SDK's names and dependencies", func() (err error) {
		if request.Package, err = message.Read[pb.Package](packageFile); err != nil {
			return err
		}
		if request.Direct, err = message.ReadAll[pb.Sdk](direct); err != nil {
			return err
		}
		if request.Transitive, err = message.ReadAll[pb.Sdk](transitive); err != nil {
			return err
		}
		// First, since a conflict is better told by the SDKs' labels than by their schemas'.
		if err := sdk.CheckDistinct(request.Transitive); err != nil {
			return err
		}
		if request.Loader, err = schemas.loader(); err != nil {
			return err
		}
		description, err := sdk.Describe(request)
		if err != nil {
			return err
		}
		return message.Write(out, description)
	})
	requiredString(cmd, &request.Label, "label", "the pulumi_sdk target")
	requiredString(cmd, &packageFile, "package", "the schema's Package message")
	requiredString(cmd, &out, "out", "where to write the Sdk message")
	cmd.Flags().StringArrayVar(&request.Languages, "language", nil, "a language of the SDK")
	cmd.Flags().StringVar(&request.GoModulePath, "go-module-path", "", "the Go module path, in place of the schema's")
	cmd.Flags().StringArrayVar(&direct, "direct", nil, "the Sdk message of a local dependency")
	cmd.Flags().StringArrayVar(&transitive, "transitive", nil, "the Sdk message of a direct or indirect local dependency")
	schemas.register(cmd)
	return cmd
}
