package workspace_test

import (
	"archive/zip"
	"io/fs"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
)

// The analysis tests have the providers, and this has the files in them.
func testLibraries(t *testing.T, w *bazeltest.Workspace) {
	require.Contains(t, w.Read(t, "bazel-bin/libraries/cert_npm/node_modules/@acme/key/package.json"), `"@acme/key"`)
	require.FileExists(t, w.Path("bazel-bin/libraries/cert_linked_npm/web/certificate.js"))
	require.NoDirExists(t, w.Path("bazel-bin/libraries/cert_linked_npm/node_modules"))

	resources, err := zip.OpenReader(w.Path("bazel-bin/libraries/key_java.jars/0/key.java.pack-resources.jar"))
	require.NoError(t, err)
	defer resources.Close()
	version, err := fs.ReadFile(resources, "com/acme/key/version.txt")
	require.NoError(t, err)
	require.Equal(t, "1.2.0", string(version))
	for _, file := range resources.File {
		require.NotRegexp(t, `\.java$`, file.Name)
	}

	for want, attributes := range map[string]string{
		"write\n\n    package = \"@acme/cert\",":                                  `core = "//libraries:nodejs_core"`,
		"@acme/cert depends on @pulumi/pulumi, which is in neither core nor deps": `core = "//libraries:key_link", package = "@acme/cert"`,
	} {
		w.Write(t, "wrong/BUILD.bazel", `load("@rules_pulumi_codegen//rules:js.bzl", "pulumi_npm_package")
pulumi_npm_package(name = "wrong", sdk = "//:cert", `+attributes+")")
		require.Contains(t, w.Fail(t, "build", "//wrong"), want)
	}
}
