package differential_test

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tests/internal/runner"
)

var (
	usings     = regexp.MustCompile(`^(?:using .*;\n|\n)*`)
	components = regexp.MustCompile(`\bComponents\b`)
)

// compileDotnet runs nothing, since the tests have only the core SDK's API. Each program becomes a class of one assembly.
func compileDotnet(t *testing.T, root clients.Shell, runs []*runner.Run) {
	compiler, references := clients.CSharpCompiler(t)
	for _, nupkg := range []string{clients.Only(t, clients.DotnetFeed(), "Pulumi.*.nupkg"), clients.Only(t, filepath.Join(root.Dir, runs[0].Name), "sdks/*.nupkg")} {
		root.Run(t, "jar", "xf", nupkg, "lib")
	}
	root.Env = append(root.Env, "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1")
	libraries, err := filepath.Glob(filepath.Join(root.Dir, "lib/*/*.dll"))
	require.NoError(t, err)
	args := []string{"-nologo", "-target:library", "-out:all.dll", "-warn:0", "-nullable:enable", "-r:" + strings.Join(append(references, libraries...), ",")}

	sources := map[*runner.Run][]string{}
	for _, r := range runs {
		for name, code := range r.Files {
			if path.Ext(name) != ".cs" {
				continue
			}
			code = components.ReplaceAllString(code, r.Name+"_Components")
			if head := usings.FindString(code); name == "Program.cs" {
				code = head + "class " + r.Name + " { static async System.Threading.Tasks.Task<int> Run() {" + code[len(head):] + "}}"
			}
			root.Write(t, r.Name+"/"+name, code)
			sources[r] = append(sources[r], r.Name+"/"+name)
		}
	}
	// An error of an earlier phase hides those of the later ones, in every file.
	for {
		files := args
		for _, r := range runs {
			if r.Failure == nil {
				files = append(files, sources[r]...)
			}
		}
		require.NoError(t, os.WriteFile(filepath.Join(root.Dir, "args"), []byte(strings.Join(files, "\n")), 0o600))
		_, err := root.Try(t, "dotnet", compiler, "@args")
		if runner.Blame(t, runs, err); err == nil {
			return
		}
	}
}
