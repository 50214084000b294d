package clients

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rules_pulumi_codegen/tools/tooltest"
)

var hosts = []string{"github.com/pulumi/pulumi-yaml/cmd/pulumi-language-yaml", "github.com/pulumi/pulumi-java/pkg/cmd/pulumi-language-java"}

func testsModule() Shell { return Shell{Dir: filepath.Join(tooltest.Checkout(), "tests")} }

// PulumiCLI returns a folder with the real CLI and its yaml and java hosts.
func PulumiCLI(t testing.TB) string {
	t.Helper()
	const cli = "github.com/pulumi/pulumi/pkg/v3/cmd/pulumi"
	goMod, err := os.ReadFile(filepath.Join(tooltest.Checkout(), "go.mod"))
	check(t, err)
	return filepath.Join(shared(t, []string{cli, string(goMod)}, func(s Shell) {
		args := []string{"build", "-o", filepath.Join(s.Dir, "pulumi") + string(filepath.Separator), "-ldflags=-s -w"}
		testsModule().Run(t, "go", slices.Concat(args, unoptimised(t, testsModule().imports(t, cli)), hosts, []string{cli})...)
	}), "pulumi")
}

func (s Shell) imports(t testing.TB, packages ...string) []string {
	return strings.Fields(s.Run(t, "go", append([]string{"list", "-deps"}, packages...)...))
}

// unoptimised returns the flags that compile some packages without optimisation, which saves minutes.
// It leaves out those that the hosts import, since the build cache has them.
func unoptimised(t testing.TB, packages []string) (flags []string) {
	compiled := testsModule().imports(t, hosts...)
	holdsCompiled := map[string]bool{}
	for _, pkg := range compiled {
		for ; pkg != "."; pkg = path.Dir(pkg) {
			holdsCompiled[pkg] = true
		}
	}
	for _, pkg := range packages {
		// A path with no dot is the standard library's.
		if slices.Contains(compiled, pkg) || !strings.Contains(strings.Split(pkg, "/")[0], ".") {
			continue
		}
		// The go command matches every pattern against every package, so each covers as much as it can.
		pattern := pkg
		for ; pkg != "." && !holdsCompiled[pkg]; pkg = path.Dir(pkg) {
			pattern = pkg + "/..."
		}
		flags = append(flags, "-gcflags="+pattern+"=-N -l -dwarf=false")
	}
	slices.Sort(flags)
	return slices.Compact(flags)
}
