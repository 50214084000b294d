package main

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"rules_pulumi_codegen/tools/internal/base/diag"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/schema"
)

func validateCommand() *cobra.Command {
	var document documentFlags
	var schemas schemaFlags
	var flags generatorFlags
	var with, out string
	cmd := newCommand("validate", "Check a schema, or one shard of it, as Pulumi does", func() error {
		doc, err := document.load()
		if err != nil {
			return err
		}
		if with != "" {
			others, err := schema.Load(with)
			if err != nil {
				return err
			}
			doc = doc.With(others)
		}
		loader, err := schemas.loader()
		if err != nil {
			return err
		}
		generators, err := flags.generators()
		if err != nil {
			return err
		}
		warnings, err := generators.Validate(context.Background(), doc, loader)
		if err != nil {
			return err
		}
		if len(warnings) > 0 {
			fmt.Fprintln(os.Stderr, diag.Summary(warnings))
		}
		return fileset.WriteFile(out, nil)
	})
	document.register(cmd)
	schemas.register(cmd)
	flags.register(cmd)
	cmd.Flags().StringVar(&with, "with", "", "more members: a root's outline, or a shard's leaves")
	requiredString(cmd, &out, "out", "an empty file to write on success")
	return cmd
}
