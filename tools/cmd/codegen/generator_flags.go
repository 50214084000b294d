package main

import (
	"github.com/spf13/cobra"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/ecosystem/foreign"
	"rules_pulumi_codegen/tools/internal/plugin/generator"
	"rules_pulumi_codegen/tools/internal/plugin/host"
	"rules_pulumi_codegen/tools/internal/sdk"
)

// generatorFlags name the binary of built-in generators, and a language host to use instead.
type generatorFlags struct {
	builtIn generator.BuiltIn
	host    host.Host
	packs   []string
}

func (f *generatorFlags) register(cmd *cobra.Command) {
	requiredString(cmd, &f.builtIn.Executable, "generator", "the binary that holds the built-in generator")
	cmd.Flags().StringVar(&f.host.Executable, "host", "", "a language host to use instead of the built-in generator")
	cmd.Flags().DurationVar(&f.host.Timeout, "host-timeout", 0, "how long the host has for one call")
	cmd.Flags().StringArrayVar(&f.packs, "host-pack", nil, "twice for each local dependency of an SDK that the host packs: its Sdk message, then its directory")
	cobra.OnFinalize(f.builtIn.Close)
}

func (f *generatorFlags) generators() (sdk.Generators, error) {
	generators := sdk.Generators{BuiltIn: &f.builtIn}
	packs, err := pairs("host-pack", f.packs)
	if err != nil || f.host.Executable == "" {
		return generators, err
	}
	f.host.CoreSchema = f.builtIn.CoreSchema
	generators.Host = &foreign.Language{Host: f.host, Packs: map[string]fileset.Files{}}
	for _, pack := range packs {
		description, err := message.Read[pb.Sdk](pack[0])
		if err != nil {
			return generators, err
		}
		if generators.Host.Packs[description.GetPackage().GetName()], err = fileset.ReadDir(pack[1]); err != nil {
			return generators, err
		}
	}
	return generators, nil
}
