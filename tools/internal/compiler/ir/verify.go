package ir

import (
	"fmt"
	"slices"

	"github.com/hashicorp/hcl/v2"
)

// Verify checks the rules that printers rely on. A failure is a fault of the compiler's.
func Verify(program *Program) hcl.Diagnostics {
	statements := slices.Clone(program.Body)
	for _, component := range program.Components {
		statements = append(statements, component.Body...)
	}
	for _, statement := range statements {
		for e := range Walk(statement.Value) {
			if broken := brokenRule(e); broken != "" {
				return hcl.Diagnostics{{
					Severity: hcl.DiagError,
					Summary:  fmt.Sprintf("the compiler has a bug: %s, in a %T of the type %s", broken, e, e.Type()),
					Detail:   "Please report it with this declaration.",
					Subject:  &statement.Source,
				}}
			}
		}
	}
	return nil
}

func brokenRule(e Expr) string {
	isOutput := func(e Expr) bool { return e != nil && e.Type().Is(KindOutput) }
	hasOutputs := func(e Expr) bool { return e.Type().HasOutputs() }
	var broken bool
	switch e := e.(type) {
	case *Template, *Operation, *Convert, *Known:
		broken = slices.ContainsFunc(e.operands(), hasOutputs)
	case *Member, *Index:
		broken = slices.ContainsFunc(e.operands(), isOutput)
	case *Conditional:
		broken = !e.If.Type().Is(KindBool)
	case *For:
		broken = !e.Over.Type().Is(KindList, KindMap) || isOutput(e.If) || isOutput(e.NewKey)
	case *All:
		broken = !e.Outputs.Type().Is(KindList, KindMap) || !e.Outputs.Type().Elem.Is(KindOutput)
	case *Apply:
		broken = !e.T.Equal(OutputOf(e.Body.Type())) || hasOutputs(e.Body) && !isOutput(e.Body) ||
			slices.ContainsFunc(e.Waits, func(w Wait) bool { return !w.Output.Type().Equal(OutputOf(w.Var.T)) })
	}
	switch {
	case broken:
		return "an operand has the wrong type"
	case isOutput(e) && e.Type().Elem.HasOutputs():
		return "an output holds an output"
	}
	return ""
}
