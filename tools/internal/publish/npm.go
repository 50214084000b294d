package publish

import (
	"bytes"
	"context"
	"crypto/sha1"
	"crypto/sha512"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"strings"
)

type npm struct {
	clients
	tag string
}

func newNpm(options Options, c clients) (registry, error) {
	return npm{c, options.NpmTag}, c.need("nodejs", "npm")
}

func (npm) order(files []file) []file { return endingIn(files, ".tgz") }

func (n npm) lookUp(ctx context.Context, f file) (presence, error) {
	output, err := n.run(ctx, "npm", "view", "--json", "--prefer-online", "--", f.artifact.RegistryName+"@"+f.artifact.RegistryVersion, "dist")
	var answer struct {
		Integrity, Shasum string
		Error             struct{ Code string }
	}
	parseErr := json.Unmarshal(output, &answer)
	switch {
	// Older clients answer with nothing for a package that lacks only the version.
	case answer.Error.Code == "E404", err == nil && len(bytes.TrimSpace(output)) == 0:
		return absent, nil
	case err != nil:
		return absent, err
	case parseErr != nil:
		return absent, fmt.Errorf("npm view: %w", parseErr)
	}

	tarball, err := os.ReadFile(f.local)
	if err != nil {
		return absent, err
	}
	if !strings.Contains(answer.Integrity, "sha512-") {
		return presenceOf(answer.Shasum == fmt.Sprintf("%x", sha1.Sum(tarball))), nil
	}
	sum := sha512.Sum512(tarball)
	return presenceOf(strings.Contains(answer.Integrity, "sha512-"+base64.StdEncoding.EncodeToString(sum[:]))), nil
}

func (n npm) upload(ctx context.Context, f file) error {
	args := []string{"publish", f.local, "--ignore-scripts"}
	withoutBuild, _, _ := strings.Cut(f.artifact.RegistryVersion, "+")
	if n.tag != "" {
		args = append(args, "--tag="+n.tag)
	} else if strings.Contains(withoutBuild, "-") {
		args = append(args, "--tag=next") // A prerelease must not become "latest".
	}
	_, err := n.run(ctx, "npm", args...)
	return err
}
