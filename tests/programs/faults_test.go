package programs

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

// awkward declares the SDKs of testdata/faults, by name. Upstream's generators break each of them.
func awkward(workspace tooltest.Workspace, languages ...string) map[string]*tooltest.SDK {
	sdks := map[string]*tooltest.SDK{}
	for _, row := range [][]string{
		{"clock", "1.0.0"}, {"alarm", "1.0.0", "clock"}, {"cloud", "2.3.0"}, {"site", "1.0.0", "cloud"}, {"command", "1.2.1"}, {"deploy", "1.0.0", "command"},
		{"glob", "1.0.0"}, {"prose", "1.0.0"}, {"note", "1.0.0"}, {"nook", "1.0.0"},
	} {
		sdk := &tooltest.SDK{Schema: &tooltest.Schema{Workspace: workspace, Src: "testdata/faults/" + row[0] + ".yaml", Version: row[1]}, Attrs: tooltest.Attrs{"languages": languages}}
		for _, name := range row[2:] {
			sdk.Schema.Deps, sdk.LocalDependencies = append(sdk.Schema.Deps, sdks[name].Schema), append(sdk.LocalDependencies, sdks[name])
		}
		sdks[row[0]] = sdk
	}
	return sdks
}

func TestAwkwardSDKsWork(t *testing.T) {
	for i, version := range tooltest.Versions {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			languages := []string{"go", "nodejs", "python"}
			if i == 0 {
				languages = append(languages, "java") // Every version shares its generator.
			}
			var all []*tooltest.SDK
			for _, sdk := range awkward(tooltest.Workspace{Pulumi: version, TypeScript: clients.NativeTypeScript(t)}, languages...) {
				all = append(all, sdk)
				for _, language := range languages {
					require.NoError(t, sdk.Check(t, language))
				}
			}
			output, err := tooltest.TestSDKs(t, all...)
			require.NoError(t, err, output)
			require.Regexp(t, `nodejs: \d+ modules, 19 resources and 5 functions work`, output)
			require.Regexp(t, `python: \d+ modules, 19 resources and 5 functions work`, output)
			require.Regexp(t, `go: \d+ packages and 19 resources work`, output)
		})
	}
}

var texts = []any{"ZZ\"q\" \\ é😀 ${n} {b} %s 100% `t`", "ZZx {b} \"q\" \\n 100% %s `t` ${n}\n", "one\n$5 \\n \"\"\" `t` ${n}\nthree\"", "one\nx \\t {b}\n\"x\""}

