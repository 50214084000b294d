package sdk_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

var seeds = flag.Uint64("seeds", 6, "how many random schemas to compare")

// randomSchema has nested and renamed modules, references between modules and to
// another package, enums, methods, components, overlays and a module of types alone.
func randomSchema(random *rand.Rand) object {
	modules := []string{"index", "alpha", "alpha/v1", "beta", "gamma", "delta/v1", "delta/v2", "epsilon", "zeta", "etaTheta", "iota", "kappa"}
	pick := func(list []string) string { return list[random.IntN(len(list))] }
	generics := pick([]string{"none", "none", "side-by-side"})
	local := map[string][]string{}
	var all []string
	types, resources, functions := object{}, object{}, object{}

	property := func(module string) object {
		candidates := local[module]
		if random.IntN(25) == 0 {
			candidates = all
		}
		value := object{"type": pick([]string{"string", "integer", "boolean", "number"})}
		if random.IntN(150) == 0 {
			value = object{"$ref": "/widgets/v1.0.0/schema.json#/types/widgets:parts:Size"}
		} else if len(candidates) > 0 && random.IntN(2) == 0 {
			value = object{"$ref": pick(candidates)}
		}
		if random.IntN(12) == 0 {
			return object{"oneOf": []object{{"type": "string"}, value}}
		}
		depth := max(0, random.IntN(6)-3)
		if ref, _ := value["$ref"].(string); strings.HasPrefix(ref, "#/resources/") {
			depth = min(depth, 1) // Upstream's Go generator fails on nested collections of resources.
		}
		for range depth {
			value = []object{{"type": "array", "items": value}, {"type": "object", "additionalProperties": value}}[random.IntN(2)]
		}
		value["description"] = fmt.Sprintf("Property `%d`.", random.IntN(100))
		return value
	}
	properties := func(module string) object {
		result := object{}
		for i := range 1 + random.IntN(3) {
			result[fmt.Sprint("field", i)] = property(module)
		}
		return result
	}
	define := func(section string, members object, module, name string, member object) {
		token := fmt.Sprintf("rnd:%s:%s", module, name)
		members[token] = member
		if section != "functions" {
			ref := fmt.Sprintf("#/%s/%s", section, token)
			local[module], all = append(local[module], ref), append(all, ref)
		}
	}

	random.Shuffle(len(modules), func(i, j int) { modules[i], modules[j] = modules[j], modules[i] })
	for _, module := range modules {
		for i := range random.IntN(2) {
			define("types", types, module, fmt.Sprint("Kind", i), object{"type": "string", "enum": []object{{"value": "one"}, {"value": "two"}}})
		}
		for i := range random.IntN(3) {
			define("types", types, module, fmt.Sprint("Shape", i), object{"type": "object", "properties": properties(module)})
		}
		for i := range random.IntN(3) {
			name := fmt.Sprint("Thing", i)
			resource := object{"inputProperties": properties(module), "properties": properties(module), "isComponent": random.IntN(3) == 0}
			if token := fmt.Sprintf("rnd:%s:%s", module, name); random.IntN(3) == 0 {
				resource["methods"] = object{"poke": token + "/poke"}
				self := object{"__self__": object{"$ref": "#/resources/" + token}, "force": property(module)}
				functions[token+"/poke"] = object{"inputs": object{"properties": self, "required": []string{"__self__"}}, "outputs": object{"properties": properties(module)}}
			}
			define("resources", resources, module, name, resource)
		}
		if random.IntN(2) == 0 {
			define("functions", functions, module, "getFact", object{"inputs": object{"properties": properties(module)}, "outputs": object{"properties": properties(module)}})
		}
		if random.IntN(6) == 0 {
			resources[fmt.Sprintf("rnd:%s:Handwritten", module)] = object{"isOverlay": true}
		}
	}
	language := object{"go": object{"generateExtraInputTypes": random.IntN(2) == 0, "generics": generics}}
	if random.IntN(2) == 0 {
		language["python"] = object{"moduleNameOverrides": object{"iota": "zeta/iota"}}
	}
	return object{
		"name": "rnd", "meta": object{"supportPack": random.IntN(2) == 0}, "language": language,
		"config":   object{"variables": object{"region": object{"type": "string"}}},
		"provider": object{"inputProperties": properties("index")},
		"types":    types, "resources": resources, "functions": functions,
	}
}

