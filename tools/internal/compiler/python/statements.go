package python

import (
	"slices"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// body is what a module or a constructor shares with the lambdas and comprehensions inside it.
type body struct {
	*printer
	depth int
	lines []string
	// names has the code that reads each variable.
	names map[*ir.Var]string
	// resolvers has the function that gives each deferred output its value.
	resolvers  map[string]string
	usesConfig bool
}

// function writes code in one scope.
type function struct {
	*body
	scope *source.Scope
	// isNested marks code that may run later, never or many times, and so cannot put a statement before its own.
	isNested bool
	// changing has the variables of the comprehensions around the code, which have other values once it has run.
	changing []*ir.Var
	// notNull has the variables that a condition around the code has tested.
	notNull []*ir.Var
	// hookArgs is the one record that is an object of the core SDK's, and no dict.
	hookArgs *ir.Var
}

func (p *printer) newFunction(depth int) function {
	return function{body: &body{printer: p, depth: depth, names: map[*ir.Var]string{}, resolvers: map[string]string{}}, scope: p.global.Inner()}
}

func (f function) nested() function {
	f.scope, f.isNested = f.scope.Inner(), true
	return f
}

func (f function) line(code source.Doc) { f.lines = append(f.lines, style.Render(code, f.depth)) }

func (f function) text() string {
	if f.usesConfig {
		f.lines = slices.Insert(f.lines, 0, "config = "+f.pulumi("Config")+"()")
	}
	return source.Paragraphs(f.lines)
}

// declare names a variable, or returns "_" if none of some expressions reads it.
func (f function) declare(v *ir.Var, readers ...ir.Expr) string {
	if !ir.Reads(v, readers...) {
		return "_"
	}
	f.names[v] = f.scope.Declare(source.Snake(v.Name), "_value")
	return f.names[v]
}

func (f function) statements(all []ir.Statement) {
	for _, statement := range all {
		if v := statement.Var; v != nil && v.T.Is(ir.KindResource) {
			f.names[v] = f.scope.Declare(source.Snake(v.Name), "_resource")
		} else if v != nil {
			f.names[v] = f.scope.Declare(source.Snake(v.Name), "_value")
		}
	}
	for _, statement := range all {
		f.line(source.Cat(comments(statement.Comments), f.statement(statement)))
	}
}

func (f function) statement(s ir.Statement) source.Doc {
	name := f.names[s.Var]
	switch {
	case s.IsExport:
		return call(f.pulumi("export"), atom(quote(s.Export)), f.input(s.Value, anyPlace)).Doc
	case s.Var == nil:
		return f.expression(s.Value).alone()
	case ir.AsCall(s.Value, ir.Defer) != nil:
		f.resolvers[name] = f.scope.Declare("resolve_"+name, "")
		return source.Cat(name, ", ", f.resolvers[name], " = ", f.pulumi("deferred_output"), "()")
	}
	return source.Cat(name, " = ", f.expression(s.Value).alone())
}

// let writes a statement if it can, and otherwise a lambda that is called at once.
func (f function) let(e *ir.Let, write func(function, ir.Expr) code) code {
	if !f.isNested {
		if f.declare(e.Var, e.Body) != "_" {
			f.line(f.statement(ir.Statement{Var: e.Var, Value: e.Value}))
		}
		return write(f, e.Body)
	}
	inner := f.nested()
	name := inner.declare(e.Var, e.Body)
	if name == "_" {
		return write(inner, e.Body)
	}
	return call(lambda([]string{name}, write(inner, e.Body)).at(primary), f.expression(e.Value))
}

// later makes a lambda that runs after the comprehensions around it have moved on, and so takes their values along.
func (f function) later(parameter string, body ir.Expr, write func(function, ir.Expr) code) code {
	parameters := []string{parameter}
	for _, v := range f.changing {
		if ir.Reads(v, body) {
			parameters = append(parameters, f.names[v]+"="+f.names[v])
		}
	}
	f.changing = nil
	return lambda(parameters, write(f, body))
}
