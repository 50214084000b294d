package programs

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/clients"
)

const loadRules = `load("@rules_pulumi_codegen//rules:defs.bzl", "pulumi_program", "pulumi_schema", "pulumi_sdk")
`

// copyRule is genrule without a shell: the output is another name for the input.
const copyRule = `
def _impl(ctx):
    ctx.actions.symlink(output = ctx.outputs.out, target_file = ctx.file.src)

copy = rule(_impl, attrs = {"src": attr.label(allow_single_file = True), "out": attr.output()})
`

// testRules adds packages to the example's workspace, to share its server.
func testRules(t *testing.T, w *bazeltest.Workspace) {
	t.Run("sources from anywhere", func(t *testing.T) { testSourcesFromAnywhere(t, w) })
	t.Run("existing artifacts", func(t *testing.T) { testExistingArtifacts(t, w) })
	t.Run("hosts", func(t *testing.T) { testHosts(t, w) })
	t.Run("mistakes", func(t *testing.T) { testMistakes(t, w) })
}

func testSourcesFromAnywhere(t *testing.T, w *bazeltest.Workspace) {
	w.Write(t, "MODULE.bazel", w.Read(t, "MODULE.bazel")+`
bazel_dep(name = "other")
local_path_override(module_name = "other", path = "other")
`)
	w.Write(t, ".bazelignore", "other\n")
	w.Write(t, "other/MODULE.bazel", `module(name = "other")`)
	w.Write(t, "other/deep/er/BUILD.bazel", `exports_files(["www/index.html"])`)
	w.Write(t, "other/deep/er/www/index.html", w.Read(t, "bucket/www/index.html"))

	w.Write(t, "mixed/copy.bzl", copyRule)
	w.Write(t, "mixed/page.txt", w.Read(t, "bucket/page/main.pp"))
	require.NoError(t, os.Symlink("../bucket/main.pp", w.Path("mixed/größe 1.pp")))
	w.Write(t, "mixed/Pulumi.yaml", w.Read(t, "bucket/Pulumi.yaml"))
	w.Write(t, "mixed/BUILD.bazel", loadRules+`load(":copy.bzl", "copy")
copy(name = "page", src = "page.txt", out = "page/main.pp")
pulumi_program(
    name = "python",
    srcs = glob(["*.pp"]) + ["Pulumi.yaml", ":page", "@other//deep/er:www/index.html"],
    language = "python",
    local_dependencies = ["@rules_pulumi_codegen//sdk:gcp"],
)`)
	require.Equal(t, readTree(t, w.Output(t, "//bucket:python")), readTree(t, w.Output(t, "//mixed:python")))
}

// testExistingArtifacts wraps the tls SDK's own artifacts, so the projects must not change.
func testExistingArtifacts(t *testing.T, w *bazeltest.Workspace) {
	tarball, err := os.ReadFile(clients.Only(t, w.Path("bazel-bin/site/nodejs/sdks"), "*tls*"))
	require.NoError(t, err)
	w.Write(t, "wrapped/tls.tar.gz", string(tarball))
	for name, content := range readTree(t, w.Path("bazel-bin/site/go/sdks/tls")) {
		w.Write(t, filepath.Join("wrapped/tls-sdk", name), content)
	}
	w.Write(t, "wrapped/main.pp", w.Read(t, "site/main.pp"))
	w.Write(t, "wrapped/Pulumi.yaml", w.Read(t, "site/Pulumi.yaml"))
	require.NoError(t, os.CopyFS(w.Path("wrapped"), os.DirFS("testdata/wrapped")))
	w.Bazel(t, "build", "//wrapped:all")
	for _, language := range []string{"nodejs", "python", "go", "dotnet", "java", "yaml"} {
		require.Equal(t, readTree(t, w.Path("bazel-bin/site/"+language)), readTree(t, w.Path("bazel-bin/wrapped/"+language)), language)
	}
}

// testHosts runs the java host in the sandbox, and the yaml host as a language that is not built in.
func testHosts(t *testing.T, w *bazeltest.Workspace) {
	w.Write(t, "hosted/main.pp", w.Read(t, "site/main.pp"))
	w.Write(t, "hosted/Pulumi.yaml", w.Read(t, "site/Pulumi.yaml"))
	for _, host := range []string{"pulumi-language-java", "pulumi-language-yaml"} {
		require.NoError(t, os.Symlink(filepath.Join(clients.PulumiCLI(t), host), w.Path("hosted/"+host)))
	}
	require.NoError(t, os.CopyFS(w.Path("hosted"), os.DirFS("testdata/hosted")))
	w.Bazel(t, "build", "//hosted:all")
	const app = "src/main/java/generated_program/App.java"
	compiled, hosted := readTree(t, w.Path("bazel-bin/site/java")), readTree(t, w.Path("bazel-bin/hosted/java"))
	require.Contains(t, hosted[app], "import java.nio.file.Paths;", "the host's generator imports this always, and the compiler never")
	require.Equal(t, compiled["pom.xml"], hosted["pom.xml"])
	require.Equal(t, w.Read(t, "bazel-bin/site/yaml/Main.yaml"), w.Read(t, "bazel-bin/hosted/own/Main.yaml"))
	declaration := w.Read(t, "bazel-bin/site/yaml/sdks/tls.yaml")
	require.Equal(t, map[string]string{"tls-4.11.0.yaml": declaration}, readTree(t, w.Path("bazel-bin/hosted/tls.own.pack")))
	require.Equal(t, declaration, w.Read(t, "bazel-bin/hosted/tls.own.artifact"))
}

func testMistakes(t *testing.T, w *bazeltest.Workspace) {
	w.Write(t, "wrong/main.pp", w.Read(t, "site/main.pp"))
	w.Write(t, "wrong/tls.yaml", w.Read(t, "tls/schema.yaml"))
	w.Write(t, "wrong/BUILD.bazel", loadRules+`
pulumi_program(name = "unsupplied", srcs = ["main.pp"], language = "go", deps = ["//tls:tls_schema"])

pulumi_sdk(name = "tls_for_go", schema = "//tls:tls_schema", languages = ["go"])
pulumi_program(name = "no_python", srcs = ["main.pp"], language = "python", local_dependencies = [":tls_for_go"])

pulumi_schema(name = "newer_tls", src = "tls.yaml", version = "4.12.0")
pulumi_program(name = "two_versions", srcs = ["main.pp"], language = "yaml", deps = [":newer_tls"], local_dependencies = ["//cert"])

pulumi_program(name = "sdk_in_deps", srcs = ["main.pp"], language = "go", deps = [":tls_for_go"])

pulumi_program(name = "cobol", srcs = ["main.pp"], language = "cobol")
`)
	for target, want := range map[string][]string{
		"unsupplied":   {`wrong/main.pp:5:24: no dependency provides the package "cert"`, `5: resource "certificate"`, "deps", "local_dependencies"},
		"no_python":    {"//wrong:no_python needs its local dependency", "//wrong:tls_for_go in python"},
		"two_versions": {`//wrong:newer_tls (version "4.12.0")`, `//tls:tls_schema (version "4.11.0")`},
		"sdk_in_deps":  {"deps has the SDK", "//wrong:tls_for_go; move it to local_dependencies"},
		"cobol":        {`"cobol"`, "hosts"},
	} {
		output := w.Fail(t, "build", "//wrong:"+target)
		for _, text := range want {
			require.Contains(t, output, text)
		}
	}
}
