package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/schema"
)

func versionCommand() *cobra.Command {
	var in, whole, label, statusFile, out, majorOut string
	var versions schema.Versions
	var hasBinary bool
	cmd := newCommand("set-version", "Settle a package's version", func() error {
		pkg, err := message.Read[pb.Package](in)
		if err != nil {
			return err
		}
		pkg.Label = label
		if statusFile != "" {
			status, err := os.ReadFile(statusFile)
			if err != nil {
				return err
			}
			versions.Status = string(status)
		}
		if hasBinary {
			if pkg.GetPlugin().GetTerraform() == nil {
				return fmt.Errorf("%s: bridge must be the plugin terraform-provider, and is %s", label, pkg.GetPlugin().GetName())
			}
			pkg.Plugin.Terraform.Label = label
		}
		if whole != "" {
			other, err := message.Read[pb.Package](whole)
			if err != nil {
				return err
			}
			versions = schema.Versions{Literal: other.GetVersion(), Variable: other.GetPlaceholderVersion()}
			pkg.Plugin.Terraform = other.GetPlugin().GetTerraform()
		}
		if err := schema.SettleVersion(pkg, versions); err != nil {
			return err
		}
		if majorOut != "" {
			if err := fileset.WriteFile(majorOut, []byte(schema.ShardVersion(pkg))); err != nil {
				return err
			}
		}
		return message.Write(out, pkg)
	})
	requiredString(cmd, &in, "package", "the Package message from split")
	requiredString(cmd, &label, "label", "the pulumi_schema target")
	requiredString(cmd, &out, "out", "where to write the Package message")
	cmd.Flags().StringVar(&majorOut, "major-out", "", "where to write the version that shards are generated with")
	cmd.Flags().StringVar(&whole, "whole", "", "for a subset, the Package message whose version it takes")
	cmd.Flags().StringVar(&versions.Literal, "literal", "", "the version attribute")
	cmd.Flags().StringVar(&versions.Flag, "flag", "", "the value of version_flag")
	cmd.Flags().StringVar(&statusFile, "status", "", "the stable workspace status, in a stamped build")
	cmd.Flags().StringVar(&versions.StatusKey, "status-key", "", "the key of the version in the workspace status")
	cmd.Flags().BoolVar(&versions.Variable, "variable", false, "mark a version from neither the flag nor the status as a placeholder")
	cmd.Flags().BoolVar(&hasBinary, "terraform", false, "mark the target as a pulumi_terraform_provider")
	return cmd
}
