package sdk_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

func yamlSDK(t *testing.T, schema string) *tooltest.SDK {
	t.Helper()
	src := tooltest.WriteFile(t, "schema.yaml", "name: a\n"+strings.ReplaceAll(schema, "\t", ""))
	return &tooltest.SDK{Label: "//:sdk", Schema: &tooltest.Schema{Src: src, Version: "1.2.1"}}
}

const cycle = `types: {
  a:left:L: {type: object, properties: {to: {$ref: '#/types/a:right:R'}}},
  a:right:R: {type: object, properties: {to: {$ref: '#/types/a:left:L'}}}}`

func TestABrokenLanguageIsRefusedAndNoOther(t *testing.T) {
	for name, c := range map[string]struct {
		schema, refused string
		want            []string
	}{
		"modules that need each other": {
			cycle,
			"go", []string{`the type a:left:L: property "to"`, `the type a:right:R: property "to"`, "cycle"},
		},
		"a Python name with a hyphen": {"language: {python: {packageName: my-pkg}}", "python", []string{`"my-pkg"`, "language.python.packageName"}},
		"a Python name with a slash":  {"language: {python: {packageName: acme/cloud}}", "python", []string{`"acme/cloud"`, "language.python.packageName"}},
		"an npm name with a space":    {"language: {nodejs: {packageName: '@acme/my cloud'}}", "nodejs", []string{`"@acme/my cloud"`, "language.nodejs.packageName"}},
		"a NuGet name with a space":   {"language: {csharp: {rootNamespace: 'Acme Inc'}}", "dotnet", []string{`"Acme Inc.A"`, "language.csharp.rootNamespace"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			sdk := yamlSDK(t, c.schema)
			for _, language := range tooltest.Languages {
				if err := sdk.Check(t, language); slices.Contains(strings.Fields(c.refused), language) {
					requireShortError(t, err, append(slices.Clone(c.want), "schema.yaml: ", "leave "+language+" out of")...)
				} else {
					require.NoError(t, err, language)
				}
			}
		})
	}
}

func TestAFailedCheckStopsWhatWaitsForIt(t *testing.T) {
	t.Parallel()
	for language, fault := range map[string][2]string{
		"dotnet": {"language: {csharp: {rootNamespace: 'Acme Inc'}}", "language.csharp.rootNamespace"},
		"go":     {cycle, "cycle"},
		"java":   {"functions: {a:index:pack: {}, a:index:packPlain: {}}", "a:index:packPlain"},
		"nodejs": {"language: {nodejs: {packageName: '@acme/my cloud'}}", "language.nodejs.packageName"},
		"python": {"language: {python: {packageName: my-pkg}}", "language.python.packageName"},
	} {
		checked, unchecked := yamlSDK(t, fault[0]), yamlSDK(t, fault[0])
		unchecked.Unchecked = true
		for _, target := range []string{"", ".pack", ".archive"} {
			_, err := checked.Build(t, "."+language+target)
			requireShortError(t, err, fault[1])
		}
		require.NotEmpty(t, sources(t, unchecked, language))
	}
}

func TestAMemberWithTheNameOfItsClass(t *testing.T) {
	t.Parallel()
	sdk := yamlSDK(t, `types: {a:index:Rule: {type: object, properties: {rule: {type: string}, ruleArgs: {type: array, items: {type: string}}}}}
		resources: {a:index:Record: {inputProperties: &p {record: {$ref: '#/types/a:index:Rule'}, recordValue: {type: string}}, properties: *p}}`)
	_, nupkg := packed(t, sdk, "dotnet")
	require.Contains(t, string(nupkg["src/Record.cs"]), "[Output(\"record\")]\n        public Output<Outputs.Rule?> RecordValue_ { get; private set; }")
	require.Contains(t, string(nupkg["src/Record.cs"]), "public Input<Inputs.RuleArgs>? Record { get; set; }")
	require.Regexp(t, `(?s)public readonly string\? RuleValue;.*private Rule\(.*\n +RuleValue = rule;`, string(nupkg["src/Outputs/Rule.cs"]))
	require.Regexp(t, `(?s)public InputList<string> RuleArgsValue\n.*public RuleArgs\(\)`, string(nupkg["src/Inputs/RuleArgs.cs"]))
}

