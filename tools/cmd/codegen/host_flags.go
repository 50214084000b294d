package main

import (
	"time"

	"github.com/spf13/cobra"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/message"
	"rules_pulumi_codegen/tools/internal/ecosystem/host"
)

// hostFlags name a language host to use instead of a built-in generator.
type hostFlags struct {
	executable string
	timeout    time.Duration
	packs      []string
}

func (f *hostFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.executable, "host", "", "a language host to use instead of the built-in generator")
	cmd.Flags().DurationVar(&f.timeout, "host-timeout", 0, "how long the host has for one call")
	cmd.Flags().StringArrayVar(&f.packs, "host-pack", nil, "twice for each local dependency of an SDK that the host packs: its Sdk message, then its directory")
}

// host returns nil if there is none.
func (f *hostFlags) host() (*host.Foreign, error) {
	packs, err := pairs("host-pack", f.packs)
	if err != nil || f.executable == "" {
		return nil, err
	}
	foreign := &host.Foreign{Host: host.Host{Executable: f.executable, Timeout: f.timeout}, Packs: map[string]fileset.Files{}}
	for _, pack := range packs {
		description, err := message.Read[pb.Sdk](pack[0])
		if err != nil {
			return nil, err
		}
		if foreign.Packs[description.GetPackage().GetName()], err = fileset.ReadDir(pack[1]); err != nil {
			return nil, err
		}
	}
	return foreign, nil
}
