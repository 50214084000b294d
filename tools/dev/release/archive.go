package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// stampArchive compresses a tar file of the sources, with the version and the prebuilt tools filled
// in and without the slow tests.
func stampArchive(source []byte, version string, tools map[string]map[string]asset) ([]byte, error) {
	table := "PREBUILT_TOOLS = {\n"
	for _, platform := range slices.Sorted(maps.Keys(tools)) {
		table += fmt.Sprintf("    %q: {\n", platform)
		for _, name := range slices.Sorted(maps.Keys(tools[platform])) {
			table += fmt.Sprintf("        %q: (%q, %q),\n", name, tools[platform][name].url, tools[platform][name].integrity)
		}
		table += "    },\n"
	}
	blanks := map[string]struct{ blank, filled string }{
		"MODULE.bazel":               {`version = ""`, fmt.Sprintf("version = %q", version)},
		"rules/private/prebuilt.bzl": {"PREBUILT_TOOLS = {}", table + "}"},
	}

	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	w := tar.NewWriter(compressed)
	err := eachFile(source, func(header *tar.Header, content []byte) error {
		if strings.HasPrefix(header.Name, "tests/") {
			return nil
		}
		if edit, ok := blanks[header.Name]; ok && bytes.Contains(content, []byte(edit.blank)) {
			content = bytes.Replace(content, []byte(edit.blank), []byte(edit.filled), 1)
			header.Size = int64(len(content))
			delete(blanks, header.Name)
		}
		if err := w.WriteHeader(header); err != nil {
			return err
		}
		_, err := w.Write(content)
		return err
	})
	for name, edit := range blanks {
		err = errors.Join(err, fmt.Errorf("%s has no `%s` to fill in", name, edit.blank))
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
