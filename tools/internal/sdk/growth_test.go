package sdk_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

// BenchmarkAChainOfTypes shows whether time grows faster than the schema, where each type holds the next.
func BenchmarkAChainOfTypes(b *testing.B) {
	for _, language := range tooltest.Languages {
		for _, length := range []int{100, 1000} {
			schema := "name: a\nresources: {a:index:R: {inputProperties: &p {p: {$ref: '#/types/a:index:T0'}}, properties: *p}}\ntypes:\n"
			for i := range length {
				schema += fmt.Sprintf("  a:index:T%d: {type: object, properties: {p: {$ref: '#/types/a:index:T%d'}}}\n", i, i+1)
			}
			schema += fmt.Sprintf("  a:index:T%d: {type: object, properties: {p: {type: string}}}", length)
			b.Run(fmt.Sprintf("%s/%d", language, length), func(b *testing.B) {
				for b.Loop() {
					sdk := &tooltest.SDK{Unchecked: true, Schema: &tooltest.Schema{Src: tooltest.WriteFile(b, "schema.yaml", schema), Version: "1.0.0"}}
					_, err := sdk.Sources(b, language)
					require.NoError(b, err)
				}
			})
		}
	}
}
