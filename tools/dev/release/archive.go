package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// sourceBuild starts the part of MODULE.bazel that needs rules_go and Gazelle, and runs to its end.
const sourceBuild = `(?s)# What follows builds the tool from source\..*`

const peersAndVendored = `use_repo(peers, "bazel_gazelle", "com_github_bazelbuild_buildtools", "io_bazel_rules_go")

vendored = use_extension("//rules/private/toolchain:vendored_modules.bzl", "vendored_modules")
use_repo(
    vendored,
%s)
`

// blank is a pattern in a file, and what takes its place.
type blank struct{ file, pattern, filled string }

// releaseBlanks fills in the version and the prebuilt tools.
func releaseBlanks(version string, tools map[string]map[string]asset) []blank {
	table := "PREBUILT_TOOLS = {\n"
	for _, platform := range slices.Sorted(maps.Keys(tools)) {
		table += fmt.Sprintf("    %q: {\n", platform)
		for _, name := range slices.Sorted(maps.Keys(tools[platform])) {
			table += fmt.Sprintf("        %q: (%q, %q),\n", name, tools[platform][name].url, tools[platform][name].integrity)
		}
		table += "    },\n"
	}
	return []blank{
		{"MODULE.bazel", `version = ""`, fmt.Sprintf("version = %q", version)},
		{"rules/private/toolchain/prebuilt.bzl", "PREBUILT_TOOLS = {}", table + "}"},
	}
}

// leanBlanks drops the module's dependencies on rules_go and Gazelle.
func leanBlanks(vendored fileset.Files) []blank {
	var repositories []string
	for _, name := range vendored.Names() {
		repositories = append(repositories, fmt.Sprintf("    %q,\n", strings.Split(name, "/")[1]))
	}
	return []blank{
		{"MODULE.bazel", sourceBuild, fmt.Sprintf(peersAndVendored, strings.Join(slices.Compact(repositories), ""))},
		{"rules/private/toolchain/prebuilt.bzl", "BUILDS_FROM_SOURCE = True", "BUILDS_FROM_SOURCE = False"},
	}
}

// stampArchive compresses a tar file of the sources, with blanks filled in, some files added, and without the slow tests.
func stampArchive(source []byte, blanks []blank, added fileset.Files) ([]byte, error) {
	blanks = slices.Clone(blanks)
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	w := tar.NewWriter(compressed)
	write := func(header tar.Header, content []byte) error {
		header.Size = int64(len(content))
		if err := w.WriteHeader(&header); err != nil {
			return err
		}
		_, err := w.Write(content)
		return err
	}
	var last tar.Header
	err := eachFile(source, func(header *tar.Header, content []byte) error {
		if strings.HasPrefix(header.Name, "tests/") {
			return nil
		}
		blanks = slices.DeleteFunc(blanks, func(b blank) bool {
			if b.file != header.Name {
				return false
			}
			at := regexp.MustCompile(b.pattern).FindIndex(content)
			if at != nil {
				content = slices.Replace(content, at[0], at[1], []byte(b.filled)...)
			}
			return at != nil
		})
		last = *header
		return write(last, content)
	})
	for _, name := range added.Names() {
		err = errors.Join(err, write(tar.Header{Name: name, Mode: 0o644, ModTime: last.ModTime}, added[name]))
	}
	for _, b := range blanks {
		err = errors.Join(err, fmt.Errorf("%s has no `%s` to fill in", b.file, b.pattern))
	}
	if err := errors.Join(err, w.Close(), compressed.Close()); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

func extract(source []byte, dir string) error {
	files := fileset.Files{}
	err := eachFile(source, func(header *tar.Header, content []byte) error {
		files[header.Name] = content
		return nil
	})
	if err != nil {
		return err
	}
	return files.WriteTo(dir)
}

func eachFile(source []byte, visit func(*tar.Header, []byte) error) error {
	for r := tar.NewReader(bytes.NewReader(source)); ; {
		header, err := r.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if header.Typeflag != tar.TypeReg {
			continue
		}
		content, err := io.ReadAll(r)
		if err != nil {
			return err
		}
		if err := visit(header, content); err != nil {
			return err
		}
	}
}