func TestAwkwardProgramsSendWhatTheySay(t *testing.T) {
	for program, c := range map[string]struct {
		sdk, resource string
		want          map[string]any
	}{
		"site": {"site", "www", map[string]any{"storage": map[string]any{"tier": "hot", "retention": map[string]any{"days": 3.0}}}},
		"text": {"note", "note", map[string]any{"texts": texts, "echoed": "back", "quoted": "it's", "path": `C:\new\`, "lines": "one\ntwo"}},
	} {
		generate := func(t *testing.T, workspace tooltest.Workspace, language string) clients.Shell {
			local := awkward(workspace, language)[c.sdk]
			target := tooltest.Program{Workspace: workspace, Dir: "testdata/faults/" + program, LocalDependencies: []tooltest.Local{local}}
			return copyOut(t, target.MustGenerate(t, language).Dir)
		}
		for _, version := range tooltest.Versions {
			for _, language := range []string{"go", "nodejs", "python"} {
				t.Run(program+"/"+version+"/"+language, func(t *testing.T) {
					t.Parallel()
					shell := generate(t, tooltest.Workspace{Pulumi: version, TypeScript: clients.NativeTypeScript(t)}, language)
					resources, err := tryRun(t, language, shell)
					require.NoError(t, err)
					require.Equal(t, c.want, resources[c.resource].Inputs)
				})
			}
		}
		t.Run(program+"/java", func(t *testing.T) {
			t.Parallel()
			generate(t, tooltest.Workspace{Java: clients.JavaToolchain(t)}, "java").Maven(t, clients.CompilerPlugin+":compile")
		})
	}
}

// A row that fails here names a workaround that its version no longer needs.
func TestEveryWorkaroundIsNeeded(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles the generators again, and can only change with their versions")
	}
	inline := func(schema string) func(*testing.T, tooltest.Workspace, string) string {
		return func(t *testing.T, workspace tooltest.Workspace, language string) string {
			sdk := &tooltest.SDK{Schema: &tooltest.Schema{Workspace: workspace, Src: tooltest.WriteFile(t, "schema.yaml", schema)}}
			return allText(sdk.Sources(t, language))
		}
	}
	sdk := func(name string) func(*testing.T, tooltest.Workspace, string) string {
		return func(t *testing.T, workspace tooltest.Workspace, language string) string {
			return allText(awkward(workspace, language)[name].Sources(t, language))
		}
	}
	program := func(dir, name string) func(*testing.T, tooltest.Workspace, string) string {
		return func(t *testing.T, workspace tooltest.Workspace, language string) string {
			sdks := awkward(workspace, language)
			target := tooltest.Program{Workspace: workspace, Dir: "testdata/faults/" + dir, Deps: []*tooltest.Schema{sdks[name].Schema}}
			return fmt.Sprint(target.MustGenerate(t, language).Files)
		}
	}
	onShop := func(code string) func(*testing.T, tooltest.Workspace, string) string {
		return func(t *testing.T, workspace tooltest.Workspace, language string) string {
			main := tooltest.WriteFile(t, "main.pp", `resource "a" "shop:index:Shelf" { label = "a" }`+"\n"+code)
			shop := &tooltest.Schema{Workspace: workspace, Src: "../differential/testdata/shop.yaml"}
			return fmt.Sprint(tooltest.Program{Workspace: workspace, Dir: filepath.Dir(main), Deps: []*tooltest.Schema{shop}}.MustGenerate(t, language).Files)
		}
	}
	for name, c := range map[string]struct {
		generate         func(*testing.T, tooltest.Workspace, string) string
		language, broken string
	}{
		"a dependency's name":               {sdk("alarm"), "python", "import pulumi_clock"},
		"a dependency's enum in Python":     {sdk("site"), "python", "'acme_blue_cloud.storage.v1.Tier'"},
		"a dependency's enum in Java":       {sdk("site"), "java", "import com.acme.bluecloud.storage"},
		"a dependency's enum in C#":         {sdk("site"), "dotnet", "Acme.BlueCloud."},
		"a component's secret in C#":        {sdk("site"), "dotnet", "AdditionalSecretOutputs"},
		"a secret of JSON in C#":            {sdk("nook"), "dotnet", "Tuple<InputJson?"},
		"a component's secret in Java":      {sdk("site"), "java", "additionalSecretOutputs"},
		"an import's name":                  {sdk("site"), "go", "\n\t\"example.com/bluecorp/blue-cloud/sdk/v2/go/bluecloud/storage/v1\"\n\t\"github.com"},
		"a dependency's plain type in Java": {sdk("deploy"), "java", "remote.inputs.Connection;"},
		"a dependency's plain type in C#":   {sdk("deploy"), "dotnet", "Remote.Inputs.Connection? "},
		"a pointer to a secret":             {sdk("site"), "go", "ToSecret(args.Via).(*"},
		"a pointer to an output":            {sdk("site"), "go", "return v.Peer }).(*"},
		"a built-in name":                   {sdk("note"), "python", " super(Note, "},
		"an input called resourceName":      {sdk("nook"), "python", "opts, **resource_args.__dict__)\n        else:\n            __self__._internal_init(resource_name, *args, **kwargs)\n\n    def _internal_init(__self__,\n                 resource_name: str,\n                 opts: Optional[pulumi.ResourceOptions] = None,\n                 corner"},
		"an enum's module":                  {inline("name: a\ntypes: {a:keyVault:Tier: {type: string, enum: [{value: x}]}}\nresources: {a:m:R: {properties: {p: {$ref: '#/types/a:keyVault:Tier'}}}}"), "nodejs", "enums.keyVault"},
		"a nested module's import in Go":    {program("site", "site"), "go", `bluecloud/storage"`},
		"an enum's value in Java":           {program("site", "site"), "java", `tier("hot")`},
		"a dependency's module":             {sdk("deploy"), "nodejs", "remote/index.ts"},
		"a dependency's plain type":         {sdk("deploy"), "nodejs", "connectionProvideDefaults"},
		"a module's case":                   {inline("name: a\ntypes: {a:keyVault:Tier: {type: string, enum: [{value: x}]}}"), "nodejs", "enums/keyVault"},
		"a comment's end in TypeScript":     {sdk("glob"), "nodejs", "@deprecated Write */*"},
		"a comment's end in Java":           {sdk("glob"), "java", "/* Write */*"},
		"a Unicode escape":                  {sdk("prose"), "java", `C:\users`},
		"a default's quote":                 {sdk("note"), "python", "= 'it's'"},
		"a deprecation's quote":             {sdk("note"), "python", `is deprecated: Say """hi`},
		"a null in Go":                      {sdk("note"), "go", "illegal character NUL"},
		"a line's end in C#":                {sdk("note"), "dotnet", "Ends\ra"},
		"a template in TypeScript":          {program("text", "note"), "nodejs", "%s `t` ${n}\n`"},
		"a long string in Python":           {program("text", "note"), "python", `three""""`},
		"a range's keys in Java":            {onShop("resource \"b\" \"shop:index:Shelf\" {\noptions { range = split(\",\", \"a,b\") }\n}"), "java", "KeyedValue.of("},
		"a list after an input in Java":     {onShop(`output "o" { value = ["b"] }`), "java", `export("o", "b")`},
		"the core SDK's version in Java":    {onShop(`config "n" "number" {}`), "java", "pulumi</artifactId>\n\t\t\t\t\t<version>1.0.0"},
		"a callback's variable in Java":     {onShop("label = 1\n" + `output "o" { value = "${a.label}${a.height}${label}" }`), "java", "var label = values"},
		"a string in YAML":                  {onShop(`output "o" { value = "null" }`), "yaml", "o: null"},
		"a format in Java":                  {program("text", "note"), "java", `100% %s`},
		"an invoke's import in Python":      {program("text", "note"), "python", "import pulumi_note"},
		"an enum's import in Python":        {program("site", "site"), "python", "import pulumi\nimport acme_site"},
		"an enum's import in Node.js":       {program("site", "site"), "nodejs", "\"@pulumi/pulumi\";\nimport * as site"},
	} {
		for i, version := range tooltest.Versions {
			if i > 0 && (c.language == "java" || c.language == "dotnet" || c.language == "yaml") {
				continue
			}
			t.Run(name+"/"+version, func(t *testing.T) {
				t.Parallel()
				require.True(t, strings.Contains(c.generate(t, tooltest.Workspace{Pulumi: version, Upstream: true}, c.language), c.broken), "upstream no longer writes %q", c.broken)
				require.False(t, strings.Contains(c.generate(t, tooltest.Workspace{Pulumi: version}, c.language), c.broken), "we write %q too", c.broken)
			})
		}
	}
}

func allText(files map[string][]byte, err error) string {
	return fmt.Sprintf("%s %v", files, err)
}
