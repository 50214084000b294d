package release

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/pluginarchive"
)

// PublishOptions say what to publish, and where.
type PublishOptions struct {
	// Release is the release directory.
	Release string
	// WorkDir is where the user stands. Relative folders start there, and
	// clients look there for a project's settings.
	WorkDir string
	// Workspace is the root of the source tree, if it is known.
	Workspace string
	// Languages limits the run; empty means all that the release has.
	Languages       []string
	DryRun          bool
	AllowSourceOnly bool
	// PluginsElsewhere names the plugins that users are meant to get otherwise than this run would say.
	PluginsElsewhere []string
	// Verify tries the artifacts first, as a pulumi_sdk_test does.
	Verify  bool
	Schemas Schemas
	// Flags are the values of the ecosystems' own flags, by name.
	Flags map[string]string
}

// Publish uploads what the registries lack, and says on log what it does. A published
// version cannot be taken back, so all that can be refused is refused before the first upload.
func Publish(ctx context.Context, options PublishOptions, log io.Writer) error {
	dir, err := filepath.Abs(options.Release)
	if err != nil {
		return err
	}
	manifest, err := Open(dir)
	if err != nil {
		return err
	}
	artifacts, err := choose(manifest.Artifacts, options.Languages)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "publish")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	// An SDK is of no use until its plugin can be had.
	all := append(pluginArtifacts(manifest), artifacts...)
	uploads, err := plan(ctx, dir, all, options, ecosystem.Clients{WorkDir: options.WorkDir, Scratch: scratch, Log: log})
	if err != nil {
		return err
	}
	if options.Verify {
		if err := errors.Join(verifyPlugins(ctx, dir, manifest.Plugins, log), verify(ctx, dir, artifacts, options.Schemas, "--languages", log)); err != nil {
			return refused([]error{err})
		}
	}
	for i, u := range uploads {
		if options.DryRun {
			report(log, "would publish", u.missing...)
			continue
		}
		err := u.run(ctx, log)
		isLast := i+1 == len(uploads) || uploads[i+1].language() != u.language()
		if finisher, finishes := u.registry.(ecosystem.Finisher); finishes && isLast && err == nil {
			err = finisher.Finish(ctx)
		}
		if err != nil {
			return fmt.Errorf("%w\nRun the same command again once that is fixed; it skips what is already there", err)
		}
	}
	return nil
}

func pluginArtifacts(manifest *pb.Release) (artifacts []*pb.ReleaseArtifact) {
	for _, p := range manifest.Plugins {
		artifacts = append(artifacts, &pb.ReleaseArtifact{
			Package: p.Name, Version: p.Version, PlaceholderVersion: p.PlaceholderVersion, Language: pluginarchive.Folder, Files: p.Files,
		})
	}
	return artifacts
}

func choose(artifacts []*pb.ReleaseArtifact, languages []string) ([]*pb.ReleaseArtifact, error) {
	var available []string
	for _, artifact := range artifacts {
		if !slices.Contains(available, artifact.Language) {
			available = append(available, artifact.Language)
		}
	}
	for _, language := range languages {
		if !slices.Contains(available, language) {
			return nil, fmt.Errorf("--languages names %q, but the release has only %s", language, strings.Join(available, ", "))
		}
	}
	return slices.DeleteFunc(artifacts, func(artifact *pb.ReleaseArtifact) bool {
		return len(languages) > 0 && !slices.Contains(languages, artifact.Language)
	}), nil
}
