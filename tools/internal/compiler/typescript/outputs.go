package typescript

import (
	"maps"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// output calls a function that makes one of a value.
func (f function) output(function string, value ir.Expr) code {
	if needsDeclaredType(value) {
		function += f.typeArgument(value.Type())
	}
	return f.call(function, value)
}

// asInput is expression for a place that also takes a plain value, and an output of a narrower type.
func (f function) asInput(e ir.Expr) code {
	switch e := e.(type) {
	case *ir.Known:
		return f.expression(e.Value)
	case *ir.Apply:
		if len(e.Waits) == 1 && e.T.Elem.Is(ir.KindOptional) && ir.Unconverted(e.Body) == ir.Expr(e.Waits[0].Var) {
			return f.expression(e.Waits[0].Output)
		}
	}
	return f.expression(e)
}

// ownProperties are an output's, which it does not look up in its value.
var ownProperties = strings.Fields(`allResources apply constructor doNotCapture get hasOwnProperty isKnown isSecret promise resources then toJSON
	toLocaleString toString valueOf`)

func (f function) apply(e *ir.Apply) code {
	if parts := e.AsTemplate(); parts != nil {
		return f.template(f.pulumi("interpolate"), parts)
	}
	members := e.AsMembers()
	isOwn := func(m *ir.Member) bool {
		return slices.Contains(ownProperties, m.Name) || strings.HasPrefix(m.Name, "__")
	}
	// An optional property would get the type of an optional output.
	if members != nil && !e.T.Elem.HoldsNull() && !slices.ContainsFunc(members, isOwn) {
		lifted := f.expression(e.Waits[0].Output)
		for _, member := range members {
			lifted = property(lifted.at(primary), member.Name)
		}
		return lifted
	}

	var outputs []code
	for _, wait := range e.Waits {
		outputs = append(outputs, f.expression(wait.Output))
	}
	// An inner Apply may name the same variables again.
	outer, inner := map[*ir.Var]string{}, f.nested()
	defer maps.Copy(f.names, outer)
	var names []string
	for _, wait := range e.Waits {
		outer[wait.Var] = f.names[wait.Var]
		names = append(names, inner.parameter(wait, e.Body))
	}
	waited, parameters := f.together(outputs, names)
	return method(waited, "apply", arrow(parameters, inner.typed(e.Body)))
}

// typed is expression for a result whose type TypeScript infers.
func (f function) typed(e ir.Expr) code {
	if needsDeclaredType(e) {
		return cast(f.expression(e), f.typeOf(e.Type()))
	}
	return f.expression(e)
}

// maxTypedOutputs is how many pulumi.all keeps the types of.
const maxTypedOutputs = 8

// together returns one output for some, and the pattern that names their values.
func (f function) together(outputs []code, names []string) (code, string) {
	if len(outputs) == 1 {
		return outputs[0], names[0]
	}
	if len(outputs) <= maxTypedOutputs {
		return call(f.pulumi("all"), array(docsOf(outputs)...)), "[" + strings.TrimRight(strings.Join(names, ", "), ", ") + "]"
	}
	var groups []code
	var patterns []string
	for start := 0; start < len(outputs); start += maxTypedOutputs {
		end := min(start+maxTypedOutputs, len(outputs))
		group, pattern := f.together(outputs[start:end], names[start:end])
		groups, patterns = append(groups, group), append(patterns, pattern)
	}
	return f.together(groups, patterns)
}

// parameter names an output's value. It may hide the variable that holds the output, unless the body reads that too.
func (f function) parameter(wait ir.Wait, body ir.Expr) string {
	if output := wait.Hides(body); output != nil {
		f.names[wait.Var] = f.names[output]
		return f.names[output]
	}
	return f.declare(wait.Var, body)
}

func (f function) recovery(e *ir.Recover) code {
	output, inner := f.expression(e.Output), f.nested()
	name := inner.declare(e.Error, e.Fallback)
	if name != "" {
		f.names[e.Error] = "String(" + name + "?.message ?? " + name + ")"
	}
	return call(f.pulumi("recover"), output, code{Doc: source.Cat(arrow(name, inner.expression(e.Fallback)).Doc)})
}
