package monorepo_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/bazelbuild/buildtools/build"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

func linksBesideAnotherExtension(t *testing.T, w *bazeltest.Workspace) {
	// This brings the workspace's own copy of the extension's YAML parser.
	w.Write(t, "other/other.go", `package other

import (
	"github.com/bazelbuild/bazel-gazelle/language"
	_ "github.com/pulumi/pulumi/sdk/v3/go/common/encoding"
)

func NewLanguage() language.Language { return &language.BaseLang{} }
`)
	w.Write(t, "other/BUILD.bazel", `load("@gazelle//:def.bzl", "gazelle_binary")
load("@rules_go//go:def.bzl", "go_library")

go_library(
    name = "other",
    srcs = ["other.go"],
    importpath = "example.com/monorepo/other",
    deps = ["@com_github_pulumi_pulumi_sdk_v3//go/common/encoding", "@gazelle//language"],
)

gazelle_binary(name = "both", languages = [":other", "@rules_pulumi_codegen//tools/gazelle"])
`)
	w.Bazel(t, "run", "//other:both", "--", "-mode=print", "site")
}

// What the extension adds to a user's Gazelle must be renamed, or it may clash
// with another extension's copy, and must not be Pulumi.
func TestModulesThatTheExtensionLinks(t *testing.T) {
	checkout := tooltest.Checkout()
	modules := func(goPackage string) []string {
		listed := clients.Shell{Dir: checkout}.Run(t, "go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}", goPackage)
		return slices.Compact(slices.Sorted(strings.FieldsSeq(listed)))
	}
	gazelles := modules("github.com/bazelbuild/bazel-gazelle/language/go")
	added := slices.DeleteFunc(modules("./tools/gazelle"), func(module string) bool { return slices.Contains(gazelles, module) })
	require.NotContains(t, strings.Join(added, " "), "pulumi")

	source, err := os.ReadFile(filepath.Join(checkout, "rules", "private", "toolchain", "go_repositories.bzl"))
	require.NoError(t, err)
	file, err := build.ParseBzl("go_repositories.bzl", source)
	require.NoError(t, err)
	var renamed []string
	for _, statement := range file.Stmt {
		if assignment, ok := statement.(*build.AssignExpr); ok && build.FormatString(assignment.LHS) == "_LINKED_INTO_GAZELLE" {
			renamed = build.Strings(assignment.RHS)
		}
	}
	require.Equal(t, added, renamed)
}
