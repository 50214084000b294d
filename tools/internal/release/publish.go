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
	"rules_pulumi_codegen/tools/internal/ecosystems"
)

// PublishOptions say what to publish, and where.
type PublishOptions struct {
	// Release is the release directory.
	Release string
	// WorkDir is where the user stands. Relative folders start there, and
	// clients look there for a project's settings.
	WorkDir string
	// Languages limits the run; empty means all that the release has.
	Languages       []string
	DryRun          bool
	AllowSourceOnly bool
	// Verify tries the artifacts first, as a pulumi_sdk_test does.
	Verify bool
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

	var refusals []error
	targets := map[string]ecosystem.Registry{}
	for _, artifact := range artifacts {
		refusals = append(refusals, refuse(artifact, options.AllowSourceOnly))
		if _, seen := targets[artifact.Language]; !seen {
			targets[artifact.Language], err = openRegistry(artifact.Language, options.Flags, ecosystem.Clients{WorkDir: options.WorkDir, Scratch: scratch})
			refusals = append(refusals, err)
		}
	}
	if err := refused(refusals); err != nil {
		return err
	}

	var files []ecosystem.File
	for _, artifact := range artifacts {
		var own []ecosystem.File
		for _, f := range artifact.Files {
			own = append(own, ecosystem.File{ReleaseFile: f, Artifact: artifact, Local: filepath.Join(dir, filepath.FromSlash(f.Path))})
		}
		files = append(files, targets[artifact.Language].Order(own)...)
	}
	missing, err := findMissing(ctx, targets, files, log)
	if err != nil {
		return err
	}
	if options.Verify {
		if err := verify(ctx, dir, artifacts, "--languages", log); err != nil {
			return refused([]error{err})
		}
	}
	for _, f := range missing {
		if options.DryRun {
			fmt.Fprintln(log, "would publish", f.Path)
			continue
		}
		if err := targets[f.Artifact.Language].Upload(ctx, f); err != nil {
			return fmt.Errorf("publishing %s: %w\nRun the same command again once that is mended; it skips what is already there", f.Path, err)
		}
		fmt.Fprintln(log, "published", f.Path)
	}
	return nil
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

func findMissing(ctx context.Context, targets map[string]ecosystem.Registry, files []ecosystem.File, log io.Writer) ([]ecosystem.File, error) {
	var missing []ecosystem.File
	var conflicts []error
	for _, f := range files {
		switch found, err := targets[f.Artifact.Language].LookUp(ctx, f); {
		case err != nil:
			return nil, refused([]error{fmt.Errorf("looking for %s: %w", f.Path, err)})
		case found == ecosystem.Absent:
			missing = append(missing, f)
		case found == ecosystem.Identical:
			fmt.Fprintln(log, "already published", f.Path)
		default:
			conflicts = append(conflicts, fmt.Errorf("%s is already published with different bytes; release %s under a new version", f.Path, f.Artifact.Package))
		}
	}
	return missing, refused(conflicts)
}

// refused joins the reasons that are not nil, each once.
func refused(reasons []error) error {
	var lines []string
	for _, reason := range reasons {
		if reason != nil && !slices.Contains(lines, reason.Error()) {
			lines = append(lines, reason.Error())
		}
	}
	if len(lines) == 0 {
		return nil
	}
	return errors.New("nothing was published:\n" + strings.Join(lines, "\n"))
}

func openRegistry(language string, flags map[string]string, clients ecosystem.Clients) (ecosystem.Registry, error) {
	publisher, known := ecosystems.Packagers[language]
	if !known {
		return nil, fmt.Errorf("no client is known for %s; leave it out with --languages", language)
	}
	return publisher.OpenRegistry(flags, clients)
}

// refuse returns why an artifact must not be published, if it must not.
func refuse(artifact *pb.ReleaseArtifact, allowSourceOnly bool) error {
	switch {
	case artifact.PlaceholderVersion:
		return fmt.Errorf("%s has the placeholder version %s; build with --stamp, or set its version_flag", artifact.Package, artifact.Version)
	case artifact.SourceOnly && !allowSourceOnly:
		return fmt.Errorf("the %s package %s holds no compiled code; leave %[1]s out with --languages, or pass --allow-source-only",
			artifact.Language, artifact.RegistryName)
	}
	if checker, found := ecosystems.Packagers[artifact.Language].(ecosystem.PublishChecker); found {
		return checker.CheckPublishable(artifact)
	}
	return nil
}
