package program_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

var manifests = map[string]string{
	"dotnet": "program.csproj", "go": "go.mod", "java": "pom.xml", "nodejs": "package.json", "python": "requirements.txt",
}

// squeezed ignores a manifest's layout.
func squeezed(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestManifestNamesTheDeclaredVersion(t *testing.T) {
	t.Parallel()
	// Upstream leaves out Go modules below version 2, and ignores a namespace in Python.
	for version, want := range map[string]map[string]string{
		"0.3.0": {
			"dotnet": `<PackageReference Include="Acme.Shop" Version="0.3.0" />`,
			"go":     "github.com/acme/pulumi-shop/sdk v0.3.0",
			"java":   "<groupId>com.acme</groupId> <artifactId>shop</artifactId> <version>0.3.0</version>",
			"nodejs": `"@acme/shop": "0.3.0"`,
			"python": "acme_shop==0.3.0 pulumi>=3.0.0,<4.0.0",
			"yaml":   "name: shop version: 0.3.0",
		},
		"2.1.0-alpha.4": {
			"dotnet": `<PackageReference Include="Acme.Shop" Version="2.1.0-alpha.4" />`,
			"go":     "github.com/acme/pulumi-shop/sdk/v2 v2.1.0-alpha.4",
			"java":   "<groupId>com.acme</groupId> <artifactId>shop</artifactId> <version>2.1.0-alpha.4</version>",
			"nodejs": `"@acme/shop": "2.1.0-alpha.4"`,
			"python": "acme_shop==2.1.0a4 pulumi>=3.0.0,<4.0.0",
			"yaml":   "name: shop version: 2.1.0-alpha.4",
		},
	} {
		deps := []*tooltest.Schema{widgets(t, "shop", version, `"namespace": "acme",`), widgets(t, "unused", "1.0.0", "")}
		target := program(t, deps, "main.pp", widget("shop"))
		for _, language := range allLanguages {
			files := target.MustGenerate(t, language).Files
			manifest := squeezed(files[manifests[language]] + files["sdks/shop.yaml"])
			require.Contains(t, manifest, want[language])
			require.Equal(t, 1, strings.Count(manifest, version[:5]), manifest)
			require.NotContains(t, strings.ToLower(manifest), "unused")
		}
	}
}

func TestLocalSDKsAreWiredAndStable(t *testing.T) {
	t.Parallel()
	sdks := []*tooltest.SDK{
		{Schema: widgets(t, "zero", "0.1.0", "")},
		{Schema: widgets(t, "one", "1.1.0", `"language": {"go": {"importBasePath": "example.com/one/sdk/go/one"}},`)},
		{Schema: widgets(t, "two", "2.1.0", "")},
	}
	// The program does not use "two", as happens to a transitive dependency.
	source := widget("zero") + widget("one")
	for language, want := range map[string]struct{ manifest, artifact []string }{
		"dotnet": {
			[]string{`$(MSBuildThisFileDirectory)sdks<`, `<ItemGroup> <PackageReference Include="Pulumi" Version="3.*" /> ` +
				`<PackageReference Include="Pulumi.One" Version="1.1.0" /> <PackageReference Include="Pulumi.Two" Version="2.1.0" /> ` +
				`<PackageReference Include="Pulumi.Zero" Version="0.1.0" /> </ItemGroup> </Project>`},
			[]string{"Pulumi.One.1.1.0.nupkg", "Pulumi.Two.2.1.0.nupkg", "Pulumi.Zero.0.1.0.nupkg"},
		},
		"go": {
			[]string{
				"example.com/one/sdk v1.1.0", "example.com/pulumi-two/sdk/v2 v2.1.0", "example.com/pulumi-zero/sdk v0.1.0", "github.com/pulumi/pulumi/sdk/v3 v3.280.0",
				"example.com/one/sdk => ./sdks/one", "example.com/pulumi-two/sdk/v2 => ./sdks/two", "example.com/pulumi-zero/sdk => ./sdks/zero",
			},
			[]string{"one/go.mod", "one/go/one/widget.go", "two/go.mod", "zero/go.mod"},
		},
		"java": {
			[]string{"<url>${project.baseUri}sdks/maven</url>", "<artifactId>pulumi</artifactId> <version>1.0.0<", "<artifactId>two</artifactId> <version>2.1.0<"},
			[]string{"maven/com/pulumi/one/1.1.0/one-1.1.0.pom", "maven/com/pulumi/two/2.1.0/two-2.1.0.pom"},
		},
		"nodejs": {
			[]string{`"@pulumi/one": "file:sdks/pulumi-one-1.1.0.tgz"`, `"@pulumi/two": "file:sdks/pulumi-two-2.1.0.tgz"`, `"@pulumi/pulumi": "^3.0.0"`},
			[]string{"pulumi-one-1.1.0.tgz", "pulumi-two-2.1.0.tgz", "pulumi-zero-0.1.0.tgz"},
		},
		"python": {
			[]string{"./sdks/pulumi_one-1.1.0-py3-none-any.whl ./sdks/pulumi_two-2.1.0-py3-none-any.whl ./sdks/pulumi_zero-0.1.0-py3-none-any.whl pulumi>="},
			[]string{"pulumi_one-1.1.0-py3-none-any.whl", "pulumi_two-2.1.0-py3-none-any.whl"},
		},
		"yaml": {nil, []string{"one.yaml", "two.yaml", "zero.yaml"}},
	} {
		target := program(t, nil, "main.pp", source)
		for _, sdk := range sdks {
			target.LocalDependencies = append(target.LocalDependencies, local(t, sdk, language))
		}
		first := target.MustGenerate(t, language)
		for _, text := range want.manifest {
			require.Contains(t, squeezed(first.Files[manifests[language]]), text)
		}
		for _, name := range want.artifact {
			require.Contains(t, slices.Collect(maps.Keys(first.Files)), "sdks/"+name)
		}
		for range 19 {
			slices.Reverse(target.LocalDependencies)
			require.Equal(t, first.Files, target.MustGenerate(t, language).Files, language)
		}
	}
}

func TestMutuallyRecursiveTypesAreStable(t *testing.T) {
	t.Parallel()
	schema := &tooltest.Schema{Version: "1.0.0", Src: tooltest.WriteFile(t, "waf.yaml", `
name: waf
types:
  waf:index:Statement:
    type: object
    properties:
      all: { $ref: "#/types/waf:index:All" }
      any: { $ref: "#/types/waf:index:Any" }
      not: { $ref: "#/types/waf:index:Not" }
      match: { type: string }
  waf:index:All: &several
    type: object
    properties:
      statements: { type: array, items: { $ref: "#/types/waf:index:Statement" } }
  waf:index:Any: *several
  waf:index:Not:
    type: object
    properties:
      statement: { $ref: "#/types/waf:index:Statement" }
resources:
  waf:index:Rule:
    inputProperties:
      statement: { $ref: "#/types/waf:index:Statement" }
functions:
  waf:index:check:
    inputs: { properties: { statement: { $ref: "#/types/waf:index:Statement" } } }
    outputs: { properties: { verdict: { type: string } } }
`)}
	const arguments = `{
  statement = { all = { statements = [
    { any = { statements = [{ not = { statement = { match = "a" } } }, { match = "b" }] } },
    { not = { statement = { all = { statements = [{ match = "c" }] } } } },
  ] } }
}`
	target := program(t, []*tooltest.Schema{schema}, "main.pp", `resource "rule" "waf:index:Rule" `+arguments+`
checked = invoke("waf:index:check", `+arguments+")")
	const app = "src/main/java/generated_program/App.java"
	first := target.MustGenerate(t, "java").Files[app]
	require.NotContains(t, first, "Map.of")
	require.Equal(t, 2, strings.Count(squeezed(first), `.not( NotArgs.builder() .statement( StatementArgs.builder().match("a")`))
	for _, class := range []string{"AllArgs", "AnyArgs", "NotArgs", "StatementArgs"} {
		require.Contains(t, first, "import com.pulumi.waf.inputs."+class+";")
	}
	for range 19 {
		require.Equal(t, first, target.MustGenerate(t, "java").Files[app])
	}
}

// The tool runs with no PATH, so it could start no package manager.
func TestParameterizedPackage(t *testing.T) {
	t.Parallel()
	sdk := &tooltest.SDK{Schema: widgets(t, "tfe", "0.68.2", `"pluginDownloadURL": "github://api.github.com/acme",
		"parameterization": {"baseProvider": {"name": "terraform-provider", "version": "0.14.0"}, "parameter": "eyJ0ZmUiOjF9"},`)}
	source := `package {
  baseProviderName    = "terraform-provider"
  baseProviderVersion = "0.14.0"
  parameterization {
    name    = "tfe"
    version = "0.68.2"
    value   = "eyJ0ZmUiOjF9"
  }
}
` + widget("tfe")
	for language, want := range map[string][]string{
		"dotnet": {".gitignore", "Program.cs", "program.csproj"},
		"go":     {"go.mod", "main.go"},
		"java":   {"pom.xml", "src/main/java/generated_program/App.java"},
		"nodejs": {".gitignore", "index.ts", "package.json", "tsconfig.json"},
		"python": {".gitignore", "__main__.py", "requirements.txt"},
		"yaml":   {"Main.yaml"},
	} {
		target := program(t, nil, "main.pp", source)
		target.LocalDependencies = []tooltest.Local{local(t, sdk, language)}
		project := target.MustGenerate(t, language)
		names := slices.Collect(maps.Keys(project.Files))
		sources := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return strings.HasPrefix(name, "sdks/") })
		require.ElementsMatch(t, append(want, "Pulumi.yaml"), sources)
		require.Greater(t, len(names), len(sources))
		require.JSONEq(t, `{
			"packages": [{"name": "tfe", "version": "0.68.2", "local": true}],
			"plugins": [{"name": "terraform-provider", "version": "0.14.0", "downloadUrl": "github://api.github.com/acme"}]
		}`, project.Requirements)
		if language == "yaml" {
			require.YAMLEq(t, `{packageDeclarationVersion: 1, name: terraform-provider, version: 0.14.0, downloadUrl: "github://api.github.com/acme",
  parameterization: {name: tfe, version: 0.68.2, value: eyJ0ZmUiOjF9}}`, project.Files["sdks/tfe.yaml"])
		}
	}
}

