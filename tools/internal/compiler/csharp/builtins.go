package csharp

import (
	"fmt"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/nominal"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

var deploymentProperties = map[ir.Builtin]string{
	ir.Organization: "OrganizationName", ir.Project: "ProjectName", ir.RootDirectory: "RootDirectory", ir.Stack: "StackName",
}

func (p *printer) Builtin(b *nominal.Block, e *ir.Call, want *nominal.Type) nominal.Code {
	if property := deploymentProperties[e.Function]; property != "" {
		return nominal.Atom(nominal.StringType, p.class(p.Core("Deployment"))+".Instance."+property)
	}
	switch t := p.TypeOf(e.T); e.Function {
	case ir.Cwd:
		return p.Static(t, source.Symbol{Path: "System.IO", Name: "Directory"}, "getCurrentDirectory")
	case ir.Defer:
		deferred := nominal.Named(source.Symbol{Name: p.class(p.Core("DeferredOutput")) + "<" + p.Spell(t.Elem()) + ">"})
		b.Resolvers[e] = b.Share(b.NewName("later"), p.Construct(deferred))
		return nominal.Atom(t, b.Resolvers[e].Doc, ".Output")
	case ir.Fail:
		t = b.Failing(e, want)
		return nominal.Call(t, nominal.HelpersClass+"."+p.HelperName("fail")+"<"+p.Spell(t)+">", b.Typed(e.Args[0]))
	case ir.GetOutput:
		return p.Method(t, b.Typed(e.Args[0]), "getOutput", b.As(e.Args[1], nominal.Of(nominal.Input, nominal.StringType)))
	case ir.HasConfig:
		return nominal.Infix(t, b.Config(nominal.StringType, "get", e.Args[0]), "!=", p.Null(nominal.StringType))
	case ir.Join:
		separator, list := b.Typed(e.Args[0]), b.Sequence(e.Args[1])
		if !list.Type.Elem().Is(nominal.String) {
			list = b.Coerce(list, p.TypeOf(e.Args[1].Type()))
		}
		return nominal.Call(t, "string.Join", separator, list)
	case ir.Lookup:
		entries, key, fallback := b.Lookup(e)
		namespace := generic("").Path
		if entries.Type.Is(nominal.ImmutableMap) {
			namespace = immutable("").Path
		}
		return p.extension(t, namespace, entries, "getValueOrDefault", key, fallback)
	case ir.MaxOf, ir.MinOf:
		list := b.Sequence(e.Args[0])
		return p.extension(list.Type.Elem(), "System.Linq", list, string(e.Function[:3]))
	case ir.PulumiResourceName:
		return p.Method(t, b.Typed(e.Args[0]), "getResourceName")
	case ir.PulumiResourceType:
		return p.Method(t, b.Typed(e.Args[0]), "getResourceType")
	case ir.RequireVersion:
		return p.Method(t, p.Static(t, p.Core("Deployment"), "requirePulumiVersionAsync", b.Typed(e.Args[0])), "wait")
	case ir.Resolve:
		return p.Method(nil, b.Resolvers[e.Args[0]], "resolve", b.Typed(e.Args[1]))
	case ir.Secret:
		value := b.SecretValue(e, want)
		if !value.Type.Is(nominal.Output) {
			return p.Static(nominal.Of(nominal.Output, value.Type), p.Core("Output"), "createSecret", value)
		}
		return p.Static(value.Type, p.Core("Output"), "createSecret", value)
	case ir.Unsecret:
		value := b.SecretValue(e, want)
		value = p.ToOutput(b, value, value.Type)
		return p.Static(value.Type, p.Core("Output"), "unsecret", value)
	}
	panic(fmt.Sprintf("the compiler has a bug: C# has no expression for %s", e.Function))
}

func (*printer) ConfigOr(b *nominal.Block, key ir.Expr, fallback nominal.Code) nominal.Code {
	value := b.Config(nominal.StringType.OrNull(true), "get", key)
	if fallback.IsNull {
		return value
	}
	return coalesce(value, fallback)
}
