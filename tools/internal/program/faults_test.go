package program_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

func TestSettingsKeepValuesAsTheyWereTyped(t *testing.T) {
	t.Parallel()
	settings := "%YAML 1.2\n---\nname: 1.10\nconfig:\n  aws:tags:\n    value: {k8s: 1.10, account: 012345670123, other: 098765432109, " +
		"big: 123456789012345678901234, day: 2024-01-02, text: '007', list: [0x1F, 1.0]}\n"
	written := program(t, nil, "main.pp", "# Empty.", "Pulumi.yaml", settings).MustGenerate(t, "python").Files["Pulumi.yaml"]
	for _, line := range []string{`name: "1.10"`, "k8s: 1.10", "account: 012345670123", "other: 098765432109", "big: 123456789012345678901234", "day: 2024-01-02", `text: "007"`, "- 0x1F", "- 1.0"} {
		require.Contains(t, written, line+"\n")
	}
	_, err := program(t, nil, "main.pp", "# Empty.", "Pulumi.yaml", "name: a\n---\nconfig: {}\n").Generate(t, "python")
	require.ErrorContains(t, err, "Pulumi.yaml: line 3: a second YAML document")
}

func TestAValueThatIsDefinedByItself(t *testing.T) {
	t.Parallel()
	deps := []*tooltest.Schema{widgets(t, "w", "1.0.0", "")}
	for want, files := range map[string][]string{
		"main.pp:1:1: a is defined by itself: a -> a":      {"main.pp", "a = a\noutput \"o\" { value = a }"},
		"main.pp:2:1: a is defined by itself: a -> b -> a": {"main.pp", "\na = [for x in b : x]", "other.pp", `b = "${a}"`},
		"main.pp:1:8: c is defined by itself: c -> c":      {"main.pp", `config "c" "string" { default = c }`},
		"main.pp:1:1: circular reference":                  {"main.pp", `resource "r" "w:index:Widget" { text = r.text }`},
		"circular reference":                               {"main.pp", "a = r.text\n" + `resource "r" "w:index:Widget" { text = a }`},
	} {
		_, err := program(t, deps, files...).Generate(t, "python")
		require.ErrorContains(t, err, want)
		require.Less(t, len(err.Error()), 1500)
	}
}

func TestTwoSchemasOfOneNameAndVersion(t *testing.T) {
	t.Parallel()
	schema := func(label, kind string) *tooltest.Schema {
		text := fmt.Sprintf(`{"name": "base", "resources": {"base:m:R": {"inputProperties": {"s": {"type": %q}}}}}`, kind)
		return &tooltest.Schema{Label: label, Version: "1.0.0", Src: tooltest.WriteFile(t, "base.json", text)}
	}
	base, copied, fork := schema("//:base", "string"), schema("//:copy", "string"), schema("//:fork", "integer")
	const main = `resource "r" "base:m:R" { s = 5 }`

	_, err := program(t, []*tooltest.Schema{base, fork}, "main.pp", main).Generate(t, "go")
	require.ErrorContains(t, err, `comes from both //:base (version "1.0.0") and //:fork`)
	require.Contains(t, program(t, []*tooltest.Schema{base, copied}, "main.pp", main).MustGenerate(t, "go").Files["main.go"], `pulumi.String("5")`)

	withLocal := program(t, []*tooltest.Schema{base}, "main.pp", main)
	withLocal.LocalDependencies = []tooltest.Local{&tooltest.SDK{Schema: fork}}
	require.Contains(t, withLocal.MustGenerate(t, "go").Files["main.go"], "pulumi.Int(5)")
}

func TestAManifestThatWouldBeInvalidIsRefused(t *testing.T) {
	t.Parallel()
	noMajor := widgets(t, "w", "2.0.0", `"language": {"go": {"importBasePath": "example.com/w/sdk/go/w"}},`)
	_, err := program(t, []*tooltest.Schema{noMajor}, "main.pp", widget("w")).Generate(t, "go")
	require.ErrorContains(t, err, "go.mod cannot require a dependency: example.com/w/sdk@v2.0.0")

	_, err = program(t, []*tooltest.Schema{widgets(t, "w", "1.0.0-1", "")}, "main.pp", widget("w")).Generate(t, "python")
	require.ErrorContains(t, err, "requirements.txt cannot require pulumi_w: the version 1.0.0-1 has no PEP 440 form")
}

func TestJavaImportsEachPackageFromItsOwnPlace(t *testing.T) {
	t.Parallel()
	const main = `resource "net" "%[1]s:index:Widget" { text = "a" }` + "\n" + `found = invoke("%[1]s:index:send", { text = "a" })`
	for name, c := range map[string]struct{ header, prefix, functions string }{
		"core":    {`"namespace": "acme",`, "com.acme.core.", "CoreFunctions"},
		"widgets": {`"language": {"java": {"basePackage": "com.acme.widgets"}},`, "com.acme.widgets.widgets.", "WidgetsFunctions"},
	} {
		code := program(t, []*tooltest.Schema{widgets(t, name, "1.0.0", c.header)}, "main.pp", fmt.Sprintf(main, name)).MustGenerate(t, "java").Files["src/main/java/generated_program/App.java"]
		for _, class := range []string{"com.pulumi.Context", c.prefix + "Widget", c.prefix + "WidgetArgs", c.prefix + c.functions} {
			require.Contains(t, code, "import "+class+";\n")
		}
	}
}

func TestAJavaProjectWithoutJarsSaysSo(t *testing.T) {
	t.Parallel()
	target := program(t, nil, "main.pp", widget("w"))
	target.LocalDependencies = []tooltest.Local{&tooltest.SDK{Schema: widgets(t, "w", "1.0.0", "")}}
	require.Regexp(t, `Maven cannot build this project: .* com\.pulumi:w, .* add pulumi\.java\(\)`, target.MustGenerate(t, "java").Warnings)
}
