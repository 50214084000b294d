package program_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"rules_pulumi_codegen/tools/tooltest"
)

const (
	cleanProgram = `// Größe matters.
resource "w" "shop:index:Widget" {
  text = <<EOT
first
zwölf
EOT
}
output "text" { value = w.text } // last
`
	cleanSettings = "name: site\ndescription: Größe\nconfig:\n  a: one\n  b: one\n"
)

func TestFilesAsUsersSaveThem(t *testing.T) {
	t.Parallel()
	deps := []*tooltest.Schema{widgets(t, "shop", "1.0.0", "")}
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
			require.NoError(t, err)
			return encoded
		}
	}
	for _, language := range allLanguages {
		want := program(t, deps, "main.pp", cleanProgram, "Pulumi.yaml", cleanSettings).MustGenerate(t, language).Files
		runtime := " " + language
		if language == "python" {
			runtime = "\n  name: python\n  options:\n    virtualenv: venv"
		}
		require.Equal(t, "name: site\nruntime:"+runtime+"\nconfig:\n  a: one\n  b: one\ndescription: Größe\n", want["Pulumi.yaml"])
		for name, save := range map[string]func(string) string{
			"CRLF":             func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
			"CR":               func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
			"BOM":              func(text string) string { return "\ufeff" + text },
			"no final newline": strings.TrimSpace,
			"UTF-16LE":         utf16(unicode.LittleEndian),
			"UTF-16BE":         utf16(unicode.BigEndian),
		} {
			got := program(t, deps, "main.pp", save(cleanProgram), "Pulumi.yaml", save(cleanSettings)).MustGenerate(t, language)
			require.Equal(t, want, got.Files, "%s in %s", name, language)
		}

		reordered := "# A comment.\nconfig: {b: &x one, a: *x}\ndescription: \"Größe\"\nruntime: cobol\nname: site\n"
		odd := program(t, deps, "my dir/größe 1.pp", cleanProgram, "my dir/Pulumi.yml", reordered)
		require.Equal(t, want, odd.MustGenerate(t, language).Files)

		capitals := program(t, deps, "main.PP", cleanProgram, "Pulumi.YAML", cleanSettings)
		require.Equal(t, want, capitals.MustGenerate(t, language).Files)

		empty := program(t, deps, "main.pp", cleanProgram, "Pulumi.yaml", "", "ci/pulumi.yaml", "on: push").MustGenerate(t, language).Files
		require.Regexp(t, "^name: .+\nruntime:"+runtime+"\n$", empty["Pulumi.yaml"])
		require.Equal(t, "on: push", empty["ci/pulumi.yaml"])

		linked := program(t, deps, "Pulumi.yaml", cleanSettings)
		require.NoError(t, os.Symlink(tooltest.WriteFile(t, "elsewhere", cleanProgram), filepath.Join(linked.Dir, "main.pp")))
		require.Equal(t, want, linked.MustGenerate(t, language).Files)
	}
}

func TestMainFolderAssetsAndRuntimeOptions(t *testing.T) {
	t.Parallel()
	const asset = "\xff\xfe\x00binary\r\n"
	target := program(t, nil,
		"Pulumi.yaml", "main: ./app/\nruntime: {name: python, options: {toolchain: uv}}",
		"app/main.pp", `component "c" "../part" {}`,
		"part/main.pp", widget("shop"),
		"data/blob.bin", asset)
	target.LocalDependencies = []tooltest.Local{local(t, &tooltest.SDK{Schema: widgets(t, "shop", "1.0.0", "")}, "python")}

	files := target.MustGenerate(t, "python").Files
	require.Equal(t, []string{
		"Pulumi.yaml", "app/.gitignore", "app/__main__.py", "app/part_component.py", "app/requirements.txt",
		"app/sdks/pulumi_shop-1.0.0-py3-none-any.whl", "data/blob.bin",
	}, slices.Sorted(maps.Keys(files)))
	require.Equal(t, asset, files["data/blob.bin"])
	require.Contains(t, files["app/requirements.txt"], "./sdks/pulumi_shop-1.0.0-py3-none-any.whl\n")
	require.YAMLEq(t, "{name: program, main: app, runtime: {name: python, options: {toolchain: uv}}}", files["Pulumi.yaml"])

	target.Attrs = tooltest.Attrs{"project": false}
	require.Equal(t, map[string]string{"__main__.py": files["app/__main__.py"], "part_component.py": files["app/part_component.py"]}, target.MustGenerate(t, "python").Files)
}

