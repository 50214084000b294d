// Package rules_test checks the action graph of pulumi_schema and pulumi_sdk under real Bazel.
package rules_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tools/tooltest"
)

const load = `load("@rules_pulumi_codegen//rules:defs.bzl", "pulumi_schema", "pulumi_sdk", "pulumi_sdk_test")` + "\n"

func TestSchemaAndSDKRules(t *testing.T) {
	w := bazeltest.Example(t, "sdk", bazeltest.Options{})
	t.Run("a build is sandboxed and validated", func(t *testing.T) { testFirstBuild(t, w) })
	t.Run("pulumi_sdk_test runs the artifacts", func(t *testing.T) { testSDKTest(t, w) })
	t.Run("a change reruns only what it touches", func(t *testing.T) { testIncrementalBuilds(t, w) })
	t.Run("and recompiles only that", func(t *testing.T) { testIncrementalCompiling(t, w) })
	t.Run("a subset shields its SDK from other edits", func(t *testing.T) { testSubset(t, w) })
	t.Run("sources of every kind give the same schema", func(t *testing.T) { testSources(t, w) })
	t.Run("local_sdk changes the sources alone", func(t *testing.T) { testLocalSDK(t, w) })
	t.Run("mistakes are explained", func(t *testing.T) { testMistakes(t, w) })
}

func countByMnemonic(actions []bazeltest.Action) map[string]int {
	counts := map[string]int{}
	for _, action := range actions {
		counts[action.Mnemonic]++
	}
	return counts
}

func testFirstBuild(t *testing.T, w *bazeltest.Workspace) {
	actions := w.Actions(t, "build", "//:garden", "--experimental_output_paths=strip")
	for _, action := range actions {
		require.Contains(t, action.Runner, "sandbox", action.Mnemonic)
	}
	counts := countByMnemonic(actions)
	require.Equal(t, 7, counts["PulumiValidate"], "once for the front, the root, the large modules and each shard, not for each language")
	require.Equal(t, 5, counts["PulumiPack"])
	require.Equal(t, 5, counts["PulumiCheck"])
	require.Zero(t, counts["PulumiUnpack"], "no pack needs an unpacked tree")

	require.Zero(t, countByMnemonic(w.Actions(t, "build", "//...", "--experimental_output_paths=strip"))["PulumiUnpack"], "a wildcard unpacks nothing")

	w.Bazel(t, "build", "//:all", "//:garden.nodejs.package", "//:garden.python.site_packages")
	require.Contains(t, w.Read(t, "bazel-bin/garden.nodejs.package/beds/seasons.js"), "exports.seasons")
	require.Contains(t, w.Read(t, "bazel-bin/garden.nodejs.package/beds/index.d.ts"), `export * from "./seasons"`)
	require.Contains(t, w.Read(t, "bazel-bin/garden.nodejs.package/README.md"), "# Garden")
	require.Contains(t, w.Read(t, "bazel-bin/garden.python.site_packages/pulumi_garden/beds/__init__.py"), "from .seasons import *")
	require.Equal(t, w.Read(t, "bazel-bin/garden.nodejs.pack/pulumi-garden-1.4.0.tgz"), w.Read(t, "bazel-bin/garden.nodejs.tgz"))
}

func testSDKTest(t *testing.T, w *bazeltest.Workspace) {
	missing := w.Fail(t, "test", "//:garden_test", "--test_output=all", "--run_under=env PATH="+t.TempDir())
	require.Contains(t, missing, "python: python3 is not on PATH; install it, or leave python out of the test's languages")
	if testing.Short() {
		t.Skip("tests/clients runs another")
	}
	tried := w.Bazel(t, "test", "//:garden_test", "--test_output=all").Stdout
	for _, language := range []string{"go", "nodejs", "python"} {
		require.Regexp(t, `(?m)^`+language+`: .* [1-9] resources `, tried)
	}
}

