package sdk_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

// withInputs is a schema of one resource, whose inputs and outputs are strings of these names.
func withInputs(resource string, names ...string) string {
	properties := "{" + strings.Join(names, ": {type: string}, ") + ": {type: string}}"
	return fmt.Sprintf("resources: {a:index:%s: {inputProperties: %s, properties: %[2]s}}", resource, properties)
}

// These are the spellings that docs/values.md promises.
func TestANameThatALanguageCannotTakeGetsAnother(t *testing.T) {
	enum := func(values string) string {
		return "types: {a:index:Mode: {type: string, enum: " + values + "}}\nresources: {a:index:Box: {inputProperties: {mode: {$ref: '#/types/a:index:Mode'}}}}"
	}
	type spellings map[string][]string
	for name, c := range map[string]struct {
		schema string
		want   spellings
	}{
		"twin values": {enum("[{value: manual}, {value: Manual}]"), spellings{
			"nodejs": {`Manual: "manual"`, `ManualAlt: "Manual"`}, "python": {`MANUAL = "manual"`, `MANUAL_ALT = "Manual"`},
			"go": {`ModeManualAlt = Mode("Manual")`}, "java": {`ManualAlt("Manual")`}, "dotnet": {`ManualAlt { get; } = new Mode("Manual")`},
		}},
		"a sign and an empty value": {enum("[{value: '+'}, {value: ''}]"), spellings{
			"nodejs": {`Plus: "+"`, `Empty: ""`}, "go": {`ModeEmpty`}, "java": {`Empty("")`},
		}},
		"twin properties": {withInputs("Box", "ipAddress", "ip_address"), spellings{"python": {`name="ipAddress")`, "def ip_address_(self)", "def ip_address(self)"}}},
		"twins by case":   {withInputs("Box", "size", "Size"), spellings{"go": {"Size_ pulumi.StringPtrOutput `pulumi:\"size\"`"}, "dotnet": {"Size_ { get;"}}},
		"twins by a sign": {withInputs("Box", "a.b", "a_b"), spellings{"java": {"> a_b_()", "> a_b()"}}},
		"a leading digit": {withInputs("Box", "2fa"), spellings{"go": {"X2fa pulumi.StringPtrInput"}}},
		"hides the core":  {"types: {a:index:Box: {type: object, properties: {Pulumi: {type: string}}}}\nresources: {a:index:R: {properties: {box: {$ref: '#/types/a:index:Box'}}}}", spellings{"python": {"def pulumi_(self)"}}},
		"hides Object":    {"resources: {a:index:Object: {}}", spellings{"nodejs": {"export class Object_ ", "'a:index:Object'"}}},
		"a keyword as a function": {"functions: {a:index:import: {}}", spellings{
			"nodejs": {"export function import_(", `"a:index:import"`}, "java": {" import_(", `"a:index:import"`},
		}},
		"a type and the class of another's inputs": {`types: {a:index:Step: {type: object, properties: &p {x: {type: string}}}, a:index:StepArgs: {type: object, properties: *p}}
			resources: {a:index:Box: {inputProperties: {step: {$ref: '#/types/a:index:Step'}}}}
			functions: {a:index:f: {inputs: {properties: {step: {$ref: '#/types/a:index:StepArgs'}}}, outputs: {properties: *p}}}`, spellings{
			"nodejs": {"interface StepArgsType "}, "python": {"class StepArgsType:"}, "java": {"class StepArgsType "}, "dotnet": {"class StepArgsType "},
		}},
		"an enum with a resource's token": {"types: {a:index:Box: {type: string, enum: [{value: a}]}}\nresources: {a:index:Box: {inputProperties: {size: {$ref: '#/types/a:index:Box'}}}}", spellings{"go": {"type BoxType string", "func NewBox("}}},
		"a keyword as a module":           {"resources: {a:select:Box: {}}", spellings{"go": {"package select_\n"}}},
		"a resource and an enum":          {"types: {a:m:box: {type: string, enum: [{value: x}]}}\nresources: {a:m:Box: {}}", spellings{"nodejs": {"export const BoxType = "}, "python": {"class BoxType("}}},
		"a getter and a lookup": {
			"resources: {a:index:Box: {}}\nfunctions: {a:index:getBox: {}, a:index:lookupBox: {}}", spellings{"go": {"func GetBox_(", "func LookupBox(", `"a:index:getBox"`}},
		},
		"a list of resources": {"resources: {a:index:Box: {properties: {inner: {type: array, items: {$ref: '#/resources/a:index:Box'}}}}}", spellings{"go": {"type BoxArrayOutput "}}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			sdk := yamlSDK(t, c.schema)
			for _, language := range tooltest.Languages {
				files, err := sdk.Sources(t, language) // It waits for the check.
				require.NoError(t, err, language)
				text := fmt.Sprintf("%s", slices.Collect(maps.Values(files)))
				for _, want := range c.want[language] {
					assert.True(t, strings.Contains(text, want), "%s lacks %s", language, want)
				}
			}
		})
	}
}

// This one compiles either way, with the wrong type.
func TestAResourceCalledArchiveHidesNoClassInCSharp(t *testing.T) {
	t.Parallel()
	files := sources(t, yamlSDK(t, "resources: {a:m:Archive: {}, a:m:Box: &box {properties: {p: {$ref: 'pulumi.json#/Archive'}}}, a:other:Crate: *box}"), "dotnet")
	require.Contains(t, find(t, files, "Box.cs"), "Output<global::Pulumi.Archive?> P ")
	require.Contains(t, find(t, files, "Crate.cs"), "Output<Archive?> P ")
}

func TestTheBuildNamesWhatACoreSDKDrops(t *testing.T) {
	t.Parallel()
	sdk := yamlSDK(t, "types: {a:m:Lid: {type: object, properties: {__tag: {type: string}}}}\n"+
		"resources: {a:m:Box: {inputProperties: {urn: {type: string}}, properties: {lid: {$ref: '#/types/a:m:Lid'}}}}")
	const input, output = "never sends an input called urn, which the resource a:m:Box has", "as __tag of a:m:Lid does"
	for language, want := range map[string][2]bool{"dotnet": {true, true}, "java": {true, true}, "nodejs": {true, false}, "go": {}, "python": {}} {
		built, err := (&tooltest.SDK{Schema: sdk.Schema}).Build(t, "."+language)
		require.NoError(t, err)
		require.Equal(t, want, [2]bool{strings.Contains(built.Printed, input), strings.Contains(built.Printed, output)}, "%s: %s", language, built.Printed)
	}
}
