package program_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

func TestWhatAGeneratorCannotWriteIsAnErrorOnlyWhenStrict(t *testing.T) {
	for name, c := range map[string]struct {
		language    string
		files, want []string
	}{
		"a default of null in YAML":       {"yaml", []string{"main.pp", `config "s" "string" { default = null }`}, []string{"main.pp:1:33: ", "this default"}},
		"an element from the end in YAML": {"yaml", []string{"main.pp", `config "l" "list(string)" {}` + "\n" + `output "o" { value = element(l, -1) }`}, []string{"main.pp:2:22: ", "Count from the start"}},
		"any range in YAML": {"yaml", []string{"main.pp", `resource "each" "w:index:Widget" {
  options { range = 2 }
}`}, []string{"main.pp:2:21: Pulumi's yaml generator cannot write a range", "Declare each resource"}},
		"an asset that srcs lacks": {"python", []string{"main.pp", "\n" + `output "o" { value = fileAsset("www/index.html") }`, "www/index.htm", ""}, []string{`main.pp:2:32: srcs has no file www/index.html`}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := program(t, []*tooltest.Schema{widgets(t, "w", "1.0.0", "")}, c.files...)
			_, err := p.Generate(t, c.language)
			p.Attrs = tooltest.Attrs{"strict": false}
			warnings := p.MustGenerate(t, c.language).Warnings
			for _, want := range c.want {
				require.ErrorContains(t, err, want)
				require.Contains(t, warnings, want)
			}
		})
	}
}

func TestACrashOfTheYAMLGeneratorNamesItsDeclaration(t *testing.T) {
	t.Parallel()
	p := program(t, []*tooltest.Schema{widgets(t, "w", "1.0.0", "")}, "main.pp", widget("w")+`all = [wWidget]
resource "b" "w:index:Widget" {
  options { dependsOn = all }
}
output "o" { value = 1 }`)
	_, err := p.Generate(t, "yaml")
	require.ErrorContains(t, err, "main.pp:5:1: Pulumi's yaml generator cannot write this: it fails with")
}

func TestWhatAnSDKLacksIsRefusedAtItsLine(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ language, input, want string }{
		{"java", "options { deletedWith = wWidget }", "main.pp:5:11: the SDK for java has no option deletedWith"},
		{"java", "size = 3000000000", "main.pp:5:8: the SDK for java has no integer input of more than 32 bits"},
		{"dotnet", "size = -3000000000", "main.pp:5:8: the SDK for dotnet has no integer input of more than 32 bits"},
		{"dotnet", `options { customTimeouts = { read = "1m" } }`, "main.pp:5:11: the SDK for dotnet has no timeout for reading"},
		{"go", `text = recover(wWidget.text, "")`, "main.pp:5:8: the SDK for go has no way to recover"},
	} {
		p := program(t, []*tooltest.Schema{widgets(t, "w", "1.0.0", "")}, "main.pp", widget("w")+"resource \"r\" \"w:index:Widget\" {\n"+c.input+"\n}")
		_, err := p.Generate(t, c.language)
		require.ErrorContains(t, err, c.want)
		p.MustGenerate(t, "python")
	}
}

func TestAnInvalidProgramIsADraftWithoutStrict(t *testing.T) {
	t.Parallel()
	for language, main := range map[string]string{
		"dotnet": "Program.cs", "go": "main.go", "java": "src/main/java/generated_program/App.java", "nodejs": "index.ts", "python": "__main__.py",
	} {
		p := program(t, nil, "main.pp", "output \"kept\" { value = 1 }\noutput \"o\" { value = missing }")
		_, err := p.Generate(t, language)
		require.ErrorContains(t, err, "main.pp:2:22: ", language)
		p.Attrs = tooltest.Attrs{"strict": false}
		project := p.MustGenerate(t, language)
		require.Regexp(t, `(?s)main.pp:2:22: .*a draft from Pulumi's generator`, project.Warnings, language)
		require.Contains(t, project.Files[main], "kept", language)
	}
}

