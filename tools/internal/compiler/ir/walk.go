package ir

import (
	"iter"
	"slices"
)

// Walk yields an expression and all below it. A variable is yielded where it is read, and not where it is declared.
func Walk(root Expr) iter.Seq[Expr] {
	return func(yield func(Expr) bool) { walk(root, yield) }
}

func walk(e Expr, yield func(Expr) bool) bool {
	return e == nil || yield(e) && !slices.ContainsFunc(e.operands(), func(operand Expr) bool { return !walk(operand, yield) })
}

// Reads reports whether any of some expressions reads a variable.
func Reads(v *Var, roots ...Expr) bool {
	for _, root := range roots {
		for e := range Walk(root) {
			if e == Expr(v) {
				return true
			}
		}
	}
	return false
}

// Registers reports whether an expression registers a resource.
func Registers(root Expr) bool {
	for e := range Walk(root) {
		if _, found := e.(*New); found {
			return true
		}
	}
	return false
}

func partsOf(groups ...[]Item) (parts []Expr) {
	for _, item := range slices.Concat(groups...) {
		parts = append(parts, item.Key, item.Value)
	}
	return parts
}

func (*Var) operands() []Expr           { return nil }
func (*Literal) operands() []Expr       { return nil }
func (*Argument) operands() []Expr      { return nil }
func (e *Collection) operands() []Expr  { return partsOf(e.Items) }
func (e *Template) operands() []Expr    { return e.Parts }
func (e *Operation) operands() []Expr   { return e.Operands }
func (e *Conditional) operands() []Expr { return []Expr{e.If, e.Then, e.Else} }
func (e *Member) operands() []Expr      { return []Expr{e.Of} }
func (e *Index) operands() []Expr       { return []Expr{e.Of, e.Key} }
func (e *For) operands() []Expr         { return []Expr{e.Over, e.If, e.NewKey, e.Result} }
func (e *Let) operands() []Expr         { return []Expr{e.Value, e.Body} }
func (e *Convert) operands() []Expr     { return []Expr{e.From} }
func (e *Try) operands() []Expr         { return e.Alternatives }
func (e *Call) operands() []Expr        { return e.Args }
func (e *Recover) operands() []Expr     { return []Expr{e.Output, e.Fallback} }
func (e *Known) operands() []Expr       { return []Expr{e.Value} }
func (e *All) operands() []Expr         { return []Expr{e.Outputs} }
func (e *Invoke) operands() []Expr      { return append(partsOf(e.Args, e.Options), e.Self) }
func (e *New) operands() []Expr         { return append(partsOf(e.Inputs, e.Options), e.Name, e.ID) }
func (e *NewHook) operands() []Expr     { return []Expr{e.Name, e.Command, e.OnDryRun, e.IgnoreErrors} }

func (e *Apply) operands() []Expr {
	operands := []Expr{e.Body}
	for _, wait := range e.Waits {
		operands = append(operands, wait.Output)
	}
	return operands
}
