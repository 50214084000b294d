// Package monorepo_test works in examples/monorepo as its developers would.
package monorepo_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/bazelbuild/buildtools/build"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/clients"
)

// No registry serves Pulumi's host for Node.js.
const withoutNodeHost = "-//stacks/sitemap:dev_test"

// The steps share one Bazel server, and each starts from the state that the last one left.
func TestMonorepo(t *testing.T) {
	w := bazeltest.Example(t, "monorepo", bazeltest.Options{DiskCache: true})
	w.CompileGoQuickly(t)
	// The launcher has one Go for every SDK. Under its default name, tests/adoption has compiled its library already.
	w.Replace(t, "MODULE.bazel", `go_sdk.from_file(go_mod = "//:go.mod")`, "")
	w.Env = append(w.Env, "PATH="+clients.PulumiCLI(t)+":"+os.Getenv("PATH"))
	for _, step := range []struct {
		name string
		run  func(*testing.T, *bazeltest.Workspace)
	}{
		{"Bazel spells canonical names as the rules assume", canonicalNamesHold},
		{"Gazelle writes the deleted rules again", gazelleRestoresRules},
		{"so does its v1 driver, which a registry's users get", v1DriverRestoresRules},
		{"a Go test needs only the Go that it imports", goTestNeedsOnlyGo},
		{"everything builds and passes", everythingPasses},
		{"a comment in the provider generates nothing", commentGeneratesNothing},
		{"an edit of the provider shows in a deployed stack", providerEditReachesStack},
		{"a new property reaches the consumer", newPropertyReachesConsumer},
		{"an edit of a component shows in the stacks that use it", componentEditReachesStacks},
		{"a mistake in or around a component is explained", componentMistakes},
		{"a component's archive installs and runs by itself", componentArchiveRuns},
		{"written-back sources follow the schema", writeBackFollowsSchema},
		{"a stale package list prints the right one", stalePackageList},
		{"javac takes the library outputs", javaLibrariesWork},
		{"a crash of the provider shows its output", providerCrash},
		{"the extension links beside the workspace's own Pulumi", linksBesideAnotherExtension},
		{"one status key stamps the provider and its SDKs", stamping},
	} {
		t.Run(step.name, func(t *testing.T) { step.run(t, w) })
	}
}

func gazelleRestoresRules(t *testing.T, w *bazeltest.Workspace) {
	// Only Gazelle's own rules and directives, and what needs the provider to run, are by hand.
	for name, generated := range map[string][]string{
		"app/BUILD.bazel":            {"go_binary", "go_library", "go_test"},
		"banner/BUILD.bazel":         {"pulumi_js_component", "pulumi_sdk", "pulumi_py_library"},
		"pages/BUILD.bazel":          {"pulumi_py_component", "pulumi_schema", "pulumi_sdk", "pulumi_npm_package"},
		"stacks/home/BUILD.bazel":    {"go_binary", "go_library", "pulumi_program"},
		"stacks/news/BUILD.bazel":    {"pulumi_program"},
		"stacks/sitemap/BUILD.bazel": {"pulumi_program"},
		"provider/BUILD.bazel":       {"go_library", "pulumi_java_library", "pulumi_npm_package", "pulumi_py_library", "pulumi_sdk"},
		"site/BUILD.bazel":           {"pulumi_program"},
		"website/BUILD.bazel":        {"pulumi_go_library", "pulumi_java_library", "pulumi_npm_package", "pulumi_py_library", "pulumi_schema", "pulumi_sdk"},
	} {
		want := w.Read(t, name)
		file, err := build.ParseBuild(name, []byte(want))
		require.NoError(t, err)
		for _, kind := range generated {
			require.Positive(t, file.DelRules(kind, ""), "%s in %s", kind, name)
		}
		w.Write(t, name, string(build.Format(file)))
		defer func() { require.Equal(t, want, w.Read(t, name), name) }()
	}
	require.NotContains(t, w.Bazel(t, "run", "//:gazelle").Stderr, "gazelle: ")
}

