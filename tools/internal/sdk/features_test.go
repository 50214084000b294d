package sdk_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

var (
	served     = object{"baseProvider": object{"name": "base", "version": "4.0.0"}, "parameter": "YQ=="}
	positional = object{"functions": object{"widgets:index:count": object{
		"inputs": object{"properties": object{"id": object{"type": "string"}}}, "multiArgumentInputs": []string{"id"}, "outputs": object{"type": "string"},
	}}}
)

func nested(kinds ...string) object {
	value := object{"$ref": "#/types/widgets:parts:Size"}
	for _, kind := range kinds {
		value = map[string]object{"array": {"type": "array", "items": value}, "map": {"type": "object", "additionalProperties": value}}[kind]
	}
	return object{"resources": object{"widgets:parts:Gear": object{"inputProperties": object{"sizes": value}}}}
}

// tests/programs runs such SDKs.
func TestWhatTodaysProvidersHaveIsGenerated(t *testing.T) {
	for name, fields := range map[string]object{
		"positional arguments":  positional,
		"extension":             {"extensionParameterization": served},
		"hyphen in a module":    {"resources": object{"widgets:spare-parts:Gear": object{}}},
		"three nested arrays":   nested("array", "array", "array"),
		"maps of maps of lists": nested("array", "map", "map"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			sdk := newSDK(t, widgets(fields), "1.0.0")
			require.NoError(t, sdk.Schema.Validate(t))
			for _, language := range []string{"go", "nodejs", "python"} {
				require.NotEmpty(t, sources(t, sdk, language))
			}
		})
	}
}

func TestHyphenInAName(t *testing.T) {
	t.Parallel()
	sdk := newSDK(t, widgets(object{"resources": object{"widgets:parts:Drip-Line": object{}}}), "1.0.0")
	require.NoError(t, sdk.Schema.Validate(t))
	csharp := find(t, sources(t, sdk, "dotnet"), "Drip-Line.cs")
	require.Contains(t, csharp, "public DripLine(string name, DripLineArgs? args")
	require.Contains(t, csharp, `base("widgets:parts:Drip-Line", name, args ?? new DripLineArgs()`)
}

func TestWhatDotnetAndJavaLack(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"dotnet", "java"} {
		_, err := newSDK(t, widgets(object{"extensionParameterization": served}), "1.0.0").Sources(t, language)
		requireShortError(t, err, "extensionParameterization", "leave "+language+" out of languages")
	}
}

func TestFloorsComeFromTheGenerator(t *testing.T) {
	t.Parallel()
	sdk := newSDK(t, widgets(object{"parameterization": served}), "1.0.0")
	_, wheel := packed(t, sdk, "python")
	require.Contains(t, find(t, wheel, "METADATA"), "\nRequires-Dist: pulumi>=3.269.0,<4.0.0\n")
	_, module := packed(t, newSDK(t, widgets(nil), "1.0.0"), "go")
	require.Contains(t, find(t, module, "go.mod"), "go 1.26\n")
	require.Contains(t, find(t, module, "go.mod"), "github.com/pulumi/pulumi/sdk/v3 v3.274.0\n")
}

func TestGoPackagesLieWhereTheyAreImported(t *testing.T) {
	t.Parallel()
	_, module := packed(t, newSDK(t, object{"name": "my-shop"}, "1.0.0"), "go")
	require.Contains(t, string(module["example.com/pulumi-my-shop/sdk@v1.0.0/go/myshop/provider.go"]), `"example.com/pulumi-my-shop/sdk/go/myshop/internal"`)
}

func TestDocReferencesCrossShards(t *testing.T) {
	resources := object{}
	for i := range 12 {
		resources[fmt.Sprintf("widgets:m%d/gear:Gear", i)] = object{"properties": object{"toothCount": object{"type": "integer"}}}
	}
	refer := func(from int, target string) {
		resources[fmt.Sprintf("widgets:m%d/gear:Gear", from)].(object)["description"] = "See {{% ref " + target + " %}}."
	}
	refer(0, "#/resources/widgets:m1%2Fgear:Gear")
	refer(2, "#/resources/widgets:m3%2Fgear:Gear/properties/toothCount")
	refer(4, "#/provider")
	refer(5, "#/types/widgets:parts%2FSize:Size")
	content := object{
		"name": "widgets", "meta": object{"moduleFormat": "(.*)(?:/[^/]*)"},
		"resources": resources, "types": object{"widgets:parts/Size:Size": object{"type": "string", "enum": []object{{"value": "s"}}}},
	}
	inShards := func() *tooltest.SDK {
		sdk := newSDK(t, content, "1.0.0")
		sdk.Schema.Shards = 8
		return sdk
	}
	sharded := inShards()
	requireSameBytes(t, newSDK(t, content, "1.0.0"), sharded)
	require.Greater(t, len(withResources(t, sharded.Schema, "shards", "large")), 4)
	require.Contains(t, string(sources(t, sharded, "python")["pulumi_widgets/m2/gear.py"]), "tooth_count.")

	content["description"] = "Start at {{%ref #/resources/widgets:m6%2Fgear:Gear%}}."
	requireSameBytes(t, newSDK(t, content, "1.0.0"), inShards())

	refer(7, "#/resources/widgets:m99%2Fgear:Gear")
	requireShortError(t, inShards().Schema.Validate(t), "widgets:m99")
}

// docs/contributing.md says how the lists are made.
func TestTheGCPSliceEqualsUpstreams(t *testing.T) {
	schema := tooltest.Schema{Src: filepath.Join(tooltest.Checkout(), "sdk", "gcp.json"), Version: "9.35.1"}
	require.Len(t, compareWithLists(t, schema, func(string) string { return "testdata/gcp" }), len(tooltest.Languages))
}

// No test can run C#, and its core SDK would write a secret inside such an input into JSON text that is no secret.
func TestACSharpProviderFlattensTheInputsThatHoldObjects(t *testing.T) {
	t.Parallel()
	size := object{"$ref": "#/types/widgets:parts:Size"}
	inputs := object{"size": size, "sizes": object{"type": "array", "items": size}, "extra": object{"$ref": "pulumi.json#/Any"}, "port": object{"type": "integer"}}
	code := string(sources(t, newSDK(t, widgets(object{"provider": object{"inputProperties": inputs}}), "1.0.0"), "dotnet")["Provider.cs"])
	for name, member := range map[string]string{"size": "Size", "sizes": "_sizes", "extra": "Extra"} {
		require.Regexp(t, `\[Input\("`+name+`", json: true\)\]\n.* => global::Pulumi\.Widgets\.PulumiValues\.Flatten\(`+member+`\);`, code)
	}
	require.Contains(t, code, "[Input(\"port\", json: true)]\n        public Input<int>? Port")
}
