package sdk_test

import (
	"bytes"
	"image/png"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

func TestDotnetNeverFetchesALogo(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the logo was requested") }))
	defer server.Close()
	content := widgets(object{"logoUrl": server.URL + "/logo.png"})

	logo, err := png.Decode(bytes.NewReader(sources(t, newSDK(t, content, "1.0.0"), "dotnet")["logo.png"]))
	require.NoError(t, err)
	require.Equal(t, 64, logo.Bounds().Dx())

	declared := newSDK(t, content, "1.0.0")
	declared.Attrs = object{"logo": tooltest.File(tooltest.WriteFile(t, "mine.png", "my logo"))}
	_, nupkg := packed(t, declared, "dotnet")
	require.Equal(t, "my logo", string(nupkg["logo.png"]))
}

func TestAGivenVersionIsInEveryManifest(t *testing.T) {
	t.Parallel()
	sdk := newSDK(t, widgets(nil), "v1.2.3-alpha.4")
	const plugin = `"version": "1.2.3-alpha.4"`
	for language, want := range map[string]map[string]string{
		"nodejs": {"package.json": plugin},
		"python": {"setup.py": `VERSION = "1.2.3a4"`, "pulumi-plugin.json": plugin},
		"go":     {"pulumi-plugin.json": plugin, "pulumiUtilities.go": `MustParse("1.2.3-alpha.4")`},
		"dotnet": {"*.csproj": "<Version>1.2.3-alpha.4<", "version.txt": "1.2.3-alpha.4", "pulumi-plugin.json": plugin},
		"java":   {"build.gradle": `"1.2.3-alpha.4"`},
	} {
		for file, text := range want {
			require.Contains(t, find(t, sources(t, sdk, language), file), text, language)
		}
	}
	for language, want := range map[string][3]string{
		"python": {"pulumi_widgets-1.2.3a4-py3-none-any.whl", "METADATA", "Version: 1.2.3a4\n"},
		"go":     {"example.com/pulumi-widgets/sdk/@v/v1.2.3-alpha.4.zip", "pulumi-plugin.json", plugin},
		"dotnet": {"Pulumi.Widgets.1.2.3-alpha.4.nupkg", "*.nuspec", "<version>1.2.3-alpha.4<"},
		"java":   {"com/pulumi/widgets/1.2.3-alpha.4/widgets-1.2.3-alpha.4-sources.jar", "plugin.json", plugin},
	} {
		outer, inner := packed(t, sdk, language)
		require.Contains(t, outer.Names(), want[0])
		require.Contains(t, find(t, inner, want[1]), want[2])
	}
}

func TestWithoutAVersionSourcesBuildAndPackSaysWhatToSet(t *testing.T) {
	t.Parallel()
	sdk := newSDK(t, widgets(nil), "")
	for _, language := range tooltest.Languages {
		require.NotEmpty(t, sources(t, sdk, language))
		_, _, err := sdk.Pack(t, language)
		requireShortError(t, err, `set version = "1.2.3" on `+sdk.Schema.Label)
	}
}

func TestGoModulePaths(t *testing.T) {
	t.Parallel()
	withGo := func(settings object) object { return widgets(object{"language": object{"go": settings}}) }
	for name, c := range map[string]struct {
		schema                        object
		version, override, file, fail string
	}{
		"cut after the major": {schema: withGo(object{"importBasePath": "example.com/w/sdk/v9/go/w"}), version: "9.1.0+build.5", file: "example.com/w/sdk/v9@v9.1.0/go/w/parts/gear.go"},
		"cut after sdk":       {schema: withGo(object{"importBasePath": "example.com/w/sdk/go/w"}), version: "0.1.0", file: "example.com/w/sdk@v0.1.0/go/w/parts/gear.go"},
		"default":             {schema: widgets(nil), version: "2.0.0", file: "example.com/pulumi-widgets/sdk/v2@v2.0.0/go/widgets/parts/gear.go"},
		"upstream's go.mod":   {schema: widgets(object{"meta": object{"supportPack": true}}), version: "2.0.0", file: "example.com/pulumi-widgets/sdk/go/v2@v2.0.0/widgets/parts/gear.go"},
		"modulePath":          {schema: withGo(object{"importBasePath": "example.com/w/sdk/go/w", "modulePath": "example.com/w"}), version: "1.0.0", file: "example.com/w@v1.0.0/sdk/go/w/parts/gear.go"},
		"flat":                {schema: withGo(object{"importBasePath": "example.com/w", "rootPackageName": "w"}), version: "1.0.0", file: "example.com/w@v1.0.0/parts/gear.go"},
		"attribute":           {schema: withGo(object{"importBasePath": "example.com/w/sdk/go/w"}), override: "example.com/w/sdk/go", version: "1.0.0", file: "example.com/w/sdk/go@v1.0.0/w/parts/gear.go"},
		"wrong major":         {schema: withGo(object{"importBasePath": "example.com/w/sdk/v9/go/w"}), version: "10.0.0", fail: "should be v9, not v10"},
		"outside the module":  {schema: widgets(nil), override: "example.com/other", version: "1.0.0", fail: "outside the module example.com/other"},
	} {
		t.Run(name, func(t *testing.T) {
			sdk := newSDK(t, c.schema, c.version)
			sdk.Attrs = object{"go_module_path": c.override}
			if c.fail != "" {
				_, _, err := sdk.Pack(t, "go")
				requireShortError(t, err, c.fail, "go_module_path")
				return
			}
			outer, zip := packed(t, sdk, "go")
			require.Contains(t, zip.Names(), c.file)
			module, _, _ := strings.Cut(c.file, "@")
			require.Contains(t, find(t, zip, "go.mod"), "module "+module+"\n")
			require.Contains(t, find(t, zip, "go.mod"), "github.com/pulumi/pulumi/sdk/v3 v3.274.0")
			require.Equal(t, find(t, zip, "go.mod"), find(t, outer, "*.mod"))
		})
	}
}

func TestUsersFiles(t *testing.T) {
	t.Parallel()
	mine := tooltest.WriteFile(t, "mine", "mine\n")
	for language, c := range map[string]struct{ extra, generated, packedExtra string }{
		"nodejs": {"parts/deep/helper.ts", "parts/gear.ts", ""},
		"python": {"parts/deep/helper.py", "parts/gear.py", "pulumi_widgets/parts/deep/helper.py"},
		"go":     {"widgets/parts/deep/helper.go", "widgets/parts/gear.go", "example.com/pulumi-widgets/sdk@v1.0.0/go/widgets/parts/deep/helper.go"},
		"dotnet": {"Parts/Deep/Helper.cs", "Parts/Gear.cs", "src/Parts/Deep/Helper.cs"},
		"java":   {"src/main/java/deep/Helper.java", "src/main/java/com/pulumi/widgets/parts/Gear.java", "deep/Helper.java"},
	} {
		for _, shards := range []int{1, 2} {
			with := func(attribute, destination string) *tooltest.SDK {
				sdk := newSDK(t, widgets(nil), "1.0.0")
				sdk.Schema.Shards, sdk.Unchecked = shards, true
				sdk.Attrs = object{attribute: userFile(language, mine, destination)}
				return sdk
			}
			base := func(name string) string { return name[strings.LastIndex(name, "/")+1:] }
			require.Equal(t, "mine\n", find(t, sources(t, with("replace_files", c.generated), language), base(c.generated)))
			_, err := with("extra_files", c.generated).Sources(t, language)
			requireShortError(t, err, c.generated, "replace_files")
			_, err = with("replace_files", c.extra).Sources(t, language)
			requireShortError(t, err, c.extra, "extra_files")

			extra := with("extra_files", c.extra)
			require.Equal(t, "mine\n", find(t, sources(t, extra, language), base(c.extra)))
			if c.packedExtra != "" {
				_, inner := packed(t, extra, language)
				require.Equal(t, "mine\n", string(inner[c.packedExtra]))
			}
		}
	}
}

func TestReadmeAndLicenseReachEveryArtifact(t *testing.T) {
	t.Parallel()
	sdk := newSDK(t, widgets(nil), "1.0.0")
	sdk.Attrs = object{
		"license": tooltest.File(tooltest.WriteFile(t, "COPYING", "Terms.")),
		"readme":  tooltest.File(tooltest.WriteFile(t, "doc.md", "# Mine")),
	}
	for _, language := range packable {
		_, inner := packed(t, sdk, language)
		require.Equal(t, "Terms.", find(t, inner, "LICENSE"), language)
		require.Equal(t, "# Mine", string(sources(t, sdk, language)["README.md"]), language)
	}
	_, wheel := packed(t, sdk, "python")
	require.True(t, strings.HasSuffix(find(t, wheel, "METADATA"), "\n\n# Mine"))
}

func TestLanguageMarkupResolvesOnRequest(t *testing.T) {
	t.Parallel()
	const description = "Set <span pulumi-lang-nodejs=\"`inNode`\" pulumi-lang-dotnet=\"`InDotnet`\" pulumi-lang-go=\"`inGo`\" " +
		"pulumi-lang-python=\"`in_python`\">`fallback`</span> first."
	content := object{"name": "widgets", "resources": object{"widgets:index:Gear": object{"description": description}}}
	spellings := map[string]string{"nodejs": "inNode", "dotnet": "InDotnet", "go": "inGo", "python": "in_python", "java": "fallback"}
	plain, resolved := newSDK(t, content, "1.0.0"), newSDK(t, content, "1.0.0")
	resolved.Attrs = object{"resolve_language_markup": true}
	for language, want := range spellings {
		require.Contains(t, find(t, sources(t, plain, language), "[gG]ear.*"), "pulumi-lang-go")
		code := find(t, sources(t, resolved, language), "[gG]ear.*")
		require.Contains(t, code, "Set `"+want+"` first.")
		require.NotContains(t, code, "span")
	}
}

func TestCodeChoosersKeepOneExample(t *testing.T) {
	t.Parallel()
	examples := map[string]string{"nodejs": "typescript", "python": "python", "dotnet": "csharp", "go": "go", "java": "java", "": "yaml"}
	description := "Before.\n\n<!--Start PulumiCodeChooser -->\n"
	for _, fence := range slices.Sorted(maps.Values(examples)) {
		description += "```" + fence + "\nin_" + fence + "(`a`)\n```\n"
	}
	description += "<!--End PulumiCodeChooser -->\n\nAfter."
	sdk := newSDK(t, object{"name": "widgets", "resources": object{"widgets:index:Gear": object{"description": description}}}, "1.0.0")
	sdk.Attrs = object{"resolve_language_markup": true}
	delete(examples, "")
	for language, fence := range examples {
		code := find(t, sources(t, sdk, language), "[gG]ear.*")
		require.NotContains(t, code, "PulumiCodeChooser")
		require.Regexp(t, `(?s)Before\..*in_`+fence+`\(.*After\.`, code)
		require.Equal(t, strings.Count(code, "in_"+fence+"("), strings.Count(code, "(`a`)"), code)
	}
}

func TestManifestsNameDependencies(t *testing.T) {
	t.Parallel()
	newBase := func(version string) *tooltest.Schema {
		return newSchema(t, widgets(object{"language": object{
			"nodejs": object{"packageName": "@acme/gears"},
			"python": object{"packageName": "acme_gears"},
		}}), version)
	}
	content := object{
		"name":      "clock",
		"language":  object{"python": object{"requires": object{"Acme-Gears": ">=4"}}},
		"resources": object{"clock:index:Clock": object{"inputProperties": object{"size": object{"$ref": "/widgets/v4.6.1/schema.json#/types/widgets:parts:Size"}}}},
	}
	for _, local := range []bool{false, true} {
		base := newBase("4.7.0")
		sdk := &tooltest.SDK{Schema: newSchema(t, content, "1.0.0", base)}
		python := "Requires-Dist: Acme-Gears>=4\n" // The schema's own word stands for a published package.
		if local {
			sdk.LocalDependencies, python = []tooltest.Local{&tooltest.SDK{Schema: base}}, "Requires-Dist: acme_gears>=4.7.0,<5.0.0\n"
		}
		require.NoError(t, sdk.Schema.Validate(t))
		node := sources(t, sdk, "nodejs")
		require.Contains(t, find(t, node, "package.json"), `"@acme/gears": "^4.7.0"`)
		require.Contains(t, find(t, node, "clock.ts"), `from "@acme/gears"`)
		_, wheel := packed(t, sdk, "python")
		require.Contains(t, find(t, wheel, "METADATA"), python)
		require.Equal(t, 1, strings.Count(strings.ToLower(find(t, wheel, "METADATA")), "gears"))
		_, zip := packed(t, sdk, "go")
		require.Contains(t, find(t, zip, "go.mod"), "example.com/pulumi-widgets/sdk/v4 v4.7.0")
		_, nupkg := packed(t, sdk, "dotnet")
		require.Contains(t, find(t, nupkg, "*.nuspec"), `id="Pulumi.Widgets" version="4.7.0"`)
		maven, _ := packed(t, sdk, "java")
		require.Regexp(t, `<artifactId>widgets</artifactId>\s*<version>4.7.0<`, find(t, maven, "*.pom"))
		require.Equal(t, local, strings.Contains(find(t, maven, "*.pom"), "<classifier>sources<"), "a local dependency has no class jar")
	}

	for _, version := range []string{"4.6.0", "5.0.0"} {
		base := newBase(version)
		schema := newSchema(t, content, "1.0.0", base)
		requireShortError(t, schema.Validate(t), "widgets 4.6.1 is asked for", base.Label, version)
	}
	requireShortError(t, newSchema(t, content, "1.0.0").Validate(t), "schema.json", `"widgets"`, "deps")

	first, second := &tooltest.SDK{Label: "//a:w", Schema: newBase("4.7.0")}, &tooltest.SDK{Label: "//b:w", Schema: newBase("4.8.0")}
	both := &tooltest.SDK{Schema: newSchema(t, content, "1.0.0", first.Schema), LocalDependencies: []tooltest.Local{first, second}}
	_, err := both.Sources(t, "go")
	requireShortError(t, err, "//a:w", "4.7.0", "//b:w", "4.8.0")
}

func TestLocalSDKChangesTheSources(t *testing.T) {
	t.Parallel()
	sdk := newSDK(t, widgets(nil), "1.0.0")
	sdk.Attrs = object{"local_sdk": true}
	require.Contains(t, sources(t, sdk, "nodejs").Names(), "scripts/postinstall.js")
	require.False(t, slices.Contains(sources(t, sdk, "java").Names(), "build.gradle"))
}

// The manual lists this as a departure from gen-sdk.
func TestEmptyOutputsStayAnObject(t *testing.T) {
	t.Parallel()
	files := sources(t, yamlSDK(t, "functions: {a:index:ping: {outputs: {type: object, properties: {}}}}"), "nodejs")
	require.Contains(t, string(files["ping.ts"]), "function ping(opts?: pulumi.InvokeOptions): Promise<PingResult>")
}
