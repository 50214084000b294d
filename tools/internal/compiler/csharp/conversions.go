package csharp

import (
	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/nominal"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// extension calls a method that another namespace adds to a type.
func (p *printer) extension(t *nominal.Type, namespace string, of nominal.Code, name string, args ...nominal.Code) nominal.Code {
	p.usings[namespace] = ""
	return p.Method(t, of, name, args...)
}

func (p *printer) Required(_ *nominal.Block, value nominal.Code, isTested bool) nominal.Code {
	t := value.Type.OrNull(false)
	switch {
	case isTested && p.IsValueType(t):
		return nominal.Atom(t, value.At(nominal.Primary), ".Value")
	case isTested || t.Is(nominal.ImmutableList, nominal.Dynamic): // Every use of a default array fails.
		value.Type = t
		return value
	}
	return p.Helper(t, "required", p.Exactly(value, value.Type))
}

func (p *printer) Convert(b *nominal.Block, value nominal.Code, to *nominal.Type) nominal.Code {
	from := value.Type
	if to.StandsForNull {
		plain := *to
		plain.StandsForNull = false
		// The core SDK sends the default of these as null.
		if to.Is(nominal.JSON) || to.Is(nominal.Union) && !p.IsValueType(to.Args[0]) || to.IsFor(ir.KindEnum) && to.Of.Elem.Is(ir.KindString) {
			return p.Method(&plain, p.Exactly(b.Coerce(value, plain.OrNull(true)), plain.OrNull(true)), "getValueOrDefault")
		}
		return b.Coerce(value, &plain)
	}
	if to.TakesMutable {
		to = nominal.Of(to.Form, to.Args...).OrNull(to.IsNullable)
	}
	hasElements := len(from.Args) == 1 && len(to.Args) == 1 && p.Same(from.Elem(), to.Elem())
	switch required := to.OrNull(false); {
	case to.Is(nominal.InputList, nominal.InputMap):
		whole := nominal.Of(map[nominal.Form]nominal.Form{nominal.InputList: nominal.ImmutableList, nominal.InputMap: nominal.ImmutableMap}[to.Form], to.Elem().Elem())
		return p.Cast(to, p.spell(to), b.Coerce(value, whole.OrNull(from.IsNullable)))
	case from.IsNullable:
	case hasElements && from.Is(nominal.List) && to.Is(nominal.ImmutableList):
		return p.extension(required, immutable("").Path, value, "toImmutableArray")
	case hasElements && from.Is(nominal.Map) && to.Is(nominal.ImmutableMap):
		return p.extension(required, immutable("").Path, value, "toImmutableDictionary")
	case hasElements && from.Is(nominal.ImmutableList) && to.Is(nominal.List):
		return p.extension(required, "System.Linq", value, "toList")
	case from.IsFor(ir.KindEnum) && to.IsPrimitive():
		t := p.Declared(from.Of.Enum.ElementType, nominal.AsOutput)
		return b.Coerce(p.Cast(t, p.Spell(t), value), to)
	case to.Is(nominal.Union) && p.Same(from, to.Args[0]):
		return nominal.Call(required, p.spell(to)+".FromT0", value)
	case to.Is(nominal.Union) && p.Same(from, to.Args[1]):
		return nominal.Call(required, p.spell(to)+".FromT1", value)
	}
	return nominal.Call(to, nominal.HelpersClass+"."+p.HelperName("convert")+"<"+p.Spell(to)+">", value)
}

func (*printer) Gathering(t *nominal.Type) *nominal.Type {
	if t.IsList() {
		return nominal.Of(nominal.InputList, nominal.Of(nominal.Input, t.Elem()))
	}
	return nominal.Of(nominal.InputMap, nominal.Of(nominal.Input, t.Elem()))
}

func (p *printer) Gathered(b *nominal.Block, parts nominal.Code, of *nominal.Type) nominal.Code {
	switch {
	case of.IsList() || of.IsMap():
		return parts
	case parts.Type.Is(nominal.InputList, nominal.InputMap):
		return b.Coerce(p.ToOutput(b, parts, of), nominal.Of(nominal.Output, of.OrNull(false)))
	case of.Is(nominal.JSON): // These two take the outputs out of any depth.
		text := p.Static(nil, p.Core("Output"), "jsonSerialize", p.ToOutput(b, parts, nominal.DynamicType))
		return nominal.Call(nominal.Of(nominal.Output, of.OrNull(false)), p.class(p.Core("Output"))+".JsonDeserialize<"+p.spell(of)+">", text)
	}
	return b.Coerce(parts, of)
}

func (p *printer) ToOutput(_ *nominal.Block, input nominal.Code, of *nominal.Type) nominal.Code {
	switch t := input.Type; {
	case t.Is(nominal.InputList):
		return p.extension(nominal.Of(nominal.Output, nominal.Of(nominal.ImmutableList, t.Elem().Elem())), "Pulumi", input, "toOutput")
	case t.Is(nominal.InputMap):
		return p.extension(nominal.Of(nominal.Output, nominal.Of(nominal.ImmutableMap, t.Elem().Elem())), "Pulumi", input, "toOutput")
	case t.Is(nominal.Output) && !of.Is(nominal.Dynamic):
		return input
	case p.Same(t, of) && !input.IsLoose:
		return p.Static(nominal.Of(nominal.Output, t), p.Core("Output"), "create", input)
	}
	of = of.OrNull(of.IsNullable || input.Type.IsNullable)
	if input.IsNull { // It would fit a task too.
		input = p.Exactly(input, of)
	}
	return nominal.Call(nominal.Of(nominal.Output, of), source.Cat(p.class(p.Core("Output")), ".Create<", p.Spell(of), ">"), input)
}
