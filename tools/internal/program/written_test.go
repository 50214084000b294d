package program_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/tools/txtar"

	"rules_pulumi_codegen/tools/tooltest"
)

// A case of testdata/written.txtar is a folder. Its files must come out as they are, or else as their ".want" twins say.
type writtenCase struct{ given, wanted map[string]string }

func writtenCases(t *testing.T) map[string]writtenCase {
	archive, err := txtar.ParseFile("testdata/written.txtar")
	require.NoError(t, err)
	cases := map[string]writtenCase{}
	for _, file := range archive.Files {
		name, path, _ := strings.Cut(file.Name, "/")
		if cases[name].given == nil {
			cases[name] = writtenCase{map[string]string{}, map[string]string{}}
		}
		if path, isWanted := strings.CutSuffix(path, ".want"); isWanted {
			cases[name].wanted[path] = string(file.Data)
		} else {
			cases[name].given[path] = string(file.Data)
		}
	}
	return cases
}

var digest = regexp.MustCompile(`sha256:[0-9a-f]{64}`)

func TestLocalDependenciesAreWiredIntoTheUsersManifest(t *testing.T) {
	t.Parallel()
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder
	savedAs := map[string]func(string) string{
		"UTF-8 with a mark and CR": func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r") },
		"UTF-16 with CRLF": func(text string) string {
			encoded, _ := utf16().String(strings.ReplaceAll(text, "\n", "\r\n"))
			return encoded
		},
	}
	for name, c := range writtenCases(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			language, _, _ := strings.Cut(name, " ")
			shop := local(t, &tooltest.SDK{Schema: widgets(t, "shop", "1.2.0", "")}, language)
			build := func(files map[string]string) tooltest.Project {
				return tooltest.Program{Dir: tooltest.WriteFiles(t, files), LocalDependencies: []tooltest.Local{shop}}.MustGenerate(t, language)
			}
			clean := build(c.given)
			require.Contains(t, clean.Requirements, `"name": "shop",`+"\n      "+`"version": "1.2.0"`+"\n")
			for path, text := range c.wanted {
				if text == "gone\n" {
					require.NotContains(t, clean.Files, path)
				} else if strings.HasPrefix(text, "any") {
					require.Contains(t, clean.Files, path)
				} else {
					require.Equal(t, text, digest.ReplaceAllString(clean.Files[path], "sha256:…"), path)
				}
			}
			for path, text := range c.given {
				if _, changes := c.wanted[path]; !changes {
					require.Equal(t, text, clean.Files[path], path)
				}
			}
			if _, isPCL := c.given["main.pp"]; isPCL {
				return
			}
			require.Equal(t, clean.Files, build(clean.Files).Files, "wiring twice changes the project")
			for encoding, save := range savedAs {
				given := map[string]string{}
				for path, text := range c.given {
					given[path] = save(text)
				}
				files := build(given).Files
				for path := range c.given {
					if text, remains := clean.Files[path]; remains && !strings.HasPrefix(path, "sdks/") {
						require.Equal(t, save(text), files[path], "%s as %s", path, encoding)
					}
				}
			}
		})
	}
}

func TestAProjectWithoutLocalDependenciesStaysAsItIs(t *testing.T) {
	t.Parallel()
	cases := writtenCases(t)
	for _, name := range []string{"dotnet", "go", "java", "nodejs", "python", "python uv"} {
		language, _, _ := strings.Cut(name, " ")
		project := tooltest.Program{Dir: tooltest.WriteFiles(t, cases[name].given)}.MustGenerate(t, language)
		given := maps.Clone(cases[name].given)
		maps.DeleteFunc(given, func(path, _ string) bool {
			return strings.HasPrefix(path, "node_modules/") || strings.HasPrefix(path, "env/")
		})
		require.Equal(t, given, project.Files, name)
		require.JSONEq(t, `{"packages": [], "plugins": [], "incomplete": true}`, project.Requirements)
	}
}

func TestAYAMLProgramSaysWhichPluginsItNeeds(t *testing.T) {
	t.Parallel()
	project := program(t, []*tooltest.Schema{widgets(t, "shop", "1.2.0", ""), widgets(t, "unused", "1.0.0", "")},
		"Pulumi.yaml", "name: site\nruntime: yaml\npackages: {own: ./own, git: 'https://example.com/a/b', listed: listed@v3.0.0}\n",
		"own/PulumiPlugin.yaml", "",
		"sdks/tfe.yaml", "packageDeclarationVersion: 1\nname: bridge\nversion: 0.1.0\nparameterization: {name: tfe}",
		"Main.yaml", `Resources:
  a: {type: "shop:Widget", properties: {type: "text:only"}}
  b: {type: "pulumi:providers:aws", options: {version: 7.1.0}}
  c: {type: "pulumi:pulumi:StackReference"}
  d: {type: "own:Thing"}
  e: {Type: "tfe:Team"}
variables:
  f: {"fn::toJSON": [{"fn::invoke": {function: "std:upper"}}, {"fn::tls:getKey": {}}]}
`).MustGenerate(t, "yaml")
	require.JSONEq(t, `{"packages": [{"name": "shop", "version": "1.2.0", "local": false}], "plugins": [
		{"name": "aws", "version": "7.1.0"}, {"name": "bridge", "version": "0.1.0"}, {"name": "listed", "version": "3.0.0"},
		{"name": "shop", "version": "1.2.0"}, {"name": "std"}, {"name": "tls"}]}`, project.Requirements)
}

