package java

import (
	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/nominal"
)

func (p *printer) Required(_ *nominal.Block, value nominal.Code, isTested bool) nominal.Code {
	switch {
	case value.Type.Is(nominal.Optional):
		return p.Method(value.Type.Elem(), value, "orElseThrow")
	case isTested:
		value.Type = value.Type.OrNull(false)
		return value
	}
	return p.Static(value.Type.OrNull(false), utility("Objects"), "requireNonNull", p.Exactly(value, value.Type))
}

func (p *printer) Convert(b *nominal.Block, value nominal.Code, to *nominal.Type) nominal.Code {
	from := value.Type
	switch {
	case from.Is(nominal.Optional) && !to.IsNullable:
		return b.Coerce(p.Required(b, value, false), to)
	case from.Is(nominal.Optional):
		return b.Coerce(p.Method(from.Elem().OrNull(true), value, "orElse", p.Null(from.Elem())), to)
	case from.IsFor(ir.KindEnum) && !from.IsNullable && to.IsPrimitive():
		return b.Coerce(p.Method(p.Declared(from.Of.Enum.ElementType, nominal.AsOutput), value, "getValue"), to)
	}
	for i, side := range []string{"ofLeft", "ofRight"} {
		if to.Is(nominal.Union) && !from.IsNullable && p.Same(from, to.Args[i]) {
			return p.generic(to.OrNull(false), false, p.class(p.Core("Either")), to.Args, side, value)
		}
	}
	shape := p.Spell(to) + ".class"
	if len(to.Args) > 0 {
		shape = "new " + nominal.HelpersClass + "." + p.HelperName("Shape") + p.typeArguments(to) + "() {}"
	}
	return p.Helper(to, "convert", value, nominal.Atom(nil, shape))
}

func (*printer) Gathering(t *nominal.Type) *nominal.Type {
	return nominal.Of(t.Form, nominal.Of(nominal.Input, t.Elem()))
}

// Gathered only marks the code. Inside another such collection it needs nothing more.
func (*printer) Gathered(_ *nominal.Block, parts nominal.Code, of *nominal.Type) nominal.Code {
	parts.Type, parts.IsLoose, parts.Exact = nominal.Of(nominal.Input, of).OrNull(parts.Type.IsNullable), true, nil
	return parts
}

func (p *printer) ToOutput(_ *nominal.Block, input nominal.Code, of *nominal.Type) nominal.Code {
	if input.Type.Is(nominal.Input) {
		return p.generic(nominal.Of(nominal.Output, of), false, nominal.HelpersClass, []*nominal.Type{of}, p.HelperName("input"), input)
	}
	name := "of"
	if input.Type.IsNullable {
		name = "ofNullable"
	}
	of = of.OrNull(input.Type.IsNullable)
	return p.generic(nominal.Of(nominal.Output, of), p.Same(input.Type, of) && !input.IsLoose, p.class(p.Core("Output")), []*nominal.Type{of}, name, input)
}
