package programs

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

func notesSchema() *tooltest.Schema {
	return &tooltest.Schema{Src: "testdata/notes.yaml", Version: "1.2.0"}
}

func TestYAMLProjectDeploys(t *testing.T) {
	notes := notesSchema()
	project := tooltest.Program{Name: "notes", Dir: "testdata/notes", Deps: []*tooltest.Schema{notes}}.MustGenerate(t, "yaml")

	// The plugin is installed under its version, which only the project's declaration tells the engine.
	home := t.TempDir()
	pluginDir := filepath.Join(home, "plugins", "resource-notes-v1.2.0")
	goBuild(t, "./notesprovider", filepath.Join(pluginDir, "pulumi-resource-notes"))
	exported, err := notes.Build(t)
	require.NoError(t, err)
	schema, err := os.ReadFile(exported)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(pluginDir, "schema.json"), schema, 0o644))

	shell, pulumi := deployYAML(t, project.Dir, home)
	require.Subset(t, readTree(t, shell.Dir), map[string]string{"first.txt": "hello\n", "second.txt": "see first.txt"})
	require.Equal(t, "see first.txt\n", shell.Run(t, pulumi, "stack", "output", "secondText"))
	require.Contains(t, shell.Run(t, pulumi, "stack", "export"), "pulumi:providers:notes::default_1_2_0")

	shell.Run(t, pulumi, "destroy", "--yes", "--skip-preview")
	require.NoFileExists(t, filepath.Join(shell.Dir, "first.txt"))
	require.NoFileExists(t, filepath.Join(shell.Dir, "second.txt"))
}

// deployYAML runs up in a copy of a project, and returns the CLI's path.
func deployYAML(t *testing.T, project, home string) (clients.Shell, string) {
	shell := copyOut(t, project)
	shell.Env = []string{
		"PATH=" + clients.PulumiCLI(t) + string(os.PathListSeparator) + os.Getenv("PATH"),
		"PULUMI_HOME=" + home,
		"PULUMI_BACKEND_URL=file://" + t.TempDir(),
		"PULUMI_CONFIG_PASSPHRASE=test",
		"PULUMI_SKIP_UPDATE_CHECK=true",
		"PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION=true",
		"PULUMI_DISABLE_REGISTRY_RESOLVE=true",
	}
	pulumi := filepath.Join(clients.PulumiCLI(t), "pulumi")
	shell.Run(t, pulumi, "stack", "init", "test")
	shell.Run(t, pulumi, "up", "--yes", "--skip-preview")
	return shell, pulumi
}

func TestYAMLGivesTheValuesOfPCL(t *testing.T) {
	t.Parallel()
	source := tooltest.WriteFiles(t, map[string]string{"main.pp": `config "load" "number" { default = 12345678.5 }
million = 1000000
sizes   = ["s", "m", "l"]
output "text" { value = "${million} of ${load}kg" }
output "size" { value = element(sizes, 4) }
output "last" { value = element(sizes, -1) }`})
	shell, pulumi := deployYAML(t, tooltest.Program{Dir: source}.MustGenerate(t, "yaml").Dir, t.TempDir())
	require.JSONEq(t, `{"text": "1000000 of 12345678.5kg", "size": "m", "last": "l"}`, shell.Run(t, pulumi, "stack", "output", "--json"))
	require.NotContains(t, shell.Run(t, pulumi, "preview"), "deprecated")
}
