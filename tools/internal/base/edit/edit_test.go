package edit_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/internal/base/edit"
)

func TestJSON(t *testing.T) {
	for before, after := range map[string]string{
		`{}`:                                `{"a": {"b": "<\"é>"}}`,
		"{\n\t\"z\": 1.10\n}\n":             "{\n\t\"z\": 1.10,\n\t\"a\": {\"b\": \"<\\\"é>\"}\n}\n",
		`{"a":{"b" : [1], "c":2}}`:          `{"a":{"b" : "<\"é>", "c":2}}`,
		"{\"a\": {\n    \"c\": 2\n  }}":     "{\"a\": {\n    \"c\": 2,\n    \"b\": \"<\\\"é>\"\n  }}",
		`{"a": {"b": 1}, "\u0061": { } }  `: `{"a": {"b": 1}, "\u0061": {"b": "<\"é>" } }  `,
	} {
		edited, err := edit.JSON([]byte(before), `<"é>`, "a", "b")
		require.NoError(t, err)
		require.Equal(t, after, string(edited))
	}
	for _, wrong := range []string{``, `[]`, `{"a": 1}`, `{"z": 1,}`, `{"z": 1`} {
		_, err := edit.JSON([]byte(wrong), "", "a", "b")
		require.Error(t, err, wrong)
	}
}

func TestTOML(t *testing.T) {
	const entry = `{ path = "a\"b" }`
	for before, after := range map[string]string{
		"# mine\n[project]": "# mine\n[project]\n\n[tool.uv]\n\"x.y\" = " + entry + "\n",
		"[tool.uv]  # mine\nz = [\n 1,\n]\n\n# next\n[b]\n":  "[tool.uv]  # mine\nz = [\n 1,\n]\n\"x.y\" = " + entry + "\n\n# next\n[b]\n",
		"[tool.uv]\n'x.y' = {workspace = true}\nz = 1\n":     "[tool.uv]\n\"x.y\" = " + entry + "\nz = 1\n",
		"[tool.uv.'x.y']\ngit = 'g'\n[b]\nc = '''\n[d]\n'''": "[b]\nc = '''\n[d]\n'''\n\n[tool.uv]\n\"x.y\" = " + entry + "\n",
		"[tool]\nuv.z = 1\n":             "[tool]\nuv.z = 1\nuv.\"x.y\" = " + entry + "\n",
		"[tool]\nuv = {z = [{a = 1}]}\n": "[tool]\nuv = { \"x.y\" = " + entry + ", z = [{ a = 1 }] }\n",
	} {
		edited, err := edit.TOML([]byte(before), map[string]any{"path": `a"b`}, "tool", "uv", "x.y")
		require.NoError(t, err, before)
		require.Equal(t, after, string(edited))
	}
	edited, err := edit.TOML([]byte("a = 1\n[b]\nc = 2\n[d]\n"), nil, "b")
	require.NoError(t, err)
	require.Equal(t, "a = 1\n[d]\n", string(edited))
	_, err = edit.TOML([]byte("a = [\n"), 1, "a", "b")
	require.ErrorContains(t, err, "line 1")
}

func TestYAML(t *testing.T) {
	for before, after := range map[string]string{
		"# mine\nz: 1.10\n":                        "# mine\nz: 1.10\nkey:\n  a: b\n",
		"key:\n- 1\n# one\n- 2\n\n# next\nz: ~\n":  "key:\n  a: b\n\n# next\nz: ~\n",
		"z: \"a\u2028 b\"\nkey: 1\ny: 2\n":         "z: \"a\u2028 b\"\nkey:\n  a: b\ny: 2\n",
		"---\n  z: 1\n...\n":                       "---\n  z: 1\n  key:\n    a: b\n...\n",
		"y: 1\nz: |\n  no line feed":               "y: 1\nkey:\n  a: b\nz: |\n  no line feed",
		`{"z": 1.10, "key": 2}`:                    "\"z\": 1.10\nkey:\n  a: b\n",
		"z: |\n  key: text\n  ---\n'key': [1,\n2]": "z: |\n  key: text\n  ---\nkey:\n  a: b\n",
	} {
		edited, err := edit.YAML([]byte(before), map[string]string{"a": "b"}, "key")
		require.NoError(t, err, before)
		require.Equal(t, after, string(edited))
	}
	edited, err := edit.YAML([]byte("a: 1\nkey:\n  b: 2\nc: 3"), nil, "key")
	require.NoError(t, err)
	require.Equal(t, "a: 1\nc: 3", string(edited))
}
