package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/ecosystem/gomod"
)

func goPackagesCommand() *cobra.Command {
	library := gomod.Library{Packages: map[string][]string{}}
	var sources, descriptionFile string
	var packageFlags, importFlags []string
	cmd := newCommand("go-packages", "Cuts a Go SDK into one directory for each Go package", func() error {
		outputs, err := pairs("package", packageFlags)
		if err != nil {
			return err
		}
		imports, err := pairs("import", importFlags)
		if err != nil {
			return err
		}
		for _, output := range outputs {
			library.Packages[output[0]] = nil
		}
		for _, edge := range imports {
			library.Packages[edge[0]] = append(library.Packages[edge[0]], edge[1])
		}
		sdk, err := fileset.ReadDir(sources)
		if err != nil {
			return err
		}
		packages, err := library.Split(sdk)
		if err != nil {
			return err
		}
		description, err := message.Read[pb.Sdk](descriptionFile)
		if err != nil {
			return err
		}
		if warning := gomod.SizeWarning(os.DirFS(sources), description.GetPackage().GetLabel()); warning != "" {
			fmt.Fprintf(os.Stderr, "warning: %s: %s\n", library.Label, warning)
		}
		for _, output := range outputs {
			if err := packages[output[0]].WriteTo(output[1]); err != nil {
				return err
			}
		}
		return nil
	})
	requiredString(cmd, &library.Label, "label", "the pulumi_go_library, for error messages")
	requiredString(cmd, &sources, "sources", "the directory of the generated Go SDK")
	requiredString(cmd, &descriptionFile, "description", "its Sdk message")
	cmd.Flags().StringVar(&library.ImportPath, "importpath", "", "the declared import path of the root package")
	cmd.Flags().StringArrayVar(&packageFlags, "package", nil, "twice for each declared package: its directory in the SDK, then the directory to write")
	cmd.Flags().StringArrayVar(&importFlags, "import", nil, "twice for each declared import: the package, then what it imports")
	cmd.Flags().StringArrayVar(&library.Implicit, "implicit", nil, "an import path that needs no declaration; may be repeated")
	return cmd
}
