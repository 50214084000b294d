package driver

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/stretchr/testify/require"
)

func TestTheQuickVerdictIsTheMetaschemas(t *testing.T) {
	compileMetaschema(NewLoader(nil))
	good := []string{`{"type":"string"}`, `{"$ref":"#/types/w:index:A"}`, `{"type":"array","items":{"$ref":"#/types/w:index:B"}}`, `{"type":"number","description":"N."}`}
	bad := []string{`{"type":"array"}`, `{"type":"string","default":[]}`, `{"$ref":"#/types/w:index:A","items":{"type":"string"}}`, `{"oneOf":[{"type":"string"}]}`}
	random := rand.New(rand.NewPCG(1, 0))
	properties := func() string {
		pick := func() string {
			if random.IntN(25) == 0 {
				return bad[random.IntN(len(bad))]
			}
			return good[random.IntN(len(good))]
		}
		return fmt.Sprintf(`{"a":%s,"b":%s,"c":%s}`, pick(), pick(), pick())
	}
	verdicts := map[bool]int{}
	for range 200 {
		text := fmt.Appendf(nil, `{"name":"w","types":{"w:index:A":{"type":"object","properties":%s}},
			"resources":{"w:index:R":{"properties":%s,"inputProperties":%s,"stateInputs":{"properties":%s}}},
			"functions":{"w:index:f":{"inputs":{"properties":%s},"outputs":{"properties":%s}}}}`,
			properties(), properties(), properties(), properties(), properties(), properties())
		var spec schema.PackageSpec
		var raw any
		require.NoError(t, json.Unmarshal(text, &spec))
		require.NoError(t, json.Unmarshal(text, &raw))
		want := schema.MetaSchema.Validate(raw) == nil
		require.Equal(t, want, meetsMetaschema(spec), "%s", text)
		verdicts[want]++
	}
	require.Greater(t, min(verdicts[true], verdicts[false]), 20)
}
