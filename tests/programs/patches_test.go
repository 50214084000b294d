package programs

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

// markdown has what leaves state behind in a parser or a renderer, and what each generator escapes.
var markdown = []string{
	"Plain `code` & <b>more</b>.", "* One\n  1. Nested\n* Two", "> Quoted\n> - list", "# Head", "See [it][ref].", "[ref]: https://example.com", "Mail a@b.",
	"```go\nx := 1\n```", "```java\n@Test {\n```", "    indented", `Say """hi""" \ there`, "é😀",
	"{{% examples %}}\n{{% example %}}\n### Use\n```python\nf()\n```\n```typescript\nf();\n```\n{{% /example %}}\n{{% /examples %}}",
}

// wordySchema repeats some descriptions and not others, across modules whose members have the same names.
func wordySchema(generics string) map[string]any {
	random := rand.New(rand.NewPCG(1, 1))
	describe := func(member map[string]any) map[string]any {
		var parts []string
		for range 1 + random.IntN(3) {
			parts = append(parts, markdown[random.IntN(len(markdown))])
		}
		member["description"] = strings.Join(parts, "\n\n")
		return member
	}
	resources, types, functions := map[string]any{}, map[string]any{}, map[string]any{}
	for i := range 40 {
		module := fmt.Sprintf("wordy:m%d/part%d:", i%3, i)
		size := map[string]any{"sizeInGB": describe(map[string]any{"type": "integer"})}
		properties := map[string]any{"part": describe(map[string]any{"$ref": fmt.Sprint("#/types/", module, "Part", i/3)})}
		types[fmt.Sprint(module, "Part", i/3)] = describe(map[string]any{"type": "object", "properties": size})
		resources[fmt.Sprint(module, "Thing", i/3)] = describe(map[string]any{"inputProperties": properties, "properties": properties})
		functions[fmt.Sprint(module, "getThing", i/3)] = describe(map[string]any{"outputs": map[string]any{"properties": size}})
	}
	return map[string]any{
		"name": "wordy", "meta": map[string]any{"moduleFormat": "(.*)(?:/[^/]*)"}, "language": map[string]any{"go": map[string]any{"generics": generics}},
		"resources": resources, "types": types, "functions": functions,
	}
}

func TestThePatchesForSpeedChangeNoByte(t *testing.T) {
	for _, generics := range []string{"none", "side-by-side"} {
		t.Run(generics, func(t *testing.T) {
			t.Parallel()
			text, err := json.Marshal(wordySchema(generics))
			require.NoError(t, err)
			newSDK := func(upstream bool) *tooltest.SDK {
				workspace := tooltest.Workspace{Upstream: upstream}
				return &tooltest.SDK{Schema: &tooltest.Schema{Workspace: workspace, Src: tooltest.WriteFile(t, "schema.json", string(text))}}
			}
			unpatched, patched := newSDK(true), newSDK(false)
			for _, language := range tooltest.Languages {
				want, err := unpatched.Sources(t, language)
				require.NoError(t, err)
				got, err := patched.Sources(t, language)
				require.NoError(t, err)
				require.Len(t, got, len(want), language)
				for name := range want {
					require.Equal(t, string(want[name]), string(got[name]), name)
				}
			}
		})
	}
}
