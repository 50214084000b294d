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

// writePart also writes what screen reads of the part, unless codeOut is empty.
func writePart(language string, shard sdk.Shard, out, codeOut string) (archive.Entries, error) {
	own := archive.Compress(shard.Own)
	if err := archive.WriteZip(out, own); err != nil || codeOut == "" {
		return own, err
	}
	return own, archive.WriteZip(codeOut, sdk.ForScreen(language, shard, own))
}

func writeSound(out string, sound []string, err error) error {
	if err != nil {
		return err
	}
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
		own, err := writePart(input.Language, sdk.Shard{Own: shard.Own}, out, codeOut)
		if err == nil && soundOut != "" {
			sound, screenErr := sdk.Screen(context.Background(), input, own, archive.Compress(shard.Context))
			err = writeSound(soundOut, sound, screenErr)
		}
		if err != nil || leaves == "" {
			return err
		}
		flags.document.path = leaves
		if input, err = flags.load(); err != nil {
			return err
		}
		files, err := sdk.GenerateLeaves(context.Background(), input)
		if err == nil {
			_, err = writePart(input.Language, sdk.Shard{Own: files}, leavesOut, leavesCodeOut)
		}
		return err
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
		if err != nil {
			return writeSound(out, nil, nil) // The SDK's check reports two files with one name.
		}
		sound, err := sdk.ScreenParts(context.Background(), input, code)
		return writeSound(out, sound, err)
	})
	flags.register(cmd)
	cmd.Flags().StringArrayVar(&parts, "part", nil, "what another command wrote to --code-out or --leaves-code-out")
	requiredString(cmd, &out, "out", "where to list the parts' files, if they pass")
	return cmd
}
