package npm

import (
	"bytes"
	"context"
	"crypto/sha1"
	"crypto/sha512"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"strings"
)

type registry struct {
	ecosystem.Clients
	tag string
}

// PublishFlags implements ecosystem.Publisher.
func (Language) PublishFlags() []ecosystem.Flag {
	return []ecosystem.Flag{
		{Name: "npm-tag", Usage: `the dist-tag; without it a prerelease gets "next"`},
	}
}

// OpenRegistry implements ecosystem.Publisher.
func (Language) OpenRegistry(flags map[string]string, c ecosystem.Clients) (ecosystem.Registry, error) {
	return registry{c, flags["npm-tag"]}, c.Need("nodejs", "npm")
}

func (registry) Order(files []ecosystem.File) []ecosystem.File {
	return ecosystem.EndingIn(files, ".tgz")
}

func (n registry) LookUp(ctx context.Context, f ecosystem.File) (ecosystem.Presence, error) {
	output, err := n.Run(ctx, "npm", "view", "--json", "--prefer-online", "--", f.Artifact.RegistryName+"@"+f.Artifact.RegistryVersion, "dist")
	var answer struct {
		Integrity, Shasum string
		Error             struct{ Code string }
	}
	parseErr := json.Unmarshal(output, &answer)
	switch {
	// Older clients answer with nothing for a package that lacks only the version.
	case answer.Error.Code == "E404", err == nil && len(bytes.TrimSpace(output)) == 0:
		return ecosystem.Absent, nil
	case err != nil:
		return ecosystem.Absent, err
	case parseErr != nil:
		return ecosystem.Absent, fmt.Errorf("npm view: %w", parseErr)
	}

	tarball, err := os.ReadFile(f.Local)
	if err != nil {
		return ecosystem.Absent, err
	}
	if !strings.Contains(answer.Integrity, "sha512-") {
		return ecosystem.PresenceOf(answer.Shasum == fmt.Sprintf("%x", sha1.Sum(tarball))), nil
	}
	sum := sha512.Sum512(tarball)
	return ecosystem.PresenceOf(strings.Contains(answer.Integrity, "sha512-"+base64.StdEncoding.EncodeToString(sum[:]))), nil
}

func (n registry) Upload(ctx context.Context, f ecosystem.File) error {
	args := []string{"publish", f.Local, "--ignore-scripts"}
	withoutBuild, _, _ := strings.Cut(f.Artifact.RegistryVersion, "+")
	if n.tag != "" {
		args = append(args, "--tag="+n.tag)
	} else if strings.Contains(withoutBuild, "-") {
		args = append(args, "--tag=next") // A prerelease must not become "latest".
	}
	_, err := n.Run(ctx, "npm", args...)
	return err
}
