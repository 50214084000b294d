package program_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

const (
	yamlProgram   = "name: site\nruntime: yaml\nresources:\n  w: {type: shop:index:Widget}\n"
	nodejsProgram = `import * as shop from "@pulumi/shop"; new shop.Widget("w");`
	pythonProgram = "import pulumi_shop as shop\nshop.Widget('w')\n"
)

// Only one program runs, and `up` deletes the resources that the other one deployed.
func TestASecondProgramIsRefused(t *testing.T) {
	t.Parallel()
	component := []string{"main.pp", `component "c" "./net" {}`, "net/x.pp", widget("shop")}
	for name, c := range map[string]struct {
		language, file, content string
		pcl                     []string
	}{
		"beside an empty program":   {"yaml", "Pulumi.yaml", yamlProgram, []string{"main.pp", ""}},
		"in the settings":           {"yaml", "Pulumi.yaml", yamlProgram, nil},
		"as Windows saves it":       {"yaml", "Pulumi.yml", "\ufeffoutputs:\r\n  a: 1\r\n", nil},
		"for another language":      {"python", "Pulumi.yaml", yamlProgram, nil},
		"Main.yaml":                 {"python", "Main.yaml", yamlProgram, nil},
		"Main.json":                 {"yaml", "Main.json", `{}`, nil},
		"Pulumi.json":               {"go", "Pulumi.json", `{"name": "site", "runtime": "go"}`, nil},
		"index.js":                  {"nodejs", "index.js", "exports.handler = () => 1", nil},
		"index.json":                {"nodejs", "index.json", "[]", nil},
		"index.mjs":                 {"nodejs", "index.mjs", nodejsProgram, nil},
		"index.ts":                  {"yaml", "index.ts", nodejsProgram, nil},
		"__main__.py":               {"nodejs", "__main__.py", pythonProgram, nil},
		"Go":                        {"yaml", "stack.go", "func main() { pulumi.Run(run) }", nil},
		"C#":                        {"dotnet", "src/Entry.cs", "static Task<int> Main() => Deployment.RunAsync<Site>();", nil},
		"Java":                      {"java", "src/main/java/site/Site.java", "Pulumi.run(Site::stack);", nil},
		"a component's module":      {"nodejs", "net.js", "", component},
		"a component's package":     {"python", "net_component/__init__.py", "", component},
		"unknown, and nothing else": {"yaml", "src/site.rb", "", []string{"main.pp", "\n"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if c.pcl == nil {
				c.pcl = []string{"main.pp", widget("shop")}
			}
			deps := []*tooltest.Schema{widgets(t, "shop", "1.0.0", "")}
			_, err := program(t, deps, append([]string{c.file, c.content}, c.pcl...)...).Generate(t, c.language)
			require.ErrorContains(t, err, c.file)
			require.ErrorContains(t, err, "main.pp")
		})
	}
}

func TestCodeCanBeAnAsset(t *testing.T) {
	t.Parallel()
	files := []string{
		"index.js", "exports.handler = () => 1",
		"example.py", pythonProgram,
		"policies/index.ts", nodejsProgram,
		"limits.yaml", "resources: {cpu: 1}",
		"samples/main.go", "pulumi.Run(run)",
	}
	pcl := `a = fileAsset("example.py")` + "\n" + `b = fileArchive("samples")`
	settings := "config:\n  region: eu\nresources: {}\n"
	project := program(t, nil, append(files, "main.pp", pcl, "Pulumi.yaml", settings)...).MustGenerate(t, "python")
	for i := 0; i < len(files); i += 2 {
		require.Equal(t, files[i+1], project.Files[files[i]])
	}
}
