package pypi

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"strings"
)

// registry reads with pip and writes with twine.
type registry struct{ ecosystem.Clients }

// PublishFlags implements ecosystem.Publisher.
func (Language) PublishFlags() []ecosystem.Flag { return nil }

// OpenRegistry implements ecosystem.Publisher.
func (Language) OpenRegistry(_ map[string]string, c ecosystem.Clients) (ecosystem.Registry, error) {
	return registry{c}, c.Need("python", "pip", "twine")
}

func (registry) Order(files []ecosystem.File) []ecosystem.File {
	return ecosystem.EndingIn(files, ".whl", ".tar.gz")
}

var reportedDigest = regexp.MustCompile(`Got +([0-9a-f]{64})`)

// LookUp asks pip for the file under a digest that nothing has. pip then names
// the real one and stops, where a download that succeeded would go on to run
// the build script of an sdist.
func (p registry) LookUp(ctx context.Context, f ecosystem.File) (ecosystem.Presence, error) {
	dir, err := p.NewFolder()
	if err != nil {
		return ecosystem.Absent, err
	}
	requirements := filepath.Join(dir, "requirements.txt")
	line := fmt.Sprintf("%s==%s --hash=sha256:%064d\n", f.Artifact.RegistryName, f.Artifact.RegistryVersion, 0)
	if err := os.WriteFile(requirements, []byte(line), 0o644); err != nil {
		return ecosystem.Absent, err
	}
	format := "--no-binary=:all:"
	if strings.HasSuffix(f.Path, ".whl") {
		format = "--only-binary=:all:"
	}
	_, err = p.Run(ctx, "pip", "download", format, "--no-deps", "--no-cache-dir", "--no-input", "--ignore-requires-python",
		"--disable-pip-version-check", "--dest", dir, "--requirement", requirements)
	if err == nil {
		return ecosystem.Absent, fmt.Errorf("pip did not check the digest of %s", f.Artifact.RegistryName)
	}
	if match := reportedDigest.FindStringSubmatch(err.Error()); match != nil {
		return ecosystem.PresenceOf(match[1] == f.Sha256), nil
	}
	// pip also finds no distribution when it cannot reach the index.
	if strings.Contains(err.Error(), "No matching distribution found") && !strings.Contains(err.Error(), "Retrying (Retry(total=0") {
		return ecosystem.Absent, nil
	}
	return ecosystem.Absent, err
}

func (p registry) Upload(ctx context.Context, f ecosystem.File) error {
	_, err := p.Run(ctx, "twine", "upload", "--non-interactive", "--disable-progress-bar", f.Local)
	return err
}

// CheckPublishable implements ecosystem.PublishChecker. Only a generated SDK,
// which has a schema, picks a plugin by its version.
func (Language) CheckPublishable(artifact *pb.ReleaseArtifact) error {
	if read := readBack(artifact.RegistryVersion); artifact.SchemaSha256 != "" && read != artifact.Version {
		return fmt.Errorf("the Python SDK of %s %s would ask for plugin version %s; use a version such as 1.2.3, 1.2.3-alpha.4 or 1.2.3-rc.1",
			artifact.Package, artifact.Version, read)
	}
	return nil
}