func TestDiagnosticGivesThePlace(t *testing.T) {
	t.Parallel()
	target := program(t, nil, "main.pp", `component "c" "./part" {}`, "part/a.pp", "\n\nresource \"größe\" \"shop:index:Widget\" {}\n")
	_, err := target.Generate(t, "go")
	file := filepath.Join(target.Dir, "part/a.pp")
	require.EqualError(t, err, "error: "+file+`:3:18: no dependency provides the package "shop"

  on `+file+` line 3:
   3: resource "größe" "shop:index:Widget" {}

Add its pulumi_schema to deps if the package is published, or its pulumi_sdk to local_dependencies. (exit status 1)`)
}

func TestAWrongKeyIsNamed(t *testing.T) {
	t.Parallel()
	owner := `{"$ref": "#/types/vault:index:Owner"}`
	vault := &tooltest.Schema{Label: "//:vault", Version: "1.0.0", Src: tooltest.WriteFile(t, "vault.json", `{
		"name": "vault",
		"resources": {"vault:index:Box": {"inputProperties": {
			"owner": `+owner+`, "teams": {"type": "object", "additionalProperties": {"type": "array", "items": `+owner+`}}
		}}},
		"types": {"vault:index:Owner": {"type": "object", "required": ["fullName"], "properties": {"age": {"type": "integer"}, "fullName": {"type": "string"}}}}
	}`)}
	for input, want := range map[string][]string{
		`owner = { fullname = "Ada" }`:                          {`main.pp:2:11: the type vault:index:Owner has no property "fullname"`, "The type has age, fullName."},
		`teams = { red = [{ fullName = "Ada" }, { age = 3 }] }`: {`main.pp:2:40: this object lacks the property "fullName", which the type vault:index:Owner requires`},
		`owner = { fullName = [] }`:                             {"main.pp:2:9: Cannot assign"},
	} {
		_, err := program(t, []*tooltest.Schema{vault}, "main.pp", "resource \"box\" \"vault:index:Box\" {\n"+input+"\n}").Generate(t, "python")
		for _, part := range want {
			require.ErrorContains(t, err, part)
		}
	}
}

func TestAMisspeltPackageGetsTheOnesThatAreGiven(t *testing.T) {
	t.Parallel()
	_, err := program(t, []*tooltest.Schema{widgets(t, "shop", "1.0.0", "")}, "main.pp", widget("shpo")).Generate(t, "go")
	require.ErrorContains(t, err, `no dependency provides the package "shpo"`)
	require.ErrorContains(t, err, "The dependencies provide shop. ")
}

func TestWarningsAreShown(t *testing.T) {
	t.Parallel()
	lax := program(t, nil, "main.pp", widget("shop"))
	lax.Attrs = tooltest.Attrs{"strict": false}
	project := lax.MustGenerate(t, "python")
	require.Contains(t, project.Warnings, "main.pp:1:23: unknown package 'shop'")
	require.Contains(t, project.Files["__main__.py"], "shop.Widget(")

	require.Contains(t, program(t, nil, "main.pp", "").MustGenerate(t, "go").Warnings, "main.pp is empty")

	// Upstream's GenerateProject drops this one.
	lax = program(t, nil, "main.pp", `output "o" { value = notImplemented("x") }`+"\n"+`output "p" { value = missing }`)
	lax.Attrs = tooltest.Attrs{"strict": false}
	require.Regexp(t, "warning: .*not yet implemented", lax.MustGenerate(t, "java").Warnings)
}

