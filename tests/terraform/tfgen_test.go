package terraform_test

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/clients"
)

const (
	pluginDir = "provider/cmd/pulumi-resource-garden"
	tfgenDir  = "provider/cmd/pulumi-tfgen-garden"
)

// prebuiltGo takes the place of rules_go, with which the bridge takes many minutes to compile.
const prebuiltGo = `def _impl(ctx):
    out = ctx.actions.declare_file(ctx.label.name + "_/" + ctx.label.name)
    ctx.actions.symlink(output = out, target_file = ctx.file.built)
    return [DefaultInfo(executable = out)]

_binary = rule(_impl, attrs = {"built": attr.label(allow_single_file = True)}, executable = True)

def go_binary(name, **kwargs):
    _binary(name = name, built = "built")
`

func TestTheBridgedExample(t *testing.T) {
	w := bazeltest.Example(t, "bridged", bazeltest.Options{DiskCache: !testing.Short()})
	withCLI(t, w)
	if testing.Short() {
		buildWithGo(t, w)
	} else {
		w.CompileGoQuickly(t)
	}
	w.Bazel(t, "test", "--test_output=errors", "//example:test")
	schema := w.Read(t, "bazel-bin/"+pluginDir+"/schema.json")
	require.Contains(t, schema, "What the bed is filled with.")
	metadata := w.Read(t, "bazel-bin/"+pluginDir+"/bridge-metadata.json")
	require.Contains(t, metadata, `"current": "garden:index/bed:Bed"`)
	require.Equal(t, w.Read(t, tfgenDir+"/bridge-metadata.json"), metadata, "the launcher's diff_test does nothing")

	t.Run("the release", func(t *testing.T) { testRelease(t, w) })
	t.Run("other ways to give the docs", func(t *testing.T) { testDocs(t, w, schema) })
}

// buildWithGo has the go command do what the example asks of rules_go.
func buildWithGo(t *testing.T, w *bazeltest.Workspace) {
	module, _, _ := strings.Cut(w.Read(t, "MODULE.bazel"), `bazel_dep(name = "gazelle"`)
	w.Write(t, "MODULE.bazel", module)
	w.Write(t, ".bazelrc", "")
	w.Write(t, "go.bzl", prebuiltGo+"\ndef go_library(**kwargs):\n    pass\n")
	for _, dir := range []string{pluginDir, tfgenDir, "upstream"} {
		w.Replace(t, dir+"/BUILD.bazel", "@rules_go//go:def.bzl", "//:go.bzl")
	}
	require.NoError(t, os.Symlink(filepath.Join(clients.Bridged(t), "pulumi-tfgen-garden"), w.Path(tfgenDir+"/built")))
	w.Bazel(t, "build", "//"+pluginDir+":tfgen")

	copied := t.TempDir()
	require.NoError(t, os.CopyFS(copied, os.DirFS("../../examples/bridged")))
	sources := clients.Shell{Dir: copied}
	for _, name := range []string{"schema.json", "bridge-metadata.json"} {
		sources.Write(t, pluginDir+"/"+name, w.Read(t, "bazel-bin/"+pluginDir+"/"+name))
	}
	sources.BuildBridged(t, w.Path(pluginDir+"/built"), "./"+pluginDir)
}

func testRelease(t *testing.T, w *bazeltest.Workspace) {
	w.Bazel(t, "run", "//:release", "--//:version=1.4.0", "--", "--languages=go", "--go-proxy=out")
	require.Equal(t, "v1.4.0\n", w.Read(t, "out/example.com/pulumi-garden/sdk/@v/list"))

	packed := func(archive, name string) string {
		files, err := zip.OpenReader(w.Path("bazel-bin/release/" + archive))
		require.NoError(t, err)
		defer files.Close()
		content, err := fs.ReadFile(files, name)
		require.NoError(t, err)
		return string(content)
	}
	require.Contains(t, packed("python/pulumi_garden-1.4.0-py3-none-any.whl", "pulumi_garden/bed.py"), "Changing `soil_type` replaces it.")
	const attribution = "This Pulumi package is based on the [`garden` Terraform Provider](https://github.com/example/terraform-provider-garden)."
	require.Equal(t, w.Read(t, "README.md")+"\n"+attribution+"\n", packed("dotnet/Pulumi.Garden.1.4.0.nupkg", "README.md"))
	for _, name := range []string{"LICENSE", "logo.png"} {
		require.Equal(t, w.Read(t, name), packed("dotnet/Pulumi.Garden.1.4.0.nupkg", name))
	}
}

func testDocs(t *testing.T, w *bazeltest.Workspace, want string) {
	w.Write(t, "provider/more/vendor/garden/website/docs/r/bed.html.markdown", w.Read(t, "upstream/docs/resources/bed.md"))
	w.Write(t, "provider/more/README.md", "")
	w.Write(t, "provider/more/BUILD.bazel", defs+`[pulumi_tfgen(
    name = name,
    binary = "//`+tfgenDir+`",
    outs = {"schema.json": name + "/schema.json", "bridge-metadata.json": name + "/metadata.json"} | attrs.get("outs", {}),
    converter = attrs.get("converter"),
    docs = attrs["docs"],
    docs_path = attrs.get("docs_path", "upstream"),
) for name, attrs in {
    "website": {"docs": glob(["vendor/**"]) + ["README.md"], "docs_path": "third_party/garden"},
    "none": {"docs": []},
    "no_docs_among_them": {"docs": ["README.md"]},
    "not_written": {"docs": [], "outs": {"runtime-bridge-metadata.json": "runtime.json"}},
    "no_cli": {"docs": [], "converter": "README.md"},
}.items()]`)
	output := w.Fail(t, "build", "--keep_going", "//provider/more:all")
	require.Equal(t, want, w.Read(t, "bazel-bin/provider/more/website/schema.json"))
	require.NotContains(t, w.Read(t, "bazel-bin/provider/more/none/schema.json"), "What the bed is filled with.")
	for _, want := range []string{"docs has no file in docs/resources", "wrote no runtime-bridge-metadata.json", "converter needs Pulumi's CLI"} {
		require.Contains(t, output, want)
	}
}
