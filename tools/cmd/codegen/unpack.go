package main

import (
	"github.com/spf13/cobra"

	"rules_pulumi_codegen/tools/internal/ecosystem/npm"
	"rules_pulumi_codegen/tools/internal/sdk"
)

func unpackCommand() *cobra.Command {
	var zips []string
	var tarball, out string
	cmd := newCommand("unpack", "Write the files of parts, a wheel or an npm tarball into a directory", func() error {
		if tarball != "" {
			return unpackTarball(tarball, out)
		}
		entries, err := sdk.MergeParts(zips)
		if err != nil {
			return err
		}
		return entries.Extract(out)
	})
	cmd.Flags().StringArrayVar(&zips, "zip", nil, "a part or a wheel")
	cmd.Flags().StringVar(&tarball, "tarball", "", "an npm tarball, whose top folder is dropped")
	cmd.MarkFlagsMutuallyExclusive("zip", "tarball")
	requiredString(cmd, &out, "out", "the directory")
	return cmd
}

func unpackTarball(tarball, out string) error {
	files, err := npm.Unpack(tarball)
	if err != nil {
		return err
	}
	return files.WriteTo(out)
}
