package program_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

func TestGoProjectsAskForTheCoreSDKOfTheirGenerator(t *testing.T) {
	p := program(t, nil, "main.pp", `output "a" { value = 1 }`)
	require.Contains(t, p.MustGenerate(t, "go").Files["go.mod"], "github.com/pulumi/pulumi/sdk/v3 v3.280.0\n")
}

func jsonSchema(t *testing.T, text string) []*tooltest.Schema {
	return []*tooltest.Schema{{Src: tooltest.WriteFile(t, "schema.json", text), Version: "1.0.0"}}
}

func TestHyphenatedNamesAreSpelledAsInTheSDK(t *testing.T) {
	deps := jsonSchema(t, `{"name":"well","resources":{"well:index:Drip-line":{"inputProperties":{"note":{"type":"string"}}}}}`)
	p := program(t, deps, "main.pp", `resource "a" "well:index:Drip-line" { note = "Drip-line" }`)
	for language, want := range map[string][2]string{
		"dotnet": {"Program.cs", `new Well.DripLine("a"`},
		"go":     {"main.go", `well.NewDripLine(ctx, "a", &well.DripLineArgs{`},
		"java":   {"src/main/java/generated_program/App.java", `new Dripline("a", DriplineArgs.builder()`},
	} {
		code := p.MustGenerate(t, language).Files[want[0]]
		require.Contains(t, code, want[1])
		require.Contains(t, code, `"Drip-line"`)
	}
}

func TestAPositionalFunction(t *testing.T) {
	deps := jsonSchema(t, `{"name":"well","functions":{"well:index:row":{
		"inputs":{"properties":{"id":{"type":"string"}}},"multiArgumentInputs":["id"],"outputs":{"type":"string"}}}}`)
	p := program(t, deps, "main.pp", `output "a" { value = invoke("well:index:row", "x") }`)
	require.Contains(t, p.MustGenerate(t, "dotnet").Files["Program.cs"], `Well.Row.Invoke("x")`)
	require.Regexp(t, `function: well:row\s+arguments:\s+id: x\n`, p.MustGenerate(t, "yaml").Files["Main.yaml"])
	require.Contains(t, fmt.Sprint(p.MustGenerate(t, "java").Files), `RowArgs.builder().id("x").build()`)
}

func TestAnExtensionNeedsItsBaseProvider(t *testing.T) {
	deps := jsonSchema(t, `{"name":"addon","resources":{"addon:index:Route":{}},
		"extensionParameterization":{"baseProvider":{"name":"cluster","version":"4.0.0"},"parameter":"YQ=="}}`)
	p := program(t, deps, "main.pp", `resource "a" "addon:index:Route" {}`)
	require.JSONEq(t, `{"packages":[{"name":"addon","version":"1.0.0","local":false}],"plugins":[{"name":"cluster","version":"4.0.0"}]}`,
		p.MustGenerate(t, "python").Requirements)
	_, err := p.Generate(t, "yaml")
	require.ErrorContains(t, err, "addon has extensionParameterization")
}

func TestATypeWithAShortName(t *testing.T) {
	deps := jsonSchema(t, `{"name":"big","types":{"big:index:Ip":{"type":"object","properties":{"a":{"type":"string"}}}},
		"resources":{"big:index:Host":{"inputProperties":{"ip":{"$ref":"#/types/big:index:Ip"}}}}}`)
	p := program(t, deps, "main.pp", `resource host "big:index:Host" { ip = { a = "z" } }`)
	require.Contains(t, p.MustGenerate(t, "go").Files["main.go"], "Ip: big.IpArgs{")
}

func TestAnErrorShowsNoAddress(t *testing.T) {
	deps := jsonSchema(t, `{"name":"big","types":{"big:index:Ip":{"type":"object","properties":{"a":{"type":"string"}}}},
		"resources":{"big:index:Host":{"properties":{"ip":{"$ref":"#/types/big:index:Ip"}}}}}`)
	_, err := program(t, deps, "main.pp", `resource host "big:index:Host" {}`+"\noutput o { value = host.ip.missing }").Generate(t, "python")
	require.ErrorContains(t, err, "object({a = ")
	require.NotContains(t, err.Error(), "0x")
}
