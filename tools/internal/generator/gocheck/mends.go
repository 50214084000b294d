package gocheck

import (
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// standard are the packages that the generator uses, and may forget to import.
var standard = []string{"crypto/sha1", "crypto/sha256", "encoding/base64", "encoding/hex", "encoding/json", "fmt", "os", "sort", "strconv", "strings"}

var unusedImport = regexp.MustCompile(`imported (as \w+ )?and not used`)

// mend gathers the edits for the errors that have one right answer. What is unused goes last, since an error can hide a use.
func (p *program) mend() {
	failsAt := func(node ast.Node, text string) bool {
		return slices.ContainsFunc(p.errors, func(err types.Error) bool {
			return node.Pos() <= err.Pos && err.Pos < node.End() && strings.Contains(err.Msg, text)
		})
	}
	declaredErr := false
	p.inspect(func(node ast.Node, enclosing []ast.Node) {
		switch node := node.(type) {
		case *ast.SelectorExpr:
			if name, ok := node.X.(*ast.Ident); ok && failsAt(name, "undefined: "+name.Name) {
				p.addImport(enclosing[0].(*ast.File), name.Name)
			} else if imported, ok := p.Uses[name].(*types.PkgName); ok && failsAt(node, "undefined: ") {
				// An SDK calls a function LookupShelf if a resource has taken GetShelf.
				if rest, found := strings.CutPrefix(node.Sel.Name, "Get"); found && imported.Imported().Scope().Lookup("Lookup"+rest) != nil {
					p.edits = append(p.edits, edit{node.Sel.Pos(), node.Sel.End(), "Lookup" + rest})
				}
			}
		case *ast.AssignStmt:
			if node.Tok == token.DEFINE && slices.ContainsFunc(p.errors, func(err types.Error) bool {
				return err.Pos == node.TokPos && strings.HasPrefix(err.Msg, "no new variables")
			}) {
				p.edits = append(p.edits, edit{node.TokPos, node.TokPos + 2, "="})
			}
			// The generator takes err for declared if a loop has declared it.
			if last, ok := node.Lhs[len(node.Lhs)-1].(*ast.Ident); ok && node.Tok == token.ASSIGN && failsAt(last, "undefined: err") && !declaredErr {
				p.edits, declaredErr = append(p.edits, edit{node.TokPos, node.TokPos + 1, ":="}), true
			}
		case *ast.ReturnStmt:
			// A component's constructor returns the component too.
			if len(node.Results) == 1 && types.ExprString(node.Results[0]) == "err" && failsAt(node, "not enough return values") {
				p.edits = append(p.edits, edit{node.Results[0].Pos(), node.Results[0].Pos(), "nil, "})
			}
		case *ast.CompositeLit:
			p.wrapElements(node)
		case *ast.CallExpr:
			p.wrapArguments(node, enclosing)
		}
	})
	if len(p.edits) > 0 {
		return
	}
	p.inspect(func(node ast.Node, enclosing []ast.Node) {
		switch node := node.(type) {
		case *ast.ImportSpec:
			if slices.ContainsFunc(p.errors, func(err types.Error) bool { return err.Pos == node.Pos() && unusedImport.MatchString(err.Msg) }) {
				p.edits = append(p.edits, edit{node.Pos(), node.End() + 1, ""})
			}
		case *ast.Ident:
			if failsAt(node, "declared and not used") {
				p.use(node, enclosing)
			}
		}
	})
}

func (p *program) addImport(file *ast.File, name string) {
	for _, importPath := range standard {
		if block, ok := file.Decls[0].(*ast.GenDecl); ok && block.Lparen.IsValid() && path.Base(importPath) == name {
			p.edits = append(p.edits, edit{block.Lparen + 1, block.Lparen + 1, "\n" + strconv.Quote(importPath)})
		}
	}
}

// use adds a use of a variable that has none.
func (p *program) use(name *ast.Ident, enclosing []ast.Node) {
	for _, node := range slices.Backward(enclosing) {
		switch node := node.(type) {
		case *ast.RangeStmt:
			p.edits = append(p.edits, edit{node.Body.Lbrace + 1, node.Body.Lbrace + 1, "\n_ = " + name.Name})
			return
		case *ast.AssignStmt, *ast.DeclStmt:
			p.edits = append(p.edits, edit{node.End(), node.End(), "\n_ = " + name.Name})
			return
		}
	}
}

func (p *program) wrapElements(literal *ast.CompositeLit) {
	for _, element := range literal.Elts {
		pair, isPair := element.(*ast.KeyValueExpr)
		if isPair {
			element = pair.Value
		}
		switch container := underlying(p.TypeOf(literal)).(type) {
		case *types.Struct:
			for field := range container.Fields() {
				if isPair && types.ExprString(pair.Key) == field.Name() {
					p.wrap(element, field.Type())
				}
			}
		case interface{ Elem() types.Type }:
			p.wrap(element, container.Elem())
		}
	}
}

func (p *program) wrapArguments(call *ast.CallExpr, enclosing []ast.Node) {
	if signature, ok := p.TypeOf(call.Fun).(*types.Signature); ok && !signature.Variadic() && signature.Params().Len() == len(call.Args) {
		for i, arg := range call.Args {
			p.wrap(arg, signature.Params().At(i).Type())
		}
	}
	// A conversion of a collection needs a function.
	if name, ok := call.Fun.(*ast.SelectorExpr); ok && len(call.Args) == 1 && p.Types[name].IsType() && isValid(p.TypeOf(call.Args[0])) && !types.ConvertibleTo(p.TypeOf(call.Args[0]), p.TypeOf(name)) {
		if !slices.Contains(p.wrappers(p.TypeOf(call.Args[0]), p.TypeOf(name)), "To"+name.Sel.Name) {
			return
		}
		// A callback returns the plain value, which the next one takes.
		_, isResult := enclosing[len(enclosing)-1].(*ast.ReturnStmt)
		if callback, ok := enclosing[max(0, len(enclosing)-3)].(*ast.FuncLit); ok && isResult {
			result := callback.Type.Results.List[0].Type
			p.edits = append(p.edits, edit{result.Pos(), result.End(), p.TypeOf(call.Args[0]).String()}, edit{name.Pos(), call.Lparen + 1, ""}, edit{call.Rparen, call.End(), ""})
		} else {
			p.edits = append(p.edits, edit{name.Sel.Pos(), name.Sel.Pos(), "To"})
		}
	}
}

// unwrapResult makes a callback that returns an input such as a pulumi.String return the plain value, if that is what is wanted.
func (p *program) unwrapResult(callback *ast.FuncLit, want types.Type) {
	result := p.resultOf(callback)
	if _, isPlain := want.(*types.Basic); !isPlain || types.Identical(result, want) || !types.Identical(result.Underlying(), want) {
		return
	}
	declared := callback.Type.Results.List[0].Type
	edits := []edit{{declared.Pos(), declared.End(), want.String()}}
	if slices.Contains(p.edits, edits[0]) {
		return
	}
	ast.Inspect(callback.Body, func(node ast.Node) bool {
		if statement, ok := node.(*ast.ReturnStmt); ok && len(statement.Results) > 0 {
			value := statement.Results[0]
			if call, ok := value.(*ast.CallExpr); ok && p.Types[call.Fun].IsType() {
				edits = append(edits, edit{call.Fun.Pos(), call.Fun.End(), want.String()})
			} else {
				edits = append(edits, edit{value.End(), value.End(), ")"}, edit{value.Pos(), value.Pos(), want.String() + "("})
			}
		}
		_, isNested := node.(*ast.FuncLit)
		return !isNested
	})
	p.edits = append(p.edits, edits...)
}

// wrap turns a plain value into the input that its place wants.
func (p *program) wrap(value ast.Expr, want types.Type) {
	have := p.TypeOf(value)
	if !isValid(have) || !isValid(want) || types.AssignableTo(have, want) {
		return
	}
	// A component's output has no type.
	if name, isCores := strings.CutPrefix(want.String(), corePath+"."); isCores && have.String() == corePath+".AnyOutput" && strings.HasSuffix(name, "Input") {
		p.edits = append(p.edits, edit{value.End(), value.End(), ".As" + strings.TrimSuffix(strings.TrimSuffix(name, "Input"), "Ptr") + "Output()"})
	} else if call, ok := value.(*ast.CallExpr); ok && types.ExprString(call.Fun) == "pulumi.Int" && slices.Contains(p.wrappers(have.Underlying(), want), "Float64") {
		p.edits = append(p.edits, edit{call.Fun.Pos(), call.Fun.End(), "pulumi.Float64"})
	} else if names := p.wrappers(types.Default(have), want); names != nil {
		p.edits = append(p.edits, edit{value.End(), value.End(), ")"}, edit{value.Pos(), value.Pos(), "pulumi." + names[0] + "("})
	}
}

// wrappers lists the core SDK's types and functions that turn one type into another without loss.
func (p *program) wrappers(have, want types.Type) (names []string) {
	core, _ := p.Import(corePath) // It is outlined.
	for _, name := range []string{"String", "Bool", "Int", "Float64"} {
		scalar := core.Scope().Lookup(name).Type()
		if (types.Identical(have, scalar.Underlying()) || name == "Float64" && types.Identical(have, types.Typ[types.Int])) && types.AssignableTo(scalar, want) {
			names = append(names, name)
		}
	}
	for _, name := range core.Scope().Names() {
		signature, ok := core.Scope().Lookup(name).Type().(*types.Signature)
		if ok && builtInName.MatchString(name) && types.Identical(have, signature.Params().At(0).Type()) && types.AssignableTo(signature.Results().At(0).Type(), want) {
			names = append(names, name)
		}
	}
	return names
}

var builtInName = regexp.MustCompile(`^To\w*(Array|Map)(Output)?$`)

func isValid(t types.Type) bool { return t != nil && t.Underlying() != types.Typ[types.Invalid] }

func underlying(t types.Type) types.Type {
	if t == nil {
		return nil
	}
	return t.Underlying()
}