func TestALiteralThatCannotBeConvertedIsAWarning(t *testing.T) {
	t.Parallel()
	p := program(t, []*tooltest.Schema{widgets(t, "w", "1.0.0", "")}, "main.pp", `resource "r" "w:index:Widget" { size = true }`)
	require.Contains(t, p.MustGenerate(t, "python").Warnings, "main.pp:1:40: this value is no int")
}

func TestWhatOnlyLooksLikeAFaultBuilds(t *testing.T) {
	t.Parallel()
	p := program(t, nil, "main.pp", `output "a" { value = "TODO: call home" }
output "b" { value = fileArchive("./www/") }
output "c" { value = fileAsset("/etc/hostname") }`, "www/index.html", "")
	for _, language := range []string{"go", "java", "python"} {
		require.Empty(t, p.MustGenerate(t, language).Warnings, language)
	}
}

func TestAResourceIsAnotherPackagesInput(t *testing.T) {
	t.Parallel()
	base := &tooltest.Schema{Version: "1.0.0", Src: tooltest.WriteFile(t, "base.yaml", `name: base
resources:
  base:index:Net: {properties: {zone: {type: string}}, required: [zone]}
  base:index:Disk: {}`)}
	top := &tooltest.Schema{Version: "1.0.0", Deps: []*tooltest.Schema{base}, Src: tooltest.WriteFile(t, "top.yaml", `name: top
resources:
  top:index:App:
    inputProperties: &p {net: {$ref: "/base/v1.0.0/schema.json#/resources/base:index:Net"}}
    properties: *p`)}
	passing := func(kind string) tooltest.Program {
		p := program(t, []*tooltest.Schema{base, top}, "main.pp", fmt.Sprintf(`resource "a" "top:index:App" { net = n }
resource "n" "base:index:%s" {}`, kind))
		return p
	}
	for language, want := range map[string]string{"go": "Net: n,", "nodejs": "{ net: n }", "python": "net=n)", "dotnet": "{ Net = n }", "java": ".net(n)"} {
		require.Contains(t, fmt.Sprint(passing("Net").MustGenerate(t, language).Files), want)
	}
	_, err := passing("Disk").Generate(t, "python")
	require.ErrorContains(t, err, "Cannot assign")
}

func TestAStringStaysAStringInYAML(t *testing.T) {
	t.Parallel()
	p := program(t, nil, "main.pp", `output "o" { value = ["echo $$ $a", "$a", "null", "~", "0x1F", "True", "plain"] }`)
	require.Contains(t, p.MustGenerate(t, "yaml").Files["Main.yaml"], "- echo $$$$ $$a\n    - $a\n    - 'null'\n    - '~'\n    - '0x1F'\n    - 'True'\n    - plain\n")
}

func TestKeysThatAnSDKWouldLose(t *testing.T) {
	t.Parallel()
	schema := &tooltest.Schema{Version: "1.0.0", Src: tooltest.WriteFile(t, "shop.yaml", `
name: shop
types: {shop:index:Slot: {type: object, properties: {isOpen: {type: boolean}, pinCode: {type: string}}}}
resources:
  shop:index:Shelf:
    inputProperties:
      slot: {$ref: "#/types/shop:index:Slot"}
      either: {oneOf: [{$ref: "#/types/shop:index:Slot"}, {type: object, additionalProperties: {type: string}}]}`)}
	shelf := func(input string) tooltest.Program {
		return program(t, []*tooltest.Schema{schema}, "main.pp", "resource \"r\" \"shop:index:Shelf\" {\n"+input+"\n}")
	}
	for _, language := range tooltest.Languages {
		_, err := shelf(`slot = { pinCod = "1" }`).Generate(t, language)
		require.ErrorContains(t, err, `main.pp:2:8: the schema has no property "pinCod" here`, language)
		require.ErrorContains(t, err, "The type has isOpen, pinCode.")

		for name, code := range shelf(`either = { isOpen = "y" }`).MustGenerate(t, language).Files {
			require.NotRegexp(t, `(?i)to_?bool`, code, "%s takes the map for a Slot", name)
		}
		if _, err = shelf(`either = { pin_code = "1" }`).Generate(t, language); language == "python" {
			require.ErrorContains(t, err, "would take this map for a shop:index:Slot")
		} else {
			require.NoError(t, err, language)
		}
	}
}
