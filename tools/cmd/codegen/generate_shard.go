package main

import (
	"context"
	"errors"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/sdk"
)

// shardFlags are a piece of a split schema, and the version that it is generated with.
type shardFlags struct {
	inputFlags
	major string
}

func (f *shardFlags) register(cmd *cobra.Command) {
	f.inputFlags.register(cmd)
	requiredString(cmd, &f.major, "major", "the file that set-version wrote to --major-out")
}

func (f *shardFlags) load() (sdk.Input, error) {
	input, err := f.inputFlags.load()
	if err != nil {
		return input, err
	}
	version, err := os.ReadFile(f.major)
	return input, errors.Join(err, input.Document.SetVersion(string(version)))
}

func screen(input sdk.Input, own, around archive.Entries, out string) error {
	sound, err := sdk.Screen(context.Background(), input, own, around)
	if err != nil {
		return err
	}
	return fileset.WriteFile(out, []byte(strings.Join(sound, "\n")))
}

func generateShardCommand() *cobra.Command {
	var flags shardFlags
	var out, contextOut, soundOut, leaves, leavesOut string
	cmd := newCommand("generate-shard", "Generate the sources of one shard's modules", func() error {
		input, err := flags.load()
		if err != nil {
			return err
		}
		shard, err := sdk.GenerateShard(context.Background(), input)
		if err != nil {
			return err
		}
		own, around := archive.Compress(shard.Own), archive.Compress(shard.Context)
		err = archive.WriteZip(out, own)
		if err == nil && contextOut != "" {
			err = archive.WriteZip(contextOut, around)
		}
		if err == nil && soundOut != "" {
			err = screen(input, own, around, soundOut)
		}
		if err != nil || leaves == "" {
			return err
		}
		flags.document.path = leaves
		if input, err = flags.load(); err != nil {
			return err
		}
		files, err := sdk.GenerateLeaves(context.Background(), input)
		if err != nil {
			return err
		}
		return archive.WriteZip(leavesOut, archive.Compress(files))
	})
	flags.register(cmd)
	requiredString(cmd, &out, "out", "where to write the part, a zip file")
	cmd.Flags().StringVar(&soundOut, "sound-out", "", "where to list the part's files, if they pass the check")
	cmd.Flags().StringVar(&contextOut, "context-out", "", "where to write what screen needs beside the part")
	cmd.Flags().StringVar(&leaves, "leaves", "", "the shard's leaves")
	cmd.Flags().StringVar(&leavesOut, "leaves-out", "", "where to write their part")
	cmd.MarkFlagsRequiredTogether("leaves", "leaves-out")
	return cmd
}

func screenCommand() *cobra.Command {
	var flags shardFlags
	var parts []string
	var contextFile, out string
	cmd := newCommand("screen", "Check the large modules, apart from the rest of the SDK", func() error {
		input, err := flags.load()
		if err != nil {
			return err
		}
		own, err := sdk.MergeParts(parts)
		if err != nil {
			return err
		}
		around, err := archive.ReadZip(contextFile)
		if err != nil {
			return err
		}
		return screen(input, own, around, out)
	})
	flags.register(cmd)
	cmd.Flags().StringArrayVar(&parts, "part", nil, "their own part, or one of their leaves")
	requiredString(cmd, &contextFile, "context", "what generate-shard wrote to --context-out")
	requiredString(cmd, &out, "out", "where to list the parts' files, if they pass")
	return cmd
}
