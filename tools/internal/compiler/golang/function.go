package golang

import (
	"fmt"
	"strings"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// function writes the body of a Go function. An expression that Go has only as statements writes those
// first, and then stands for the variable that they fill.
type function struct {
	*printer
	scope *source.Scope
	code  *strings.Builder
	// names has each variable's, and is shared with the closures inside.
	names map[*ir.Var]string
	// onError returns err, and is empty in a function that cannot.
	onError string
	// hint is a word for the value that is being written.
	hint string
	// inputs has the fields of a component's arguments.
	inputs map[string]string
	// resolvers has the function that gives each deferred output its value. It is shared too, and so is usesConfig.
	resolvers  map[string]string
	usesConfig *bool
}

func (p *printer) newFunction(onError string) *function {
	return &function{
		printer: p, scope: p.global.Inner(), code: &strings.Builder{}, onError: onError,
		names: map[*ir.Var]string{}, resolvers: map[string]string{}, usesConfig: new(bool),
	}
}

func (f *function) linef(format string, args ...any) { fmt.Fprintf(f.code, format+"\n", args...) }

func (f *function) text() string {
	if *f.usesConfig {
		return fmt.Sprintf("cfg := %s(ctx, \"\")\n%s", f.library(corePath+"/config", "New"), f.code)
	}
	return f.code.String()
}

// block returns the statements that write gives in a scope of their own.
func (f *function) block(write func(*function)) string {
	inner := *f
	inner.scope, inner.code = f.scope.Inner(), &strings.Builder{}
	write(&inner)
	return inner.code.String()
}

// closure is block for the body of a function that returns no error.
func (f *function) closure(write func(*function)) string {
	return f.block(func(inner *function) {
		inner.onError = ""
		write(inner)
	})
}

// declare names a variable, or returns the blank if none of some expressions reads it.
func (f *function) declare(v *ir.Var, readers ...ir.Expr) string {
	if !ir.Reads(v, readers...) {
		return "_"
	}
	f.names[v] = f.scope.Declare(source.Camel(v.Name), "Value")
	return f.names[v]
}

// temporary names a variable after the value that is being written.
func (f *function) temporary() string { return f.scope.Declare(source.Camel(f.hint), "Value") }

// about sets the word for a value, and returns the function that sets it back.
func (f *function) about(hint string) func() {
	outer := f.hint
	f.hint = hint
	return func() { f.hint = outer }
}

// statements writes a program's or a component's. also has what is read after them.
func (f *function) statements(body []ir.Statement, also ...ir.Expr) {
	isRead := map[ir.Expr]bool{}
	for _, statement := range body {
		also = append(also, statement.Value)
	}
	for _, root := range also {
		for e := range ir.Walk(root) {
			isRead[e] = true
		}
	}
	// The user's names come before those of temporaries.
	for _, statement := range body {
		if v := statement.Var; v != nil && (isRead[v] || !ir.Registers(statement.Value)) {
			suffix := "Value"
			if v.T.Is(ir.KindResource) {
				suffix = "Resource"
			}
			f.names[v] = f.scope.Declare(source.Camel(v.Name), suffix)
		}
	}
	wasLong := false
	for i, statement := range body {
		all := f.code
		f.code = &strings.Builder{}
		f.statement(statement, isRead[statement.Var])
		text := commentLines(statement.Comments) + f.code.String()
		isLong := strings.Count(text, "\n") > 1
		if f.code = all; i > 0 && (isLong || wasLong) {
			f.linef("")
		}
		f.code.WriteString(text)
		wasLong = isLong
	}
	if wasLong {
		f.linef("")
	}
}

func (f *function) statement(statement ir.Statement, isRead bool) {
	name := f.names[statement.Var]
	switch {
	case statement.IsExport:
		f.hint = statement.Export
		f.linef("ctx.Export(%s, %s)", quote(statement.Export, false), f.input(statement.Value, ir.AnySlot))
	case name == "":
		f.hint = "resources"
		f.store(destination{}, statement.Value)
	default:
		f.hint = statement.Var.Name
		f.store(destination{name: name, isNew: true}, statement.Value)
		if !isRead {
			f.linef("_ = %s", name)
		}
	}
}

// destination is where a value goes: into a variable, out of the function, or with neither nowhere.
type destination struct {
	name           string
	isNew, returns bool
	// slot is set if the value is to be an input.
	slot *ir.Slot
}

func (d destination) isNowhere() bool { return d.name == "" && !d.returns }

func (f *function) typeFor(d destination, e ir.Expr) string {
	if d.slot != nil {
		return f.slotType(*d.slot)
	}
	return f.goType(e.Type())
}

// store writes the statements that take an expression's value to a destination.
func (f *function) store(d destination, e ir.Expr) {
	switch e := e.(type) {
	case *ir.Conditional:
		f.branch(d, e)
		return
	case *ir.Let:
		f.let(e)
		f.store(d, e.Body)
		return
	case *ir.For:
		if d.isNew || d.isNowhere() {
			f.loop(d, e)
			return
		}
	case *ir.Convert:
		if d.isNowhere() {
			f.store(d, e.From)
			return
		}
	case *ir.Literal:
		if d.isNowhere() {
			return
		}
	case *ir.Call:
		if f.callStatement(d, e) {
			return
		}
	case *ir.New, *ir.NewHook:
		if f.onError != "" && (d.isNew || d.isNowhere()) {
			f.checked(d.name, f.registration(e))
			return
		}
	}
	f.assign(d, e, f.valueFor(d.slot, e))
}

func (f *function) valueFor(slot *ir.Slot, e ir.Expr) string {
	if slot != nil {
		return f.input(e, *slot)
	}
	return f.expression(e)
}

func (f *function) assign(d destination, e ir.Expr, value string) {
	switch {
	case d.returns:
		f.linef("return %s", value)
	case d.name == "" && ir.Registers(e) && strings.HasSuffix(value, ")"):
		f.linef("%s", value)
	case d.name == "":
		f.linef("_ = %s", value)
	case !d.isNew:
		f.linef("%s = %s", d.name, value)
	case value == "nil":
		f.linef("var %s %s", d.name, f.typeFor(d, e))
	case d.slot != nil || needsDeclaredType(e.Type()):
		f.linef("var %s %s = %s", d.name, f.typeFor(d, e), value)
	default:
		f.linef("%s := %s", d.name, value)
	}
}

// needsDeclaredType reports whether Go has an interface for a type, so that a value's own would be another.
func needsDeclaredType(t *ir.Type) bool {
	t = t.Required()
	return t.Is(ir.KindAny, ir.KindNever, ir.KindNull, ir.KindAsset) || t.Is(ir.KindResource) && t.Resource == nil && t.Component == nil
}

// checked writes a call that gives a value and an error. The name may be empty.
func (f *function) checked(name, call string) {
	if name == "" {
		f.linef("if _, err := %s; err != nil {\n%s\n}", call, f.onError)
	} else {
		f.linef("%s, err := %s\nif err != nil {\n%s\n}", name, call, f.onError)
	}
}

// fallible returns the value of a call that also gives an error.
func (f *function) fallible(call string) string {
	if f.onError == "" {
		return f.helper("must") + "(" + call + ")"
	}
	name := f.temporary()
	f.checked(name, call)
	return name
}

// spill returns a new variable that holds an expression's value.
func (f *function) spill(slot *ir.Slot, e ir.Expr) string {
	name := f.temporary()
	f.store(destination{name: name, isNew: true, slot: slot}, e)
	return name
}

func (f *function) let(e *ir.Let) {
	if name := f.declare(e.Var, e.Body); name != "_" {
		f.store(destination{name: name, isNew: true}, e.Value)
	}
}

func (f *function) branch(d destination, e *ir.Conditional) {
	condition := f.expression(e.If)
	otherwise, isLiteral := e.Else.(*ir.Literal)
	if d.isNew {
		if isLiteral {
			f.assign(d, e, f.valueFor(d.slot, otherwise))
		} else {
			f.linef("var %s %s", d.name, f.typeFor(d, e))
		}
	}
	needsElse := !isLiteral || !d.isNew && !d.isNowhere()
	d.isNew = false
	then := f.block(func(f *function) { f.store(d, e.Then) })
	switch {
	case d.returns:
		f.linef("if %s {\n%s}", header(condition), then)
		f.store(d, e.Else)
	case needsElse:
		f.linef("if %s {\n%s} else {\n%s}", header(condition), then, f.block(func(f *function) { f.store(d, e.Else) }))
	default:
		f.linef("if %s {\n%s}", header(condition), then)
	}
}

// header readies an expression for the start of an if or a for, where Go would take a literal's brace for the block's.
// The formatter removes the brackets where they are needless.
func header(expression string) string { return "(" + expression + ")" }

// loop fills a new variable, or with no destination only registers resources.
func (f *function) loop(d destination, e *ir.For) {
	over := f.overOf(e)
	var slot *ir.Slot
	if d.slot != nil {
		slot = new(d.slot.Elem())
		f.linef("%s := %s{}", d.name, f.collectionType(*d.slot, e.T))
	} else if d.name != "" {
		f.linef("%s := %s{}", d.name, f.goType(e.T))
	}
	f.code.WriteString(f.block(func(f *function) {
		readers := []ir.Expr{e.If, e.Result}
		if d.name != "" {
			readers = append(readers, e.NewKey)
		}
		f.loopHeader(e, over, readers)
		if e.If != nil {
			f.linef("if %s {\ncontinue\n}", header(f.expression(negated(e.If))))
		}
		defer f.about("item")()
		if ir.Registers(e.Result) {
			f.hint = "resource"
		}
		switch {
		case d.name == "":
			f.store(destination{}, e.Result)
		case e.NewKey == nil:
			f.linef("%[1]s = append(%[1]s, %s)", d.name, f.valueFor(slot, e.Result))
		case e.Groups:
			f.linef("%[1]s[%[2]s] = append(%[1]s[%[2]s], %s)", d.name, f.simple(e.NewKey), f.valueFor(slot, e.Result))
		case e.NewKey == ir.Expr(e.Key):
			f.linef("%s[%s] = %s", d.name, f.expression(e.NewKey), f.valueFor(slot, e.Result))
		case slot != nil:
			f.linef("%s[%s](%s, %s, %s)", f.helper("put"), f.elementType(*d.slot), d.name, f.expression(e.NewKey), f.valueFor(slot, e.Result))
		default:
			f.linef("%s(%s, %s, %s)", f.helper("put"), d.name, f.expression(e.NewKey), f.exactly(e.Result))
		}
		f.linef("}")
	}))
}

// overOf returns what a loop ranges over, which for a count is that number.
func (f *function) overOf(e *ir.For) string {
	defer f.about("items")()
	if count := ir.AsCall(e.Over, ir.Count); count != nil {
		if count.Args[0].Type().Is(ir.KindInt) {
			return f.expression(count.Args[0])
		}
		if _, isLiteral := count.Args[0].(*ir.Literal); isLiteral {
			return "int(" + f.spill(nil, count.Args[0]) + ")"
		}
		return "int(" + f.expression(count.Args[0]) + ")"
	}
	if e.Over.Type().Is(ir.KindMap) {
		return f.simple(e.Over)
	}
	return f.expression(e.Over)
}

func (f *function) loopHeader(e *ir.For, over string, readers []ir.Expr) {
	value := f.declare(e.Value, readers...)
	if e.Over.Type().Is(ir.KindMap) && value != "_" {
		readers = append(readers, e.Key)
	}
	key := f.declare(e.Key, readers...)
	switch {
	case key == "_" && value == "_":
		f.linef("for range %s {", header(over))
	case ir.AsCall(e.Over, ir.Count) != nil:
		f.linef("for %s := range %s {", value, header(over))
	case e.Over.Type().Is(ir.KindMap):
		if f.linef("for _, %s := range %s(%s) {", key, f.helper("sortedKeys"), over); value != "_" {
			f.linef("%s := %s[%s]", value, over, key)
		}
	case value == "_":
		f.linef("for %s := range %s {", key, header(over))
	default:
		f.linef("for %s, %s := range %s {", key, value, header(over))
	}
}

// simple returns code for a value that may be written twice.
func (f *function) simple(e ir.Expr) string {
	switch e.(type) {
	case *ir.Var, *ir.Argument, *ir.Member:
		return f.expression(e)
	}
	return f.spill(nil, e)
}

func negated(e ir.Expr) ir.Expr {
	if operation, isOperation := e.(*ir.Operation); isOperation {
		if operation.Operator == "!" {
			return operation.Operands[0]
		}
		if opposite := map[string]string{"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}[operation.Operator]; opposite != "" {
			return &ir.Operation{Typed: operation.Typed, Operator: opposite, Operands: operation.Operands}
		}
	}
	return &ir.Operation{Typed: ir.Typed{T: ir.Bool}, Operator: "!", Operands: []ir.Expr{e}}
}
