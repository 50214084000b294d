package java

import (
	"fmt"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/nominal"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

var deploymentMethods = map[ir.Builtin]string{
	ir.Organization: "getOrganizationName", ir.Project: "getProjectName", ir.Stack: "getStackName",
	ir.RequireVersion: "requirePulumiVersion", ir.RootDirectory: "getRootDirectory",
}

func (p *printer) Builtin(b *nominal.Block, e *ir.Call, want *nominal.Type) nominal.Code {
	if method := deploymentMethods[e.Function]; method != "" {
		p.needsNewCore = p.needsNewCore || e.Function == ir.RequireVersion || e.Function == ir.RootDirectory
		return p.Method(nominal.StringType, p.Static(nominal.DynamicType, p.Core("Deployment"), "getInstance"), method, b.Args(e, nil)...)
	}
	switch t := p.TypeOf(e.T); e.Function {
	case ir.Cwd:
		return nominal.Atom(t, `System.getProperty("user.dir")`)
	case ir.Defer:
		future := nominal.Named(source.Symbol{Name: p.class(source.Symbol{Path: "java.util.concurrent", Name: "CompletableFuture"}) + p.typeArguments(t)})
		b.Resolvers[e] = b.Share(b.NewName("later"), p.Construct(future))
		name := b.Inner().NewName("output")
		return p.Method(t, p.Static(t, p.Core("Output"), "of", b.Resolvers[e]), "apply", b.Inner().Lambda(name, nominal.Variable(name, t)))
	case ir.Fail:
		t = b.Failing(e, want)
		return nominal.Call(t, nominal.HelpersClass+"."+p.typeArguments(t)+p.HelperName("fail"), b.Typed(e.Args[0]))
	case ir.GetOutput:
		name := b.As(e.Args[1], nominal.Of(nominal.Input, nominal.StringType))
		return b.Then(p.Method(nominal.Of(nominal.Output, nominal.DynamicType), b.Typed(e.Args[0]), "output", name), "value",
			func(_ *nominal.Block, value nominal.Code) nominal.Code { return p.Cast(value.Type, "Object", value) })
	case ir.HasConfig:
		return p.Method(t, b.Config(nominal.DynamicType, "get", e.Args[0]), "isPresent")
	case ir.Join:
		return nominal.Call(t, "String.join", b.Args(e, nil)...)
	case ir.Lookup:
		entries, key, fallback := b.Lookup(e)
		return p.Method(t, entries, "getOrDefault", key, fallback)
	case ir.MaxOf, ir.MinOf:
		list := b.Sequence(e.Args[0])
		return p.Static(list.Type.Elem(), utility("Collections"), string(e.Function[:3]), list)
	case ir.PulumiResourceName, ir.PulumiResourceType:
		return p.Method(t, b.Typed(e.Args[0]), string(e.Function))
	case ir.Resolve:
		return p.Method(nil, b.Resolvers[e.Args[0]], "complete", b.Typed(e.Args[1]))
	case ir.Secret:
		value := b.SecretValue(e, want)
		if !value.Type.Is(nominal.Output) {
			return p.Static(nominal.Of(nominal.Output, value.Type), p.Core("Output"), "ofSecret", value)
		}
		return p.Method(value.Type, value, "asSecret")
	case ir.Unsecret:
		value := b.SecretValue(e, want)
		if !value.Type.Is(nominal.Output) {
			return p.ToOutput(b, value, value.Type)
		}
		return p.Method(value.Type, value, "asPlaintext")
	}
	panic(fmt.Sprintf("the compiler has a bug: Java has no expression for %s", e.Function))
}

func (p *printer) ConfigOr(b *nominal.Block, key ir.Expr, fallback nominal.Code) nominal.Code {
	return p.Method(fallback.Type, b.Config(nominal.DynamicType, "get", key), "orElse", fallback)
}