func TestAWrittenProjectThatCannotRunIsExplained(t *testing.T) {
	t.Parallel()
	settings := func(runtime string, more ...string) []string {
		return append([]string{"Pulumi.yaml", "name: site\nruntime: " + runtime + "\n"}, more...)
	}
	for want, files := range map[string][]string{
		"yaml: has no program, so an update would delete all its resources": settings("yaml"),
		`nodejs: has the runtime "python", and language is "nodejs"`:        settings("python"),
		"nodejs: srcs has no package.json":                                  settings("nodejs", "index.ts", ""),
		"nodejs: package.json: jsontext: invalid character":                 settings("nodejs", "package.json", "{,}"),
		"nodejs: takes the package a from ../a, which is not in srcs":       settings("nodejs\npackages: {a: ../a}", "package.json", "{}"),
		"python: srcs has no requirements.txt or pyproject.toml":            settings("python", "pyproject.toml", "[tool.ruff]"),
		"python: pyproject.toml: toml: line 1":                              settings("python", "pyproject.toml", "[project"),
		"python: srcs has nothing in app":                                   settings("python\nmain: app", "requirements.txt", ""),
		"go: or build the program with go_binary":                           settings("go", "main.go", ""),
		"dotnet: could be a.csproj or b.fsproj":                             settings("dotnet", "a.csproj", "", "b.fsproj", ""),
		"java: srcs has no pom.xml":                                         settings("java"),
		"go: two projects, a/Pulumi.yaml and b/Pulumi.yaml":                 {"a/Pulumi.yaml", "", "b/Pulumi.yaml", ""},
		"go: Pulumi.yaml: the file is empty":                                {"Pulumi.yaml", "# nothing"},
		"go: missing a 'name'":                                              {"Pulumi.yaml", "runtime: go"},
	} {
		language, message, _ := strings.Cut(want, ": ")
		_, err := program(t, nil, files...).Generate(t, language)
		require.ErrorContains(t, err, message)
	}
}

func TestAnExecutableIsAProgram(t *testing.T) {
	t.Parallel()
	target := program(t, []*tooltest.Schema{widgets(t, "shop", "1.2.0", "")}, "Pulumi.yaml", "name: site # mine\nruntime: go\nmain: cmd\n", "page.html", "<p>")
	target.Attrs = tooltest.Attrs{"binary": tooltest.File(tooltest.WriteFile(t, "app", "code"))}
	project := target.MustGenerate(t, "")
	require.Equal(t, []string{".bin/app", "Pulumi.yaml", "page.html"}, slices.Sorted(maps.Keys(project.Files)))
	require.Equal(t, "name: site # mine\nruntime:\n  name: go\n  options:\n    binary: .bin/app\n", project.Files["Pulumi.yaml"])
	require.Contains(t, project.Requirements, `"shop"`)

	for file, want := range map[string]string{"main.pp": "binary would run in its place", "Pulumi.yaml": `has the runtime "yaml"`} {
		other := program(t, nil, file, yamlProgram)
		other.Attrs = target.Attrs
		_, err := other.Generate(t, "")
		require.ErrorContains(t, err, want)
	}
}

func TestAManifestInXMLPinsTheCoreSDKOfAGeneratedProject(t *testing.T) {
	t.Parallel()
	deps := []*tooltest.Schema{widgets(t, "shop", "1.2.0", "")}
	const pin = "<dependency><groupId>com.pulumi</groupId><artifactId>pulumi</artifactId><version>1.29.0</version></dependency>"
	pom := program(t, deps, "main.pp", widget("shop"), "pom.xml",
		"<project><properties><encoding>ASCII</encoding></properties><dependencies>"+pin+"</dependencies></project>").MustGenerate(t, "java").Files["pom.xml"]
	for text, count := range map[string]int{pin: 1, "<artifactId>pulumi<": 1, "<artifactId>shop<": 1, "<encoding>": 1, ">ASCII<": 1, "<mainClass>generated": 1} {
		require.Equal(t, count, strings.Count(pom, text), "%s in %s", text, pom)
	}

	files := program(t, deps, "main.pp", widget("shop"), "pins.csproj",
		`<Project><ItemGroup><PackageReference Include="pulumi" Version="3.107.1" /></ItemGroup></Project>`).MustGenerate(t, "dotnet").Files
	require.NotContains(t, files, "pins.csproj")
	require.Equal(t, []string{`Include="Pulumi.Shop" Version="1.2.0"`, `Include="pulumi" Version="3.107.1"`},
		regexp.MustCompile(`Include=".*?" Version=".*?"`).FindAllString(files["program.csproj"], -1))
}