func TestBadInput(t *testing.T) {
	t.Parallel()
	deps := []*tooltest.Schema{widgets(t, "shop", "1.0.0", "")}
	_, err := deps[0].Build(t)
	require.NoError(t, err)
	outside := tooltest.WriteFiles(t, map[string]string{"main.pp": widget("shop")})
	settings := func(text string) []string { return []string{"main.pp", widget("shop"), "Pulumi.yaml", text} }
	for name, c := range map[string]struct {
		language string
		files    []string
		want     string
	}{
		"unknown language":               {"cobol", []string{"main.pp", ""}, `unknown language "cobol"`},
		"padded heredoc with a template": {"go", []string{"main.pp", "a = <<-EOT \n  ${1}\n  EOT\n"}, "main.pp:1:5: white space follows the heredoc's marker"},
		"no-break space":                 {"go", []string{"main.pp", "a =\u00a01\n"}, "main.pp:1:4: the invisible character U+00A0 is outside a string"},
		"a type with an error":           {"go", []string{"main.pp", "\nconfig \"c\" \"object({a = optional(string, 1)})\" {}"}, "main.pp:2:12: "},
		"a value of another type":        {"go", []string{"main.pp", `resource "r" "shop:index:Widget" { text = [1] }`}, "main.pp:1:43: Cannot assign"},
		"no PCL":                         {"go", []string{"main.tf", ""}, "srcs has no .pp file"},
		"truncated":                      {"go", []string{"main.pp", widget("shop")[:50]}, "main.pp:2:"},
		"HTML":                           {"go", []string{"main.pp", "<!DOCTYPE html>\n<html></html>"}, "main.pp:1:1: Argument or block definition required"},
		"LFS pointer":                    {"go", []string{"main.pp", "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12\n"}, "main.pp:1:"},
		"Latin-1":                        {"go", []string{"main.pp", "// Gr\xf6\xdfe\n"}, "main.pp:1:6: the file is not UTF-8"},
		"deep nesting":                   {"go", []string{"main.pp", "x = " + strings.Repeat("[", 100_000)}, "main.pp:1:205: brackets are nested more than 200 deep"},
		"padded heredoc":                 {"go", []string{"main.pp", "x = <<EOT \nHi\nEOT\n"}, "main.pp:1:5: white space follows the heredoc's marker"},
		"long chain":                     {"go", []string{"main.pp", "x = " + strings.Repeat("!", 100_000) + "true"}, "more than 10000 operators"},
		"wrong type":                     {"go", []string{"main.pp", "resource \"w\" \"shop:index:Widget\" {\n  size = [1]\n}"}, "main.pp:2:10: "},
		"unknown resource":               {"go", []string{"main.pp", `resource "w" "shop:index:Gadget" {}`}, "main.pp:1:14: unknown resource type 'shop:index:Gadget'"},
		"misspelt resource":              {"go", []string{"main.pp", `resource "w" "shop:index:Wigdet" {}`}, `Did you mean "shop:index:Widget"?`},
		"unknown invoke":                 {"go", []string{"main.pp", `x = invoke("aws:index:getRegion", {})`}, `main.pp:1:12: no dependency provides the package "aws"`},
		"unknown provider":               {"go", []string{"main.pp", `resource "p" "pulumi:providers:aws" {}`}, `no dependency provides the package "aws"`},
		"newer package":                  {"go", []string{"main.pp", "package {\nbaseProviderName = \"shop\"\nbaseProviderVersion = \"2.0.0\"\n}"}, "main.pp:1:1: shop 2.0.0 is asked for, but //:shop1.0.0"},
		"in a component":                 {"go", []string{"main.pp", `component "c" "./c" {}`, "c/x.pp", "\noutput \"o\" { value = nope }"}, "c/x.pp:2:22: undefined variable nope"},
		"absolute source":                {"go", []string{"main.pp", `component "c" "` + outside + `" {}`}, "main.pp:1:15: srcs has no .pp file in the folder"},
		"source outside":                 {"go", []string{"main.pp", `component "c" "../` + filepath.Base(outside) + `" {}`}, "main.pp:1:15: srcs has no .pp file in the folder"},
		"component cycle":                {"go", []string{"main.pp", `component "a" "./a" {}`, "a/x.pp", `component "b" "../b" {}`, "b/x.pp", `component "a" "../a" {}`}, "contains itself: . -> a -> b -> a"},
		"yaml component":                 {"yaml", []string{"main.pp", `component "c" "./c" {}`, "c/x.pp", widget("shop")}, "does not support component blocks"},
		"two programs":                   {"go", []string{"a/main.pp", "", "b/main.pp", ""}, "could be in a or in b"},
		"asset clash":                    {"go", []string{"main.pp", widget("shop"), "main.go", ""}, "would replace the generated main.go"},
		"asset by case":                  {"go", []string{"main.pp", widget("shop"), "Main.go", ""}, "one file on a file system that ignores case"},
		"asset outside":                  {"go", []string{"app/main.pp", widget("shop"), "logo.png", ""}, "logo.png is outside the project's folder"},
		"HTML settings":                  {"go", settings("<html>Not found</html>"), "Pulumi.yaml: expected a project's settings"},
		"duplicate key":                  {"go", settings("name: a\nname: b"), `line 2: mapping key "name" already defined at line 1`},
		"name as markup":                 {"java", settings(`name: "</artifactId>"`), `Pulumi.yaml: name "</artifactId>"`},
		"name as folder":                 {"go", settings(`name: ".."`), `Pulumi.yaml: name ".."`},
		"main outside":                   {"go", settings("main: ../.."), `Pulumi.yaml: main: "../.." is not a path inside the output`},
		"main without PCL":               {"go", settings("main: app"), "srcs has no .pp file in app"},
		"invalid setting":                {"go", settings("description: [1]"), "#/description"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, err := program(t, deps, c.files...).Generate(t, c.language)
			require.ErrorContains(t, err, c.want)
			require.Less(t, len(err.Error()), 2500, err.Error())
			require.NotRegexp(t, tooltest.Crash, err.Error())
		})
	}
}