func TestShardsChangeNoByte(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, 0))
			content, version := randomSchema(random), fmt.Sprintf("%d.2.3-alpha.4", random.IntN(4))
			dep := newSchema(t, widgets(nil), "1.0.0")
			whole := &tooltest.SDK{Schema: newSchema(t, content, version, dep)}
			sharded := &tooltest.SDK{Schema: newSchema(t, content, version, dep)}
			sharded.Schema.Shards = 3
			pulumi := tooltest.Versions[int(seed)%len(tooltest.Versions)]
			whole.Schema.Pulumi, sharded.Schema.Pulumi = pulumi, pulumi
			requireSameBytes(t, whole, sharded)
			require.NotEmpty(t, nonEmptyShards(t, sharded.Schema), "the schema exercises the sharded path")
		})
	}
}

func requireSameBytes(t *testing.T, whole, sharded *tooltest.SDK) {
	t.Helper()
	require.NoError(t, sharded.Schema.Validate(t))
	whole.Unchecked, sharded.Unchecked = true, true // Even a broken SDK has one form.

	for _, language := range packable {
		want, got := sources(t, whole, language), sources(t, sharded, language)
		require.Equal(t, want.Names(), got.Names(), language)
		for name := range want {
			require.Equal(t, string(want[name]), string(got[name]), "%s: %s", language, name)
		}
		wantPack, _ := packed(t, whole, language)
		gotPack, _ := packed(t, sharded, language)
		require.Equal(t, wantPack, gotPack, language)
	}
}

func nonEmptyShards(t *testing.T, schema *tooltest.Schema) map[string]string {
	t.Helper()
	shards := map[string]string{}
	for _, path := range schema.ShardFiles(t) {
		content, err := os.ReadFile(path)
		require.NoError(t, err)
		if text := string(content); strings.Contains(text, `"resources":`) {
			shards[filepath.Base(path)] = text
		}
	}
	return shards
}

func TestAnEditChangesOneShardAndAVersionNone(t *testing.T) {
	shardsOf := func(description, version string) map[string]string {
		resources := object{}
		for i := range 20 {
			resources[fmt.Sprintf("widgets:module%d:Gear", i)] = object{}
		}
		resources["widgets:module7:Gear"] = object{"description": description}
		schema := newSchema(t, object{"name": "widgets", "version": version, "resources": resources}, "")
		schema.Shards = 8
		return nonEmptyShards(t, schema)
	}
	before, edited := shardsOf("A gear.", "1.0.0"), shardsOf("A much longer description of a gear.", "1.0.0")
	require.Greater(t, len(before), 4)
	require.Equal(t, before, shardsOf("A gear.", "1.1.0"))
	changed := 0
	for name := range before {
		if before[name] != edited[name] {
			changed++
		}
	}
	require.Equal(t, 1, changed)
}

func TestWhatOneModuleChangesInAnother(t *testing.T) {
	for name, fields := range map[string]object{
		"a file that makes way for a folder": {"resources": object{"widgets:index:LoadBalancer": object{}, "widgets:load_balancer:Rule": object{}}},
		"a function's file":                  {"resources": object{"widgets:get_rule:Rule": object{}}, "functions": object{"widgets:index:getRule": object{}}},
		"the provider's file":                {"resources": object{"widgets:provider:Rule": object{}}},
		"types that differ in case": {
			"resources": object{},
			"types":     object{"widgets:net:IPRule": object{"type": "object"}, "widgets:net:IpRule": object{"type": "object"}},
			"functions": object{"widgets:store:flush": object{"outputs": object{"properties": object{}}}},
		},
	} {
		for _, pulumi := range tooltest.Versions {
			t.Run(name+"/"+pulumi, func(t *testing.T) {
				t.Parallel()
				sharded := newSDKWith(t, pulumi, widgets(fields))
				sharded.Schema.Shards = 2
				requireSameBytes(t, newSDKWith(t, pulumi, widgets(fields)), sharded)
			})
		}
	}
}