func testSources(t *testing.T, w *bazeltest.Workspace) {
	schema := w.Read(t, "garden.yaml")
	w.Write(t, "kinds/mein Schéma/größe 1.YML", "\ufeff"+strings.ReplaceAll(schema, "\n", "\r\n"))
	require.NoError(t, os.Symlink("../garden.yaml", w.Path("kinds/link.yaml")))
	w.Write(t, "other/MODULE.bazel", `module(name = "other")`)
	w.Write(t, "other/BUILD.bazel", `exports_files(["garden.yaml"])`)
	w.Write(t, "other/garden.yaml", schema)
	w.Write(t, "MODULE.bazel", w.Read(t, "MODULE.bazel")+`bazel_dep(name = "other")
local_path_override(module_name = "other", path = "other")
`)
	w.Write(t, "kinds/BUILD.bazel", load+`[pulumi_schema(name = name, src = src, version = "1.0.0") for name, src in {
    "clean": "link.yaml",
    "named": "mein Schéma/größe 1.YML",
    "generated": ":clean",
    "elsewhere": "@other//:garden.yaml",
}.items()]`)
	w.Bazel(t, "build", "//kinds:all")
	clean := w.Read(t, "bazel-bin/kinds/clean.schema/schema.json")
	require.Contains(t, clean, `"version": "1.0.0"`)
	for _, name := range []string{"named", "generated", "elsewhere"} {
		require.Equal(t, clean, w.Read(t, "bazel-bin/kinds/"+name+".schema/schema.json"), name)
	}
}

func testLocalSDK(t *testing.T, w *bazeltest.Workspace) {
	w.Write(t, "local/schema.json", `{"name": "small", "version": "1.0.0"}`)
	w.Write(t, "local/BUILD.bazel", load+`pulumi_schema(name = "schema", src = "schema.json")
pulumi_sdk(name = "plain", schema = ":schema", languages = ["nodejs"])
pulumi_sdk(name = "local", schema = ":schema", languages = ["nodejs"], local_sdk = True)`)
	w.Bazel(t, "build", "//local:all", "//local:local.nodejs", "//local:plain.nodejs")
	require.Contains(t, w.Read(t, "bazel-bin/local/local.nodejs/package.json"), "postinstall")
	require.NotContains(t, w.Read(t, "bazel-bin/local/plain.nodejs/package.json"), "postinstall")
	require.Equal(t, w.Read(t, "bazel-bin/local/plain.nodejs.tgz"), w.Read(t, "bazel-bin/local/local.nodejs.tgz"))
}

func testMistakes(t *testing.T, w *bazeltest.Workspace) {
	const schema = `pulumi_schema(name = "schema", src = "schema.json", version = "1.0.0")` + "\n"
	w.Write(t, "bad/schema.json", `{"name": "small"}`)
	w.Write(t, "bad/invalid.json", `{"name": "small", "resources": {"other:index:A": {}}}`)
	w.Write(t, "bad/names.json", `{"name": "small", "language": {"csharp": {"rootNamespace": "Acme Inc"}, "python": {"packageName": "my-pkg"}}}`)
	w.Write(t, "bad/broken.ts", "export const = ;")
	for want, build := range map[string]string{
		"cycle in dependency graph": `pulumi_schema(name = "x", src = "schema.json", deps = [":x"])`,
		"bad/invalid.json: #/resources/other:index:A": `pulumi_schema(name = "s", src = "invalid.json", version = "1.0.0")
pulumi_sdk(name = "x", schema = ":s", languages = ["go"])`,
		"bad/names.json: the dotnet SDK would not work": `pulumi_schema(name = "s", src = "names.json", version = "1.0.0")
pulumi_sdk(name = "x", schema = ":s", languages = ["dotnet", "nodejs"])`,
		"bad/names.json: the python SDK would not work": `pulumi_schema(name = "s", src = "names.json", version = "1.0.0")
pulumi_sdk(name = "y", schema = ":s", languages = ["dotnet", "python"], unchecked = ["dotnet"])
filegroup(name = "x", srcs = [":y.dotnet", ":y.python"])`,
		`unchecked lists "node"`:                        schema + `pulumi_sdk(name = "x", schema = ":schema", unchecked = ["node"])`,
		"extra_files maps each of this SDK's languages": schema + `pulumi_sdk(name = "x", schema = ":schema", extra_files = {"broken.ts": "a.ts"})`,
		"a.ts(1,": schema + `pulumi_sdk(name = "x", schema = ":schema", languages = ["nodejs"], extra_files = {"nodejs": {"broken.ts": "a.ts"}})`,
	} {
		w.Write(t, "bad/BUILD.bazel", load+build)
		output := w.Fail(t, "build", "//bad:x")
		require.Contains(t, output, want)
		require.NotRegexp(t, tooltest.Crash, output)
	}
}
