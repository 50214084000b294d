package program_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

func TestWhatAGeneratorCannotWriteIsAnErrorOnlyWhenStrict(t *testing.T) {
	first := widget("w")
	const overOutput = `resource "each" "w:index:Widget" {
  options {
    range = split(",", wWidget.text)
  }
}`
	for name, c := range map[string]struct {
		language    string
		files, want []string
	}{
		"a range over an output in Java": {"java", []string{"main.pp", first + overOutput}, []string{"main.pp:6:13: Pulumi's java generator cannot write a range over an output"}},
		"a use of such a range in C#":    {"dotnet", []string{"main.pp", first + overOutput + "\n" + `output "o" { value = each[0].text }`}, []string{"main.pp:9:22: Pulumi's dotnet generator cannot write a use of what"}},
		"a map as an output in C#":       {"dotnet", []string{"main.pp", first + `output "o" { value = { a = "b" } }`}, []string{"main.pp:4:1: ", "a map or an object without a type", "Write it in place"}},
		"a lookup in C#":                 {"dotnet", []string{"main.pp", `config "m" "map(string)" {}` + "\n" + `output "o" { value = lookup(m, "a", "b") }`}, []string{"main.pp:2:22: ", "fails where the key is missing"}},
		"a division of ints in C#":       {"dotnet", []string{"main.pp", `output "o" { value = 7 / 2 }`}, []string{"main.pp:1:22: ", "loses the fraction"}},
		"an input as text in C#": {"dotnet", []string{
			"main.pp", `component "c" "./part" { n = "a" }`, "part/main.pp", `config "n" "string" {}` + "\n" + `resource "r" "w:index:Widget" { text = "${n}!" }`,
		}, []string{"part/main.pp:2:40: ", "a computation on a component's input"}},
		"an empty list in C#":       {"dotnet", []string{"main.pp", `output "o" { value = [] }`}, []string{"main.pp:1:1: ", "an empty list without a type"}},
		"an int as a string in C#":  {"dotnet", []string{"main.pp", `config "n" "int" {}` + "\n" + `resource "r" "w:index:Widget" { text = "${n}" }`}, []string{"main.pp:2:", "where a string is wanted"}},
		"a default of null in YAML": {"yaml", []string{"main.pp", `config "s" "string" { default = null }`}, []string{"main.pp:1:33: ", "this default"}},
		"an option that Java drops": {"java", []string{"main.pp", first + `resource "r" "w:index:Widget" {
  options { deletedWith = wWidget }
}`}, []string{"main.pp:5:27: ", "this option"}},
		"a list as configuration in Java": {"java", []string{"main.pp", `config "m" "list(string)" { default = ["a", "b"] }`}, []string{"main.pp:1:39: ", "a collection from the configuration"}},
		"any range in YAML": {"yaml", []string{"main.pp", `resource "each" "w:index:Widget" {
  options { range = 2 }
}`}, []string{"main.pp:2:21: Pulumi's yaml generator cannot write a range", "Declare each resource"}},
		"a TODO in one input": {"dotnet", []string{"main.pp", first + `resource "b" "w:index:Widget" {
  size = 1
  text = try("a", "b")
}`}, []string{"main.pp:6:3: "}},
		"a TODO in a component": {"dotnet", []string{
			"main.pp", `component "c" "./part" {}`, "part/main.pp", first + `either = try("a", "b")`,
		}, []string{"part/main.pp:4:1: ", "not yet implemented: call try"}},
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

func TestAnInvalidProgramIsADraftWithoutStrict(t *testing.T) {
	t.Parallel()
	for language, main := range map[string]string{"go": "main.go", "nodejs": "index.ts", "python": "__main__.py"} {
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
	for language, want := range map[string]string{"go": "Net: n,", "nodejs": "{ net: n }", "python": "net=n)", "dotnet": "Net = n,", "java": ".net(n)"} {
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
