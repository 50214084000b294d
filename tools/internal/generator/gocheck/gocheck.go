// Package gocheck type-checks a generated Go program, mends what is plain to mend, and reports the rest.
//
// No action has the sources of the core SDK or of the standard library, so it checks against an outline of
// what the generator uses of them. A name that an outline lacks is taken on trust.
package gocheck

import (
	"errors"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Checker holds the packages that programs may import.
type Checker struct {
	positions *token.FileSet
	sources   map[string][]string
	packages  map[string]*types.Package
}

// New returns a checker that knows the given SDKs: the sources of each package, by import path.
func New(sdks map[string][]string) *Checker {
	c := &Checker{positions: token.NewFileSet(), sources: outlines(), packages: map[string]*types.Package{}}
	maps.Copy(c.sources, sdks)
	return c
}

var errUnknown = errors.New("not known")

// Import implements types.Importer. It reads only declarations, and forgives their errors.
func (c *Checker) Import(importPath string) (*types.Package, error) {
	if c.sources[importPath] == nil {
		return nil, errUnknown
	}
	if c.packages[importPath] == nil {
		var files []*ast.File
		for _, source := range c.sources[importPath] {
			file, _ := parser.ParseFile(c.positions, "", source, parser.SkipObjectResolution)
			files = append(files, file)
		}
		config := types.Config{Importer: c, IgnoreFuncBodies: true, Error: func(error) {}}
		c.packages[importPath], _ = config.Check(importPath, c.positions, files, nil)
	}
	return c.packages[importPath], nil
}

// program is one pass over the files.
type program struct {
	*Checker
	*types.Info
	files  []*ast.File
	errors []types.Error
	edits  []edit
	// assigned is set once the program compiles.
	assigned map[types.Object][]ast.Expr
}

// passes bounds the mending. A mend can bring the next error to light.
const passes = 8

// Check returns why the program would not compile, or would go wrong when it runs. If mends leave no reason, it makes them in place.
func (c *Checker) Check(files map[string][]byte) []string {
	mended := maps.Clone(files)
	problems := c.mendAll(mended)
	if problems == nil {
		maps.Copy(files, mended)
	}
	return problems
}

func (c *Checker) mendAll(files map[string][]byte) (problems []string) {
	for pass := 0; ; pass++ {
		p, err := c.read(files)
		if err != nil {
			return []string{"its code does not parse"}
		}
		if len(p.errors) == 0 {
			if problems := p.misbehaviours(); len(p.edits) == 0 || pass == passes {
				return problems
			}
		} else if p.mend(); len(p.edits) == 0 || pass == passes {
			for _, err := range p.errors {
				problems = append(problems, "its code does not compile: "+strings.SplitN(err.Msg, "\n", 2)[0])
			}
			return problems
		}
		p.apply(files)
	}
}

func (c *Checker) read(files map[string][]byte) (*program, error) {
	p := &program{Checker: c, Info: &types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Uses: map[*ast.Ident]types.Object{}, Defs: map[*ast.Ident]types.Object{}}}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if path.Ext(name) == ".go" {
			file, err := parser.ParseFile(c.positions, name, files[name], parser.SkipObjectResolution)
			if err != nil {
				return nil, err
			}
			p.files = append(p.files, file)
		}
	}
	config := types.Config{Importer: c, Error: func(err error) {
		var typeError types.Error
		if errors.As(err, &typeError) && !p.isBeyondOutlines(typeError) {
			p.errors = append(p.errors, typeError)
		}
	}}
	_, _ = config.Check("main", c.positions, p.files, p.Info) // The errors are gathered above.
	return p, nil
}

var (
	missingMember = regexp.MustCompile(`^undefined: (\w+)\.(\w+)`)
	missingMethod = regexp.MustCompile(`\(type \*?"?(?:[\w./]*/)?(pulumi|config)"?\.(Context|Config|StackReference|\w*ResourceState) has no`)
	// consequence matches what follows from a name that is not known, and the second line of another error.
	consequence = regexp.MustCompile(`^could not import|^missing return|^\t|(unknown|invalid) type`)
	// builtInType matches the core SDK's inputs and outputs, all of which the outline has.
	builtInType = regexp.MustCompile(`^(To)?(String|Bool|Int|Float64|ID|URN|Any)(Ptr|Array|Map)*(Input|Output)?$`)
)

func (p *program) isBeyondOutlines(err types.Error) bool {
	if match := missingMember.FindStringSubmatch(err.Msg); match != nil {
		return slices.ContainsFunc(slices.Collect(maps.Keys(outlined)), func(importPath string) bool { return path.Base(importPath) == match[1] }) && !builtInType.MatchString(match[2])
	}
	return consequence.MatchString(err.Msg) || missingMethod.MatchString(err.Msg)
}

// edit replaces the text between two positions.
type edit struct {
	from, to token.Pos
	text     string
}

func (p *program) apply(files map[string][]byte) {
	slices.SortStableFunc(p.edits, func(a, b edit) int { return int(b.from - a.from) })
	changed := map[string]bool{}
	for _, e := range slices.Compact(p.edits) {
		file := p.positions.File(e.from)
		content := files[file.Name()]
		files[file.Name()], changed[file.Name()] = slices.Concat(content[:file.Offset(e.from)], []byte(e.text), content[file.Offset(e.to):]), true
	}
	for name := range changed {
		if formatted, err := format.Source(files[name]); err == nil { // Otherwise the next pass reports it.
			files[name] = formatted
		}
	}
}

// inspect visits every node, with those that enclose it.
func (p *program) inspect(visit func(node ast.Node, enclosing []ast.Node)) {
	for _, file := range p.files {
		ast.PreorderStack(file, nil, func(node ast.Node, enclosing []ast.Node) bool {
			visit(node, enclosing)
			return true
		})
	}
}
