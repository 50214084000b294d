package sdk_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/tooltest"
)

func withAdditions(t *testing.T, language, additions string) *tooltest.SDK {
	sdk := newSDK(t, widgets(object{"keywords": []string{"gears"}, "license": "MIT OR Apache-2.0"}), "1.2.3")
	sdk.Attrs = object{"manifest_additions": object{language: tooltest.File(tooltest.WriteFile(t, "mine", additions))}}
	return sdk
}

// artifactFiles returns a pack's files together with those of its main archive.
func artifactFiles(t *testing.T, sdk *tooltest.SDK, language string) fileset.Files {
	if language == "nodejs" {
		return sources(t, sdk, language) // Packing needs TypeScript; tests/release follows an addition into the tarball.
	}
	files, inner := packed(t, sdk, language)
	for name, content := range inner {
		files[filepath.Join("inside", name)] = content
	}
	return files
}

func TestAdditionsReachTheArtifact(t *testing.T) {
	t.Parallel()
	for language, test := range map[string]struct {
		additions string
		want      map[string][]string
	}{
		"nodejs": {
			`{"keywords": ["cogs", "gears"], "scripts": {"lint": "a && b"}, "dependencies": {"left-pad": "^1"}}`,
			map[string][]string{"package.json": {`"version": "1.2.3"`, `"lint": "a && b"`, `"left-pad": "^1"`, `"@pulumi/pulumi"`, `"keywords": [ "gears", "cogs" ]`}},
		},
		"python": {
			"[project]\nclassifiers = ['Typing :: Typed']\ndependencies = ['six>=1']\nauthors = [{name = 'Acme, Inc.', email = 'a@example.com'}]\n" +
				"[project.optional-dependencies]\nFast_IO = ['uvloop; os_name == \"posix\"']\n[project.scripts]\nspin = 'pulumi_widgets.cli:main'\n",
			map[string][]string{
				"METADATA": {
					"Version: 1.2.3", "Classifier: Typing :: Typed", "Requires-Dist: six>=1", "Requires-Dist: pulumi>=", `Author-email: "Acme, Inc." <a@example.com>`,
					`Provides-Extra: fast-io Requires-Dist: uvloop ; (os_name == "posix") and extra == "fast-io"`,
				},
				"entry_points.txt": {"[console_scripts] spin = pulumi_widgets.cli:main"},
			},
		},
		"go": {
			"require github.com/google/uuid v1.6.0\n\nretract v1.2.2 // Broken.\n",
			map[string][]string{"go.mod": {"module example.com/", "github.com/pulumi/pulumi/sdk/v3", "github.com/google/uuid v1.6.0", "retract v1.2.2"}},
		},
		"java": {
			"<project>\n<name>Gears</name>\n<inceptionYear>2020</inceptionYear>\n" +
				"<dependencies><dependency><groupId>a</groupId><artifactId>b</artifactId><version>1</version></dependency></dependencies>\n</project>",
			map[string][]string{"*.pom": {"<version>1.2.3</version>", "<name>Gears</name>", "<inceptionYear>2020<", "<artifactId>pulumi<", "<artifactId>b</artifactId><version>1</version></dependency> </dependencies>"}},
		},
		"dotnet": {
			`<Project><PropertyGroup><Copyright>A &amp; B</Copyright><PackageTags>cogs;teeth</PackageTags></PropertyGroup>` +
				`<ItemGroup><PackageReference Include="Acme.Oil" Version="2.0.0" /></ItemGroup></Project>`,
			map[string][]string{"*.nuspec": {
				"<version>1.2.3<", "<copyright>A &amp; B<", "<tags>gears cogs teeth<", `id="Acme.Oil" version="2.0.0"`, `id="Pulumi"`, "/MIT%20OR%20Apache-2.0</licenseUrl>",
			}},
		},
	} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			files := artifactFiles(t, withAdditions(t, language, test.additions), language)
			saved := artifactFiles(t, withAdditions(t, language, "\ufeff"+strings.ReplaceAll(test.additions, "\n", "\r\n")), language)
			for pattern, fragments := range test.want {
				for _, fragment := range fragments {
					require.Contains(t, strings.Join(strings.Fields(find(t, files, pattern)), " "), fragment)
				}
				require.Equal(t, find(t, files, pattern), find(t, saved, pattern), "saved on Windows")
			}
		})
	}
}

