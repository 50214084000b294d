package nominal

import (
	"maps"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// Body is what the blocks of a program's or a component's code share.
type Body struct {
	// Component is nil in the program itself.
	Component *ir.Component
	// Self is the code for the component, and Resolvers has what gives each deferred output its value.
	Self      string
	Resolvers map[ir.Expr]Code
	// UsesConfig says that the code reads a variable called config.
	UsesConfig bool
	// Keep, if set, takes each variable that statements share, and declares it elsewhere.
	Keep func(name string, t *Type)

	variables map[*ir.Var]Code
	names     map[*ir.Var]string
	// isTested has the variables and the arguments that a condition around the current code has found to be no null.
	isTested map[ir.Expr]bool
}

// Block writes the statements between two braces.
type Block struct {
	*Printer
	*Body
	scope *source.Scope
	lines []source.Doc
	// hint is a word for the value that is being written.
	hint string
}

// NewBlock returns the outermost one. The variables of the statements get their names before any that the printer adds.
func (p *Printer) NewBlock(component *ir.Component, statements []ir.Statement, taken ...string) *Block {
	b := &Block{Printer: p, scope: p.Global.Inner(), Body: &Body{
		Component: component, Self: "this", Resolvers: map[ir.Expr]Code{},
		variables: map[*ir.Var]Code{}, names: map[*ir.Var]string{}, isTested: map[ir.Expr]bool{},
	}}
	b.scope.Take(taken...)
	for _, statement := range statements {
		if v := statement.Var; v != nil && ir.Registers(statement.Value) {
			b.names[v] = b.scope.Declare(source.Camel(v.Name), "Resource")
		} else if v != nil {
			b.names[v] = b.scope.Declare(source.Camel(v.Name), "Value")
		}
	}
	return b
}

// Inner returns one for a lambda, a loop or a branch.
func (b *Block) Inner() *Block {
	return &Block{Printer: b.Printer, Body: b.Body, scope: b.scope.Inner(), hint: b.hint}
}

// About sets the word for a value, and returns the function that sets it back.
func (b *Block) About(hint string) func() {
	outer := b.hint
	b.hint = hint
	return func() { b.hint = outer }
}

// NewName returns one for a variable.
func (b *Block) NewName(wish string) string { return b.scope.DeclareApart(source.Camel(wish), "Value") }

// Line adds a statement, and its semicolon.
func (b *Block) Line(parts ...any) { b.lines = append(b.lines, source.Cat(append(parts, ";")...)) }

// Nest adds a statement that has a block, such as a loop.
func (b *Block) Nest(head source.Doc, inner *Block) {
	b.lines = append(b.lines, source.Cat(head, inner.braces()))
}

func (b *Block) braces() source.Doc {
	return source.Cat(b.Syntax.BeforeBrace, "{", source.Indent(source.Newline, source.Join(b.lines, source.Newline)), source.Newline, "}")
}

// Flush returns the statements that were added since the last time.
func (b *Block) Flush(comments []string) source.Doc {
	defer func() { b.lines = nil }()
	return source.Cat(b.Syntax.Comments(comments), source.Join(b.lines, source.Newline))
}

// Define declares a variable that never changes.
func (b *Block) Define(name string, value Code) Code {
	declared := "var"
	if value.IsLoose {
		declared = b.Spell(value.Type)
	}
	b.Line(declared+" "+name+" = ", value.Doc)
	variable := Variable(name, value.Type)
	variable.IsCount = value.IsCount
	return variable
}

// Share is Define for a variable that other statements of the body read.
func (b *Block) Share(name string, value Code) Code {
	if b.Keep == nil {
		return b.Define(name, value)
	}
	b.Keep(name, value.Type)
	b.Line(name+" = ", value.Doc)
	return Variable(name, value.Type)
}

// Simple returns code for a value that may be written twice.
func (b *Block) Simple(value Code) Code {
	if value.variable != "" {
		return value
	}
	return b.Define(b.NewName(b.hint), value)
}

// Statement adds one that is no export.
func (b *Block) Statement(s ir.Statement) {
	if s.Var == nil {
		b.Line(b.Value(s.Value).Doc)
		return
	}
	name := b.names[s.Var]
	defer b.About(s.Var.Name)()
	if loop, isLoop := s.Value.(*ir.For); isLoop && b.Keep == nil {
		b.variables[s.Var] = b.loop(loop, nil, name)
		return
	}
	b.variables[s.Var] = b.Share(name, b.Value(s.Value))
	if resolver, isDeferred := b.Resolvers[s.Value]; isDeferred {
		b.Resolvers[s.Var] = resolver
	}
}

// Bind gives a variable its code, and returns the function that takes it back. An inner Apply may name the same variable again.
func (b *Block) Bind(v *ir.Var, code Code) func() {
	outer := map[*ir.Var]Code{v: b.variables[v]}
	b.variables[v] = code
	return func() { maps.Copy(b.variables, outer) }
}

// Lambda takes an inner block, with its parameters and its result.
func (b *Block) Lambda(parameters string, result Code) Code {
	head := parameters + " " + b.Syntax.Arrow
	if len(b.lines) == 0 {
		return Code{Doc: source.Group(head, source.Indent(source.Space, result.Doc)), parameters: head, result: &result.Doc}
	}
	b.Line("return ", result.Doc)
	return Code{Doc: source.Cat(head, b.braces()), isBlock: true}
}

// Thunk returns a lambda that computes a value.
func (b *Block) Thunk(e ir.Expr, t *Type) Code {
	inner := b.Inner()
	return inner.Lambda("()", b.Exactly(inner.As(e, t), t))
}
