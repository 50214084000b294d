package main

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/bazelbuild/buildtools/build"
	"github.com/bazelbuild/buildtools/labels"

	"rules_pulumi_codegen/tools/dev/internal/generated"
)

const (
	marker = "# tools/tidy writes the rest of this file.\n"
	// peer is no dependency of this module, so a wildcard must not reach it.
	peer = "@aspect_rules_js"
)

// foreignLibraries has those that are not named after their file.
var foreignLibraries = map[string]string{
	"@rules_java//java/common:java_common.bzl": "@rules_java//java/common",
	"@rules_java//java/common:java_info.bzl":   "@rules_java//java/common",
	"@rules_python//python:py_binary.bzl":      "@rules_python//python:py_binary_bzl",
	"@rules_python//python:py_info.bzl":        "@rules_python//python:py_info_bzl",
	"@rules_python//python:py_library.bzl":     "@rules_python//python:py_library_bzl",
}

func generate(root fs.FS) (generated.Files, error) {
	files := generated.Files{}
	private, err := fs.Glob(root, "rules/private/*/BUILD.bazel")
	if err != nil {
		return nil, err
	}
	for _, name := range append(private, "rules/BUILD.bazel") {
		dir, visibility := path.Dir(name), "//:__subpackages__"
		if dir == "rules" {
			visibility = "//visibility:public"
		}
		old, err := fs.ReadFile(root, name)
		if err != nil {
			return nil, err
		}
		text, _, found := strings.Cut(string(old), marker)
		if !found {
			return nil, fmt.Errorf("%s lacks the line %q", name, marker)
		}
		text += marker
		sources, err := fs.Glob(root, dir+"/*.bzl")
		if err != nil {
			return nil, err
		}
		for _, source := range sources {
			target, err := library(root, source, visibility)
			if err != nil {
				return nil, err
			}
			text += "\n" + target
		}
		file, err := build.ParseBuild(name, []byte(text))
		if err != nil {
			return nil, err
		}
		files[name] = build.Format(file)
	}
	return files, nil
}

func library(root fs.FS, source, visibility string) (string, error) {
	deps, needsPeer, err := dependencies(root, source)
	text := fmt.Sprintf("bzl_library(name = %q, srcs = [%q], visibility = [%q]", libraryName(path.Base(source)), path.Base(source), visibility)
	if len(deps) > 0 {
		text += `, deps = ["` + strings.Join(deps, `", "`) + `"]`
	}
	if needsPeer {
		text += `, tags = ["manual"]`
	}
	return text + ")\n", err
}

// The suffix keeps the names clear of flags and toolchains.
func libraryName(file string) string { return strings.TrimSuffix(file, ".bzl") + "_bzl" }

func dependencies(root fs.FS, source string) (deps []string, needsPeer bool, err error) {
	data, err := fs.ReadFile(root, source)
	if err != nil {
		return nil, false, err
	}
	file, err := build.ParseBzl(source, data)
	if err != nil {
		return nil, false, err
	}
	for _, statement := range file.Stmt {
		load, isLoad := statement.(*build.LoadStmt)
		if !isLoad {
			continue
		}
		loaded := load.Module.Value
		if strings.HasPrefix(loaded, "@") {
			needsPeer = needsPeer || strings.HasPrefix(loaded, peer)
			if library, found := foreignLibraries[loaded]; found {
				loaded = library
			}
			deps = append(deps, strings.TrimSuffix(loaded, ".bzl"))
			if loaded == "@bazel_gazelle//:deps.bzl" {
				// Gazelle's own library leaves out what it loads from Bazel.
				deps = append(deps, "@bazel_tools//tools:bzl_srcs")
			}
			continue
		}
		label := labels.ParseRelative(loaded, path.Dir(source))
		_, throughIt, err := dependencies(root, path.Join(label.Package, label.Target))
		if err != nil {
			return nil, false, err
		}
		deps, needsPeer = append(deps, libraryName(loaded)), needsPeer || throughIt
	}
	slices.Sort(deps)
	return slices.Compact(deps), needsPeer, nil
}
