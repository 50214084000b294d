package property_test

import (
	"encoding/json"
	"flag"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/runner"
	"rules_pulumi_codegen/tools/tooltest"
)

var reported = flag.String("reported", "*", "which of the schemas in testdata join the first random ones")

// reportedSDKs builds the schemas in testdata. Pulumi's generators get each of them wrong in some language.
func reportedSDKs(t *testing.T, workspace tooltest.Workspace, language string) (sdks []*tooltest.SDK) {
	files, err := filepath.Glob("testdata/" + *reported + ".yaml")
	require.NoError(t, err)
	for _, file := range files {
		sdk := &tooltest.SDK{Schema: &tooltest.Schema{Workspace: workspace, Src: file, Version: "1.0.0"}, Attrs: tooltest.Attrs{"languages": []string{language}}}
		if _, err := build(t, sdk, language); assert.NoError(t, err, file) {
			sdks = append(sdks, sdk)
		}
	}
	return sdks
}

// namesakeSDKs builds the namesake schemas, whose names -reported matches too.
func namesakeSDKs(t *testing.T, workspace tooltest.Workspace, language string) (sdks []*tooltest.SDK) {
	schemas := namesakeSchemas()
	for _, name := range sortedKeys(schemas) {
		if matches, _ := path.Match(*reported, name); !matches { // reportedSDKs reports a bad pattern.
			continue
		}
		text, err := json.Marshal(schemas[name])
		require.NoError(t, err)
		schema := &tooltest.Schema{Workspace: workspace, Src: tooltest.WriteFile(t, name+".json", string(text)), Version: "1.0.0"}
		sdk := &tooltest.SDK{Schema: schema, Attrs: tooltest.Attrs{"languages": []string{language}}}
		if _, err := build(t, sdk, language); assert.NoError(t, err, name) {
			sdks = append(sdks, sdk)
		}
	}
	return sdks
}

// requireRightValues does what a pulumi_sdk_test does.
func requireRightValues(t *testing.T, language string, sdks []*tooltest.SDK) {
	if len(sdks) == 0 || !slices.Contains(strings.Split(*loaded, ","), language) {
		return
	}
	if language == "dotnet" {
		requireCompiles(t, sdks)
		return
	}
	output, err := tooltest.TestSDKs(t, sdks...)
	if assert.NoError(t, err, output) {
		t.Log(output)
		assert.Regexp(t, `; [1-9]\d+ uses of members sent and read the right values`, output)
	}
}

// requireCompiles is as far as C# can be tried, since the tests have only its core SDK's API.
func requireCompiles(t *testing.T, sdks []*tooltest.SDK) {
	if os.Getenv("RULES_PULUMI_CORPUS") == "" {
		t.Log("C# is not compiled, since tools/test was given no corpus")
		return
	}
	sources := map[string][]byte{}
	for i := 0; i < len(sdks); i++ {
		files, err := sdks[i].Sources(t, "dotnet")
		require.NoError(t, err)
		for name, content := range files {
			sources[path.Join(path.Base(sdks[i].Schema.Src), name)] = content
		}
		for _, dependency := range sdks[i].LocalDependencies {
			sdks = append(sdks, dependency.(*tooltest.SDK))
		}
	}
	assert.NoError(t, runner.CompileCSharp(t, sources))
}
