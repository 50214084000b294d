package clients

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rules_pulumi_codegen/tools/tooltest"
)

// PulumiCLI returns a folder with the real CLI and its yaml and java hosts. What only the CLI
// imports, which is mostly the clouds' client libraries, is compiled without optimisation to save minutes.
func PulumiCLI(t testing.TB) string {
	t.Helper()
	const cli = "github.com/pulumi/pulumi/pkg/v3/cmd/pulumi"
	hosts := []string{"github.com/pulumi/pulumi-yaml/cmd/pulumi-language-yaml", "github.com/pulumi/pulumi-java/pkg/cmd/pulumi-language-java"}
	module := Shell{Dir: filepath.Join(tooltest.Checkout(), "tests")}
	goMod, err := os.ReadFile(filepath.Join(tooltest.Checkout(), "go.mod"))
	check(t, err)
	return filepath.Join(shared(t, []string{cli, string(goMod)}, func(s Shell) {
		imports := func(packages ...string) []string {
			return strings.Fields(module.Run(t, "go", append([]string{"list", "-deps"}, packages...)...))
		}
		compiled := imports(hosts...)
		args := []string{"build", "-o", filepath.Join(s.Dir, "pulumi") + string(filepath.Separator), "-ldflags=-s -w"}
		for _, pkg := range imports(cli) {
			// A path with no dot is the standard library's.
			if !slices.Contains(compiled, pkg) && strings.Contains(strings.Split(pkg, "/")[0], ".") {
				args = append(args, "-gcflags="+pkg+"=-N -l -dwarf=false")
			}
		}
		module.Run(t, "go", slices.Concat(args, hosts, []string{cli})...)
	}), "pulumi")
}
