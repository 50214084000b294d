package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"rules_pulumi_codegen/tools/internal/base/diag"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/shard"
)

func splitCommand() *cobra.Command {
	var source, documentOut, packageOut, rootOut, largeOut, outlineOut, skeletonOut string
	var shardOuts, leavesOuts []string
	cmd := newCommand("split", "Normalise a schema, take out its version and cut it into shards", func() error {
		doc, err := schema.Read(source)
		if err != nil {
			return err
		}
		warnings, err := doc.CheckKeys()
		if err != nil {
			return err
		}
		if len(warnings) > 0 {
			fmt.Fprintln(os.Stderr, diag.Summary(warnings))
		}
		pkg, err := schema.Normalize(doc)
		if err != nil {
			return err
		}
		outputs := map[string]*schema.Document{documentOut: doc}
		if len(shardOuts) > 0 {
			split, err := shard.Cut(doc, len(shardOuts))
			if err != nil {
				return err
			}
			outputs[rootOut], outputs[outlineOut] = split.Root, split.Outline
			outputs[largeOut], outputs[skeletonOut] = split.Large, split.Skeleton
			for i, path := range shardOuts {
				outputs[path], outputs[leavesOuts[i]] = split.Shards[i], split.Leaves[i]
			}
		}
		for path, output := range outputs {
			if err := output.WriteFile(path); err != nil {
				return err
			}
		}
		return message.Write(packageOut, pkg)
	})
	requiredString(cmd, &source, "source", "the user's schema, JSON or YAML")
	requiredString(cmd, &documentOut, "document-out", "where to write the schema in normal form")
	requiredString(cmd, &packageOut, "package-out", "where to write the Package message, with the schema's own version")
	cmd.Flags().StringArrayVar(&shardOuts, "shard-out", nil, "where to write a shard; once for each")
	cmd.Flags().StringVar(&rootOut, "root-out", "", "where to write what is in no shard")
	cmd.Flags().StringVar(&outlineOut, "outline-out", "", "where to write the outline of the shards")
	cmd.Flags().StringArrayVar(&leavesOuts, "leaves-out", nil, "where to write a shard's leaves; once for each")
	cmd.Flags().StringVar(&largeOut, "large-out", "", "where to write the modules that are too large for a shard")
	cmd.Flags().StringVar(&skeletonOut, "skeleton-out", "", "where to write the whole schema with stubs for the shards' resources")
	cmd.MarkFlagsRequiredTogether("shard-out", "leaves-out", "root-out", "large-out", "outline-out", "skeleton-out")
	return cmd
}
