package gocheck

import (
	"go/ast"
	"go/types"
	"reflect"
	"slices"
	"strings"
)

// assignments returns the values that the program gives to each of its own variables and fields.
func (p *program) assignments() map[types.Object][]ast.Expr {
	assigned := map[types.Object][]ast.Expr{}
	add := func(place, value ast.Expr) {
		if variable := p.variableOf(place); variable != nil {
			assigned[variable] = append(assigned[variable], value)
		}
	}
	p.inspect(func(node ast.Node, _ []ast.Node) {
		switch node := node.(type) {
		case *ast.KeyValueExpr:
			if field, ok := p.variableOf(node.Key).(*types.Var); ok && field.IsField() {
				add(node.Key, node.Value)
			}
		case *ast.AssignStmt:
			for i := 0; len(node.Lhs) == len(node.Rhs) && i < len(node.Lhs); i++ {
				add(node.Lhs[i], node.Rhs[i])
			}
		}
	})
	return assigned
}

// variableOf returns the variable or the field of the program's own that x names, or nil.
func (p *program) variableOf(x ast.Expr) types.Object {
	if selector, ok := x.(*ast.SelectorExpr); ok {
		x = selector.Sel
	}
	name, _ := x.(*ast.Ident)
	if variable, ok := p.ObjectOf(name).(*types.Var); ok && variable.Pkg().Path() == "main" {
		return variable
	}
	return nil
}

// origins returns the expressions whose value x may have, through variables, fields and conversions to an output.
func (p *program) origins(x ast.Expr) (found []ast.Expr) {
	seen := map[types.Object]bool{}
	var follow func(ast.Expr)
	follow = func(x ast.Expr) {
		found = append(found, x)
		if call, ok := x.(*ast.CallExpr); ok && len(call.Args) == 0 {
			if method, ok := call.Fun.(*ast.SelectorExpr); ok && strings.HasPrefix(method.Sel.Name, "To") && strings.HasSuffix(method.Sel.Name, "Output") {
				follow(method.X)
			}
		}
		if variable := p.variableOf(x); variable != nil && !seen[variable] {
			seen[variable] = true
			for _, value := range p.assigned[variable] {
				follow(value)
			}
		}
	}
	follow(x)
	return found
}

// producers returns the callbacks whose result the output x may hold. It holds that as it is, even an input.
func (p *program) producers(x ast.Expr) (callbacks []*ast.FuncLit) {
	for _, origin := range p.origins(x) {
		if assertion, ok := origin.(*ast.TypeAssertExpr); ok {
			if _, callback := applyOf(assertion.X); callback != nil && isValid(p.resultOf(callback)) && p.elementOf(p.resultOf(callback)) == nil {
				callbacks = append(callbacks, callback)
			}
		}
	}
	return callbacks
}

func (p *program) resultOf(callback *ast.FuncLit) types.Type {
	return p.TypeOf(callback).(*types.Signature).Results().At(0).Type()
}

// hasGoNames reports whether JSON of x would have the name of a Go field in place of a property's.
func (p *program) hasGoNames(x ast.Expr) bool {
	return slices.ContainsFunc(p.origins(x), func(x ast.Expr) bool {
		switch x := x.(type) {
		case *ast.KeyValueExpr:
			return p.hasGoNames(x.Value)
		case *ast.CompositeLit:
			if slices.ContainsFunc(x.Elts, p.hasGoNames) {
				return true
			}
		}
		return p.isMisnamed(p.TypeOf(x), map[types.Type]bool{})
	})
}

func (p *program) isMisnamed(t types.Type, seen map[types.Type]bool) bool {
	if seen[t] {
		return false
	}
	seen[t] = true
	if element := p.elementOf(t); element != nil {
		return p.isMisnamed(element, seen)
	}
	switch t := underlying(t).(type) {
	case interface{ Elem() types.Type }:
		return p.isMisnamed(t.Elem(), seen)
	case *types.Struct:
		for i := range t.NumFields() {
			field, tag := t.Field(i), reflect.StructTag(t.Tag(i))
			if field.Exported() && !field.Embedded() && (tag.Get("json") == "" && tag.Get("pulumi") != field.Name() || p.isMisnamed(field.Type(), seen)) {
				return true
			}
		}
	}
	return false
}