func TestATypeThatRefersToItsResource(t *testing.T) {
	t.Parallel()
	const schema = `types: {a:index:Link: {type: object, properties: {to: {$ref: '#/resources/a:index:Node'}, weight: {type: number}}}}
		resources: {a:index:Node: {inputProperties: {link: {$ref: '#/types/a:index:Link'}}}}`
	require.NoError(t, yamlSDK(t, schema).Check(t, "python"), "tests/property loads such SDKs")
}

func TestATypeThatADependencyDoesNotDeclare(t *testing.T) {
	t.Parallel()
	const base = `
name: base
types:
  base:m:In: {type: object, properties: {x: {type: string}}}
  base:m:Out: {type: object, properties: {x: {type: string}}}
  base:m:Key: {type: object, properties: {x: {type: string, secret: true}}}
resources:
  base:m:R: {inputProperties: {in: {$ref: "#/types/base:m:In"}}, properties: {out: {$ref: "#/types/base:m:Out"}, key: {$ref: "#/types/base:m:Key"}}}`
	const in, out, key = "{$ref: '/base/v1.0.0/schema.json#/types/base:m:In'}", "{$ref: '/base/v1.0.0/schema.json#/types/base:m:Out'}", "{$ref: '/base/v1.0.0/schema.json#/types/base:m:Key'}"
	for resource, refused := range map[string]string{
		"inputProperties: {p: " + in + "}, properties: {p: " + out + "}": "",
		"inputProperties: {p: " + out + "}":                              "",
		"properties: {p: " + in + "}":                                    "",
		"inputProperties: {p: {type: array, items: " + in + "}}":         "",
		// Without a class, nothing would mark the secret.
		"inputProperties: {p: " + key + "}": "dotnet java",
	} {
		sdk := yamlSDK(t, "resources: {a:index:Box: {"+resource+"}}")
		sdk.Schema.Deps = []*tooltest.Schema{{Workspace: sdk.Schema.Workspace, Src: tooltest.WriteFile(t, "base.yaml", base), Version: "1.0.0"}}
		for _, language := range tooltest.Languages {
			if err := sdk.Check(t, language); slices.Contains(strings.Fields(refused), language) {
				requireShortError(t, err, "the SDK of base has no ", `a:index:Box: property "p"`)
			} else {
				require.NoError(t, err, "%s in %s", resource, language)
			}
		}
	}
}

func TestAFaultInOneShardNamesItsMember(t *testing.T) {
	t.Parallel()
	sdk := yamlSDK(t, "resources: {a:one:Box: {}, a:two:DripLine: {}, a:two:Drip-Line: {}, a:three:Box: {}}")
	sdk.Schema.Shards = 3
	requireShortError(t, sdk.Check(t, "java"), "It is caused by\n  the resource a:two:Drip-Line\n  the resource a:two:DripLine\nRename")
}

func TestTheUsersOwnFiles(t *testing.T) {
	for name, c := range map[string]struct{ language, destination, text, want string }{
		"TypeScript that works": {"nodejs", "extra/use.ts", "import { Box } from \"..\";\nimport * as fs from 'fs';\nconst quote = /['\"]/, text = `${quote} }`;\n" +
			"try { require(\"./optional\"); } catch {}\nexport { Box };\n", ""},
		"a file that is gone":  {"nodejs", "use.ts", "// Ours.\nexport * from \"./gone\";\n", `use.ts:2: it imports "./gone", and there is no such file`},
		"a class that is gone": {"nodejs", "use.ts", "import { Crate } from './box';\n", `it imports Crate from "./box", which does not export it`},
		"Python that works": {"python", "use.py", "from .box import Box\ntry:\n    from . import optional\nexcept ImportError:\n    pass\n" +
			"match Box:\n    case _: print(rb'\\u', f'{1:>{2}}')\n", ""},
		"a module that is gone": {"python", "use.py", "from .gone import thing\n", "use.py:1: it imports pulumi_a.gone, and there is no such module"},
		"an open string":        {"python", "use.py", "x = 1\ny = 'it\n", "use.py:2: a string does not end"},
		"Go that works":         {"go", "a/use.go", "package a\n\nimport \"gopkg.in/yaml.v3\"\n\nvar _, _ = yaml.Marshal(Box{})\n", ""},
		"Go for another system": {"go", "a/use_windows.go", "package a\n\ntype Box struct{}\n", ""},
		"a name that is taken":  {"go", "a/use.go", "package a\n\ntype Box struct{}\n", "use.go:3: Box redeclared"},
		"Go that is malformed":  {"go", "a/use.go", "package a\n\nfunc {}\n", "use.go:3: expected"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			sdk := yamlSDK(t, "resources: {a:index:Box: {}}")
			sdk.Attrs = object{"extra_files": userFile(c.language, tooltest.WriteFile(t, "file", c.text), c.destination)}
			if err := sdk.Check(t, c.language); c.want == "" {
				require.NoError(t, err)
			} else {
				requireShortError(t, err, c.want, "extra_files or replace_files of //:sdk")
			}
		})
	}
}

