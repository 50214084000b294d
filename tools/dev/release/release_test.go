package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"regexp"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

func TestBadFlagsAreRefused(t *testing.T) {
	for want, change := range map[string]func(*release){
		`-version "v1.2.3"`:       func(r *release) { r.version = "v1.2.3" },
		`-base-url "example.com"`: func(r *release) { r.baseURL = "example.com" },
		`-base-url "https://a?b"`: func(r *release) { r.baseURL = "https://a?b" },
		"-out":                    func(r *release) { r.out = "" },
		`"linux_386" is not one`:  func(r *release) { r.platforms = []string{"linux_386"} },
	} {
		r := release{version: "1.2.3", baseURL: "https://example.com/v1.2.3", out: "out", platforms: allPlatforms}
		require.NoError(t, r.check())
		change(&r)
		require.ErrorContains(t, r.check(), want)
	}
}

func TestPlatformsAreThoseOfTheToolchains(t *testing.T) {
	table, err := os.ReadFile("../../../rules/private/common/platforms.bzl")
	require.NoError(t, err)
	var platforms []string
	for _, match := range regexp.MustCompile(`"(\w+)": _platform`).FindAllSubmatch(table, -1) {
		platforms = append(platforms, string(match[1]))
	}
	require.Equal(t, allPlatforms, platforms)
}

func tarOf(t *testing.T, files fstest.MapFS) []byte {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	require.NoError(t, w.AddFS(files))
	require.NoError(t, w.Close())
	return out.Bytes()
}

func TestStampArchive(t *testing.T) {
	files := fstest.MapFS{
		"MODULE.bazel":                         {Data: []byte(`module(version = "")`), Mode: 0o644},
		"rules/private/toolchain/prebuilt.bzl": {Data: []byte("PREBUILT_TOOLS = {}"), Mode: 0o644},
		"tests/go.mod":                         {},
		"tools/bazel":                          {Data: []byte("#!"), Mode: 0o755},
	}
	tools := map[string]map[string]asset{"linux_arm64": {"codegen": {`https://example.com/"`, "sha256-x"}}}
	stamped, err := stampArchive(tarOf(t, files), releaseBlanks("1.2.3", tools), fileset.Files{"vendored/a/LICENSE": []byte("Free")})
	require.NoError(t, err)
	r, err := gzip.NewReader(bytes.NewReader(stamped))
	require.NoError(t, err)
	plain, err := io.ReadAll(r)
	require.NoError(t, err)
	got := fstest.MapFS{}
	require.NoError(t, eachFile(plain, func(header *tar.Header, content []byte) error {
		got[header.Name] = &fstest.MapFile{Data: content, Mode: header.FileInfo().Mode()}
		return nil
	}))
	require.Equal(t, fstest.MapFS{
		"MODULE.bazel": {Data: []byte(`module(version = "1.2.3")`), Mode: 0o644},
		"rules/private/toolchain/prebuilt.bzl": {Data: []byte(`PREBUILT_TOOLS = {
    "linux_arm64": {
        "codegen": ("https://example.com/\"", "sha256-x"),
    },
}`), Mode: 0o644},
		"tools/bazel":        files["tools/bazel"],
		"vendored/a/LICENSE": {Data: []byte("Free"), Mode: 0o644},
	}, got)

	files["MODULE.bazel"].Data = []byte(`module(version = "1.0.0")`)
	_, err = stampArchive(tarOf(t, files), releaseBlanks("1.2.3", nil), nil)
	require.EqualError(t, err, "MODULE.bazel has no `version = \"\"` to fill in")
}
