package programs

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

func TestPublishedCoreSDKAsALocalPackage(t *testing.T) {
	downloads := clients.Shell{Dir: t.TempDir()}
	downloads.Run(t, "npm", "pack", "--prefer-offline", clients.NodeCore)
	downloads.Run(t, "python3", "-m", "pip", "download", "--quiet", "--no-deps", "pulumi=="+clients.PythonCoreVersion)
	source := tooltest.WriteFiles(t, map[string]string{"main.pp": `resource "kept" "pulumi:index:Stash" { input = "hello" }`})
	project := func(t *testing.T, language, artifact string) clients.Shell {
		core := &tooltest.LocalPackage{Language: language, Artifact: artifact}
		return copyOut(t, tooltest.Program{Dir: source, LocalDependencies: []tooltest.Local{core}}.MustGenerate(t, language).Dir)
	}

	t.Run("nodejs", func(t *testing.T) {
		shell := project(t, "nodejs", clients.Only(t, downloads.Dir, "*.tgz"))
		shell.NpmInstall(t, "--package-lock-only")
		require.Contains(t, readTree(t, shell.Dir)["package-lock.json"], `"resolved": "file:sdks/pulumi-pulumi-`+clients.NodeCoreVersion+`.tgz"`)
	})
	t.Run("python", func(t *testing.T) {
		shell := project(t, "python", clients.Only(t, downloads.Dir, "*.whl"))
		require.Equal(t, "./sdks/pulumi-"+clients.PythonCoreVersion+"-py3-none-any.whl\n", readTree(t, shell.Dir)["requirements.txt"])
		require.Equal(t, map[string]any{"input": "hello"}, run(t, "python", shell)["kept"].Inputs)
	})
	t.Run("go", func(t *testing.T) {
		module := clients.Shell{}.Run(t, "go", "list", "-m", "-f", "{{.Dir}}", "github.com/pulumi/pulumi/sdk/v3")
		shell := project(t, "go", strings.TrimSpace(module))
		shell.AlignGoModule(t)
		// Running it would compile the whole core SDK again.
		dir := shell.Run(t, "go", "list", "-mod=mod", "-f", "{{.Dir}}", "github.com/pulumi/pulumi/sdk/v3/go/pulumi")
		require.Equal(t, filepath.Join(shell.Dir, "sdks/pulumi/go/pulumi"), strings.TrimSpace(dir))
	})
	t.Run("java", func(t *testing.T) {
		shell := project(t, "java", filepath.Join(clients.MavenRepository(t), "com"))
		require.FileExists(t, filepath.Join(shell.Dir, "sdks/maven/com/pulumi/pulumi/1.0.0/pulumi-1.0.0.jar"))
		require.Equal(t, 1, strings.Count(readTree(t, shell.Dir)["pom.xml"], "<artifactId>pulumi</artifactId>"))
	})
}
