package runner

import (
	"bytes"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/mod/modfile"

	"rules_pulumi_codegen/tests/internal/clients"
)

// runGo makes each program a package of one executable.
func runGo(t *testing.T, root clients.Shell, runs []*Run) {
	module := &modfile.File{}
	require.NoError(t, module.AddModuleStmt("programs"))
	var programs []string
	for _, r := range runs {
		mergeModule(t, module, r.Files["go.mod"])
		require.NoError(t, os.Remove(filepath.Join(root.Dir, r.Name, "go.mod")))
		for name, content := range r.Files {
			if path.Dir(name) == "." && path.Ext(name) == ".go" {
				root.Write(t, r.Name+"/"+name, strings.NewReplacer("package main\n", "package "+r.Name+"\n", "func main()", "func MainOfTheProgram()").Replace(content))
			}
		}
		programs = append(programs, "./"+r.Name)
	}
	formatted, err := module.Format()
	require.NoError(t, err)
	root.Write(t, "go.mod", string(formatted))
	root.AlignGoModule(t)
	var sdks []string
	for _, replaced := range module.Replace {
		sdks = append(sdks, replaced.Old.Path)
	}
	if slices.ContainsFunc(runs, func(r *Run) bool { return r.Monitor != nil }) {
		_, err = root.Try(t, "go", append([]string{"build", "-mod=mod"}, programs...)...)
	} else {
		err = typeCheck(t, root, programs, sdks)
	}
	require.NotContains(t, fmt.Sprint(err), "\nsdks/", "the go command does not try a program whose SDK does not compile")
	Blame(t, runs, err)

	var imports, mains bytes.Buffer
	var linked []*Run
	for _, r := range runs {
		if r.Failure == nil && r.Monitor != nil {
			fmt.Fprintf(&imports, "import \"programs/%s\"\n", r.Name)
			fmt.Fprintf(&mains, "%q: %[1]s.MainOfTheProgram,\n", r.Name)
			linked = append(linked, r)
		}
	}
	if linked == nil {
		return
	}
	root.Write(t, "main.go", fmt.Sprintf("package main\nimport \"os\"\n%s\nfunc main() { map[string]func(){\n%s}[os.Args[1]]() }\n", &imports, &mains))
	root.Run(t, "go", "build", "-mod=mod", "-ldflags=-s -w", "-o", "all-programs", ".")
	for _, r := range linked {
		r.Start(t, root, filepath.Join(root.Dir, "all-programs"), r.Name)
	}
}

func mergeModule(t *testing.T, into *modfile.File, content string) {
	own, err := modfile.Parse("go.mod", []byte(content), nil)
	require.NoError(t, err)
	require.NoError(t, into.AddGoStmt(own.Go.Version))
	for _, required := range own.Require {
		require.NoError(t, into.AddRequire(required.Mod.Path, required.Mod.Version))
	}
	for _, replaced := range own.Replace {
		require.NoError(t, into.AddReplace(replaced.Old.Path, "", replaced.New.Path, ""))
	}
}
