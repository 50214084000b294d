package main

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/generators/protocol"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/plugin/generator"
	"rules_pulumi_codegen/tools/internal/release"
)

func releaseCommand() *cobra.Command {
	var values []string
	var out string
	cmd := newCommand("release", "Gathers packs into one directory, with checksums and a manifest", func() error {
		const valuesPerPack = 5
		if len(values)%valuesPerPack != 0 {
			return errors.New("--pack must be given five times for each pack")
		}
		var packs []release.Pack
		for value := range slices.Chunk(values, valuesPerPack) {
			sdk, err := message.Read[pb.Sdk](value[1])
			if err != nil {
				return err
			}
			pack := release.Pack{Language: value[0], Sdk: sdk, Dir: value[2], Schema: value[3]}
			if pack.Generators, err = generatorModules(value[4], pack.Language); err != nil {
				return err
			}
			packs = append(packs, pack)
		}
		return release.Gather(packs, out)
	})
	cmd.Flags().StringArrayVar(&values, "pack", nil,
		"five times for each pack, dependencies first: its language, its Sdk message, its directory, its schema or nothing, and the binary that generated it or nothing")
	requiredString(cmd, &out, "out", "the directory to write")
	return cmd
}

func generatorModules(executable, language string) (map[string]string, error) {
	if executable == "" {
		return nil, nil
	}
	builtIn := generator.BuiltIn{Executable: executable}
	defer builtIn.Close()
	facts, err := builtIn.Facts(context.Background(), protocol.FactsRequest{Language: language})
	return facts.Modules, err
}
