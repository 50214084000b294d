package lower

import (
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

func (l *lowerer) recovery(attempt, fallback model.Expression) ir.Expr {
	e := &ir.Recover{Output: l.expression(attempt), Error: variable("error", ir.String)}
	l.binding(map[any]ir.Expr{"error": e.Error}, func() { e.Fallback = l.expression(fallback) })
	e.T = ir.OutputOf(unify(e.Output.Type(), e.Fallback.Type(), false))
	e.Output, e.Fallback = l.convert(e.Output, e.T), l.primitive(e.Fallback, e.T.Elem)
	return e
}

// attemptAll lowers try and can.
func (l *lowerer) attemptAll(e *model.FunctionCallExpression) ir.Expr {
	outer := l.tolerant
	l.tolerant = true
	alternatives := l.expressions(e.Args)
	l.tolerant = outer

	if e.Name == "can" {
		return l.guard(l.await(alternatives[0]), literal(false, ir.Bool), func(value ir.Expr) ir.Expr { return call(ir.Can, ir.Bool, value) })
	}
	t, w := unifyAll(alternatives).Resolved(), l.newWaits()
	allEarly := true
	for i, alternative := range alternatives {
		alternatives[i] = l.await(alternative)
		allEarly = allEarly && canWaitEarly(alternatives[i])
	}
	if allEarly {
		for i, alternative := range alternatives {
			alternatives[i] = w.as(alternative, t)
		}
		return w.then(&ir.Try{Typed: typed(t), Alternatives: alternatives})
	}
	result := l.convert(alternatives[len(alternatives)-1], ir.OutputOf(t))
	for i := len(alternatives) - 2; i >= 0; i-- {
		rest := result
		result = l.guard(alternatives[i], rest, func(value ir.Expr) ir.Expr {
			return &ir.Try{Typed: typed(rest.Type()), Alternatives: []ir.Expr{l.convert(value, rest.Type()), rest}}
		})
	}
	return result
}

// guard catches the failures of an expression wherever they can happen: while its outputs are found, which
// gives the fallback, and once they are known, which is left to what attempt makes of the value.
func (l *lowerer) guard(e, fallback ir.Expr, attempt func(value ir.Expr) ir.Expr) ir.Expr {
	if !e.Type().Is(ir.KindOutput) {
		return attempt(e)
	}
	w := l.newWaits()
	var guarded ir.Expr
	if apply, isApply := e.(*ir.Apply); isApply {
		w.list = apply.Waits
		guarded = w.then(l.guard(apply.Body, fallback, attempt))
	} else {
		guarded = w.then(attempt(w.known(e)))
	}
	if canWaitEarly(e) {
		return guarded
	}
	guarded = toOutput(guarded)
	return &ir.Try{Typed: typed(guarded.Type()), Alternatives: []ir.Expr{guarded, toOutput(fallback)}}
}
