package sdk_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/tooltest"
)

const cure = `add pulumi.generators(version = "3.280") to MODULE.bazel`

func newSDKWith(t *testing.T, pulumi string, content object) *tooltest.SDK {
	t.Helper()
	sdk := newSDK(t, content, "1.0.0")
	sdk.Schema.Pulumi = pulumi
	return sdk
}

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

// tests/programs runs what 3.280 makes of such schemas.
func TestTheOlderGeneratorsRefuseOnlyWhatTheyBreak(t *testing.T) {
	inModule := object{"resources": object{"widgets:spare-parts:Gear": object{}}}
	renamed := object{"moduleToPackage": object{"spare-parts": "spares"}}
	for name, c := range map[string]struct {
		fields  object
		refused []string
		names   string
	}{
		"positional arguments":  {positional, []string{"go", "python"}, "widgets:index:count has multiArgumentInputs"},
		"extension":             {object{"extensionParameterization": served}, []string{"go", "nodejs", "python"}, "extensionParameterization"},
		"hyphen in a module":    {inModule, []string{"go", "nodejs"}, "widgets:spare-parts:Gear"},
		"hyphen renamed away":   {object{"resources": inModule["resources"], "language": object{"go": renamed, "nodejs": renamed}}, nil, ""},
		"two nested arrays":     {nested("array", "array"), nil, ""},
		"three nested arrays":   {nested("array", "array", "array"), []string{"go"}, "SizeArrayArrayArrayInput"},
		"maps of maps of lists": {nested("array", "map", "map"), []string{"go"}, "SizeArrayMapMapInput"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			older, newer := newSDKWith(t, "3.246", widgets(c.fields)), newSDKWith(t, "3.280", widgets(c.fields))
			require.NoError(t, newer.Schema.Validate(t))
			for _, language := range []string{"go", "nodejs", "python"} {
				require.NotEmpty(t, sources(t, newer, language))
				if _, err := older.Sources(t, language); slices.Contains(c.refused, language) {
					requireShortError(t, err, "schema.json", c.names, cure)
				} else {
					require.NoError(t, err, language)
				}
			}
		})
	}
}

func TestHyphenInAName(t *testing.T) {
	content := widgets(object{"resources": object{"widgets:parts:Drip-Line": object{}}})
	requireShortError(t, newSDKWith(t, "3.246", content).Schema.Validate(t), "widgets:parts:Drip-Line", cure)

	sdk := newSDKWith(t, "3.280", content)
	require.NoError(t, sdk.Schema.Validate(t))
	csharp := find(t, sources(t, sdk, "dotnet"), "Drip-Line.cs")
	require.Contains(t, csharp, "public DripLine(string name, DripLineArgs? args")
	require.Contains(t, csharp, `base("widgets:parts:Drip-Line", name, args ?? new DripLineArgs()`)

	// The older validator must not explain another failure of dotnet's by the hyphen.
	content["extensionParameterization"] = served
	_, err := newSDKWith(t, "3.280", content).Sources(t, "dotnet")
	requireShortError(t, err, "extensionParameterization")
}

func TestWhatDotnetAndJavaLackUnderEitherChoice(t *testing.T) {
	for _, pulumi := range tooltest.Versions {
		for _, language := range []string{"dotnet", "java"} {
			_, err := newSDKWith(t, pulumi, widgets(object{"extensionParameterization": served})).Sources(t, language)
			requireShortError(t, err, "extensionParameterization", "leave "+language+" out of languages")
		}
		built, err := newSDKWith(t, pulumi, widgets(positional)).Build(t, ".java")
		require.NoError(t, err)
		require.Regexp(t, `^warning: \S+schema.json: the function widgets:index:count returns Void in Java.*\n$`, built.Printed)
	}
}

func TestFloorsComeFromTheGenerator(t *testing.T) {
	for pulumi, want := range map[string][2]string{"3.246": {"1.25", "v3.228.0"}, "3.280": {"1.26", "v3.274.0"}} {
		_, module := packed(t, newSDKWith(t, pulumi, widgets(nil)), "go")
		require.Contains(t, find(t, module, "go.mod"), "go "+want[0]+"\n")
		require.Contains(t, find(t, module, "go.mod"), "github.com/pulumi/pulumi/sdk/v3 "+want[1]+"\n")
	}
}

