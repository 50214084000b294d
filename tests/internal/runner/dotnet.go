package runner

import (
	"archive/zip"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
)

var usings = regexp.MustCompile(`^(?:using .*;\n|\n)*`)

// compileDotnet runs nothing, since the tests have only the core SDK's API. Each program becomes a namespace of one assembly.
func compileDotnet(t *testing.T, root clients.Shell, runs []*Run) {
	compiler, references := clients.CSharpCompiler(t)
	nupkgs, err := filepath.Glob(filepath.Join(root.Dir, "sdks/*.nupkg"))
	require.NoError(t, err)
	for _, nupkg := range append(nupkgs, clients.Only(t, clients.DotnetFeed(), "Pulumi.*.nupkg")) {
		references = append(references, extractAssembly(t, root, nupkg))
	}
	sources := map[*Run][]string{}
	for _, r := range runs {
		for name, code := range r.Files {
			if path.Ext(name) != ".cs" {
				continue
			}
			head := usings.FindString(code)
			if code = code[len(head):]; name == "Program.cs" {
				code = "class Program { static async System.Threading.Tasks.Task<int> Run(string[] args) {" + code + "}}"
			}
			root.Write(t, r.Name+"/"+name, head+"namespace Program_"+r.Name+"; "+code)
			sources[r] = append(sources[r], r.Name+"/"+name)
		}
	}
	root.Env = append(root.Env, "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1")
	root.Write(t, "references.txt", "-r:"+strings.Join(references, ","))
	compile(t, root, runs, sources, "dotnet", compiler, "-nologo", "-target:library", "-out:all.dll", "-warn:0", "-nullable:enable", "-langversion:10", "@references.txt")
}

// CompileCSharp compiles sources as one assembly, against the core SDK's API. It skips the test without a corpus.
func CompileCSharp(t *testing.T, sources map[string][]byte) error {
	compiler, references := clients.CSharpCompiler(t)
	root := clients.Shell{Dir: t.TempDir(), Env: []string{"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1"}}
	references = append(references, extractAssembly(t, root, clients.Only(t, clients.DotnetFeed(), "Pulumi.*.nupkg")))
	for name, content := range sources {
		root.Write(t, name, string(content))
	}
	root.Write(t, "references.txt", "-r:"+strings.Join(references, ","))
	_, err := root.Try(t, "dotnet", compiler, "-nologo", "-target:library", "-out:all.dll", "-warn:0", "-nullable:enable", "-langversion:10", "@references.txt", "-recurse:*.cs")
	return err
}

func extractAssembly(t *testing.T, root clients.Shell, nupkg string) string {
	archive, err := zip.OpenReader(nupkg)
	require.NoError(t, err)
	defer func() { require.NoError(t, archive.Close()) }()
	names, err := fs.Glob(archive, "lib/*/*.dll")
	require.NoError(t, err)
	require.Len(t, names, 1)
	content, err := fs.ReadFile(archive, names[0])
	require.NoError(t, err)
	root.Write(t, names[0], string(content))
	return names[0]
}
