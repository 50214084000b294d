package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/schema"
)

const moduleFile = `bazel_dep(name = "rules_pulumi_codegen")
local_path_override(module_name = "rules_pulumi_codegen", path = %q)
register_toolchains("//:all")
`

const rootBuildFile = `load("@rules_pulumi_codegen//rules:toolchain.bzl", "pulumi_generators_toolchain", "pulumi_toolchain")
pulumi_toolchain(name = "built", tool = "codegen")
toolchain(name = "toolchain", toolchain = ":built", toolchain_type = "@rules_pulumi_codegen//rules:toolchain_type")
pulumi_generators_toolchain(name = "built_generators", binary = "generator")
toolchain(name = "generators", toolchain = ":built_generators", toolchain_type = "@rules_pulumi_codegen//rules:generators_toolchain_type")
`

const loadRules = `load("@rules_pulumi_codegen//rules:defs.bzl", "pulumi_schema", "pulumi_sdk")` + "\n"

const sdkBuildFile = loadRules + `pulumi_schema(name = "schema", src = "schema.json", version = %s, shards = %d, visibility = ["//visibility:public"])
pulumi_sdk(name = "sdk", schema = ":schema")
`

// workspace is an outside workspace that uses this checkout's rules and tool.
type workspace struct {
	base, dir, launcher string
	shards, packages    int
}

func newWorkspace(shards int) (*workspace, error) {
	checkout, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	base, err := os.MkdirTemp("", "benchmark")
	if err != nil {
		return nil, err
	}
	w := &workspace{base: base, dir: filepath.Join(base, "workspace"), launcher: filepath.Join(checkout, "tools", "bazel"), shards: shards}
	err = fileset.Files{"MODULE.bazel": fmt.Appendf(nil, moduleFile, checkout), "BUILD.bazel": []byte(rootBuildFile)}.WriteTo(w.dir)
	if err == nil {
		err = w.buildTool()
	}
	if err == nil {
		err = w.warmUp()
	}
	if err != nil {
		w.close()
		return nil, err
	}
	return w, nil
}

// buildTool links it as a release does, which starts faster than with the go command's defaults.
func (w *workspace) buildTool() error {
	build := exec.Command("go", "build", "-ldflags=-s -w", "-o", w.dir+string(filepath.Separator), "./tools/cmd/...")
	build.Env = append(build.Environ(), "CGO_ENABLED=0")
	return execute(build)
}

// warmUp starts the server and fetches the toolchains, on a schema of no size.
func (w *workspace) warmUp() error {
	pkg, err := w.newPackage(&schema.Document{Fields: schema.Object{"name": []byte(`"empty"`), "version": []byte(`"1.0.0"`)}})
	if err == nil {
		_, err = w.build(pkg + ":sdk")
	}
	return err
}

func (w *workspace) close() {
	_ = execute(w.bazel("clean", "--expunge")) // It also stops the server. The figures stand if it fails.
	_ = os.RemoveAll(w.base)
}

func (w *workspace) bazel(args ...string) *exec.Cmd {
	cmd := exec.Command(w.launcher, append([]string{"--nohome_rc", "--output_base=" + filepath.Join(w.base, "output")}, args...)...)
	cmd.Dir = w.dir
	return cmd
}

func (w *workspace) build(args ...string) (sample, error) {
	return measure(w.bazel(append([]string{"build", "--disk_cache=", "--spawn_strategy=sandboxed"}, args...)...), w.base)
}

// newPackage returns a Bazel package that was never built, so nothing of it is cached.
func (w *workspace) newPackage(doc *schema.Document) (string, error) {
	pkg := w.newName()
	return pkg, w.setPackage(pkg, doc)
}

func (w *workspace) newName() string {
	w.packages++
	return fmt.Sprint("p", w.packages)
}

// setPackage moves the schema's version into the BUILD file, and leaves alone a file that is as it should be.
func (w *workspace) setPackage(pkg string, doc *schema.Document) error {
	doc = doc.Clone()
	build := fmt.Appendf(nil, sdkBuildFile, doc.Fields["version"], w.shards)
	delete(doc.Fields, "version")
	files := fileset.Files{"schema.json": doc.Bytes(), "BUILD.bazel": build}
	maps.DeleteFunc(files, func(name string, content []byte) bool {
		current, _ := os.ReadFile(filepath.Join(w.dir, pkg, name)) // A missing file differs.
		return bytes.Equal(current, content)
	})
	return files.WriteTo(filepath.Join(w.dir, pkg))
}

// targets names one target of an SDK for each language.
func targets(sdk, suffix string, languages ...string) []string {
	var labels []string
	for _, language := range languages {
		labels = append(labels, sdk+"."+language+suffix)
	}
	return labels
}