func TestVersionOptionPicksAPlugin(t *testing.T) {
	t.Parallel()
	project := program(t, []*tooltest.Schema{widgets(t, "shop", "2.0.0", "")}, "main.pp", `
resource "old" "shop:index:Widget" {
  options {
    version           = "1.5.0"
    pluginDownloadURL = "https://example.com/old"
  }
}
output "text" { value = invoke("shop:index:getText", {}, { version = "3.0.0" }).text }
`).MustGenerate(t, "nodejs")
	require.Contains(t, project.Files["package.json"], `"@pulumi/shop": "2.0.0"`)
	require.Contains(t, project.Files["index.ts"], `version: "1.5.0"`)
	require.JSONEq(t, `{
		"packages": [{"name": "shop", "version": "2.0.0", "local": false}],
		"plugins": [
			{"name": "shop", "version": "1.5.0", "downloadUrl": "https://example.com/old"},
			{"name": "shop", "version": "2.0.0"},
			{"name": "shop", "version": "3.0.0"}
		]
	}`, project.Requirements)
}

func TestTwoSDKsOfOnePackage(t *testing.T) {
	t.Parallel()
	schema := widgets(t, "shop", "1.0.0", "")
	target := program(t, nil, "main.pp", widget("shop"))
	for _, label := range []string{"//a:shop", "//b:shop"} {
		target.LocalDependencies = append(target.LocalDependencies, local(t, &tooltest.SDK{Label: label, Schema: schema}, "yaml"))
	}
	_, err := target.Generate(t, "yaml")
	require.ErrorContains(t, err, `comes from both //a:shop (version "1.0.0") and //b:shop`)
}

