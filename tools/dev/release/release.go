package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"log"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/dev/internal/patches"
	"rules_pulumi_codegen/tools/internal/base/fileset"

	"github.com/blang/semver"
)

const moduleName = "rules_pulumi_codegen"

// allPlatforms are the keys of PLATFORMS in rules/private/common/platforms.bzl.
var allPlatforms = []string{"darwin_amd64", "darwin_arm64", "linux_amd64", "linux_arm64", "windows_amd64", "windows_arm64"}

const notes = "In `MODULE.bazel`:\n\n```starlark\n" + `bazel_dep(name = %[1]q, version = %[2]q)
archive_override(
    module_name = %[1]q,
    integrity = %[3]q,
    urls = [%[4]q],
)
` + "```\n\nOn a platform without a prebuilt tool, take %[5]s, with the integrity `%[6]s`.\n"

type release struct {
	version, baseURL, out string
	platforms             []string
}

// asset is a file of the release.
type asset struct {
	url, integrity string
}

func (r release) check() error {
	if _, err := semver.Parse(r.version); err != nil {
		return fmt.Errorf("-version %q must be a version such as 1.2.3: %w", r.version, err)
	}
	if base, err := url.Parse(r.baseURL); err != nil || !base.IsAbs() || base.RawQuery != "" || base.Fragment != "" {
		return fmt.Errorf("-base-url %q must be the absolute URL of a folder", r.baseURL)
	}
	if r.out == "" {
		return errors.New("-out must name a folder")
	}
	for _, platform := range r.platforms {
		if !slices.Contains(allPlatforms, platform) {
			return fmt.Errorf("-platforms: %q is not one of %s", platform, strings.Join(allPlatforms, ", "))
		}
	}
	return nil
}

func (r release) build(stdout io.Writer) error {
	if err := r.check(); err != nil {
		return err
	}
	top, err := run(exec.Command("git", "rev-parse", "--show-toplevel"))
	if err != nil {
		return err
	}
	source, err := run(exec.Command("git", "-C", strings.TrimSpace(string(top)), "-c", "tar.umask=022", "-c", "core.autocrlf=false", "archive", "HEAD"))
	if err != nil {
		return err
	}
	// The binaries come from the archive's own sources, whatever else the work tree holds.
	dir, err := os.MkdirTemp("", moduleName)
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := extract(source, dir); err != nil {
		return err
	}

	if err := patches.Refresh(dir); err != nil {
		return err
	}
	tools := map[string]map[string]asset{}
	for _, platform := range r.platforms {
		if tools[platform], err = r.buildTools(dir, platform); err != nil {
			return err
		}
	}
	vendored, err := vendor(dir)
	if err != nil {
		return err
	}
	blanks := releaseBlanks(r.version, tools)
	archive, err := r.writeArchive("", source, slices.Concat(blanks, leanBlanks(vendored)), vendored)
	if err != nil {
		return err
	}
	withSources, err := r.writeArchive("-source", source, blanks, nil)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(stdout, notes, moduleName, r.version, archive.integrity, archive.url, withSources.url, withSources.integrity)
	return err
}

func (r release) writeArchive(suffix string, source []byte, blanks []blank, added fileset.Files) (asset, error) {
	content, err := stampArchive(source, blanks, added)
	if err != nil {
		return asset{}, err
	}
	return r.write(fmt.Sprintf("%s-v%s%s.tar.gz", moduleName, r.version, suffix), content)
}

// buildTools returns the binaries by their names.
func (r release) buildTools(root, platform string) (tools map[string]asset, err error) {
	tools = map[string]asset{}
	for _, name := range []string{"codegen", "generator"} {
		if tools[name], err = r.buildTool(root, name, platform); err != nil {
			return nil, err
		}
	}
	return tools, nil
}

func (r release) buildTool(root, name, platform string) (asset, error) {
	dir := filepath.Join(root, "tools", "cmd", name)
	log.Printf("building %s for %s", name, platform)
	goos, goarch, _ := strings.Cut(platform, "_")
	name += "-" + platform
	if goos == "windows" {
		name += ".exe"
	}
	build := exec.Command("go", "build", "-trimpath", "-gcflags=all=-dwarf=false", "-buildvcs=false", "-ldflags=-s -w", "-o", name, ".")
	build.Dir = dir
	build.Env = append(build.Environ(), "CGO_ENABLED=0", "GOWORK="+filepath.Join(root, "go.work"), "GOOS="+goos, "GOARCH="+goarch, "GOAMD64=v1", "GOARM64=v8.0")
	if _, err := run(build); err != nil {
		return asset{}, err
	}
	content, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		return asset{}, err
	}
	return r.write(name, content)
}

func (r release) write(name string, content []byte) (asset, error) {
	address, err := url.JoinPath(r.baseURL, name)
	if err != nil {
		return asset{}, err
	}
	if err := os.MkdirAll(r.out, 0o755); err != nil {
		return asset{}, err
	}
	digest := sha256.Sum256(content)
	return asset{address, "sha256-" + base64.StdEncoding.EncodeToString(digest[:])}, os.WriteFile(filepath.Join(r.out, name), content, 0o644)
}

func run(cmd *exec.Cmd) ([]byte, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", strings.Join(cmd.Args, " "), err, &stderr)
	}
	return out, nil
}
