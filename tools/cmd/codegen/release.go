package main

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/release"
)

func releaseCommand() *cobra.Command {
	var values []string
	var out string
	cmd := newCommand("release", "Gathers packs into one directory, with checksums and a manifest", func() error {
		const valuesPerPack = 4
		if len(values)%valuesPerPack != 0 {
			return errors.New("--pack must be given four times for each pack")
		}
		var packs []release.Pack
		for value := range slices.Chunk(values, valuesPerPack) {
			sdk, err := message.Read[pb.Sdk](value[1])
			if err != nil {
				return err
			}
			packs = append(packs, release.Pack{Language: value[0], Sdk: sdk, Dir: value[2], Schema: value[3]})
		}
		return release.Gather(packs, out)
	})
	cmd.Flags().StringArrayVar(&values, "pack", nil,
		"four times for each pack, dependencies first: its language, its Sdk message, its directory, and its schema or nothing")
	requiredString(cmd, &out, "out", "the directory to write")
	return cmd
}