func TestGoPackagesLieWhereTheyAreImported(t *testing.T) {
	for pulumi, dir := range map[string]string{"3.246": "go/my-shop", "3.280": "go/myshop"} {
		_, module := packed(t, newSDKWith(t, pulumi, object{"name": "my-shop"}), "go")
		require.Contains(t, string(module["example.com/pulumi-my-shop/sdk@v1.0.0/"+dir+"/provider.go"]), `"example.com/pulumi-my-shop/sdk/`+dir+`/internal"`)
	}
}

func TestAnOlderParameterizedWheelKeepsToTheCoreSDKsThatItRunsOn(t *testing.T) {
	for pulumi, want := range map[string]string{"3.246": "pulumi>=3.231.0,<4.0.0,<3.258.0", "3.280": "pulumi>=3.269.0,<4.0.0"} {
		sdk := newSDKWith(t, pulumi, widgets(object{"parameterization": served, "license": "MIT"}))
		_, wheel := packed(t, sdk, "python")
		require.Contains(t, find(t, wheel, "METADATA"), "\nRequires-Dist: "+want+"\n")
		require.Contains(t, find(t, wheel, "METADATA"), "\nLicense: MIT\n")
		dir, _, err := sdk.Pack(t, "python")
		require.NoError(t, err)
		sdist, err := archive.ReadTarGz(filepath.Join(dir, "pulumi_widgets-1.0.0.tar.gz"))
		require.NoError(t, err)
		require.Contains(t, find(t, sdist, "setup.py"), "'"+want+"'")
	}
	requires := object{"python": object{"requires": object{"pulumi": ">=3.260.0,<4.0.0"}}}
	_, _, err := newSDKWith(t, "3.246", widgets(object{"parameterization": served, "language": requires})).Pack(t, "python")
	requireShortError(t, err, "pulumi>=3.260.0", cure)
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
		sdk := newSDKWith(t, "3.280", content)
		sdk.Schema.Shards = 16
		return sdk
	}
	sharded := inShards()
	requireSameBytes(t, newSDKWith(t, "3.280", content), sharded)
	require.Greater(t, len(withResources(t, sharded.Schema, "shards", "large")), 4)
	require.Contains(t, string(sources(t, sharded, "python")["pulumi_widgets/m2/gear.py"]), "tooth_count.")

	content["description"] = "Start at {{%ref #/resources/widgets:m6%2Fgear:Gear%}}."
	requireSameBytes(t, newSDKWith(t, "3.280", content), inShards())

	refer(7, "#/resources/widgets:m99%2Fgear:Gear")
	requireShortError(t, inShards().Schema.Validate(t), "widgets:m99")
}

// docs/contributing.md says how the lists are made.
func TestTheGCPSliceEqualsUpstreams(t *testing.T) {
	for pulumi, file := range map[string]string{"3.246": "gcp_3_246.json", "3.280": "gcp.json"} {
		schema := tooltest.Schema{Workspace: tooltest.Workspace{Pulumi: pulumi}, Src: filepath.Join(tooltest.Checkout(), "sdk", file), Version: "9.35.1"}
		require.Len(t, compareWithLists(t, filepath.Join("testdata", "gcp-"+pulumi), schema), len(tooltest.Languages))
	}
}

func TestTheOlderSliceLacksOnlyThePositionalFunctions(t *testing.T) {
	read := func(file string) (schema object) {
		data, err := os.ReadFile(filepath.Join(tooltest.Checkout(), "sdk", file))
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(data, &schema))
		return schema
	}
	slice := read("gcp.json")
	for _, name := range []string{"locationFromId", "nameFromId", "projectFromId", "regionFromId", "regionFromZone", "zoneFromId"} {
		token := "gcp:index/" + name + ":" + name
		require.Contains(t, slice["functions"].(object)[token], "multiArgumentInputs")
		delete(slice["functions"].(object), token)
	}
	require.Equal(t, slice, read("gcp_3_246.json"))
}
