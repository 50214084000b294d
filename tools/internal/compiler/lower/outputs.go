package lower

import (
	"fmt"
	"slices"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

// waits gathers the outputs that one expression needs. Its operands' own waits move up into it,
// so that a whole computation becomes one Apply.
type waits struct {
	l    *lowerer
	list []ir.Wait
}

func (l *lowerer) newWaits() *waits { return &waits{l: l} }

// known returns an expression for an output's value, and any other expression as it is.
func (w *waits) known(e ir.Expr) ir.Expr {
	if !e.Type().Is(ir.KindOutput) {
		return e
	}
	switch e := e.(type) {
	case *ir.Known:
		return e.Value
	case *ir.Apply:
		if !e.Body.Type().Is(ir.KindOutput) {
			for _, wait := range e.Waits {
				w.add(wait)
			}
			return e.Body
		}
	}
	path := pathOf(e)
	v := w.l.waited[path]
	if v == nil {
		v = variable(wordFor(e), e.Type().Elem)
		if path != "" {
			w.l.waited[path] = v
		}
	}
	w.add(ir.Wait{Var: v, Output: e})
	return v
}

// wholly is known for a value whose outputs may be at any depth.
func (w *waits) wholly(e ir.Expr) ir.Expr { return w.known(w.l.await(e)) }

// as is wholly with a conversion.
func (w *waits) as(e ir.Expr, t *ir.Type) ir.Expr { return w.l.convert(w.wholly(e), t) }

func (w *waits) add(wait ir.Wait) {
	if !slices.ContainsFunc(w.list, func(other ir.Wait) bool { return other.Var == wait.Var }) {
		w.list = append(w.list, wait)
	}
}

// then returns the output of an expression that reads the known values, or the expression itself if none was an output.
func (w *waits) then(body ir.Expr) ir.Expr {
	switch {
	case len(w.list) == 0:
		return body
	case len(w.list) == 1 && body == ir.Expr(w.list[0].Var):
		return w.list[0].Output
	}
	body = w.l.await(body)
	if known, isKnown := body.(*ir.Known); isKnown {
		body = known.Value
	}
	return &ir.Apply{Typed: typed(ir.OutputOf(body.Type())), Waits: w.list, Body: body}
}

// await makes one output of a value that has outputs among its parts.
func (l *lowerer) await(e ir.Expr) ir.Expr {
	t := e.Type()
	if t.Is(ir.KindOutput) || !t.HasOutputs() {
		return e
	}
	w := l.newWaits()
	if written, isWritten := e.(*ir.Collection); isWritten {
		whole := collection(t.Resolved(), mapItems(written.Items, func(item ir.Item) ir.Expr { return w.wholly(item.Value) })...)
		return toOutput(w.then(whole))
	}
	if t.Is(ir.KindRecord) {
		return share(e, t.Name, func(e ir.Expr) ir.Expr { return l.await(collection(t, l.fieldsOf(e)...)) })
	}
	if loop, isLoop := e.(*ir.For); isLoop && !loop.Groups {
		e = giving(loop, l.await(loop.Result))
	} else if !t.Elem.Is(ir.KindOutput) {
		e = each(e, l.await)
	}
	return &ir.All{Typed: typed(ir.OutputOf(t)), Outputs: e}
}

// toOutput takes an output, or a value without any.
func toOutput(e ir.Expr) ir.Expr {
	if e.Type().Is(ir.KindOutput) {
		return e
	}
	return &ir.Known{Typed: typed(ir.OutputOf(e.Type())), Value: e}
}

// canWaitEarly reports whether an expression's outputs may be waited for before it is certain
// that it is evaluated, and outside the loop that has some variables.
func canWaitEarly(e ir.Expr, loopVariables ...*ir.Var) bool {
	outputs := []ir.Expr{e}
	if apply, isApply := e.(*ir.Apply); isApply && !apply.Body.Type().Is(ir.KindOutput) {
		outputs = nil
		for _, wait := range apply.Waits {
			outputs = append(outputs, wait.Output)
		}
	} else if _, isKnown := e.(*ir.Known); isKnown || !e.Type().HasOutputs() {
		return true
	}
	return !slices.ContainsFunc(outputs, func(output ir.Expr) bool {
		return !output.Type().Is(ir.KindOutput) || !cannotFail(output) ||
			slices.ContainsFunc(loopVariables, func(v *ir.Var) bool { return ir.Reads(v, output) })
	})
}

func cannotFail(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Var, *ir.Argument:
		return true
	case *ir.Member:
		return cannotFail(e.Of)
	}
	return false
}

// pathOf spells a path so that only the same one reads alike. It returns "" for any other expression.
func pathOf(e ir.Expr) string {
	if !isPath(e) {
		return ""
	}
	switch e := e.(type) {
	case *ir.Member:
		return fmt.Sprintf("%s.%q", pathOf(e.Of), e.Name)
	case *ir.Index:
		return fmt.Sprintf("%s[%s]", pathOf(e.Of), pathOf(e.Key))
	case *ir.Literal:
		return fmt.Sprintf("%q", fmt.Sprint(e.Value))
	case *ir.Argument:
		return "argument " + e.Name
	}
	return fmt.Sprintf("%p", e)
}

// wordFor returns a name for an expression's value.
func wordFor(e ir.Expr) string {
	switch e := e.(type) {
	case *ir.Var:
		return e.Name
	case *ir.Member:
		return e.Name
	case *ir.Argument:
		return e.Name
	case *ir.Convert:
		return wordFor(e.From)
	case *ir.Call:
		if e.Function == ir.Lookup {
			if key, isLiteral := constant[string](e.Args[1]); isLiteral {
				return key
			}
		}
	case *ir.Invoke:
		return "result"
	case *ir.All:
		return "items"
	}
	return "value"
}
