package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"rules_pulumi_codegen/tools/internal/program"
	"rules_pulumi_codegen/tools/internal/schema/subset"
)

func subsetCommand() *cobra.Command {
	var document documentFlags
	var sources sourceFlags
	var tokens []string
	var label, out string
	cmd := newCommand("subset", "Cut a schema down to some members and all that they need", func() error {
		doc, err := document.load()
		if err != nil {
			return err
		}
		info, err := doc.Info()
		if err != nil {
			return err
		}
		tree, err := sources.tree()
		if err != nil {
			return err
		}
		wanted, err := program.Members(tree, info.Name)
		if err != nil {
			return err
		}
		for _, token := range tokens {
			wanted = append(wanted, subset.Wanted{Token: token, Where: label})
		}
		if len(wanted) == 0 {
			return fmt.Errorf("%s: no .pp file in srcs uses the package %s; add one that does, or give tokens", label, info.Name)
		}
		if doc, err = subset.Cut(doc, wanted); err != nil {
			return err
		}
		return doc.WriteFile(out)
	})
	document.register(cmd)
	sources.register(cmd, "src")
	cmd.Flags().StringArrayVar(&tokens, "token", nil, "a token or a pattern")
	requiredString(cmd, &label, "label", "the pulumi_schema_subset target")
	requiredString(cmd, &out, "out", "where to write the schema")
	return cmd
}