func TestBadAdditions(t *testing.T) {
	t.Parallel()
	for _, test := range [][3]string{
		{"nodejs", `{"version": "9.0.0"}`, "version comes from the schema"},
		{"nodejs", `{"pulumi": {"name": "other"}}`, "name comes from the schema"},
		{"nodejs", `{"a": 1,}`, "invalid character"},
		{"nodejs", ``, "it must be a JSON object"},
		{"python", "[project]\nname = 'other'", "name comes from the schema"},
		{"python", "classifiers = []", "start the file with [project]"},
		{"python", "[project", "toml: line 1"},
		{"go", "module other", "module comes from the schema"},
		{"go", "replace a => ./a", "ignores replace"},
		{"go", "github.com/google/uuid v1.6.0", "unknown directive"},
		{"java", "<project><version>9</version></project>", "<version> comes from the schema"},
		{"java", "<developers></developers>", "everything inside one <project>"},
		{"dotnet", "<Project><PropertyGroup><Version>9</Version></PropertyGroup></Project>", "<Version> comes from the schema"},
		{"dotnet", "<Project><ItemGroup></Project>", "everything inside one <Project>"},
	} {
		_, err := withAdditions(t, test[0], test[1]).Sources(t, test[0])
		requireShortError(t, err, "manifest_additions: ", "mine: ", test[2])
	}
}

func TestReplacingPyproject(t *testing.T) {
	t.Parallel()
	replaced := func(project string) *tooltest.SDK {
		sdk := newSDK(t, widgets(nil), "1.2.3-rc.1")
		sdk.Attrs = object{"replace_files": userFile("python", tooltest.WriteFile(t, "own.toml", "[project]\n"+project), "pyproject.toml")}
		return sdk
	}
	sdk := replaced("name = 'pulumi-widgets'\nversion = '${VERSION}'\ndependencies = ['pulumi>=3.200']\n")
	files := sources(t, sdk, "python")
	require.Contains(t, string(files["pyproject.toml"]), "version = '1.2.3rc1'")
	require.NotContains(t, files, "setup.py")
	metadata := find(t, artifactFiles(t, sdk, "python"), "METADATA")
	require.Contains(t, metadata, "Version: 1.2.3rc1\n")
	require.Contains(t, metadata, "Requires-Dist: pulumi>=3.200\nDescription")

	for project, want := range map[string]string{
		"name = 'pulumi_widgets'\nversion = '1.0.0'":                              `has the version "1.0.0"`,
		"name = 'other'\nversion = '${VERSION}'":                                  `must have name = "pulumi_widgets"`,
		"name = 'pulumi_widgets'\nversion = '${VERSION}'\ndynamic = ['keywords']": "leaves keywords to a build backend",
	} {
		_, _, err := replaced(project).Pack(t, "python")
		requireShortError(t, err, "pyproject.toml", want)
	}
}

func TestAReadmeKeepsTheSchemasAttribution(t *testing.T) {
	t.Parallel()
	const credit = "This package is based on the widgets Terraform Provider."
	for own, want := range map[string]string{"# Ours\r\n": "# Ours\r\n\r\n" + credit + "\r\n", credit + "\n# Ours": credit + "\n# Ours"} {
		sdk := newSDK(t, widgets(object{"attribution": credit}), "1.0.0")
		sdk.Attrs = object{"readme": tooltest.File(tooltest.WriteFile(t, "README.md", own))}
		for _, language := range tooltest.Languages {
			require.Equal(t, want, string(sources(t, sdk, language)["README.md"]), language)
		}
	}
}
