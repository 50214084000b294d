package sdk_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

// crowdedSchema has nearly all its members in one module, as a bridged provider does. Some share
// a type, some have names that Go must tell apart, and some descriptions refer to another member.
func crowdedSchema(random *rand.Rand, module string) object {
	sometimes := func(odds int) bool { return random.IntN(odds) == 0 }
	types, resources, functions := object{}, object{}, object{}
	var shared, owners []string
	token := func(name string) string { return fmt.Sprintf("rnd:%s:%s", module, name) }
	text := func() string {
		if len(owners) > 0 && sometimes(12) {
			return "Goes with {{% ref #/resources/" + owners[random.IntN(len(owners))] + " %}}."
		}
		return fmt.Sprintf("Has `%d` \"parts\".\n\n* One\n* Two", random.IntN(100))
	}
	var properties func(owner string, depth int) object
	newType := func(name string, depth int) object {
		if sometimes(4) {
			types[token(name)] = object{"description": text(), "type": "string", "enum": []object{{"value": "one"}, {"value": "two"}}}
		} else {
			types[token(name)] = object{"description": text(), "type": "object", "properties": properties(name, depth+1)}
		}
		shared = append(shared, token(name))
		return object{"$ref": "#/types/" + token(name)}
	}
	properties = func(owner string, depth int) object {
		result := object{}
		for _, name := range []string{"size", "rule", "tag"}[:1+random.IntN(3)] {
			value := object{"type": "string"}
			switch {
			case len(shared) > 0 && sometimes(14):
				value = object{"$ref": "#/types/" + shared[random.IntN(len(shared))]}
			case depth < 2 && sometimes(2) && types[token(owner+strings.ToUpper(name[:1])+name[1:])] == nil:
				value = newType(owner+strings.ToUpper(name[:1])+name[1:], depth)
			case sometimes(6):
				value["default"] = "plain"
			}
			if value["default"] == nil && sometimes(3) {
				value = []object{{"type": "array", "items": value}, {"type": "object", "additionalProperties": value}}[random.IntN(2)]
			}
			value["description"], result[name] = text(), value
		}
		return result
	}
	for _, name := range strings.Fields("Disk DiskRule DiskInput Gate GateTag Lane Mast Nest Oven Pier Quay Ramp Silo Tank Vars WingTip") {
		if sometimes(6) {
			continue
		}
		inputs := properties(name, 0)
		resource := object{"description": text(), "inputProperties": inputs, "properties": inputs, "stateInputs": object{"properties": inputs}}
		if sometimes(10) {
			self := object{"__self__": object{"$ref": "#/resources/" + token(name)}}
			functions[token(name)+"/poke"] = object{"inputs": object{"properties": self, "required": []string{"__self__"}}}
			resource["methods"] = object{"poke": token(name) + "/poke"}
		}
		if sometimes(3) {
			functions[token("get"+name)] = object{"inputs": object{"properties": properties("Find"+name, 0)}, "outputs": object{"properties": properties("Found"+name, 0)}}
		}
		resources[token(name)], owners = resource, append(owners, token(name))
	}
	resources["rnd:"+strings.TrimPrefix(module+"/", "index/")+"wing_tip:Feather"] = object{}
	resources["rnd:other:Thing"] = object{}
	language := object{"go": object{"generateResourceContainerTypes": sometimes(2)}}
	if sometimes(2) {
		for _, section := range []string{"csharp", "nodejs", "python"} {
			language[section] = object{"compatibility": "tfbridge20"}
		}
	}
	return object{"name": "rnd", "description": "Random.", "language": language, "types": types, "resources": resources, "functions": functions}
}

// forCrowdedSchemas runs a test on each.
func forCrowdedSchemas(t *testing.T, test func(t *testing.T, random *rand.Rand, newSchema func() *tooltest.Schema)) {
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, 1))
			content := crowdedSchema(random, []string{"index", "yard"}[seed/2%2])
			test(t, random, func() *tooltest.Schema { return newSchema(t, content, "2.1.0") })
		})
	}
}

func TestLeavesChangeNoByte(t *testing.T) {
	var compared atomic.Uint64
	t.Cleanup(func() { require.GreaterOrEqual(t, compared.Load(), *seeds/2, "most schemas have leaves") })
	forCrowdedSchemas(t, func(t *testing.T, _ *rand.Rand, newSchema func() *tooltest.Schema) {
		sharded := newSchema()
		sharded.Shards = 3
		if len(withResources(t, sharded, "leaves")) == 0 {
			t.Skip("every resource is tied to a function")
		}
		compared.Add(1)
		requireSameBytes(t, &tooltest.SDK{Schema: newSchema()}, &tooltest.SDK{Schema: sharded})
	})
}

// apiLines returns a file's code. A subset may word a comment's references, and TypeScript's imports, otherwise.
func apiLines(content []byte) []string {
	return slices.DeleteFunc(strings.Split(string(content), "\n"), func(line string) bool {
		return strings.Contains(line, "Goes with") || strings.HasPrefix(line, "import * as enums ")
	})
}

func TestAKeptMemberHasTheCodeThatItHasInTheWholeSDK(t *testing.T) {
	forCrowdedSchemas(t, func(t *testing.T, random *rand.Rand, newSchema func() *tooltest.Schema) {
		whole := &tooltest.SDK{Schema: newSchema(), Unchecked: true}
		all := tokensOf(t, whole.Schema, "resources", "functions")
		tokens := []string{all[random.IntN(len(all))], all[random.IntN(len(all))]}
		part := &tooltest.SDK{Schema: whole.Schema.Subset(t, object{"tokens": tokens}), Unchecked: true}
		require.NoError(t, part.Schema.Validate(t))
		kept := tokensOf(t, part.Schema, "resources", "functions")
		require.Subset(t, kept, tokens)
		require.Less(t, len(kept), len(all))

		for _, language := range tooltest.Languages {
			want, compared := sources(t, whole, language), 0
			for name, content := range sources(t, part, language) {
				if _, found := want[name]; !found {
					// Only in the whole SDK does this file make way for a folder.
					require.Regexp(t, `wing_tip\.py$`, name)
					continue
				}
				if isMembersFile(name, kept) {
					require.Equal(t, apiLines(want[name]), apiLines(content), name)
					compared++
				}
			}
			require.NotZero(t, compared, language)
			if whole.Checked().Check(t, language) == nil {
				require.NoError(t, part.Checked().Check(t, language))
			}
		}
	})
}

// isMembersFile reports whether a file is named after one of the members.
func isMembersFile(file string, tokens []string) bool {
	stem, _, _ := strings.Cut(file[strings.LastIndexByte(file, '/')+1:], ".")
	return slices.ContainsFunc(tokens, func(token string) bool {
		name, _, _ := strings.Cut(token[strings.LastIndexByte(token, ':')+1:], "/")
		return strings.EqualFold(strings.ReplaceAll(strings.TrimSuffix(stem, "Args"), "_", ""), name)
	})
}
