package monorepo_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

const pagesCode = "pages/pages/__init__.py"

func componentEditReachesStacks(t *testing.T, w *bazeltest.Workspace) {
	defer restoring(t, w, pagesCode)()
	w.Replace(t, pagesCode, `path=f"{name}.html"`, `path=f"../{name}.html"`)
	require.Contains(t, w.Fail(t, "test", "//stacks/home:dev_test", "--test_output=errors"), "../index.html is outside the project.")

	w.Replace(t, pagesCode, "    path: pulumi.Output[str]", "    place: pulumi.Output[str]")
	require.Contains(t, w.Fail(t, "build", "//stacks/home"), "page.Path undefined")
}

func componentMistakes(t *testing.T, w *bazeltest.Workspace) {
	for _, name := range []string{"stacks/home/BUILD.bazel", "stacks/news/BUILD.bazel", pagesCode, "banner/index.ts"} {
		defer restoring(t, w, name)()
	}
	w.Replace(t, "stacks/home/BUILD.bazel", `    "//provider:pulumi-resource-disk",`, "")
	w.Replace(t, "stacks/news/BUILD.bazel", `    "//banner:banner_component",`, "")
	require.Regexp(t, `the component \S*//pages:pages_component needs the plugin disk 1.0.0-dev`, w.Fail(t, "build", "//stacks/home:dev"))
	w.Replace(t, "stacks/home/BUILD.bazel", `    "//pages:pages_component",`, "")
	output := w.Fail(t, "build", "--keep_going", "//stacks/home:dev", "//stacks/news:dev")
	require.Contains(t, output, "//stacks/home:dev: the program needs the plugin pages 0.2.0")
	require.Contains(t, output, "//stacks/news:dev: the program needs the plugin banner 0.1.0")

	w.Replace(t, pagesCode, "title: pulumi.Input[str]", "title: dict[int, str]")
	w.Replace(t, "banner/index.ts", "text: pulumi.Input<string>", "text: string | number")
	output = w.Fail(t, "build", "--keep_going", "//pages:pages_schema", "//banner:banner_schema")
	for _, want := range []string{
		"map keys must be strings, got 'int' for 'PageArgs.title'", "pages/pages/__init__.py:10: PageArgs.title is declared here",
		"Union types are not supported for component 'Banner' property 'BannerArgs.text'", "banner/index.ts:6: BannerArgs.text is declared here",
	} {
		require.Contains(t, output, want)
	}
}

// This does what Pulumi's host for Python does with a plugin: it installs requirements.txt, and runs the folder.
func componentArchiveRuns(t *testing.T, w *bazeltest.Workspace) {
	archives := w.Output(t, "//pages:pages_plugin")
	shell := clients.Shell{Dir: t.TempDir()}
	shell.Run(t, "tar", "-xzf", filepath.Join(archives, "pulumi-resource-pages-v0.2.0-windows-arm64.tar.gz"))
	python := clients.SharedVenv(t, clients.PythonCore...).Bin("python")
	shell.Run(t, "python3", "-m", "pip", "install", "--no-deps", "--target=site", "-r", "requirements.txt")
	shell.Write(t, "start", "#!/bin/sh\nPYTHONPATH='"+shell.Dir+"/site' exec '"+python+"' '"+shell.Dir+`' "$@"`)
	require.NoError(t, os.Chmod(filepath.Join(shell.Dir, "start"), 0o755))
	shell.Run(t, tooltest.Tool(t), "get-schema", "--provider=start", "--out=schema.json")

	schema, err := os.ReadFile(filepath.Join(shell.Dir, "schema.json"))
	require.NoError(t, err)
	require.Contains(t, string(schema), `"pages:index:Page"`)
	require.Regexp(t, `"version": ?"0.2.0"`, string(schema))
}
