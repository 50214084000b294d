package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/ecosystem/pluginarchive"
)

func pluginArchiveCommand() *cobra.Command {
	var description, platform, binary, out string
	var extraValues, cgoLibraries []string
	cmd := newCommand("plugin-archive", "Makes a provider's plugin archive for one platform", func() error {
		pkg, err := message.Read[pb.Package](description)
		if err != nil {
			return err
		}
		extra, err := readUserFiles("extra_files", extraValues)
		if err != nil {
			return err
		}
		executable, err := os.ReadFile(binary)
		if err != nil {
			return err
		}
		if err := pluginarchive.CheckCgo(platform, executable, cgoLibraries); err != nil {
			return err
		}
		archive, err := pluginarchive.Archive(pkg.GetPlugin(), platform, executable, extra)
		if err != nil {
			return err
		}
		return fileset.WriteFile(out, archive)
	})
	requiredString(cmd, &description, "package", "the Package message of the provider's schema")
	requiredString(cmd, &platform, "platform", "its name, such as linux-amd64")
	requiredString(cmd, &binary, "binary", "the executable for that platform")
	cmd.Flags().StringArrayVar(&cgoLibraries, "cgo-library", nil, "a library of the executable that has C code")
	cmd.Flags().StringArrayVar(&extraValues, "extra", nil, "twice for each added file: its destination, then its path")
	requiredString(cmd, &out, "out", "the archive to write")
	return cmd
}

func pluginCommand() *cobra.Command {
	var description, out string
	var values []string
	cmd := newCommand("plugin", "Names a plugin's archives, and adds their checksums", func() error {
		pkg, err := message.Read[pb.Package](description)
		if err != nil {
			return err
		}
		if pkg.GetPlugin().GetVersion() == "" {
			return fmt.Errorf(`a plugin cannot be packed without a version; set version = "1.2.3" on %s`, pkg.GetLabel())
		}
		archives, err := readUserFiles("archive", values)
		if err != nil {
			return err
		}
		return pluginarchive.Lay(pkg.GetPlugin(), archives).WriteTo(out)
	})
	requiredString(cmd, &description, "package", "the Package message of the provider's schema")
	cmd.Flags().StringArrayVar(&values, "archive", nil, "twice for each platform: its name, then its archive")
	requiredString(cmd, &out, "out", "the directory to write")
	return cmd
}
