package golang

import (
	"fmt"
	"maps"
	"strings"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

// anyOutput is expression for a place that takes an output of any type.
func (f *function) anyOutput(e ir.Expr) string {
	if identity := identityOf(e); identity != "" {
		return f.operand(e.(*ir.Member).Of, primary) + "." + identity
	}
	return f.expression(e)
}

// fromGeneric gives a pulumix.Output the type that its value has in an SDK, if there is one.
func (f *function) fromGeneric(code string, t *ir.Type) string {
	if symbol, found := f.outputSymbol(t); found {
		return f.qualified(symbol) + "(" + code + ")"
	}
	return code
}

// retyped gives a pulumi.Output the type for its value.
func (f *function) retyped(code string, t *ir.Type) string {
	if symbol, found := f.outputSymbol(t); found {
		return fmt.Sprintf("%s.(%s)", code, f.qualified(symbol))
	}
	return fmt.Sprintf("%s[%s](%s)", f.helper("typed"), f.goType(t), code)
}

func (f *function) known(value ir.Expr) string {
	t := value.Type()
	if t.IsPrimitive() {
		return fmt.Sprintf("%s.To%sOutput()", f.call(f.pulumi(coreStems[t.Kind]), value), coreStems[t.Kind])
	}
	return f.fromGeneric(f.val(value), t)
}

// val makes a pulumix.Output of a value.
func (f *function) val(value ir.Expr) string {
	if literal, isLiteral := value.(*ir.Literal); needsDeclaredType(value.Type()) || isLiteral && literal.Value == nil {
		return f.call(f.generic("Val", value.Type()), value)
	}
	return f.call(f.library(genericPath, "Val"), value)
}

func (f *function) all(e *ir.All) string {
	helper := "all"
	if e.T.Elem.Is(ir.KindMap) {
		helper = "allValues"
	}
	defer f.about(f.hint + "Outputs")()
	return f.fromGeneric(f.call(fmt.Sprintf("%s[%s]", f.helper(helper), f.goType(e.T.Elem.Elem)), e.Outputs), e.T.Elem)
}

func (f *function) apply(e *ir.Apply) string {
	if code := f.asSprintf(e); code != "" {
		return code
	}
	if code := f.asAccessors(e); code != "" {
		return code
	}
	// ApplyT finds the type of its result among those that SDKs have registered, or takes that of an output.
	body := e.Body
	if _, isRegistered := f.outputSymbol(e.T.Elem); !isRegistered && !body.Type().Is(ir.KindOutput) {
		body = &ir.Known{Typed: e.Typed, Value: body}
	}
	var outputs []string
	for _, wait := range e.Waits {
		outputs = append(outputs, f.expression(wait.Output))
	}

	// An inner Apply may name the same variables again.
	outer := map[*ir.Var]string{}
	for _, wait := range e.Waits {
		outer[wait.Var] = f.names[wait.Var]
	}
	defer maps.Copy(f.names, outer)
	var parameter string
	statements := f.closure(func(f *function) {
		if only := e.Waits[0].Var; len(e.Waits) == 1 {
			parameter = f.parameter(e.Waits[0], body) + " " + f.goType(only.T)
		} else {
			parameter = f.unpack(e.Waits, body) + " []any"
		}
		f.store(destination{returns: true}, body)
	})
	waited := outputs[0]
	if len(outputs) > 1 {
		waited = f.pulumi("All") + "(" + strings.Join(outputs, ", ") + ")"
	}
	return fmt.Sprintf("%s.ApplyT(%s).(%s)", waited, functionLiteral("("+parameter+") "+f.goType(body.Type()), statements), f.goType(e.T))
}

// parameter names an output's value. It may hide the variable that holds the output, unless the body reads that too.
func (f *function) parameter(wait ir.Wait, body ir.Expr) string {
	if output := wait.Hides(body); output != nil {
		f.names[wait.Var] = f.names[output]
		return f.names[output]
	}
	return f.declare(wait.Var, body)
}

// unpack names each of the values that pulumi.All gives, and returns the name of their list.
func (f *function) unpack(waits []ir.Wait, body ir.Expr) string {
	list := f.scope.Declare("values", "")
	for i, wait := range waits {
		switch name, t := f.parameter(wait, body), f.goType(wait.Var.T); {
		case name == "_":
		case t == "any":
			f.linef("%s := %s[%d]", name, list, i)
		case isNilable(wait.Var.T):
			f.linef("%s, _ := %s[%d].(%s)", name, list, i, t)
		default:
			f.linef("%s := %s[%d].(%s)", name, list, i, t)
		}
	}
	return list
}

// asSprintf writes a template that takes its outputs as they are, and returns "" for anything else.
func (f *function) asSprintf(e *ir.Apply) string {
	parts := e.AsTemplate()
	if parts == nil {
		return ""
	}
	var format strings.Builder
	var args []string
	for _, part := range parts {
		if text, isLiteral := part.(*ir.Literal); isLiteral {
			format.WriteString(strings.ReplaceAll(text.Value.(string), "%", "%%"))
		} else {
			format.WriteString("%s")
			args = append(args, f.anyOutput(part))
		}
	}
	return fmt.Sprintf("%s(%s, %s)", f.pulumi("Sprintf"), quote(format.String(), false), strings.Join(args, ", "))
}

// asAccessors reads properties with the methods of an object's output, and returns "" for anything else.
func (f *function) asAccessors(e *ir.Apply) string {
	var calls string
	for _, member := range e.AsMembers() {
		if _, hasOutput := f.outputSymbol(member.Of.Type()); !hasOutput {
			return ""
		}
		property, _ := member.Of.Type().Object.Property(member.Name)
		calls += "." + f.sdks.Accessor(property) + "()"
	}
	if _, hasOutput := f.outputSymbol(e.T.Elem); !hasOutput || calls == "" {
		return ""
	}
	return f.expression(e.Waits[0].Output) + calls
}
