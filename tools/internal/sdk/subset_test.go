package sdk_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
	"rules_pulumi_codegen/tools/tooltest/analysis"
)

const harbour = `
name: harbour
version: 3.1.0
description: "Moor at a {{% ref #/resources/harbour:docks%2Fpier:Pier %}}."
meta: {moduleFormat: "(.*)(?:/[^/]*)"}
provider:
  inputProperties: {login: {$ref: "#/types/harbour:index/Login:Login"}}
types:
  harbour:index/Login:Login: {type: object, properties: {user: {type: string}}}
  harbour:docks/Rope:Rope: {type: object, properties: {knot: {$ref: "#/types/harbour:docks%2FKnot:Knot"}}}
  harbour:docks/Knot:Knot: {type: string, enum: [{value: bowline}]}
  harbour:ships/Flag:Flag: {type: object, properties: {color: {type: string}}}
resources:
  harbour:docks/pier:Pier:
    inputProperties: {rope: {$ref: "#/types/harbour:docks/Rope:Rope"}}
  harbour:docks/crane:Crane:
    description: "Takes the {{% ref #/resources/harbour:docks%2Fpier:Pier/inputProperties/rope %}}."
    methods: {lift: harbour:docks/crane:Crane/lift}
  harbour:ships/ferry:Ferry:
    description: Carries cars.
    properties: {flag: {$ref: "#/types/harbour:ships/Flag:Flag"}}
  harbour:ships/tug:Tug:
    inputProperties: {flag: {$ref: "#/types/harbour:ships/Flag:Flag"}}
  harbour:index/lamp:Lamp: {}
  harbour:yards/slip:Slip:
    inputProperties: {rope: {$ref: "#/types/harbour:docks/Rope:Rope"}}
functions:
  harbour:docks/crane:Crane/lift:
    inputs: {properties: {__self__: {$ref: "#/resources/harbour:docks/crane:Crane"}}, required: [__self__]}
  harbour:ships/getFerry:getFerry: {outputs: {properties: {name: {type: string}}}}
  harbour:ships/getTide:getTide: {outputs: {properties: {high: {type: boolean}}}}
`

func harbourSchema(t *testing.T, text string) *tooltest.Schema {
	return &tooltest.Schema{Label: "//:harbour", Src: tooltest.WriteFile(t, "harbour.yaml", text)}
}

