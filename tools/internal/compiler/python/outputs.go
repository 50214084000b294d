package python

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

func (f function) known(value ir.Expr) code {
	if value.Type().Holds(ir.KindObject) { // from_input would copy each into a dict.
		return f.call(f.helper("known"), value)
	}
	return f.call(f.pulumi("Output.from_input"), value)
}

// ownAttributes are an output's, which it does not look up in its value.
var ownAttributes = strings.Fields("all apply concat format from_input future get is_known is_secret json_dumps json_loads recover resources secret unsecret")

func (f function) apply(e *ir.Apply) code {
	if parts := e.AsTemplate(); parts != nil {
		return f.call(f.pulumi("Output.concat"), parts...)
	}
	members := e.AsMembers()
	isOwn := func(m *ir.Member) bool {
		return slices.Contains(ownAttributes, f.attribute(m)) || !isName(f.attribute(m))
	}
	if members != nil && !slices.ContainsFunc(members, isOwn) {
		lifted := f.expression(e.Waits[0].Output)
		for _, member := range members {
			lifted = atom(lifted.at(primary), "."+f.attribute(member))
		}
		return lifted
	}

	var outputs []code
	// An inner Apply may name the same variables again.
	outer, inner := map[*ir.Var]string{}, f.nested()
	defer maps.Copy(f.names, outer)
	for _, wait := range e.Waits {
		outputs, outer[wait.Var] = append(outputs, f.expression(wait.Output)), f.names[wait.Var]
	}
	if len(outputs) == 1 {
		return method(outputs[0], "apply", inner.later(inner.parameter(e.Waits[0], e.Body), e.Body, function.expression))
	}
	values := inner.scope.Declare("values", "")
	for i, wait := range e.Waits {
		f.names[wait.Var] = fmt.Sprintf("%s[%d]", values, i)
	}
	var all code
	if slices.ContainsFunc(e.Waits, func(wait ir.Wait) bool { return wait.Var.T.Holds(ir.KindObject) }) {
		all = call(f.helper("together"), list(docsOf(outputs)...))
	} else {
		all = call(f.pulumi("Output.all"), outputs...)
	}
	return method(all, "apply", inner.later(values, e.Body, function.expression))
}

// parameter names an output's value. It may hide the variable that holds the output, unless the body reads that too.
func (f function) parameter(wait ir.Wait, body ir.Expr) string {
	if output := wait.Hides(body); output != nil && isName(f.names[output]) {
		f.names[wait.Var] = f.names[output]
		return f.names[output]
	}
	return f.declare(wait.Var, body)
}

func (f function) recovery(e *ir.Recover) code {
	output, inner := f.expression(e.Output), f.nested()
	name := inner.declare(e.Error, e.Fallback)
	f.names[e.Error] = "str(" + name + ")"
	return method(output, "recover", inner.later(name, e.Fallback, function.expression))
}
