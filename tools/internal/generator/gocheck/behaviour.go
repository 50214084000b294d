package gocheck

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// misbehaviours finds what compiles, and then panics or computes something else than the PCL says. It gathers edits for some of it.
func (p *program) misbehaviours() (problems []string) {
	p.assigned = p.assignments()
	report := func(failed bool, problem string) {
		if failed {
			problems = append(problems, "its code "+problem)
		}
	}
	p.inspect(func(node ast.Node, enclosing []ast.Node) {
		switch node := node.(type) {
		case *ast.BinaryExpr:
			report(node.Op == token.QUO && p.isWhole(node.X) && p.isWhole(node.Y), "would divide without the fraction")
			report((node.Op == token.EQL || node.Op == token.NEQ) && (p.holdsOutput(node.X) || p.holdsOutput(node.Y)), "would compare an output, and not its value")
		case *ast.CallExpr:
			name := types.ExprString(node.Fun)
			report((name == "fmt.Sprintf" || name == "json.Marshal") && slices.ContainsFunc(node.Args, p.holdsOutput), "would print an output, and not its value")
			report(name == "fmt.Sprintf" && slices.ContainsFunc(node.Args, p.isPointer), "would print an address, and not the value")
			report((name == "json.Marshal" || name == "pulumi.JSONMarshal") && slices.ContainsFunc(node.Args, p.hasGoNames), "would write JSON with the names of Go's fields")
			if _, callback := applyOf(node); callback == nil && p.elementOf(p.TypeOf(node)) != nil || name == "pulumi.ToSecret" {
				for _, arg := range node.Args {
					report(!p.unwraps(arg, name != "pulumi.All" && name != "pulumi.Sprintf"), "would panic when it makes another output of a computed one")
				}
			}
			if receiver, callback := applyOf(node); callback != nil {
				report(!p.takes(receiver, callback), "would panic, since a callback takes another type than its output has")
			}
		case *ast.TypeAssertExpr:
			report(!p.holds(node, enclosing), "would panic in a type assertion")
		}
	})
	return problems
}

// isWhole reports whether an operand is an integer to Go. An untyped one takes its type from afar, so it is known by its spelling.
func (p *program) isWhole(x ast.Expr) bool {
	switch x := ast.Unparen(x).(type) {
	case *ast.BasicLit:
		return x.Kind == token.INT
	case *ast.BinaryExpr:
		return p.isWhole(x.X) && p.isWhole(x.Y)
	case *ast.UnaryExpr:
		return p.isWhole(x.X)
	}
	basic, ok := underlying(p.TypeOf(x)).(*types.Basic)
	return ok && basic.Info()&types.IsInteger != 0
}

func (p *program) isPointer(x ast.Expr) bool {
	_, ok := p.TypeOf(x).(*types.Pointer)
	return ok
}

func (p *program) holdsOutput(x ast.Expr) bool {
	switch x := x.(type) {
	case *ast.CompositeLit:
		return slices.ContainsFunc(x.Elts, p.holdsOutput)
	case *ast.KeyValueExpr:
		return p.holdsOutput(x.Value)
	}
	t := p.TypeOf(x)
	for container, ok := underlying(t).(interface{ Elem() types.Type }); ok && !strings.Contains(t.String(), "pulumi."); container, ok = underlying(t).(interface{ Elem() types.Type }) {
		t = container.Elem()
	}
	return p.elementOf(t) != nil
}

// applyOf returns the parts of receiver.ApplyT(callback), or nil.
func applyOf(x ast.Expr) (receiver ast.Expr, callback *ast.FuncLit) {
	call, _ := x.(*ast.CallExpr)
	if call == nil || len(call.Args) != 1 {
		return nil, nil
	}
	if method, ok := call.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "ApplyT" {
		callback, _ = call.Args[0].(*ast.FuncLit)
		return method.X, callback
	}
	return nil, nil
}

// elementOf returns the type of an output's value, which its name gives, or nil.
func (p *program) elementOf(t types.Type) types.Type {
	named, ok := t.(*types.Named)
	if !ok || named.Obj().Pkg() == nil {
		return nil
	}
	if _, isStruct := named.Underlying().(*types.Struct); !isStruct || !strings.HasSuffix(named.Obj().Name(), "Output") {
		return nil
	}
	return plainType(named.Obj().Pkg(), strings.TrimSuffix(named.Obj().Name(), "Output"))
}

