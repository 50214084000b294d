package program_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/tooltest"
)

var allLanguages = []string{"dotnet", "go", "java", "nodejs", "python", "yaml"}

// widgets is a package with one resource and one function. header holds more top-level fields.
func widgets(t *testing.T, name, version, header string) *tooltest.Schema {
	t.Helper()
	return &tooltest.Schema{Label: "//:" + name + version, Version: version, Src: tooltest.WriteFile(t, name+".json", fmt.Sprintf(`{%s
		"name": %[2]q,
		"resources": {"%[2]s:index:Widget": {
			"inputProperties": {"text": {"type": "string"}, "size": {"type": "integer"}},
			"properties": {"text": {"type": "string"}}
		}},
		"functions": {
			"%[2]s:index:getText": {"outputs": {"properties": {"text": {"type": "string"}}, "required": ["text"]}},
			"%[2]s:index:send": {"inputs": {"properties": {"text": {"type": "string"}}}, "outputs": {"properties": {"text": {"type": "string"}}}}
		}
	}`, header, name))}
}

func widget(pkg string) string {
	return fmt.Sprintf("resource %q %q {\n  text = \"hello\"\n}\n", pkg+"Widget", pkg+":index:Widget")
}

// program is a target whose srcs are given as name, content, name, content...
func program(t *testing.T, deps []*tooltest.Schema, files ...string) tooltest.Program {
	t.Helper()
	contents := map[string]string{}
	for i := 0; i < len(files); i += 2 {
		contents[files[i]] = files[i+1]
	}
	return tooltest.Program{Dir: tooltest.WriteFiles(t, contents), Deps: deps}
}

// local returns an SDK to depend on. Packing for nodejs takes a compiler, which
// the quick tests lack, so there the artifact is a tarball with a manifest alone.
func local(t *testing.T, sdk *tooltest.SDK, language string) tooltest.Local {
	t.Helper()
	if language != "nodejs" {
		return sdk
	}
	sources, err := sdk.Sources(t, language)
	require.NoError(t, err)
	tarball, err := archive.TarGz([]string{"package/package.json"}, func(string) ([]byte, error) { return sources["package.json"], nil })
	require.NoError(t, err)
	return &tooltest.LocalPackage{Schema: sdk.Schema, Language: language, Artifact: tooltest.WriteFile(t, "sdk.tgz", string(tarball))}
}
