package clients_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

// replacing returns the SDK with one generated file as the user's own, which makes it compile in one piece.
func replacing(t *testing.T, sdk *tooltest.SDK, language, name string, edit func(string) string) *tooltest.SDK {
	sources, err := sdk.Sources(t, language)
	require.NoError(t, err)
	require.Contains(t, sources, name)
	own := tooltest.File(tooltest.WriteFile(t, "own", edit(string(sources[name]))))
	return &tooltest.SDK{Schema: sdk.Schema, Attrs: tooltest.Attrs{"replace_files": tooltest.Attrs{language: map[*tooltest.Target]string{own: name}}}}
}

func TestUnitsCompileToTheBytesOfTheWhole(t *testing.T) {
	schemas := []string{"../differential/testdata/shop.yaml", "../programs/testdata/faults/cloud.yaml", "../../sdk/gcp.json"}
	if corpus := os.Getenv("RULES_PULUMI_CORPUS"); corpus != "" {
		for _, name := range []string{"command.json", "docker-build.json", "hcloud.json", "kubernetes-3.19.4.json"} {
			schemas = append(schemas, filepath.Join(corpus, "schemas", name))
		}
	}
	for _, path := range schemas {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			workspace := tooltest.Workspace{TypeScript: clients.NativeTypeScript(t)}
			units := &tooltest.SDK{Schema: &tooltest.Schema{Workspace: workspace, Src: path, Version: "1.0.0", Shards: 4}}
			var unpacked []string
			for _, sdk := range []*tooltest.SDK{replacing(t, units, "nodejs", "tsconfig.json", func(text string) string { return text }), units} {
				_, tarball, err := sdk.Pack(t, "nodejs")
				require.NoError(t, err)
				unpacked = append(unpacked, t.TempDir())
				clients.Shell{Dir: unpacked[len(unpacked)-1]}.Run(t, "tar", "-xzf", tarball)
			}
			require.FileExists(t, filepath.Join(unpacked[0], "package/index.d.ts.map"))
			clients.Shell{}.Run(t, "diff", "-r", unpacked[0], unpacked[1])
		})
	}
}

func TestJavaCompilesInUnits(t *testing.T) {
	t.Parallel()
	jarOf := func(sdk *tooltest.SDK) string {
		_, jar, err := sdk.Pack(t, "java")
		require.NoError(t, err)
		content, err := os.ReadFile(jar)
		require.NoError(t, err)
		return string(content)
	}
	newSDK := func(shards int) *tooltest.SDK {
		workspace := tooltest.Workspace{Java: clients.JavaToolchain(t)}
		return &tooltest.SDK{Schema: &tooltest.Schema{Workspace: workspace, Src: "../../examples/sdk/garden.yaml", Version: "1.0.0", Shards: shards}}
	}
	sharded := newSDK(4)
	require.True(t, jarOf(newSDK(1)) == jarOf(sharded), "the jars are the same")

	replaced := replacing(t, sharded, "java", "src/main/java/com/pulumi/garden/water/Tap.java", func(text string) string { return text + "class Hose {}" })
	require.True(t, strings.Contains(jarOf(replaced), "com/pulumi/garden/water/Hose.class"), "the replacement is what is compiled")
}