func v1DriverRestoresRules(t *testing.T, w *bazeltest.Workspace) {
	defer restoring(t, w, "BUILD.bazel")()
	driver := func() string { return w.Bazel(t, "aquery", `mnemonic("GoCompilePkg", //:gazelle_binary)`).Stdout }
	require.Contains(t, driver(), "v2/cmd/gazelle/main.go")
	w.Replace(t, "BUILD.bazel", "\n    languages = [", "\n    version = 1,\n    languages = [")
	require.NotContains(t, driver(), "v2/cmd/gazelle/main.go")
	gazelleRestoresRules(t, w)
}

func goTestNeedsOnlyGo(t *testing.T, w *bazeltest.Workspace) {
	labels := map[string]bool{}
	for _, action := range w.Actions(t, "test", "//app:app_test") {
		labels[action.TargetLabel] = true
	}
	require.Empty(t, typescriptRepositories(t, w))
	require.True(t, labels["//provider:disk_go/fs"], "the imported package was not compiled")
	require.False(t, labels["//provider:disk_go"], "the root package was compiled, though nothing imports it")
	require.False(t, labels["//provider:disk.nodejs"], "another language was generated")
}

func typescriptRepositories(t *testing.T, w *bazeltest.Workspace) []string {
	fetched, err := filepath.Glob(filepath.Join(w.OutputBase, "external", "*typescript*"))
	require.NoError(t, err)
	return fetched
}

func everythingPasses(t *testing.T, w *bazeltest.Workspace) {
	require.Contains(t, w.Bazel(t, "test", "--", "//...", withoutNodeHost).Stdout, "7 tests pass and 1 was skipped")
	w.Bazel(t, "build", "//...")
	require.Contains(t, w.Read(t, "bazel-bin/stacks/sitemap/sitemap_nodejs/package.json"), `"@pulumi/pages": "file:sdks/pulumi-pages-0.2.0.tgz"`)
	require.NotEmpty(t, typescriptRepositories(t, w))
	require.Contains(t, w.Read(t, "bazel-bin/site/site_python/__main__.py"), `website.Page("home"`)
}

func commentGeneratesNothing(t *testing.T, w *bazeltest.Workspace) {
	// The comment moves the code below it, so the binary changes and is asked again.
	w.Replace(t, "provider/schema.go", "type object =", "// A JSON object.\ntype object =")
	var ours []string
	for _, action := range w.Actions(t, "build", "//...") {
		if strings.HasPrefix(action.Mnemonic, "Pulumi") || strings.HasPrefix(action.TargetLabel, "//app") {
			ours = append(ours, action.Mnemonic+" "+action.TargetLabel)
		}
	}
	// The components need the provider's SDK in the exec configuration too.
	require.Equal(t, slices.Repeat([]string{"PulumiGetSchema //provider:disk_schema"}, 2), ours)
}

func providerEditReachesStack(t *testing.T, w *bazeltest.Workspace) {
	defer restoring(t, w, "provider/provider.go")()
	w.Replace(t, "provider/provider.go", "Id: path,", `Id: "./" + path,`)
	require.Contains(t, w.Fail(t, "test", "//deploy:dev_test", "--test_output=errors"), `the output "file" is "./note.txt"`)
}

func newPropertyReachesConsumer(t *testing.T, w *bazeltest.Workspace) {
	w.Replace(t, "app/main.go", "&fs.FileArgs{", "&fs.FileArgs{\nMode: pulumi.Int(0o600),")
	w.Replace(t, "app/main_test.go", `["path"].V; got != "style.css"`, `["mode"].V; got != float64(0o600)`)
	require.Contains(t, w.Fail(t, "test", "//app:app_test"), "unknown field Mode")

	w.Replace(t, "provider/schema.go", "var fileProperties = object{", `var fileProperties = object{"mode": object{"type": "integer"},`)
	w.Bazel(t, "test", "//app:app_test")
}