func exported(t *testing.T, schema *tooltest.Schema) string {
	t.Helper()
	path, err := schema.Build(t)
	require.NoError(t, err)
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

func tokensOf(t *testing.T, schema *tooltest.Schema, sections ...string) (tokens []string) {
	t.Helper()
	var fields map[string]any
	require.NoError(t, json.Unmarshal([]byte(exported(t, schema)), &fields))
	for _, section := range sections {
		members, _ := fields[section].(object)
		tokens = append(tokens, slices.Sorted(maps.Keys(members))...)
	}
	return tokens
}

func pclSources(t *testing.T, text string) []*tooltest.Target {
	return []*tooltest.Target{analysis.Source(tooltest.WriteFile(t, "main.pp", text), "main.pp"), analysis.Source(tooltest.WriteFile(t, "index.html", "<p>"), "index.html")}
}

func TestWhatASubsetKeeps(t *testing.T) {
	t.Parallel()
	whole := harbourSchema(t, harbour)
	const program = "\ufeffresource \"l\" \"harbour:Lamp\" {}\r\nresource \"o\" \"other:index:Thing\" {}\r\n" +
		"resource \"p\" \"pulumi:providers:harbour\" {}\r\n" + `tide = invoke("harbour:ships:getTide", {})`
	for name, c := range map[string]struct {
		attrs object
		want  string
	}{
		"a full token":            {object{"tokens": []string{"harbour:docks/pier:Pier"}}, "Pier Knot Rope Login"},
		"a short token":           {object{"tokens": []string{"harbour:docks:Crane"}}, "Crane Crane/lift Login"},
		"a module":                {object{"tokens": []string{"harbour:ships:*"}}, "Ferry Tug getFerry getTide Login Flag"},
		"a pattern of full ones":  {object{"tokens": []string{"harbour:index/*"}}, "Lamp Login"},
		"what Go would rename":    {object{"tokens": []string{"harbour:ships:getFerry"}}, "Ferry Tug getFerry Login Flag"},
		"a type, with one user":   {object{"tokens": []string{"harbour:docks:Knot"}}, "Pier Knot Rope Login"},
		"a type's other form":     {object{"tokens": []string{"harbour:ships:Tug"}}, "Ferry Tug Login Flag"},
		"the provider alone":      {object{"tokens": []string{"pulumi:providers:harbour"}}, "Login"},
		"a program as it's saved": {object{"srcs": pclSources(t, program)}, "Lamp getTide Login"},
	} {
		part := whole.Subset(t, c.attrs)
		require.NoError(t, part.Validate(t), name)
		var names []string
		for _, token := range tokensOf(t, part, "resources", "functions", "types") {
			names = append(names, token[strings.LastIndexByte(token, ':')+1:])
		}
		require.Equal(t, c.want, strings.Join(names, " "), name)
	}
}

func TestASubsetIsTheSamePackage(t *testing.T) {
	t.Parallel()
	crane := object{"tokens": []string{"harbour:docks:Crane"}}
	part := harbourSchema(t, harbour).Subset(t, crane)
	text := exported(t, part)
	for _, want := range []string{`"version": "3.1.0"`, `"Takes the rope."`, `"Moor at a Pier."`} {
		require.Contains(t, text, want)
	}
	require.Equal(t, text, exported(t, harbourSchema(t, strings.Replace(harbour, "cars", "carts", 1)).Subset(t, crane)), "an edit outside it")

	sdk := &tooltest.SDK{Schema: part, Attrs: object{"languages": []string{"python"}}}
	_, wheel := packed(t, sdk, "python")
	require.JSONEq(t, `{"resource": true, "name": "harbour", "version": "3.1.0"}`, find(t, wheel, "pulumi-plugin.json"))
}

func TestASubsetIsNeverReleased(t *testing.T) {
	t.Parallel()
	python := object{"languages": []string{"python"}}
	part := harbourSchema(t, harbour).Subset(t, object{"tokens": []string{"harbour:Lamp"}})
	own := &tooltest.SDK{Schema: part, Attrs: python}
	for name, sdk := range map[string]*tooltest.SDK{
		"its own SDK":  own,
		"a dependent":  {Schema: newSchema(t, widgets(nil), "1.0.0"), LocalDependencies: []tooltest.Local{own}, Attrs: python},
		"a copy of it": {Schema: &tooltest.Schema{Src: tooltest.WriteFile(t, "copy.json", exported(t, part))}, Attrs: python},
	} {
		_, err := tooltest.Release(t, sdk)
		require.ErrorContains(t, err, "would take it for the whole of harbour", name)
	}
}

func TestWhatASubsetCannotFind(t *testing.T) {
	t.Parallel()
	whole := harbourSchema(t, harbour)
	tokens := func(token string) object { return object{"tokens": []string{token}} }
	for want, attrs := range map[string]object{
		`no member "harbour:dock:Peir"; did you mean "harbour:docks:Pier"?`: tokens("harbour:dock:Peir"),
		`did you mean "harbour:docks/pier:Pier"?`:                           tokens("harbour:docks/pier:pier"),
		`no member "harbour:ships"; did you mean "harbour:ships:*"?`:        tokens("harbour:ships"),
		`that matches "harbour:ship:*"; did you mean "harbour:ships:*"?`:    tokens("harbour:ship:*"),
		`no member "xxx`:                     tokens(strings.Repeat("x", 100000)),
		`no member "pulumi:providers:other"`: tokens("pulumi:providers:other"),
		`main.pp:2: the schema has no function "harbour:ships:Ferry"; did you mean "har`: {"srcs": pclSources(t, "\n"+`x = invoke("harbour:ships:Ferry", {})`)},
		`main.pp:1`: {"srcs": pclSources(t, `resource "a" {{`)},
		`no .pp file in srcs uses the package harbour`: {"srcs": pclSources(t, `x = 1`)},
	} {
		_, err := whole.Subset(t, attrs).Build(t)
		requireShortError(t, err, want)
	}
}

func TestAMemberThatASubsetLacksNamesTheSubset(t *testing.T) {
	t.Parallel()
	whole := harbourSchema(t, harbour)
	part := whole.Subset(t, object{"tokens": []string{"harbour:Lamp"}})
	const note = "Here harbour is the subset //:harbour.subset"

	pier := object{"pier": object{"$ref": "/harbour/v3.1.0/schema.json#/resources/harbour:docks%2Fpier:Pier"}}
	user := newSchema(t, object{"name": "user", "resources": object{"user:index:Thing": object{"inputProperties": pier}}}, "1.0.0", whole)
	user.Workspace = whole.Workspace
	_, err := (&tooltest.SDK{Schema: user, LocalDependencies: []tooltest.Local{&tooltest.SDK{Schema: part}}}).Sources(t, "python")
	require.ErrorContains(t, err, note)

	main := tooltest.WriteFile(t, "main.pp", `resource "p" "harbour:docks:Pier" {}`)
	_, err = tooltest.Program{Workspace: whole.Workspace, Dir: filepath.Dir(main), Deps: []*tooltest.Schema{part}}.Generate(t, "python")
	require.ErrorContains(t, err, note)

	_, err = part.Subset(t, object{"tokens": []string{"harbour:docks:Pier"}}).Build(t)
	require.ErrorContains(t, err, "is a subset itself")
}
