package tooltest

import (
	"encoding/json"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"
)

// Release builds a pulumi_release, and returns its directory.
func Release(t testing.TB, sdks ...*SDK) (string, error) {
	t.Helper()
	target, err := Workspace{}.declare(t, "pulumi_release", "//:release", Attrs{"sdks": targets(t, sdks)}, nil)
	require.NoError(t, err)
	return only(target.Build(""))
}

// TestSDKs does what a pulumi_sdk_test does, for several SDKs at once, and returns all that it printed.
func TestSDKs(t testing.TB, sdks ...*SDK) (string, error) {
	t.Helper()
	dir, err := Release(t, sdks...)
	require.NoError(t, err)
	checked, others := map[string][]string{}, []string{}
	for _, sdk := range sdks {
		languages, _ := sdk.Attrs["languages"].([]string)
		if languages == nil {
			languages = Languages
		}
		paths := schemaFiles(t, sdk.Schema)
		for _, language := range languages {
			checked[language] = append(checked[language], paths[0])
		}
		others = append(others, paths[1:]...)
	}
	schemas, err := json.Marshal(map[string]any{"checked": checked, "others": others})
	require.NoError(t, err)
	cmd := exec.CommandContext(t.Context(), Tool(t), "test-sdk")
	cmd.Env = append(cmd.Environ(), "PULUMI_RELEASE_DIRECTORY="+dir, "PULUMI_RELEASE_SCHEMAS="+string(schemas))
	output, err := cmd.CombinedOutput()
	return string(output), err
}

// schemaFiles returns a schema's JSON, and then that of each which it depends on.
func schemaFiles(t testing.TB, schema *Schema) []string {
	t.Helper()
	path, err := schema.Build(t)
	require.NoError(t, err)
	paths := []string{path}
	for _, dependency := range schema.Deps {
		paths = append(paths, schemaFiles(t, dependency)...)
	}
	return paths
}
