package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"rules_pulumi_codegen/tools/internal/base/diag"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/base/onecore"
	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/shard"
)

func splitCommand() *cobra.Command {
	var source, documentOut, packageOut string
	pieceOuts := map[string]*string{}
	var shardOuts, leavesOuts, undescribedOuts []string
	cmd := newCommand("split", "Normalise a schema, take out its version and cut it into shards", func() error {
		onecore.TakeSecond()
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
			for name, piece := range split.Named() {
				outputs[*pieceOuts[name]] = piece
			}
			for i, path := range shardOuts {
				outputs[path], outputs[leavesOuts[i]], outputs[undescribedOuts[i]] = split.Shards[i], split.Leaves[i], split.UndescribedLeaves[i]
			}
		}
		failures := onecore.Map(slices.Collect(maps.Keys(outputs)), func(path string) error { return outputs[path].WriteFile(path) })
		return cmp.Or(append(failures, message.Write(packageOut, pkg))...)
	})
	requiredString(cmd, &source, "source", "the user's schema, JSON or YAML")
	requiredString(cmd, &documentOut, "document-out", "where to write the schema in normal form")
	requiredString(cmd, &packageOut, "package-out", "where to write the Package message, with the schema's own version")
	cmd.Flags().StringArrayVar(&shardOuts, "shard-out", nil, "where to write a shard; once for each")
	cmd.Flags().StringArrayVar(&leavesOuts, "leaves-out", nil, "where to write a shard's leaves; once for each")
	cmd.Flags().StringArrayVar(&undescribedOuts, "undescribed-leaves-out", nil, "where to write them without their types' descriptions; once for each")
	together := []string{"shard-out", "leaves-out", "undescribed-leaves-out"}
	for name := range (shard.Split{}).Named() {
		pieceOuts[name], together = cmd.Flags().String(name+"-out", "", "where to write that field of shard.Split"), append(together, name+"-out")
	}
	cmd.MarkFlagsRequiredTogether(together...)
	return cmd
}
