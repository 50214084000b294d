package sdk_test

import (
	"encoding/json"
	"path"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/tooltest"
)

type object = map[string]any

// packable are the languages that pack without a compiler.
var packable = []string{"dotnet", "go", "java", "python"}

// widgets returns a small schema, with the given top-level fields over its own.
func widgets(fields object) object {
	properties := object{"size": object{"$ref": "#/types/widgets:parts:Size", "description": "How large it is."}}
	schema := object{
		"name":      "widgets",
		"resources": object{"widgets:parts:Gear": object{"description": "A gear.", "inputProperties": properties, "properties": properties}},
		"types":     object{"widgets:parts:Size": object{"type": "object", "properties": object{"teeth": object{"type": "integer"}}}},
	}
	for key, value := range fields {
		schema[key] = value
	}
	return schema
}

func newSchema(t *testing.T, content object, version string, deps ...*tooltest.Schema) *tooltest.Schema {
	t.Helper()
	data, err := json.Marshal(content)
	require.NoError(t, err)
	name := content["name"].(string)
	return &tooltest.Schema{Label: "//" + name + ":v" + version, Src: tooltest.WriteFile(t, "schema.json", string(data)), Version: version, Deps: deps}
}

func newSDK(t *testing.T, content object, version string) *tooltest.SDK {
	t.Helper()
	return &tooltest.SDK{Schema: newSchema(t, content, version)}
}

// userFile is the value of extra_files or replace_files, for one file.
func userFile(language, path, destination string) object {
	return object{language: map[*tooltest.Target]string{tooltest.File(path): destination}}
}

func sources(t *testing.T, sdk *tooltest.SDK, language string) fileset.Files {
	t.Helper()
	files, err := sdk.Sources(t, language)
	require.NoError(t, err)
	return files
}

// packed returns a pack's files, and the files inside its main archive.
func packed(t *testing.T, sdk *tooltest.SDK, language string) (outer, inner fileset.Files) {
	t.Helper()
	dir, primary, err := sdk.Pack(t, language)
	require.NoError(t, err)
	outer, err = fileset.ReadDir(dir)
	require.NoError(t, err)
	entries, err := archive.ReadZip(primary)
	require.NoError(t, err)
	inner = fileset.Files{}
	for _, entry := range entries {
		inner[entry.Name], err = entry.Bytes()
		require.NoError(t, err)
	}
	return outer, inner
}

// find returns the text of the one file whose last element matches a pattern.
func find(t *testing.T, files fileset.Files, pattern string) string {
	t.Helper()
	var found []string
	for name := range files {
		if matched, _ := path.Match(pattern, path.Base(name)); matched {
			found = append(found, name)
		}
	}
	require.Len(t, found, 1, "%s among %v", pattern, files.Names())
	return string(files[found[0]])
}

// requireShortError checks a failure as a user sees it.
func requireShortError(t *testing.T, err error, fragments ...string) {
	t.Helper()
	require.Error(t, err)
	for _, fragment := range fragments {
		require.ErrorContains(t, err, fragment)
	}
	require.NotRegexp(t, tooltest.Crash, err.Error())
	require.Less(t, len(err.Error()), 2000, err.Error())
}

func TestEveryCommandHasHelp(t *testing.T) {
	overview, err := tooltest.Run(t, "--help")
	require.NoError(t, err)
	for _, command := range []string{"split", "set-version", "validate", "export", "describe", "generate", "generate-shard", "unpack", "pack"} {
		require.Contains(t, overview, "\n  "+command+" ")
		help, err := tooltest.Run(t, command, "--help")
		require.NoError(t, err)
		require.Contains(t, help, "Flags:")
	}
}
