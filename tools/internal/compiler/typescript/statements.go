package typescript

import (
	"slices"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// body is what a file's top level or a constructor shares with the functions inside it.
type body struct {
	*printer
	depth int
	lines []string
	names map[*ir.Var]string
	// notNull has the variables that a condition around the current code has tested, and isConstant those with a literal type.
	notNull, isConstant map[*ir.Var]bool
	// resolvers has the function that gives each deferred output its value.
	resolvers    map[string]string
	usesConfig   bool
	exportsAtEnd bool
	exports      []source.Doc
}

// function writes code in one scope.
type function struct {
	*body
	scope *source.Scope
	// isNested marks code that may run later, never or many times, and so cannot put a statement before its own.
	isNested bool
}

func (p *printer) newFunction(depth int) function {
	shared := &body{printer: p, depth: depth, names: map[*ir.Var]string{}, notNull: map[*ir.Var]bool{}, resolvers: map[string]string{}}
	shared.isConstant = map[*ir.Var]bool{}
	return function{body: shared, scope: p.global.Inner()}
}

func (f function) nested() function { return function{f.body, f.scope.Inner(), true} }

func (f function) line(code source.Doc) { f.lines = append(f.lines, style.Render(code, f.depth)) }

func (f function) text() string {
	if f.usesConfig {
		f.lines = slices.Insert(f.lines, 0, "const config = new "+f.pulumi("Config")+"();")
	}
	return source.Paragraphs(f.lines)
}

// declare names a variable, or returns "" if none of some expressions reads it.
func (f function) declare(v *ir.Var, readers ...ir.Expr) string {
	if !ir.Reads(v, readers...) {
		return ""
	}
	f.names[v] = f.scope.Declare(source.Camel(v.Name), "Value")
	return f.names[v]
}

func (f function) statements(all []ir.Statement) {
	for _, statement := range all {
		if v := statement.Var; v != nil && v.T.Is(ir.KindResource) {
			f.names[v] = f.scope.Declare(source.Camel(v.Name), "Resource")
		} else if v != nil {
			f.names[v] = f.scope.Declare(source.Camel(v.Name), "Value")
		}
	}
	for _, statement := range all {
		if statement.IsExport {
			f.export(statement)
		} else {
			f.isConstant[statement.Var] = f.hasLiteralType(statement.Value) || f.isWorkedOut(statement.Value)
			f.line(source.Cat(comments(statement.Comments), f.statement(f.names[statement.Var], statement.Value), ";"))
		}
	}
}

func comments(lines []string) source.Doc { return source.Comments("//", lines) }

// statement declares a constant, unless the name is empty.
func (f function) statement(name string, value ir.Expr) source.Doc {
	switch {
	case name == "":
		return f.expression(value).Doc
	case ir.AsCall(value, ir.Defer) != nil:
		f.resolvers[name] = f.scope.Declare("resolve"+source.Pascal(name), "")
		return source.Cat("const [", name, ", ", f.resolvers[name], "] = ", f.pulumi("deferredOutput"), "<", f.typeOf(value.Type().Elem), ">()")
	case needsDeclaredType(value):
		return source.Cat("const ", name, ": ", f.typeOf(value.Type()), assignment(f.expression(value)))
	}
	return source.Cat("const ", name, assignment(f.expression(value)))
}

func (f function) export(statement ir.Statement) {
	name, before := statement.Export, comments(statement.Comments)
	value := f.input(statement.Value, ir.AnySlot).Doc
	v, isVar := statement.Value.(*ir.Var)
	switch {
	case f.exportsAtEnd:
		f.exports = append(f.exports, source.Cat(before, entry(name, value)))
	case isVar && f.names[v] == name:
		f.line(source.Cat(before, "export { ", name, " };"))
	default:
		local := f.scope.Declare(name, "Output")
		declaration := source.Cat("const ", local, " = ", value, ";")
		if needsDeclaredType(statement.Value) && value.Flat() == "[]" {
			declaration = source.Cat("const ", local, ": unknown[] = [];")
		}
		if local == name {
			f.line(source.Cat(before, "export ", declaration))
		} else {
			f.line(source.Cat(before, declaration, source.Newline, "export { ", local, " as ", name, " };"))
		}
	}
}

// let writes a statement if it can, and otherwise a function that is called at once.
func (f function) let(e *ir.Let, write func(function, ir.Expr) code) code {
	if !f.isNested {
		if name := f.declare(e.Var, e.Body); name != "" {
			f.line(source.Cat(f.statement(name, e.Value), ";"))
		}
		return write(f, e.Body)
	}
	inner := f.nested()
	name := inner.declare(e.Var, e.Body)
	if name == "" {
		return write(inner, e.Body)
	}
	return call(source.Cat("(", arrow(name, write(inner, e.Body)).Doc, ")"), f.expression(e.Value))
}
