package sdk_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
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
		} else if strings.HasPrefix(ref, "/") {
			depth = 0 // The other package's Go SDK has no collection of it.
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
			requireSameBytes(t, whole, sharded)
			require.NotEmpty(t, withResources(t, sharded.Schema, "shards", "large"), "the schema exercises the sharded path")
		})
	}
}

func requireSameBytes(t *testing.T, whole, sharded *tooltest.SDK) {
	t.Helper()
	require.NoError(t, sharded.Schema.Validate(t))
	whole.Unchecked, sharded.Unchecked = true, true // Even a broken SDK has one form.

	for _, language := range tooltest.Languages {
		want, got := sources(t, whole, language), sources(t, sharded, language)
		require.Equal(t, want.Names(), got.Names(), language)
		for name := range want {
			require.Equal(t, string(want[name]), string(got[name]), "%s: %s", language, name)
		}
		wholeErr, shardedErr := whole.Checked().Check(t, language), sharded.Checked().Check(t, language)
		require.Equal(t, wholeErr == nil, shardedErr == nil, "%s passes its check either way, or neither: %v, %v", language, wholeErr, shardedErr)
		if !slices.Contains(packable, language) {
			continue
		}
		wantPack, _ := packed(t, whole, language)
		gotPack, _ := packed(t, sharded, language)
		require.Equal(t, wantPack, gotPack, language)
	}
}

// withResources returns the text of those of some pieces that have a resource, by their names.
func withResources(t *testing.T, schema *tooltest.Schema, fields ...string) map[string]string {
	t.Helper()
	pieces := map[string]string{}
	for _, field := range fields {
		for _, path := range schema.Pieces(t, field) {
			content, err := os.ReadFile(path)
			require.NoError(t, err)
			if text := string(content); strings.Contains(text, `"resources":`) {
				pieces[filepath.Base(path)] = text
			}
		}
	}
	return pieces
}

func TestWhichPiecesAnEditChanges(t *testing.T) {
	for _, crowded := range []string{"index", "engine"} {
		piecesOf := func(edit func(schema, resources object)) map[string]string {
			resources := object{}
			for i := range 20 {
				resources[fmt.Sprintf("widgets:module%d:Gear", i)] = object{"description": "A gear."}
				resources[fmt.Sprintf("widgets:%s:Piston%d", crowded, i)] = object{"description": "A piston."}
			}
			content := object{"name": "widgets", "description": "Parts.", "version": "1.0.0", "resources": resources}
			edit(content, resources)
			schema := newSchema(t, content, "")
			schema.Shards = 8
			return withResources(t, schema, "shards", "leaves", "large", "skeleton")
		}
		before := piecesOf(func(_, _ object) {})
		for want, edits := range map[string][]func(schema, resources object){
			``:              {func(s, _ object) { s["version"] = "1.1.0" }, func(s, _ object) { s["description"] = "More parts." }},
			`shard\d.json`:  {func(_, r object) { r["widgets:module7:Gear"] = object{"description": "A cog."} }},
			`leaves\d.json`: {func(_, r object) { r["widgets:"+crowded+":Piston7"] = object{"description": "A rod."} }},
		} {
			for _, edit := range edits {
				changed := piecesOf(edit)
				maps.DeleteFunc(changed, func(name, text string) bool { return before[name] == text })
				require.Regexp(t, "^"+want+"$", strings.Join(slices.Collect(maps.Keys(changed)), " "), crowded)
			}
		}
	}
}

