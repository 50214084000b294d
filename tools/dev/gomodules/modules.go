package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"

	"github.com/bazel-contrib/bazel-gazelle/v2/label"
)

// bazelModules are the Go modules that come from a Bazel module, with their repositories' names.
var bazelModules = map[string]string{
	"github.com/bazel-contrib/bazel-gazelle/v2": "bazel_gazelle",
	"github.com/bazelbuild/bazel-gazelle":       "bazel_gazelle",
	"github.com/bazelbuild/buildtools":          "com_github_bazelbuild_buildtools",
	"github.com/bazelbuild/rules_go":            "io_bazel_rules_go",
}

type module struct {
	path, version, sum string
	// direct tells whether one of our own packages imports it.
	direct bool
}

// repository is prefixed because WORKSPACE has one namespace for ours and the user's.
func (m module) repository() string {
	return "pulumi_codegen_" + label.ImportPathToBazelRepoName(m.path)
}

func (m module) isPulumis() bool { return strings.HasPrefix(m.path, "github.com/pulumi/") }

// listModules finds, by path, the modules that some packages link on Linux, macOS or Windows.
// It does not look behind a package of bazelModules, whose imports are Bazel's to resolve.
func listModules(root string, args ...string) (map[string]module, error) {
	const format = `{{.ImportPath}}	{{with .Module}}{{.Main}}	{{.Path}}	{{.Version}}	{{.Sum}}{{else}}			{{end}}	{{.DepOnly}}	{{join .Imports "\t"}}`
	modules := map[string]module{}
	for _, goos := range []string{"darwin", "linux", "windows"} {
		out, err := goList(root, goos, append([]string{"-deps", "-f", format}, args...)...)
		if err != nil {
			return nil, err
		}
		type goPackage struct {
			ours    bool
			module  module
			imports []string
		}
		packages := map[string]goPackage{}
		var queue []string
		for line := range strings.Lines(out) {
			f := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
			packages[f[0]] = goPackage{f[1] == "true", module{path: f[2], version: f[3], sum: f[4]}, f[6:]}
			if f[5] == "false" {
				queue = append(queue, f[0])
			}
		}
		seen := map[string]bool{}
		for ; len(queue) > 0; queue = queue[1:] {
			importer := packages[queue[0]]
			for _, path := range importer.imports {
				imported := packages[path]
				m := imported.module
				if m.path == "" || bazelModules[m.path] != "" {
					continue
				}
				if !imported.ours {
					m.direct = importer.ours || modules[m.path].direct
					modules[m.path] = m
				}
				if !seen[path] {
					seen[path] = true
					queue = append(queue, path)
				}
			}
		}
	}
	return modules, nil
}

func goList(root, goos string, args ...string) (string, error) {
	var stderr strings.Builder
	// Bazel fetches the modules as they are published, and a patched copy has no sum. One of them imports a package that is gone.
	cmd := exec.Command("go", append([]string{"list", "-e"}, args...)...)
	cmd.Dir = root
	cmd.Env = append(os.Environ(), "GOOS="+goos, "GOARCH=amd64", "CGO_ENABLED=0", "GOWORK=off")
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go list: %w\n%s", err, &stderr)
	}
	return string(out), nil
}
