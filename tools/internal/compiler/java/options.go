package java

import (
	"slices"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/nominal"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

var (
	renamedOptions = map[string]string{"import": "importId", "pluginDownloadUrl": "pluginDownloadURL"}
	newerOptions   = []string{"hideDiffs", "replaceWith", "replacementTrigger"}
)

// options writes statements for those that apply unless they are null, since a builder takes no null for a bool.
func (p *printer) options(b *nominal.Block, items []ir.Item, t *nominal.Type) nominal.Code {
	var setters []setting
	var optional []ir.Item
	for _, item := range nominal.OptionsFor(items, t.Symbol == p.Core("ComponentResourceOptions")) {
		if item.Name != "replacementTrigger" && item.Value.Type().HoldsNull() {
			optional = append(optional, item)
		} else {
			setters = append(setters, p.option(b, item))
		}
	}
	switch {
	case len(setters)+len(optional) == 0:
		return nominal.Atom(t, p.Spell(t)+".Empty")
	case optional == nil:
		return p.built(t, setters)
	}
	builder := b.Define(b.NewName("options"), set(p.builder(t), setters...))
	for _, item := range optional {
		restore := b.About(item.Name)
		given := &ir.Var{Typed: ir.Typed{T: item.Value.Type()}}
		value, inner := b.Simple(b.Exact(item.Value, p.TypeOf(given.T))), b.Inner()
		b.Bind(given, value)
		inner.Line(set(builder, p.option(inner, ir.Item{Name: item.Name, Value: given})).Doc)
		b.Nest(source.Cat(comments(item.Comments), nominal.If(nominal.Infix(nil, value, "!=", p.Null(nil)))), inner)
		restore()
	}
	return p.Method(t, builder, "build")
}

func (p *printer) option(b *nominal.Block, item ir.Item) setting {
	defer b.About(item.Name)()
	p.needsNewCore = p.needsNewCore || slices.Contains(newerOptions, item.Name)
	name, t := item.Name, p.TypeOf(item.Value.Type())
	if renamed := renamedOptions[name]; renamed != "" {
		name = renamed
	}
	switch name {
	case "aliases":
		t = nominal.Of(nominal.List, nominal.Of(nominal.Output, nominal.Named(p.Core("Alias"))))
	case "customTimeouts":
		t = nominal.Named(p.Core("CustomTimeouts"))
	case "providers":
		if t.Is(nominal.Map) {
			return setter(item, name, p.Static(nil, utility("List"), "copyOf", p.Method(nil, b.Exact(item.Value, t), "values")))
		}
	case "replacementTrigger":
		return setter(item, name, b.Exact(item.Value, nominal.Of(nominal.Output, nominal.DynamicType)))
	}
	return setter(item, name, b.As(item.Value, t))
}

// alias needs the newer core SDK for one that has no parent and has a name or a type.
func (p *printer) alias(b *nominal.Block, items []ir.Item, t *nominal.Type) nominal.Code {
	var setters []setting
	var noParent ir.Expr
	for _, item := range items {
		switch literal, isLiteral := item.Value.(*ir.Literal); {
		case item.Name == "urn":
			return p.Static(t, t.Symbol, "withUrn", b.Typed(item.Value))
		case item.Name != "noParent":
			setters = append(setters, setter(item, item.Name, b.Typed(item.Value)))
		case !isLiteral || literal.Value == true:
			noParent = item.Value
		}
	}
	if noParent == nil {
		return p.built(t, setters)
	}
	orphan := p.Static(t, t.Symbol, "noParent")
	if setters != nil {
		orphan, p.needsNewCore = p.built(t, append(slices.Clone(setters), setting{name: "noParent"})), true
	}
	if _, isLiteral := noParent.(*ir.Literal); isLiteral {
		return orphan
	}
	return b.Choose(t, b.Typed(noParent), b.Inner(), orphan, b.Inner(), p.built(t, setters))
}

// invokeOptions calls a constructor where it can, since the core SDK 1.0.0 has no builder for them.
func (p *printer) invokeOptions(b *nominal.Block, items []ir.Item) nominal.Code {
	has := func(name string) int {
		return slices.IndexFunc(items, func(item ir.Item) bool { return item.Name == name })
	}
	t, names := nominal.Named(p.Core("InvokeOptions")), []string{"parent", "provider", "version"}
	if has("dependsOn") >= 0 {
		t, names = nominal.Named(p.Core("InvokeOutputOptions")), append(names, "dependsOn")
	}
	if has("pluginDownloadUrl") >= 0 {
		var setters []setting
		for _, item := range items {
			setters = append(setters, p.option(b, item))
		}
		if p.needsNewCore = true; has("dependsOn") < 0 {
			return p.built(t, setters)
		}
		return set(nominal.Call(t, "new "+p.Spell(t)+".Builder"), append(setters, setting{name: "build"})...)
	}
	var args []nominal.Code
	for _, name := range names {
		if i := has(name); i >= 0 {
			args = append(args, b.Typed(items[i].Value))
		} else {
			args = append(args, nominal.Atom(nil, "/* "+name+" */ null"))
		}
	}
	return p.Construct(t, args...)
}
