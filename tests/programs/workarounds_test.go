package programs

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

const withDefault = "name: a\nfunctions: {a:m:f: {inputs: {properties: {p: {type: string, default: x}}}, outputs: {properties: {q: {type: string}}}}}"

// A row that fails here names a workaround that Pulumi no longer needs.
func TestEveryWorkaroundIsNeeded(t *testing.T) {
	t.Parallel()
	inline := func(schema string) generate {
		return func(t *testing.T, workspace tooltest.Workspace, language string) (string, error) {
			sdk := &tooltest.SDK{Schema: &tooltest.Schema{Workspace: workspace, Src: tooltest.WriteFile(t, "schema.yaml", schema)}}
			sdk.Unchecked = workspace.Upstream
			return allText(sdk.Sources(t, language))
		}
	}
	sdk := func(name string) generate {
		return func(t *testing.T, workspace tooltest.Workspace, language string) (string, error) {
			sdk := awkward(workspace, language)[name]
			sdk.Unchecked = workspace.Upstream
			return allText(sdk.Sources(t, language))
		}
	}
	onShop := func(code string) generate {
		return func(t *testing.T, workspace tooltest.Workspace, language string) (string, error) {
			main := tooltest.WriteFile(t, "main.pp", `resource "a" "shop:index:Shelf" { label = "a" }`+"\n"+code)
			shop := &tooltest.Schema{Workspace: workspace, Src: "../differential/testdata/shop.yaml"}
			return projectText(tooltest.Program{Workspace: workspace, Dir: filepath.Dir(main), Deps: []*tooltest.Schema{shop}}.Generate(t, language))
		}
	}
	for name, c := range map[string]struct {
		generate         generate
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
		"a secret of zero":                  {inline("name: a\nresources: {a:m:R: {inputProperties: {p: {type: integer, secret: true}}}}"), "nodejs", "args?.p ? "},
		"a configured false":                {inline("name: a\nconfig: {variables: {p: {type: boolean, default: true}}}"), "python", "get_bool('p') or True"},
		"a function's defaults":             {inline(withDefault), "go", "outputArgs :="},
		"an empty class's defaults":         {inline(withDefault), "java", "FArgs Empty = new FArgs()"},
		"a result that is no object":        {inline("name: a\nfunctions: {a:m:f: {outputs: {type: string}}}"), "java", "Output<Void>"},
		"a result that is an integer":       {inline("name: a\nfunctions: {a:m:f: {outputs: {type: integer}}}"), "python", "return __ret__"},
		"an addition to a secret list":      {inline("name: a\nresources: {a:m:R: {inputProperties: {p: {type: array, items: {type: string}, secret: true}}}}"), "dotnet", "get => _p ?? "},
		"a deprecated key in YAML":          {onShop(`config "n" "number" {}`), "yaml", "configuration:"},
		"a string in YAML":                  {onShop(`output "o" { value = "null" }`), "yaml", "o: null"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// Some workarounds keep upstream from failing.
			theirs, err := c.generate(t, tooltest.Workspace{Upstream: true}, c.language)
			require.True(t, strings.Contains(fmt.Sprint(theirs, err), c.broken), "upstream no longer writes %q: %v", c.broken, err)
			ours, err := c.generate(t, tooltest.Workspace{}, c.language)
			require.NoError(t, err)
			require.False(t, strings.Contains(ours, c.broken), "we write %q too", c.broken)
		})
	}
}

// generate returns all the text of an SDK or a project.
type generate func(t *testing.T, workspace tooltest.Workspace, language string) (string, error)

func allText(files map[string][]byte, err error) (string, error) {
	return fmt.Sprintf("%s", files), err
}

func projectText(project tooltest.Project, err error) (string, error) {
	return fmt.Sprint(project.Files), err
}