func writeBackFollowsSchema(t *testing.T, w *bazeltest.Workspace) {
	const page, post, mine = "website/sdk/go/website/page.go", "website/sdk/go/website/post.go", "website/sdk/go/NOTES.md"
	w.Write(t, mine, "mine")
	w.Replace(t, "website/schema.yaml", "A web page,", "A document,")
	w.Replace(t, "website/schema.yaml", "resources:\n", "resources:\n  website:index:Post: {isComponent: true}\n")
	output := w.Fail(t, "test", "//website:write_sdk_test")
	for _, want := range []string{"missing: website/post.go", "differs: website/page.go", "bazel run //website:write_sdk"} {
		require.Contains(t, output, want)
	}
	w.Bazel(t, "run", "//website:write_sdk")
	require.Contains(t, w.Read(t, page), "A document,")
	require.FileExists(t, w.Path(post))
	w.Bazel(t, "test", "//website:write_sdk_test")

	w.Replace(t, "website/schema.yaml", "  website:index:Post: {isComponent: true}\n", "")
	w.Bazel(t, "run", "//website:write_sdk")
	require.NoFileExists(t, w.Path(post))
	require.Equal(t, "mine", w.Read(t, mine))

	w.Write(t, "website/sdk/go/website/BUILD.bazel", "")
	require.Contains(t, w.Fail(t, "test", "//website:write_sdk_test"), "A BUILD file hides these folders")
	require.NoError(t, os.Remove(w.Path("website/sdk/go/website/BUILD.bazel")))

	defer restoring(t, w, "website/BUILD.bazel")()
	w.Replace(t, "website/BUILD.bazel", `"sdk/go"`, `"../../outside"`)
	require.Contains(t, w.Fail(t, "run", "//website:write_sdk"), `"../../outside" is not a folder below this package`)
}

// restoring returns the function that undoes later edits of a file.
func restoring(t *testing.T, w *bazeltest.Workspace, name string) func() {
	content := w.Read(t, name)
	return func() { w.Write(t, name, content) }
}

func stalePackageList(t *testing.T, w *bazeltest.Workspace) {
	defer restoring(t, w, "provider/BUILD.bazel")()
	w.Replace(t, "provider/BUILD.bazel", `"fs": ["internal"],`, `"old": [],`)
	require.Contains(t, w.Fail(t, "build", "//provider:disk_go"), `
    importpath = "example.com/pulumi-disk/sdk/go/disk",
    packages = {
        ".": ["internal"],
        "fs": ["internal"],
        "internal": [],
    },`)

	w.Replace(t, "provider/BUILD.bazel", `"old": [],`, `"fs": ["example.com/other"],`)
	require.Contains(t, w.Fail(t, "build", "//provider:disk_go"), `imports "example.com/other", which is a key of neither packages nor deps`)
}

func providerCrash(t *testing.T, w *bazeltest.Workspace) {
	defer restoring(t, w, "provider/schema.go")()
	w.Replace(t, "provider/schema.go", "\tschema, err :=", "\tdefer panic(\"out of ideas\")\n\tschema, err :=")
	output := w.Fail(t, "build", "//provider:disk_schema")
	require.Contains(t, output, "pulumi-resource-disk crashed (exit status 2)")
	require.Contains(t, output, "panic: out of ideas")
}

func stamping(t *testing.T, w *bazeltest.Workspace) {
	w.Env = append(w.Env, "VERSION=1.4.2")
	for want, flags := range map[string][]string{"1.0.0-dev": nil, "1.4.2": {"--config=release"}} {
		printed := w.Bazel(t, slices.Concat([]string{"run"}, flags, []string{"//provider:pulumi-resource-disk", "--", "-version"})...)
		require.Equal(t, want+"\n", printed.Stdout)

		var plugin struct{ Version string }
		data, err := os.ReadFile(filepath.Join(w.Output(t, "//provider:disk.go", flags...), "disk", "pulumi-plugin.json"))
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(data, &plugin))
		require.Equal(t, want, plugin.Version)
	}
}
