package npm

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha1"
	"crypto/sha512"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/blang/semver"

	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// view returns a field of one version of a package, or nil if the registry does not show that version.
func view[T any](ctx context.Context, n registry, f ecosystem.File, version, field string) (*T, error) {
	t, err := n.targetOf(ctx, f)
	if err != nil {
		return nil, err
	}
	output, err := n.ask(ctx, t, "view", "--json", "--prefer-online", "--", t.name+"@"+version, field)
	if output = bytes.TrimSpace(output); err != nil {
		var failure struct{ Error struct{ Code string } }
		if json.Unmarshal(output, &failure) == nil && failure.Error.Code == "E404" {
			return nil, nil
		}
		return nil, err
	}
	// From version 12 on, npm answers with a list. Older ones answer with nothing for a package that lacks only the version.
	if !bytes.HasPrefix(output, []byte("[")) {
		output = slices.Concat([]byte("["), output, []byte("]"))
	}
	var answers []T
	if err := json.Unmarshal(output, &answers); err != nil {
		return nil, fmt.Errorf("npm view: %w", err)
	}
	if len(answers) == 0 {
		return nil, nil
	}
	return &answers[0], nil
}

func (n registry) LookUp(ctx context.Context, f ecosystem.File) (ecosystem.Presence, error) {
	dist, err := view[struct{ Integrity, Shasum string }](ctx, n, f, f.Artifact.RegistryVersion, "dist")
	tarball, readErr := os.ReadFile(f.Local)
	if err := cmp.Or(err, readErr); err != nil {
		return ecosystem.Absent, err
	}
	shasum := fmt.Sprintf("%x", sha1.Sum(tarball))
	if dist == nil {
		return n.lookUpStaged(ctx, f, shasum), nil
	}
	if !strings.Contains(dist.Integrity, "sha512-") {
		return ecosystem.PresenceOf(dist.Shasum == shasum), nil
	}
	sum := sha512.Sum512(tarball)
	return ecosystem.PresenceOf(strings.Contains(dist.Integrity, "sha512-"+base64.StdEncoding.EncodeToString(sum[:]))), nil
}

// lookUpStaged finds nothing under trusted publishing, which may not list staged versions. The upload then tells.
func (n registry) lookUpStaged(ctx context.Context, f ecosystem.File, shasum string) ecosystem.Presence {
	if !n.stages {
		return ecosystem.Absent
	}
	output, _ := n.ask(ctx, n.targets[f.Path], "stage", "list", "--json", "--", f.Artifact.RegistryName)
	var staged []struct{ Version, Shasum string }
	_ = json.Unmarshal(output, &staged)
	for _, item := range staged {
		if item.Version == f.Artifact.RegistryVersion && item.Shasum == shasum {
			return ecosystem.Staged
		} else if item.Version == f.Artifact.RegistryVersion {
			return ecosystem.Different
		}
	}
	return ecosystem.Absent
}

// stagePlaceholder is the public version that the registry gives a package whose first real one is staged.
const stagePlaceholder = "0.0.0-stage"

// latest returns the version that has that tag, or nil if the registry shows none.
func (n registry) latest(ctx context.Context, f ecosystem.File, as login) (*semver.Version, error) {
	latest, err := view[semver.Version](ctx, n, f, "latest", "version")
	if latest != nil && latest.String() == stagePlaceholder {
		return nil, nil
	}
	if latest != nil || err != nil || as != trustedPublisher {
		return latest, err
	}
	// From npm 12.2 on, a trusted publisher may be allowed to read the tags of a package that it cannot see.
	tags, _ := n.ask(ctx, n.targets[f.Path], "dist-tag", "ls", "--", f.Artifact.RegistryName)
	for line := range strings.Lines(string(tags)) {
		if version, found := strings.CutPrefix(strings.TrimSpace(line), "latest: "); found {
			return semver.New(version)
		}
	}
	return nil, nil
}
