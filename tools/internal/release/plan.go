package release

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/builtin"
)

// upload is one artifact on its way to its registry.
type upload struct {
	registry       ecosystem.Registry
	files, missing []ecosystem.File
}

// plan returns the uploads that are left to do, or every reason that is known against them.
func plan(ctx context.Context, dir string, artifacts []*pb.ReleaseArtifact, options PublishOptions, clients ecosystem.Clients) ([]upload, error) {
	refusals := refuseEarly(ctx, artifacts, options, clients)
	registries := map[string]ecosystem.Registry{}
	for _, artifact := range artifacts {
		if _, seen := registries[artifact.Language]; !seen {
			var err error
			registries[artifact.Language], err = openRegistry(artifact.Language, options.Flags, clients)
			refusals = append(refusals, err)
		}
	}
	if err := refused(refusals); err != nil {
		return nil, err
	}

	var uploads []upload
	for _, artifact := range artifacts {
		u := upload{registry: registries[artifact.Language]}
		for _, f := range artifact.Files {
			u.files = append(u.files, ecosystem.File{ReleaseFile: f, Artifact: artifact, Local: filepath.Join(dir, filepath.FromSlash(f.Path))})
		}
		u.files = u.registry.Order(u.files)
		for _, f := range u.files {
			switch found, err := u.registry.LookUp(ctx, f); {
			case err != nil:
				return nil, refused(append(refusals, fmt.Errorf("looking for %s: %w", f.Path, err)))
			case found == ecosystem.Absent:
				u.missing = append(u.missing, f)
			case found == ecosystem.Identical:
				report(clients.Log, "already published", f)
			case found == ecosystem.Staged:
				report(clients.Log, "already staged", f)
			default:
				refusals = append(refusals, fmt.Errorf("%s is already published with different bytes; release %s under a new version", f.Path, artifact.Package))
			}
		}
		if u.missing == nil {
			continue
		}
		if vetter, vets := u.registry.(ecosystem.Vetter); vets {
			refusals = append(refusals, vetter.Vet(ctx, u.files))
		}
		if _, whole := u.registry.(ecosystem.Bundler); whole && len(u.missing) < len(u.files) {
			refusals = append(refusals, fmt.Errorf("%s is published without %s, and the registry lets nobody add a file to it; if it has only just been published, try again later", artifact.RegistryName, u.missing[0].Path))
		}
		uploads = append(uploads, u)
	}
	return uploads, refused(refusals)
}

func (u upload) language() string { return u.files[0].Artifact.Language }

func (u upload) run(ctx context.Context, log io.Writer) error {
	if bundler, whole := u.registry.(ecosystem.Bundler); whole {
		if err := bundler.UploadTogether(ctx, u.files); err != nil {
			return fmt.Errorf("publishing %s: %w", u.files[0].Artifact.RegistryName, err)
		}
		report(log, "published", u.files...)
		return nil
	}
	done := "published"
	if reviewed, can := u.registry.(ecosystem.Reviewed); can && reviewed.AwaitsApproval() {
		done = "staged"
	}
	for _, f := range u.missing {
		if err := u.registry.Upload(ctx, f); err != nil {
			return fmt.Errorf("publishing %s: %w", f.Path, err)
		}
		report(log, done, f)
	}
	return nil
}

func report(log io.Writer, what string, files ...ecosystem.File) {
	for _, f := range files {
		fmt.Fprintln(log, what, f.Path)
	}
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
	publisher, known := builtin.Publishers()[language]
	if !known {
		return nil, fmt.Errorf("the rules cannot publish %s packages; leave that language out with --languages", language)
	}
	return publisher.OpenRegistry(flags, clients)
}
