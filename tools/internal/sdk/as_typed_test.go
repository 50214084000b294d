package sdk_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

func TestASchemaAsItWasTyped(t *testing.T) {
	const resource = "resources:\n  y:index:R: {}\n"
	for name, c := range map[string]struct{ file, text, refusal string }{
		"a capital":              {"s.json", `{"name": "y", "Resources": {"y:index:R": {}}}`, ""},
		"capitals in YAML":       {"s.yaml", "Name: y\nRESOURCES:\n  y:index:R: {}\n", ""},
		"a directive":            {"s.yaml", "# Ours.\n%YAML 1.2\n---\nname: y\n" + resource, ""},
		"empty documents":        {"s.yaml", "---\n---\nname: y\n" + resource + "---\n# The end.\n---\n", ""},
		"keys of the user's own": {"s.yaml", "$schema: x\n_types: &t {}\nnotes: x\nname: y\n" + resource, ""},
		"an alias as a key":      {"s.yaml", "name: y\nx-token: &k y:index:R\nresources:\n  *k : {}\n", ""},
		"one that repeats a key": {"s.yaml", "name: y\nresources:\n  &k y:index:R: {}\n  *k : {isComponent: true}\n", `line 4: mapping key "y:index:R" already defined at line 3`},
		"Latin-1":                {"s.yaml", "name: y\ndescription: Gr\xf6\xdfe\n", "line 2: invalid UTF-8; save the file as UTF-8"},
		"a key twice":            {"s.json", `{"name": "y", "resources": {}, "Resources": {"y:index:R": {}}}`, "#/Resources: the schema has this key twice"},
		"a third document":       {"s.yaml", "name: y\n---\n# Resources\n---\n" + resource, "line 5: a second YAML document"},
		"a misspelt section":     {"s.yaml", "name: y\nresource:\n  y:index:R: {}\n", `#/resource: a schema has no key "resource", so everything under it would be lost; did you mean "resources"?`},
		"a $ref without quotes":  {"s.yaml", "name: y\nresources:\n  y:index:R:\n    properties:\n      p:\n        $ref: #/types/y:index:T\n", `line 6: $ref has no value, since "#" starts a comment`},
		"a mapping without them": {"s.yaml", "name: y\nx-mapping:\n  cat: #/types/y:index:T\n", "line 3: cat has no value"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			sdk := &tooltest.SDK{Schema: &tooltest.Schema{Src: tooltest.WriteFile(t, c.file, c.text)}}
			if files, err := sdk.Sources(t, "nodejs"); c.refusal != "" {
				requireShortError(t, err, c.file, c.refusal)
			} else {
				require.NoError(t, err)
				require.Contains(t, files, "r.ts")
			}
		})
	}
}

func TestAnyOtherMisspeltKeyIsAWarning(t *testing.T) {
	t.Parallel()
	source := tooltest.WriteFile(t, "s.yaml", "name: y\nlicence: MIT\nresources:\n  y:index:R: {requiredInput: [a]}\n")
	printed, err := tooltest.Run(t, "split", "--source", source, "--document-out", source+".document", "--package-out", source+".package")
	require.NoError(t, err)
	require.Contains(t, printed, `#/licence: warning: the key "licence" is ignored; did you mean "license"?`)
	require.Contains(t, printed, `#/resources/y:index:R/requiredInput: warning: the key "requiredInput" is ignored; did you mean "requiredInputs"?`)
}

func TestAReferenceToItsOwnPackageByURL(t *testing.T) {
	t.Parallel()
	properties := object{"size": object{"$ref": "https://example.com/widgets/v1.0.0/schema.json#/types/widgets:parts:Size", "description": "How large it is."}}
	byURL := widgets(object{"resources": object{"widgets:parts:Gear": object{"description": "A gear.", "inputProperties": properties, "properties": properties}}})
	requireSameBytes(t, newSDK(t, widgets(nil), "1.0.0"), newSDK(t, byURL, "1.0.0"))
}
