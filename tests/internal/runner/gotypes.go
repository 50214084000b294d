package runner

import (
	"encoding/json"
	"errors"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
)

// goPackage is what `go list` says of one.
type goPackage struct {
	ImportPath, Dir, Export string
	GoFiles                 []string
	Error                   *struct{ Err string }
}

func listGo(t *testing.T, root clients.Shell, args ...string) (listed []goPackage) {
	output := root.Run(t, "go", append([]string{"list", "-mod=mod", "-e", "-json=ImportPath,Dir,Export,GoFiles,Error"}, args...)...)
	for decoder := json.NewDecoder(strings.NewReader(output)); decoder.More(); {
		var pkg goPackage
		require.NoError(t, decoder.Decode(&pkg))
		require.Nil(t, pkg.Error, pkg.ImportPath)
		listed = append(listed, pkg)
	}
	return listed
}

// checkedPackages are those that have been checked from their sources, by import path.
type checkedPackages struct {
	packages  map[string]*types.Package
	files     map[string][]*ast.File
	info      *types.Info
	positions *token.FileSet
	// compiled imports the others from the build cache.
	compiled types.Importer
}

func (c *checkedPackages) Import(path string) (*types.Package, error) {
	if pkg := c.packages[path]; pkg != nil {
		return pkg, nil
	}
	return c.compiled.Import(path)
}

// typeCheck reports the compiler's errors in programs and in their SDKs' modules, and makes no machine code.
func typeCheck(t *testing.T, root clients.Shell, programs, sdks []string) (*checkedPackages, error) {
	var own []goPackage
	others := []string{"-export"}
	for _, pkg := range listGo(t, root, append([]string{"-deps"}, programs...)...) { // Each comes after those that it imports.
		if slices.ContainsFunc(append(sdks, "programs"), func(module string) bool { return strings.HasPrefix(pkg.ImportPath+"/", module+"/") }) {
			own = append(own, pkg)
		} else {
			others = append(others, pkg.ImportPath)
		}
	}
	exports := map[string]string{}
	for _, pkg := range listGo(t, root, others...) {
		exports[pkg.ImportPath] = pkg.Export
	}
	c := &checkedPackages{
		packages: map[string]*types.Package{}, files: map[string][]*ast.File{}, positions: token.NewFileSet(),
		info: &types.Info{Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}},
	}
	c.compiled = importer.ForCompiler(c.positions, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	faults := []error{errors.New("the type checker has found faults")}
	config := types.Config{Importer: c, Error: func(err error) { faults = append(faults, err) }}
	for _, pkg := range own {
		for _, name := range pkg.GoFiles {
			content, err := os.ReadFile(filepath.Join(pkg.Dir, name))
			require.NoError(t, err)
			file, err := parser.ParseFile(c.positions, filepath.Join(strings.TrimPrefix(pkg.Dir, root.Dir+"/"), name), content, parser.SkipObjectResolution)
			require.NoError(t, err)
			c.files[pkg.ImportPath] = append(c.files[pkg.ImportPath], file)
		}
		var info *types.Info
		if strings.HasPrefix(pkg.ImportPath, "programs/") {
			info = c.info
		}
		c.packages[pkg.ImportPath], _ = config.Check(pkg.ImportPath, c.positions, c.files[pkg.ImportPath], info) // Error has seen them all.
	}
	if len(faults) == 1 {
		return c, nil
	}
	return c, errors.Join(faults...)
}
