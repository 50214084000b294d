// Package publish uploads a release through each ecosystem's own client. The
// clients find their registries and credentials in the user's settings; this
// package never sees a credential.
//
// A published version cannot be taken back, so everything that can be refused
// is refused before the first upload.
package publish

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
	"rules_pulumi_codegen/tools/internal/release"
)

// Options say what to publish, and where.
type Options struct {
	// Release is the release directory.
	Release string
	// WorkDir is where the user stands. Relative folders start there, and
	// clients look there for a project's settings.
	WorkDir string
	// Languages limits the run; empty means all that the release has.
	Languages       []string
	DryRun          bool
	AllowSourceOnly bool

	NpmTag          string
	GoProxy         string
	MavenRepository string
	MavenServerID   string
	NuGetSource     string
}

// A registry is where one language's artifacts go.
type registry interface {
	// order picks the files to upload out of an artifact's, and sorts them so
	// that clients find the version only once it is whole.
	order(files []file) []file
	lookUp(ctx context.Context, f file) (presence, error)
	upload(ctx context.Context, f file) error
}

type presence int

const (
	absent presence = iota
	identical
	different
)

func presenceOf(same bool) presence {
	if same {
		return identical
	}
	return different
}

// A file is one file of the release.
type file struct {
	*pb.ReleaseFile
	artifact *pb.ReleaseArtifact
	// local is its absolute path.
	local string
}

var registries = map[string]func(Options, clients) (registry, error){
	"dotnet": newNuGet,
	"go":     newGoProxy,
	"java":   newMaven,
	"nodejs": newNpm,
	"python": newPyPI,
}

// Run publishes what the registries lack, and says on log what it does.
func Run(ctx context.Context, options Options, log io.Writer) error {
	dir, err := filepath.Abs(options.Release)
	if err != nil {
		return err
	}
	manifest, err := release.Open(dir)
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
	targets := map[string]registry{}
	for _, artifact := range artifacts {
		refusals = append(refusals, refuse(artifact, options.AllowSourceOnly))
		if _, seen := targets[artifact.Language]; !seen {
			targets[artifact.Language], err = openRegistry(artifact.Language, options, clients{options.WorkDir, scratch})
			refusals = append(refusals, err)
		}
	}
	if err := refused(refusals); err != nil {
		return err
	}

	var files []file
	for _, artifact := range artifacts {
		var own []file
		for _, f := range artifact.Files {
			own = append(own, file{f, artifact, filepath.Join(dir, filepath.FromSlash(f.Path))})
		}
		files = append(files, targets[artifact.Language].order(own)...)
	}
	missing, err := findMissing(ctx, targets, files, log)
	if err != nil {
		return err
	}
	for _, f := range missing {
		if options.DryRun {
			fmt.Fprintln(log, "would publish", f.Path)
			continue
		}
		if err := targets[f.artifact.Language].upload(ctx, f); err != nil {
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

func openRegistry(language string, options Options, c clients) (registry, error) {
	open, known := registries[language]
	if !known {
		return nil, fmt.Errorf("no client is known for %s; leave it out with --languages", language)
	}
	return open(options, c)
}

func findMissing(ctx context.Context, targets map[string]registry, files []file, log io.Writer) ([]file, error) {
	var missing []file
	var conflicts []error
	for _, f := range files {
		switch found, err := targets[f.artifact.Language].lookUp(ctx, f); {
		case err != nil:
			return nil, refused([]error{fmt.Errorf("looking for %s: %w", f.Path, err)})
		case found == absent:
			missing = append(missing, f)
		case found == identical:
			fmt.Fprintln(log, "already published", f.Path)
		default:
			conflicts = append(conflicts, fmt.Errorf("%s is already published with different bytes; release %s under a new version", f.Path, f.artifact.Package))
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

// endingIn returns the files whose names end in one of the suffixes, in the
// order of the suffixes.
func endingIn(files []file, suffixes ...string) []file {
	var chosen []file
	for _, suffix := range suffixes {
		for _, f := range files {
			if strings.HasSuffix(f.Path, suffix) {
				chosen = append(chosen, f)
			}
		}
	}
	return chosen
}
