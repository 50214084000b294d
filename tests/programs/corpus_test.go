package programs

import (
	"cmp"
	"encoding/csv"
	goflag "flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/runner"
	"rules_pulumi_codegen/tools/tooltest"
)

var keep = goflag.String("keep", "", "a folder to write the corpus's programs to")

const kubernetesResource = `namespace Pulumi.Kubernetes {
  public class KubernetesResource : CustomResource {
    public KubernetesResource(string type, string name, ResourceArgs? args, CustomResourceOptions? options) : base(type, name, args, options) {}
  }
}`

// realPrograms returns the corpus's, each with its SDKs in a language as local dependencies.
func realPrograms(t *testing.T, language string) map[string]tooltest.Program {
	corpus := os.Getenv("RULES_PULUMI_CORPUS")
	if corpus == "" {
		t.Skip("tools/test was given no corpus")
	}
	table := func(name string) [][]string {
		content, err := os.ReadFile(filepath.Join(corpus, "programs", name))
		require.NoError(t, err)
		reader := csv.NewReader(strings.NewReader(string(content)))
		reader.Comma = '\t'
		rows, err := reader.ReadAll()
		require.NoError(t, err)
		return rows[1:]
	}
	workspace, sdks := runner.Workspace(t, language), map[string]*tooltest.SDK{}
	for _, row := range table("schemas/SOURCES.tsv") {
		schema := &tooltest.Schema{Workspace: workspace, Src: filepath.Join(corpus, "programs/schemas", row[0]+".json"), Version: row[1]}
		sdks[row[0]] = &tooltest.SDK{Label: "//:" + row[0], Schema: schema, Attrs: tooltest.Attrs{"languages": []string{language}}}
	}
	if language == "dotnet" { // That provider writes the base class of its resources by hand.
		base := tooltest.File(tooltest.WriteFile(t, "Base.cs", kubernetesResource))
		sdks["kubernetes"].Attrs["extra_files"] = map[string]any{language: map[*tooltest.Target]string{base: "KubernetesResource.cs"}}
	}
	programs := map[string]tooltest.Program{}
	for _, row := range table("SOURCES.tsv") {
		program := tooltest.Program{Workspace: workspace, Dir: filepath.Join(corpus, "programs", row[0])}
		for name := range strings.FieldsSeq(row[1]) {
			program.LocalDependencies = append(program.LocalDependencies, sdks[name])
		}
		programs[strings.ReplaceAll(row[0], "-", "_")] = program
	}
	return programs
}

func TestRealProgramsCompile(t *testing.T) {
	t.Parallel()
	for _, language := range runner.Languages {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			var runs []*runner.Run
			for name, program := range realPrograms(t, language) {
				project, err := program.Generate(t, language)
				if language == "go" && name == "pu_iterating_optional_range_expressions" {
					assert.ErrorContains(t, err, "range.json: ", "a package called range has no Go SDK")
				} else if assert.NoError(t, err, name) {
					runs = append(runs, &runner.Run{Name: name, Files: project.Files})
				}
			}
			require.NotEmpty(t, runs)
			runner.All(t, language, filepath.Join(cmp.Or(*keep, t.TempDir()), language), runs)
			for _, r := range runs {
				if language == "java" && (r.Name == "tf_builtin_inputs" || r.Name == "pu_csharp_invoke_options") {
					assert.ErrorIs(t, r.Failure, runner.ErrNewerCore, "it has rootDirectory, or a function's pluginDownloadUrl")
				} else {
					assert.NoError(t, r.Failure, r.Name)
				}
			}
		})
	}
}

func TestAGoProgramThatWouldNotCompileIsBlamed(t *testing.T) {
	t.Parallel()
	var runs []*runner.Run
	for name, code := range map[string]string{"sound": "", "broken": "\nfunc unused() { var n int }\n"} {
		files := tooltest.Program{Dir: tooltest.WriteFiles(t, map[string]string{"main.pp": `output "a" { value = 1 }`})}.MustGenerate(t, "go").Files
		files["main.go"] += code
		runs = append(runs, &runner.Run{Name: name, Files: files})
	}
	runner.All(t, "go", t.TempDir(), runs)
	for _, r := range runs {
		require.Equal(t, r.Name == "broken", r.Failure != nil, "%s: %v", r.Name, r.Failure)
	}
}