func TestSDKNamesAReferencedPackageThatItsSchemaDoesNotList(t *testing.T) {
	t.Parallel()
	sdk := &tooltest.SDK{Schema: &tooltest.Schema{
		Version: "1.0.0",
		Deps:    []*tooltest.Schema{widgets(t, "shop", "4.7.0", "")},
		Src: tooltest.WriteFile(t, "mall.json", `{"name": "mall", "meta": {"supportPack": true}, "resources": {"mall:index:Mall": {"isComponent": true,
			"inputProperties": {"widget": {"$ref": "/shop/v4.6.1/schema.json#/resources/shop:index:Widget"}}}}}`),
	}}
	for language, want := range map[string][2]string{
		"dotnet": {"Pulumi.Mall.csproj", `Include="Pulumi.Shop" Version="4.7.0"`},
		"go":     {"go.mod", "pulumi-shop/sdk/v4 v4.7.0"},
		"java":   {"build.gradle", "com.pulumi:shop:4.7.0"},
		"nodejs": {"package.json", `"@pulumi/shop": "^4.7.0"`},
		"python": {"setup.py", "pulumi_shop>=4.7.0"},
	} {
		files, err := sdk.Sources(t, language)
		require.NoError(t, err)
		require.Contains(t, string(files[want[0]]), want[1])
	}
}

func TestJavaImportsFromTheBasePackage(t *testing.T) {
	t.Parallel()
	deps := []*tooltest.Schema{widgets(t, "shop", "1.0.0", `"language": {"java": {"basePackage": "org.acme"}},`)}
	files := program(t, deps, "main.pp", `resource "w" "shop:index:Widget" { text = "com.pulumi.shop.Widget" }`).MustGenerate(t, "java").Files
	require.Contains(t, files["src/main/java/generated_program/App.java"], "import org.acme.shop.Widget;")
	require.Contains(t, files["src/main/java/generated_program/App.java"], `.text("com.pulumi.shop.Widget")`)
	require.Contains(t, files["pom.xml"], "<groupId>org.acme</groupId>")
}

func TestAGoProjectMayHaveANameThatGoReserves(t *testing.T) {
	t.Parallel()
	target := program(t, nil, "main.pp", "output \"answer\" { value = 42 }\n")
	target.Name = "go"
	require.Contains(t, target.MustGenerate(t, "go").Files["go.mod"], "module program/go\n")
}
