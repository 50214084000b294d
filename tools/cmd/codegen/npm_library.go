package main

import (
	"github.com/spf13/cobra"

	"rules_pulumi_codegen/tools/internal/ecosystem/npm"
)

func npmLibraryCommand() *cobra.Command {
	var library npm.Library
	var tarball, out string
	var dependencies []string
	cmd := newCommand("npm-library", "Unpacks a Node.js SDK with its local dependencies", func() error {
		files, err := library.Assemble(tarball, dependencies)
		if err != nil {
			return err
		}
		return files.WriteTo(out)
	})
	requiredString(cmd, &library.Name, "package", "the declared name of the package")
	requiredString(cmd, &tarball, "tarball", "the SDK")
	cmd.Flags().StringArrayVar(&dependencies, "dependency", nil, "the tarball of a local dependency; may be repeated")
	cmd.Flags().StringArrayVar(&library.Linked, "linked", nil, "a package that will be found beside this one; may be repeated")
	requiredString(cmd, &out, "out", "the directory")
	return cmd
}
