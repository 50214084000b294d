package schema

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

const normal = `{"description":"Größe <b>\nof 日本","name":"w","types":{"w:index:Mode":{"enum":[{"value":"on"},{"value":"no"},{"value":"2024-01-02"}],"type":"string"},` +
	`"w:index:Size":{"properties":{"200":{"default":1.5,"type":"number"},"on":{"default":1.5,"type":"number"}},"type":"object"}},"version":"1.0"}`

const cleanJSON = `{
  "name": "w",
  "version": "1.0",
  "description": "Gr\u00f6ße \u003cb>\nof 日本",
  "types": {
    "w:index:Size": {"type": "object", "properties": {"on": {"type": "number", "default": 1.50}, "200": {"type": "number", "default": 15e-1}}},
    "w:index:Mode": {"type": "string", "enum": [{"value": "on"}, {"value": "no"}, {"value": "2024-01-02"}]}
  }
}
`

const cleanYAML = `---
name: w # A comment.
version: 1.0
description: |-
  Größe <b>
  of 日本
types:
  w:index:Size:
    type: object
    properties:
      on: &number {type: number, default: 1.5}
      200:
        <<: *number
  w:index:Mode:
    type: string
    enum: [{value: on}, {value: no}, {value: 2024-01-02}]
`

func read(t *testing.T, name, content string) (*Document, error) {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(content), 0o644))
	return Read(path)
}

func TestOrdinaryFilesGiveTheSameBytes(t *testing.T) {
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(s string) string {
			encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(s, "\n", "\r\n"))
			require.NoError(t, err)
			return encoded
		}
	}
	for file, content := range map[string]string{"s.json": cleanJSON, "minified.json": normal, "s.yaml": cleanYAML, "mein Schéma.yml": cleanYAML, "S.YAML": cleanYAML} {
		for variant, save := range map[string]func(string) string{
			"clean":            func(s string) string { return s },
			"CRLF":             func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
			"byte-order mark":  func(s string) string { return "\ufeff" + s },
			"no final newline": strings.TrimSpace,
			"UTF-16 LE":        utf16(unicode.LittleEndian),
			"UTF-16 BE":        utf16(unicode.BigEndian),
		} {
			doc, err := read(t, file, save(content))
			require.NoError(t, err, "%s, %s", file, variant)
			require.Equal(t, normal, string(doc.Bytes()), "%s, %s", file, variant)
		}
	}
}

func aliasBomb() string {
	text := "a0: &a0 [x, x]\n"
	for i := 1; i < 60; i++ {
		text += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i, i-1)
	}
	return text
}

func TestBadFilesNameTheCause(t *testing.T) {
	for _, c := range [][3]string{
		{"s.json", " \n", "the file is empty"},
		{"s.yaml", "# nothing\n", "only comments"},
		{"s.json", cleanJSON[:150], "truncated"},
		{"s.json", "<!DOCTYPE html><title>404</title>", "HTML"},
		{"s.yaml", "version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "git lfs pull"},
		{"s.json", "{\n \"types\": {\"a\": {}, \"a\": {}}}", "s.json:2:21: #/types/a: duplicate"},
		{"s.yaml", "name: a\nname: b\n", `line 2: mapping key "name" already defined`},
		{"s.json", "{\"name\": \"a\",\n}", "s.json:2:1: #: invalid character"},
		{"s.json", "{\"name\": \"Gr\xf6\xdfe\"}", "save the file as UTF-8"},
		{"s.json", "{\x00\"\x00", "UTF-16 without"},
		{"s.yaml", "types:\n\ta: b\n", "line 2: found character that cannot start any token; look there for a tab"},
		{"s.json", "[1]", "expected an object"},
		{"s.yaml", "name: a\n---\nname: b\n", "second YAML document"},
		{"s.yaml", "a: &a [*a]\n", "contains itself"},
		{"s.json", strings.Repeat("[", 1_000_000), "nesting is limited to 100"},
		{"s.yaml", "a: " + strings.Repeat("[", 200) + strings.Repeat("]", 200), "nesting is limited to 100"},
		{"s.yaml", aliasBomb(), "aliases expand"},
		{"s.yaml", "a: &a " + strings.Repeat("x", 1<<20) + "\nb: [" + strings.Repeat("*a,", 100) + "]", "aliases expand"},
	} {
		_, err := read(t, c[0], c[1])
		require.ErrorContains(t, err, c[0])
		require.ErrorContains(t, err, c[2])
		require.Less(t, len(err.Error()), 500)
	}
}

func TestAFileAboveTheLimitIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "s.json")
	require.NoError(t, os.WriteFile(path, nil, 0o644))
	require.NoError(t, os.Truncate(path, 1<<30+1))
	_, err := Read(path)
	require.ErrorContains(t, err, "the limit is 1 GiB")
}

func TestReferences(t *testing.T) {
	doc, err := Parse("s.json", []byte(`{"name": "w", "dependencies": [{"name": "base", "version": "1.0.0", "parameterization": {"name": "p", "version": "2.0.0"}}],
		"types": {"w:index:A": {"description": "\"$ref\":\"/prose/v1.0.0/schema.json#/x\"", "properties": {
			"a": {"$ref": "/tls/v4.6.1/schema.json#/types/tls:index%2FA:A"}, "b": {"$ref": "/tls/v4.10.0/schema.json#/provider"},
			"c": {"$ref": "pulumi.json#/Any"}, "d": {"$ref": "/w/v0.1.0/schema.json#/types/w:index:A"}}}}}`))
	require.NoError(t, err)
	doc.LocalizeSelfReferences("w")
	references, err := doc.References()
	require.NoError(t, err)
	var got []string
	for _, reference := range references {
		got = append(got, reference.GetName()+"@"+reference.GetVersion())
	}
	require.Equal(t, []string{"p@2.0.0", "tls@4.10.0"}, got)
}

// FuzzParse checks that whatever is accepted has a normal form that is its own.
func FuzzParse(f *testing.F) {
	f.Add(cleanJSON, false)
	f.Add(cleanYAML, true)
	f.Add(`{"name":"a","types":{"a:b:C":{"$ref":"/x/v1/schema.json#/types/%zz"}}}`, false)
	f.Fuzz(func(t *testing.T, content string, isYAML bool) {
		doc, err := Parse(map[bool]string{false: "s.json", true: "s.yaml"}[isYAML], []byte(content))
		if err != nil {
			return
		}
		require.True(t, json.Valid(doc.Bytes()))
		again, err := Parse("s.json", doc.Bytes())
		require.NoError(t, err)
		require.Equal(t, string(doc.Bytes()), string(again.Bytes()))
		if doc.CheckNames() == nil {
			_, err := doc.References()
			require.NoError(t, err)
		}
	})
}
