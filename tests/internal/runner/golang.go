package runner

import (
	"fmt"
	"go/ast"
	"go/printer"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/mod/modfile"

	"rules_pulumi_codegen/tests/internal/clients"
)

// runGo checks the types of each program, and then runs the sound ones from one executable.
func runGo(t *testing.T, root clients.Shell, runs []*Run) {
	module := &modfile.File{}
	require.NoError(t, module.AddModuleStmt("programs"))
	var programs []string
	for _, r := range runs {
		mergeModule(t, module, r.Files["go.mod"])
		require.NoError(t, os.Remove(filepath.Join(root.Dir, r.Name, "go.mod")))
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
	checked, err := typeCheck(t, root, programs, sdks)
	require.NotContains(t, fmt.Sprint(err), "\nsdks/", "a program cannot be judged on an SDK that does not compile")
	Blame(t, runs, err)

	runs = slices.DeleteFunc(slices.Clone(runs), func(r *Run) bool { return r.Failure != nil || r.Monitor == nil })
	if len(runs) == 0 {
		return
	}
	writeAsOnePackage(t, root, runs, checked)
	build := []string{"build", "-mod=mod", "-ldflags=-s -w", "-o", "all-programs"}
	for _, own := range append(sdks, "programs") {
		build = append(build, "-gcflags="+own+"/...=-N -l -dwarf=false")
	}
	root.Run(t, "go", append(build, ".")...)
	for _, r := range runs {
		r.Start(t, root, filepath.Join(root.Dir, "all-programs"), r.Name)
	}
}

// writeAsOnePackage puts the programs in the root folder, each with its name at the end of what it declares.
// The compiler instantiates the core SDK's generics again for each package, which takes a second or more.
func writeAsOnePackage(t *testing.T, root clients.Shell, runs []*Run, checked *checkedPackages) {
	var mains strings.Builder
	for i, r := range runs {
		path := "programs/" + r.Name
		for j, file := range checked.files[path] {
			for node := range ast.Preorder(file) {
				name, _ := node.(*ast.Ident)
				if object := checked.info.ObjectOf(name); object != nil && object.Parent() == checked.packages[path].Scope() {
					name.Name += "_" + r.Name
				}
			}
			var code strings.Builder
			require.NoError(t, printer.Fprint(&code, checked.positions, file))
			root.Write(t, fmt.Sprintf("program%dfile%d.go", i, j), code.String())
		}
		fmt.Fprintf(&mains, "%q: main_%[1]s,\n", r.Name)
	}
	root.Write(t, "main.go", fmt.Sprintf("package main\nimport \"os\"\nfunc main() { map[string]func(){\n%s}[os.Args[1]]() }\n", &mains))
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
