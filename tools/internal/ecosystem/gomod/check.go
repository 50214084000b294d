package gomod

import (
	"errors"
	"go/ast"
	"go/build"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"io"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// Check implements ecosystem.Checker, with the compiler's own type checker. Packages outside
// the SDK are unknown to it, and it says nothing of an expression that involves one.
func (Language) Check(inspection *ecosystem.Inspection) error {
	facts, err := inspection.Facts()
	if err != nil {
		return err
	}
	layout, err := layoutOf(inspection.Header, facts.ImportPath)
	if err != nil {
		return err
	}
	inspection.Sources = withoutHollowPackages(inspection.Sources)
	c := checker{root: layout.ImportPath, positions: token.NewFileSet(), sources: map[string]ecosystem.Source{}, packages: map[string]*goPackage{}}
	for source := range inspection.Files(".go") {
		if dir, inside := strings.CutPrefix(path.Dir(source.Name)+"/", strings.TrimPrefix(layout.SourceDir+"/", "/")); inside && isBuilt(source) {
			importPath := path.Join(c.root, dir)
			if c.packages[importPath] == nil {
				c.packages[importPath] = &goPackage{}
			}
			if !source.Written {
				source.Text = withoutBoilerplate(source.Text)
			}
			c.sources[source.Name] = source
			c.packages[importPath].files = append(c.packages[importPath].files, source.Name)
		}
	}
	for _, importPath := range slices.Sorted(maps.Keys(c.packages)) {
		c.check(importPath)
	}
	return inspection.Err()
}

// isBuilt applies the go command's rules for file names and build constraints.
func isBuilt(source ecosystem.Source) bool {
	context := build.Context{GOOS: "linux", GOARCH: "amd64", Compiler: "gc", ReleaseTags: build.Default.ReleaseTags}
	context.OpenFile = func(string) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(source.Text)), nil }
	matches, err := context.MatchFile(".", path.Base(source.Name))
	return (matches || err != nil) && !strings.HasSuffix(source.Name, "_test.go") && !strings.Contains(source.Name, "/testdata/")
}

type checker struct {
	root      string
	positions *token.FileSet
	sources   map[string]ecosystem.Source
	packages  map[string]*goPackage
	// trail holds the packages that are being checked, each imported by the one before.
	trail []string
}

type goPackage struct {
	files   []string
	checked *types.Package
}

var errOutside = errors.New("outside the SDK")

// Import implements types.Importer.
func (c *checker) Import(importPath string) (*types.Package, error) {
	if c.packages[importPath] == nil || slices.Contains(c.trail, importPath) {
		return nil, errOutside
	}
	return c.check(importPath), nil
}

func (c *checker) check(importPath string) *types.Package {
	pkg := c.packages[importPath]
	if pkg.checked != nil {
		return pkg.checked
	}
	c.trail = append(c.trail, importPath)
	defer func() { c.trail = c.trail[:len(c.trail)-1] }()
	var files []*ast.File
	guessing := map[string]bool{}
	for _, name := range pkg.files {
		source := c.sources[name]
		file, err := parser.ParseFile(c.positions, name, source.Text, parser.SkipObjectResolution)
		if problems, malformed := errors.AsType[scanner.ErrorList](err); malformed {
			source.Faultf(int32(problems[0].Pos.Offset), ecosystem.Rename, "%s", problems[0].Msg)
			pkg.checked = types.NewPackage(importPath, path.Base(importPath))
			return pkg.checked
		}
		files, guessing[name] = append(files, file), c.checkImports(source, file)
	}
	config := types.Config{Importer: c, Error: func(err error) {
		problem, _ := errors.AsType[types.Error](err)
		at := c.positions.PositionFor(problem.Pos, false)
		message, _, _ := strings.Cut(problem.Msg, "\n")
		message, _, _ = strings.Cut(message, " at "+path.Dir(at.Filename)) // Another position.
		if cure, certain := classify(message, c.sources[at.Filename].Written, guessing[at.Filename]); certain {
			c.sources[at.Filename].Faultf(int32(at.Offset), cure, "%s", message)
		}
	}}
	pkg.checked, _ = config.Check(importPath, c.positions, files, nil) // Error has seen them all.
	return pkg.checked
}

// classify says which of the type checker's errors hold whatever the unknown packages declare.
func classify(message string, written, guessing bool) (cure ecosystem.Cure, certain bool) {
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(message, part) })
	}
	switch {
	case has("redeclared", "already declared", "with the same name", "duplicate "):
		return ecosystem.TellApart, !has("duplicate case")
	case has("invalid recursive type"):
		return ecosystem.BreakCycle, true
	case has("could not import", "missing function body", "has no field or method ApplyT") || strings.HasPrefix(message, "\t") || written:
		return ecosystem.Restate, false
	}
	return ecosystem.Restate, !guessing || !strings.HasPrefix(message, "undefined: ") || strings.Contains(message, ".")
}

// checkImports reports whether the file imports a package whose name is not the end of its path.
func (c *checker) checkImports(source ecosystem.Source, file *ast.File) (guessing bool) {
	offset := func(node ast.Node) int32 { return int32(c.positions.PositionFor(node.Pos(), false).Offset) }
	if file.Name.Name == "main" && !source.Written {
		source.Faultf(offset(file.Name), ecosystem.Rename, "a package called main cannot be imported")
	}
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value) // The parser has checked it.
		own, isOwn := strings.CutPrefix(imported, c.root+"/")
		isStandard := !strings.Contains(strings.SplitN(imported, "/", 2)[0], ".")
		switch start := slices.Index(c.trail, imported); {
		case start >= 0:
			cycle := slices.Sorted(slices.Values(c.trail[start:]))
			source.Faultf(offset(spec), ecosystem.BreakCycle, "these packages import each other: %s", strings.Join(cycle, ", "))
		case c.packages[imported] != nil:
		case isOwn:
			source.Faultf(offset(spec), ecosystem.Restate, "it imports the package %s, which is not generated", own)
		case spec.Name != nil || source.Written || strings.Contains(source.Text, path.Base(imported)+"."):
		case isStandard:
			source.Faultf(offset(spec), ecosystem.Restate, "%q imported and not used", imported)
		default:
			guessing = true
		}
	}
	return guessing
}
