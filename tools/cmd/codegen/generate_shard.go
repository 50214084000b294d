package main

import (
	"cmp"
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

// writePart also writes what screen reads of the part, unless codeOut is empty.
func writePart(language string, shard sdk.Shard, out, codeOut string) error {
	own := archive.Compress(shard.Own)
	if err := archive.WriteZip(out, own); err != nil || codeOut == "" {
		return err
	}
	return archive.WriteZip(codeOut, sdk.ForScreen(language, shard, own))
}

func writeSound(out string, sound []string) error {
	return fileset.WriteFile(out, []byte(strings.Join(sound, "\n")))
}

func generateShardCommand() *cobra.Command {
	var flags shardFlags
	var out, codeOut, soundOut, leaves, leavesOut, leavesCodeOut string
	cmd := newCommand("generate-shard", "Generate the sources of one shard's modules", func() error {
		input, err := flags.load()
		if err != nil {
			return err
		}
		shard, err := sdk.GenerateShard(context.Background(), input)
		if err != nil {
			return err
		}
		if err := writePart(input.Language, sdk.Shard{Own: shard.Own}, out, codeOut); err != nil {
			return err
		}
		if soundOut != "" {
			sound, err := sdk.Screen(context.Background(), input, archive.Held(shard.Own), archive.Held(shard.Context))
			if err := cmp.Or(err, writeSound(soundOut, sound)); err != nil {
				return err
			}
		}
		if leaves == "" {
			return nil
		}
		flags.document.path = leaves
		return flags.generateLeaves(leavesOut, leavesCodeOut)
	})
	flags.register(cmd)
	requiredString(cmd, &out, "out", "where to write the part, a zip file")
	cmd.Flags().StringVar(&soundOut, "sound-out", "", "where to list the part's files, if they pass the check")
	cmd.Flags().StringVar(&codeOut, "code-out", "", "where to write what screen reads of the part")
	cmd.Flags().StringVar(&leaves, "leaves", "", "the shard's leaves")
	cmd.Flags().StringVar(&leavesOut, "leaves-out", "", "where to write their part")
	cmd.Flags().StringVar(&leavesCodeOut, "leaves-code-out", "", "where to write what screen reads of their part")
	cmd.MarkFlagsRequiredTogether("leaves", "leaves-out")
	return cmd
}

func generateLeavesCommand() *cobra.Command {
	var flags shardFlags
	var out, codeOut string
	cmd := newCommand("generate-leaves", "Generate the sources of some resources of the large modules", func() error {
		return flags.generateLeaves(out, codeOut)
	})
	flags.register(cmd)
	requiredString(cmd, &out, "leaves-out", "where to write the part, a zip file")
	cmd.Flags().StringVar(&codeOut, "leaves-code-out", "", "where to write what screen reads of the part")
	return cmd
}

func (f *shardFlags) generateLeaves(out, codeOut string) error {
	input, err := f.load()
	if err != nil {
		return err
	}
	files, err := sdk.GenerateLeaves(context.Background(), input)
	if err != nil {
		return err
	}
	return writePart(input.Language, sdk.Shard{Own: files}, out, codeOut)
}

func screenCommand() *cobra.Command {
	var flags shardFlags
	var parts []string
	var out string
	cmd := newCommand("screen", "Check the body and the large modules, apart from the rest of the SDK", func() error {
		input, err := flags.load()
		if err != nil {
			return err
		}
		code, err := sdk.MergeParts(parts)
		if errors.Is(err, sdk.ErrClash) {
			return writeSound(out, nil) // The SDK's check names the members at fault.
		} else if err != nil {
			return err
		}
		sound, err := sdk.ScreenParts(context.Background(), input, code)
		return cmp.Or(err, writeSound(out, sound))
	})
	flags.register(cmd)
	cmd.Flags().StringArrayVar(&parts, "part", nil, "what another command wrote to --code-out or --leaves-code-out")
	requiredString(cmd, &out, "out", "where to list the parts' files, if they pass")
	return cmd
}
