package publish

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// pypi reads with pip and writes with twine.
type pypi struct{ clients }

func newPyPI(_ Options, c clients) (registry, error) {
	return pypi{c}, c.need("python", "pip", "twine")
}

func (pypi) order(files []file) []file { return endingIn(files, ".whl", ".tar.gz") }

var reportedDigest = regexp.MustCompile(`Got +([0-9a-f]{64})`)

// lookUp asks pip for the file under a digest that nothing has. pip then names
// the real one and stops, where a download that succeeded would go on to run
// the build script of an sdist.
func (p pypi) lookUp(ctx context.Context, f file) (presence, error) {
	dir, err := p.newFolder()
	if err != nil {
		return absent, err
	}
	requirements := filepath.Join(dir, "requirements.txt")
	line := fmt.Sprintf("%s==%s --hash=sha256:%064d\n", f.artifact.RegistryName, f.artifact.RegistryVersion, 0)
	if err := os.WriteFile(requirements, []byte(line), 0o644); err != nil {
		return absent, err
	}
	format := "--no-binary=:all:"
	if strings.HasSuffix(f.Path, ".whl") {
		format = "--only-binary=:all:"
	}
	_, err = p.run(ctx, "pip", "download", format, "--no-deps", "--no-cache-dir", "--no-input", "--ignore-requires-python",
		"--disable-pip-version-check", "--dest", dir, "--requirement", requirements)
	if err == nil {
		return absent, fmt.Errorf("pip did not check the digest of %s", f.artifact.RegistryName)
	}
	if match := reportedDigest.FindStringSubmatch(err.Error()); match != nil {
		return presenceOf(match[1] == f.Sha256), nil
	}
	// pip also finds no distribution when it cannot reach the index.
	if strings.Contains(err.Error(), "No matching distribution found") && !strings.Contains(err.Error(), "Retrying (Retry(total=0") {
		return absent, nil
	}
	return absent, err
}

func (p pypi) upload(ctx context.Context, f file) error {
	_, err := p.run(ctx, "twine", "upload", "--non-interactive", "--disable-progress-bar", f.local)
	return err
}
