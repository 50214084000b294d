package java

import (
	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/nominal"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

func (p *printer) Invoke(b *nominal.Block, e *ir.Invoke) nominal.Code {
	if e.IsByToken {
		return p.byToken(b, e)
	}
	var args []nominal.Code
	if e.Function.Inputs != nil || e.Options != nil {
		args = append(args, p.functionInputs(b, e))
	}
	if e.Options != nil {
		args = append(args, p.invokeOptions(b, e.Options))
	}
	t := p.TypeOf(e.T)
	if e.Function.ReturnType == nil {
		t = nominal.Of(nominal.Output, nominal.Named(source.Symbol{Name: "Void"}).OrNull(true))
	}
	class, method := p.sdks.Function(e.Function)
	return p.Static(t, class, method, args...)
}

func (p *printer) functionInputs(b *nominal.Block, e *ir.Invoke) nominal.Code {
	if inputs := e.Function.Inputs; inputs != nil {
		return p.Fields(b, e.Args, nominal.Inputs(p.sdks.FunctionInputs(e.Function), nominal.AsInput, inputs.InputShape.Properties))
	}
	return p.untypedInputs(b, nil, "InvokeArgs")
}

// byToken calls a method, which no SDK for Java has, or a function whose result the SDK drops.
func (p *printer) byToken(b *nominal.Block, e *ir.Invoke) nominal.Code {
	deployment, t := p.Static(nominal.DynamicType, p.Core("Deployment"), "getInstance"), p.TypeOf(e.T)
	args := []nominal.Code{p.Quote(e.Function.Token), p.Static(nil, p.Core("TypeShape"), "map", nominal.Atom(nil, "String.class"), nominal.Atom(nil, "Object.class"))}
	if e.Self != nil {
		return p.Method(t, deployment, "call", append(args, p.untypedInputs(b, e.Args, "CallArgs"), b.Typed(e.Self))...)
	}
	options := nominal.Atom(nil, p.class(p.Core("InvokeOptions"))+".Empty")
	if args = append(args, p.functionInputs(b, e)); e.Options != nil {
		options = p.invokeOptions(b, e.Options)
	}
	utilities, isParameterized := p.sdks.Utilities(e.Function)
	if args = append(args, p.Static(nil, utilities, "withVersion", options)); isParameterized {
		args = append(args, p.Static(nil, utilities, "getPackageRef"))
	}
	return p.Method(t, deployment, "invoke", args...)
}
