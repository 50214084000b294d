package golang

import (
	_ "embed"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"strconv"
	"strings"
	"sync"
)

//go:embed runtime.go
var runtimeSource string

// helper is one function of runtime.go.
type helper struct {
	name, code string
	// needs has every name in it: other helpers and imports among them.
	needs map[string]bool
}

type helpers struct {
	all []helper
	// imports has the paths by the packages' names.
	imports map[string]string
}

var helperFile = sync.OnceValue(func() helpers {
	parsed, err := parser.ParseFile(token.NewFileSet(), "", runtimeSource, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		panic(err)
	}
	found := helpers{imports: map[string]string{}}
	for _, spec := range parsed.Imports {
		importPath, _ := strconv.Unquote(spec.Path.Value)
		found.imports[path.Base(importPath)] = importPath
	}
	for _, declaration := range parsed.Decls {
		function, isFunction := declaration.(*ast.FuncDecl)
		if !isFunction {
			continue
		}
		h := helper{function.Name.Name, runtimeSource[function.Doc.Pos()-1 : function.End()-1], map[string]bool{}}
		var note func(node ast.Node) bool
		note = func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.SelectorExpr:
				ast.Inspect(node.X, note)
				return false
			case *ast.Ident:
				h.needs[node.Name] = true
			}
			return true
		}
		ast.Inspect(function, note)
		found.all = append(found.all, h)
	}
	return found
})

// reserves reports whether the helpers use a name for something other than the package at a path.
func (h helpers) reserves(name, importPath string) bool {
	for _, function := range h.all {
		if function.name == name {
			return true
		}
	}
	return h.imports[name] != "" && h.imports[name] != importPath
}

// helper puts one into the project, with those that it calls, and returns its name.
func (p *printer) helper(name string) string {
	for _, h := range helperFile().all {
		if h.name == name && !p.helpers[name] {
			p.helpers[name] = true
			p.global.Take(name)
			for needed := range h.needs {
				p.helper(needed)
			}
		}
	}
	return name
}

func (p *printer) helperCode() string {
	var code []string
	for _, h := range helperFile().all {
		if !p.helpers[h.name] {
			continue
		}
		code = append(code, h.code)
		for name, importPath := range helperFile().imports {
			if h.needs[name] {
				p.library(importPath, "")
			}
		}
	}
	return strings.Join(code, "\n\n") + "\n"
}