func TestAPropertyWithoutAReferenceLeavesTheSharedFiles(t *testing.T) {
	piecesWith := func(properties object, field string) map[string]string {
		required := slices.Sorted(maps.Keys(properties))
		content := widgets(nil)
		content["resources"].(object)["widgets:parts:Belt"] = object{
			"properties": properties, "required": required, "inputProperties": properties, "requiredInputs": required,
			"stateInputs": object{"properties": properties, "required": required},
		}
		schema := newSchema(t, content, "")
		schema.Shards = 2
		return withResources(t, schema, field)
	}
	length := object{"type": "integer"}
	before := object{"length": length}
	plain := object{"length": length, "tags": object{"type": "array", "items": object{"$ref": "pulumi.json#/Any"}}}
	referring := object{"length": length, "size": object{"$ref": "#/types/widgets:parts:Size"}}
	require.NotEqual(t, piecesWith(before, "leaves"), piecesWith(plain, "leaves"))
	for _, field := range []string{"large", "skeleton"} {
		require.Equal(t, piecesWith(before, field), piecesWith(plain, field), field)
		require.NotEqual(t, piecesWith(before, field), piecesWith(referring, field), field)
	}
}

func TestAnEditOfATypeLeavesTheResourcesOfALargeModule(t *testing.T) {
	piecesWith := func(description, field string) map[string]string {
		content := widgets(nil)
		content["types"].(object)["widgets:parts:Size"].(object)["description"] = description
		schema := newSchema(t, content, "")
		schema.Shards = 2
		return withResources(t, schema, field)
	}
	require.NotEqual(t, piecesWith("Large.", "leaves"), piecesWith("Small.", "leaves"))
	require.NotEmpty(t, piecesWith("Large.", "undescribed_leaves"))
	require.Equal(t, piecesWith("Large.", "undescribed_leaves"), piecesWith("Small.", "undescribed_leaves"))
}

func TestWhatOneModuleChangesInAnother(t *testing.T) {
	withArchive := object{"properties": object{"files": object{"$ref": "pulumi.json#/Archive"}}}
	for name, fields := range map[string]object{
		"a file that makes way for a folder": {"resources": object{"widgets:index:LoadBalancer": object{}, "widgets:load_balancer:Rule": object{}}},
		"a function's file":                  {"resources": object{"widgets:get_rule:Rule": object{}}, "functions": object{"widgets:index:getRule": object{}}},
		"the provider's file":                {"resources": object{"widgets:provider:Rule": object{}}},
		"the file of the configuration":      {"resources": object{"widgets:net:Vars": object{}}, "config": object{"variables": object{"zone": object{"type": "string"}}}},
		"an enum in another module": {
			"resources": object{"widgets:parts:Gear": widgets(nil)["resources"].(object)["widgets:parts:Gear"]},
			"types":     object{"widgets:parts:Size": object{"type": "object"}, "widgets:index:Color": object{"type": "string", "enum": []object{{"value": "red"}}}},
		},
		"a name that C# borrows, in the root":   {"resources": object{"widgets:index:Archive": object{}, "widgets:net:Rule": withArchive}},
		"a name that C# borrows, beside leaves": {"resources": object{"widgets:parts:Archive": object{}, "widgets:parts:Rule": withArchive, "widgets:parts:Gear": withArchive}},
		"an enum with a module's name":          {"types": object{"widgets:index:Net": object{"type": "string", "enum": []object{{"value": "red"}}}}, "resources": object{"widgets:net:Rule": object{}}},
		"a type's description that refers to a resource's property": {
			"resources": object{"widgets:parts:Belt": object{"inputProperties": object{"slackLength": object{"type": "integer"}, "size": object{"$ref": "#/types/widgets:parts:Size"}}}},
			"types": object{"widgets:parts:Size": object{
				"type": "object", "description": "See {{% ref #/resources/widgets:parts:Belt/inputProperties/slackLength %}}.", "properties": object{"width": object{"type": "integer"}},
			}},
		},
		"keys in other capitals": {"resources": object{"widgets:parts:Belt": object{"properties": object{"length": object{"type": "integer"}}, "Required": []string{"length"}}}},
		"types that differ in case": {
			"resources": object{},
			"types":     object{"widgets:net:IPRule": object{"type": "object"}, "widgets:net:IpRule": object{"type": "object"}},
			"functions": object{"widgets:store:flush": object{"outputs": object{"properties": object{}}}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			sharded := newSDK(t, widgets(fields), "1.0.0")
			sharded.Schema.Shards = 2
			requireSameBytes(t, newSDK(t, widgets(fields), "1.0.0"), sharded)
		})
	}
}