func plainType(pkg *types.Package, name string) types.Type {
	isCore := pkg.Path() == corePath
	if plain, found := scalars[name]; isCore && (found && plain != name || name == "Any") {
		return types.Universe.Lookup(scalars[strings.TrimPrefix(name, "Any")]).Type()
	}
	declared := pkg.Scope().Lookup(name)
	if declared != nil {
		switch underlying := declared.Type().Underlying().(type) {
		case *types.Struct:
			if underlying.NumFields() > 0 && strings.HasSuffix(underlying.Field(0).Name(), "ResourceState") {
				return types.NewPointer(declared.Type())
			}
			return declared.Type()
		case *types.Basic:
			return declared.Type()
		}
	}
	for suffix, around := range map[string]func(types.Type) types.Type{
		"Ptr":   func(t types.Type) types.Type { return types.NewPointer(t) },
		"Array": func(t types.Type) types.Type { return types.NewSlice(t) },
		"Map":   func(t types.Type) types.Type { return types.NewMap(types.Typ[types.String], t) },
	} {
		if inner, found := strings.CutSuffix(name, suffix); found {
			if element := plainType(pkg, inner); element != nil {
				return around(element)
			}
		}
	}
	return nil
}

// readsPlainly reports whether every callback that may have made the output x returns what its reader wants.
func (p *program) readsPlainly(x ast.Expr, want types.Type) bool {
	return !isValid(want) || !slices.ContainsFunc(p.producers(x), func(callback *ast.FuncLit) bool {
		p.unwrapResult(callback, want)
		return !types.AssignableTo(p.resultOf(callback), want)
	})
}

// unwraps reports whether the core SDK can copy the values of the outputs in x. A place without a type takes any.
func (p *program) unwraps(x ast.Expr, isTyped bool) bool {
	switch x := x.(type) {
	case *ast.UnaryExpr:
		return p.unwraps(x.X, isTyped)
	case *ast.KeyValueExpr:
		return p.unwraps(x.Value, isTyped)
	case *ast.CompositeLit:
		container, isCollection := underlying(p.TypeOf(x)).(interface{ Elem() types.Type })
		isTyped = !isCollection || strings.HasSuffix(container.Elem().String(), "Input") && container.Elem().String() != corePath+".Input"
		all := true
		for _, element := range x.Elts {
			all = p.unwraps(element, isTyped) && all
		}
		return all
	}
	return !isTyped || p.readsPlainly(x, p.elementOf(p.TypeOf(x)))
}

// takes reports whether the core SDK can pass an output's value to a callback. It converts between types of one kind.
func (p *program) takes(receiver ast.Expr, callback *ast.FuncLit) bool {
	element, parameters := p.elementOf(p.TypeOf(receiver)), p.TypeOf(callback).(*types.Signature).Params()
	if element == nil || parameters.Len() != 1 || !isValid(parameters.At(0).Type()) {
		return true
	}
	want := parameters.At(0).Type()
	if types.AssignableTo(element, want) {
		return p.readsPlainly(receiver, want) // It goes by the output's type, and so converts nothing.
	}
	return types.Identical(element.Underlying(), want.Underlying())
}

// holds reports whether a type assertion may succeed.
func (p *program) holds(assertion *ast.TypeAssertExpr, enclosing []ast.Node) bool {
	asserted := p.TypeOf(assertion.Type)
	if _, isInterface := underlying(asserted).(*types.Interface); isInterface || !isValid(asserted) {
		return true
	}
	agrees := func(have, want types.Type) bool {
		return !isValid(have) || !isValid(want) || types.Identical(have, want)
	}
	if _, callback := applyOf(assertion.X); callback != nil {
		result := p.resultOf(callback)
		if inner := p.elementOf(result); inner != nil {
			result = inner
		} else if method, _, _ := types.LookupFieldOrMethod(result, false, nil, "ElementType"); method != nil {
			return true // Another input stands for its own element.
		}
		return agrees(result, p.elementOf(asserted))
	}
	index, isIndex := assertion.X.(*ast.IndexExpr)
	if !isIndex || p.Types[index.Index].Value == nil || p.Types[index.Index].Value.Kind() != constant.Int {
		return true
	}
	// The nearest callback on pulumi.All gets the values of its arguments.
	position, _ := constant.Int64Val(p.Types[index.Index].Value)
	for _, node := range slices.Backward(enclosing) {
		if x, ok := node.(ast.Expr); ok {
			receiver, callback := applyOf(x)
			all, _ := receiver.(*ast.CallExpr)
			if callback != nil && all != nil && callback.Pos() < assertion.Pos() && types.ExprString(all.Fun) == "pulumi.All" && types.ExprString(index.X) == "_args" && int(position) < len(all.Args) {
				element := p.elementOf(p.TypeOf(all.Args[position]))
				_, isAny := underlying(element).(*types.Interface)
				return isAny || agrees(element, asserted) && p.readsPlainly(all.Args[position], asserted)
			}
		}
	}
	return true
}
