package rules_test

import (
	"archive/zip"
	"io/fs"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
)

func TestTheBridgedExample(t *testing.T) {
	w := bazeltest.Example(t, "bridged", bazeltest.Options{})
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
	for _, name := range []string{"LICENSE", "README.md", "logo.png"} {
		require.Equal(t, w.Read(t, name), packed("dotnet/Pulumi.Garden.1.4.0.nupkg", name))
	}
}
