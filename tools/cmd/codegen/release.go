package main

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/plugin/generator"
	"rules_pulumi_codegen/tools/internal/protocol"
	"rules_pulumi_codegen/tools/internal/release"
)

func releaseCommand() *cobra.Command {
	var values, pluginValues []string
	var out string
	var publishable bool
	cmd := newCommand("release", "Gathers packs into one directory, with checksums and a manifest", func() error {
		const valuesPerPack, valuesPerPlugin = 6, 3
		if len(values)%valuesPerPack != 0 || len(pluginValues)%valuesPerPlugin != 0 {
			return errors.New("--pack must be given six times for each pack, and --plugin three times for each plugin")
		}
		var packs []release.Pack
		for value := range slices.Chunk(values, valuesPerPack) {
			sdk, err := message.Read[pb.Sdk](value[1])
			if err != nil {
				return err
			}
			pack := release.Pack{Language: value[0], Sdk: sdk, Dir: value[2], Schema: value[3], Docs: value[5]}
			if pack.Generators, err = generatorModules(value[4], pack.Language); err != nil {
				return err
			}
			packs = append(packs, pack)
		}
		if publishable {
			if err := release.RefuseSubsets(packs); err != nil {
				return err
			}
		}
		var plugins []release.Plugin
		for value := range slices.Chunk(pluginValues, valuesPerPlugin) {
			pkg, err := message.Read[pb.Package](value[1])
			if err != nil {
				return err
			}
			plugins = append(plugins, release.Plugin{Label: value[0], Package: pkg, Dir: value[2]})
		}
		return release.Gather(packs, plugins, out)
	})
	cmd.Flags().StringArrayVar(&values, "pack", nil,
		"six times for each pack, dependencies first: its language, Sdk message and directory; then, or empty, its schema, the binary that generated it, and its docs")
	cmd.Flags().StringArrayVar(&pluginValues, "plugin", nil, "three times for each plugin: its label, its schema's Package message and its directory")
	cmd.Flags().BoolVar(&publishable, "publishable", false, "refuse what must not be published")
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