func TestAReplacedManifestKeepsThePackagesIdentity(t *testing.T) {
	replaced := func(t *testing.T, language, name, text string) (string, error) {
		sdk := yamlSDK(t, "language: {python: {pyproject: {enabled: true}}}")
		sdk.Attrs = object{"replace_files": userFile(language, tooltest.WriteFile(t, "file", text), name)}
		files, err := sdk.Sources(t, language)
		return string(files[name]), err
	}
	for _, c := range [][4]string{
		{"nodejs", "package.json", `{"name": "@pulumi/a", "version": "1.2.0"}`, `the version "1.2.0", and the package has "1.2.1"`},
		{"nodejs", "package.json", `{"name": "@pulumi/a"}`, `the version "", and the package has "1.2.1"`},
		{"nodejs", "package.json", `{"name": "@acme/a", "version": "1.2.1"}`, `the name "@acme/a", and the package has "@pulumi/a"`},
		{"nodejs", "package.json", `{"name": "@pulumi/a", "version": "1.2.1", "pulumi": {"version": "1.2.0"}}`, `the plugin version "1.2.0"`},
		{"python", "pulumi-plugin.json", `{"name": "a", "version": "1.2.10"}`, `the version "1.2.10"`},
		{"dotnet", "version.txt", "1.2.0\n", `the version "1.2.0"`},
	} {
		_, err := replaced(t, c[0], c[1], c[2])
		requireShortError(t, err, "//:sdk: replace_files: ", c[1], c[3])
	}
	text, err := replaced(t, "nodejs", "package.json", `{"name": "@pulumi/a", "version": "${VERSION}", "private": false}`)
	require.NoError(t, err)
	require.Equal(t, `{"name": "@pulumi/a", "version": "1.2.1", "private": false}`, text)
}

// sharedTypes has 2^32 paths from its resource to its last type, whose property is given.
func sharedTypes(last string) string {
	schema := "resources: {a:index:R: {inputProperties: &p {p: {$ref: '#/types/a:index:T0'}}, properties: *p}}\ntypes:\n"
	for i := range 32 {
		schema += fmt.Sprintf("  a:index:T%d: {type: object, properties: {p0: {$ref: '#/types/a:index:T%d'}, p1: {$ref: '#/types/a:index:T%[2]d'}}}\n", i, i+1)
	}
	return schema + "  a:index:T32: {type: object, properties: {p: " + last + "}}"
}

// A generator that took each path would never finish.
func TestSharedTypesAreVisitedOnce(t *testing.T) {
	t.Parallel()
	sdk := yamlSDK(t, sharedTypes("{type: string}"))
	require.NoError(t, sdk.Schema.Validate(t))
	for _, language := range tooltest.Languages {
		require.NoError(t, sdk.Check(t, language))
	}
	_, err := yamlSDK(t, sharedTypes("{type: string, replaceOnChanges: true}")).Sources(t, "nodejs")
	requireShortError(t, err, "the type a:index:T", "limit of 10000 paths")
}

func TestAnEnumThatIsAnInputPasses(t *testing.T) {
	t.Parallel()
	const schema = `types: {a:index:Kind: {type: string, enum: [{value: A}]}}
	resources: {a:index:R: {inputProperties: {k: {oneOf: [{type: string}, {$ref: "#/types/a:index:Kind"}]}}}}`
	require.NoError(t, yamlSDK(t, schema).Check(t, "go"))
}
