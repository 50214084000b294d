package java

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/nominal"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// setting is a call of a setter.
type setting struct {
	comments []string
	name     string
	args     []nominal.Code
}

func setter(item ir.Item, name string, args ...nominal.Code) setting {
	return setting{item.Comments, name, args}
}

func set(object nominal.Code, settings ...setting) nominal.Code {
	for _, s := range settings {
		object = nominal.Chained(object.Type, object, comments(s.comments), s.name, s.args...)
	}
	return object
}

func (p *printer) builder(t *nominal.Type) nominal.Code { return p.Static(t, t.Symbol, "builder") }

func (p *printer) built(t *nominal.Type, settings []setting) nominal.Code {
	return set(set(p.builder(t), settings...), setting{name: "build"})
}

func (p *printer) Fields(b *nominal.Block, items []ir.Item, t *nominal.Type) nominal.Code {
	switch t.Symbol {
	case p.Core("Alias"):
		return p.alias(b, items, t)
	case p.Core("CustomTimeouts"):
		var setters []setting
		for _, item := range items {
			p.needsNewCore = p.needsNewCore || item.Name == "read"
			setters = append(setters, setter(item, item.Name, p.Helper(nil, "duration", b.Typed(item.Value))))
		}
		return p.built(t, setters)
	}
	var setters []setting
	for _, item := range items {
		restore := b.About(item.Name)
		if t.IsFor(ir.KindRecord) {
			setters = append(setters, setter(item, p.FieldNames(t)[item.Name], b.As(item.Value, p.TypeOf(t.Of.Field(item.Name)))))
		} else if property := t.Property(item.Name); !ir.IsNull(item.Value) {
			setters = append(setters, setter(item, p.sdks.Accessor(property, false), p.argument(b, item.Value, property, t.Role)))
		}
		restore()
	}
	if t.IsFor(ir.KindRecord) {
		return set(p.Construct(t), setters...)
	}
	return p.built(t, setters)
}

// argument returns code for a builder's setter. One that takes an output has a twin for a value, which takes no null.
func (p *printer) argument(b *nominal.Block, value ir.Expr, property *schema.Property, role nominal.Role) nominal.Code {
	takesOutput, t := p.Declared(property.Type, role).Is(nominal.Input), p.Declared(codegen.PlainType(property.Type), role)
	if member := nominal.PlainMember(t, value); member != t && (t.Args[0].Form != t.Args[1].Form || member.Is(nominal.Class)) {
		t = member
	}
	switch code := b.As(value, nominal.Of(nominal.Input, t)); {
	case code.Type.Is(nominal.Input) && !takesOutput:
		return nominal.Call(t, nominal.HelpersClass+"."+p.typeArguments(t)+p.HelperName("plainInput"), code)
	case !takesOutput || !code.Type.IsNullable && !code.Type.Is(nominal.Input):
		return code
	case property.DefaultValue != nil && !code.Type.Is(nominal.Input):
		return p.Helper(nil, "unlessNull", code)
	default:
		return p.ToOutput(b, code, t)
	}
}

func (p *printer) Member(_ *nominal.Block, of nominal.Code, e *ir.Member, isRequired bool) nominal.Code {
	if object := e.Of.Type().Object; object != nil {
		property, _ := object.Property(e.Name)
		t, getter := p.Declared(property.Type, nominal.AsOutput), p.sdks.Accessor(property, false)
		switch {
		case !t.Is(nominal.List, nominal.Map):
			return p.Method(optional(t, property), of, getter)
		case !t.IsNullable || isRequired:
			return p.Method(t.OrNull(false), of, getter)
		}
		return p.Helper(t, "unlessMissing", of, p.Quote(e.Name), nominal.Atom(nil, p.Spell(of.Type)+"::"+getter))
	}
	if property := nominal.OutputProperty(e); property != nil {
		return p.Method(nominal.Of(nominal.Output, optional(p.Declared(property.Type, nominal.AsOutput), property)), of, p.sdks.Accessor(property, true))
	}
	return p.Method(p.TypeOf(e.T), of, e.Name)
}

// optional returns the type of a getter.
func optional(t *nominal.Type, property *schema.Property) *nominal.Type {
	if t.IsNullable && !property.IsRequired() {
		return nominal.Of(nominal.Optional, t.OrNull(false))
	}
	return t
}

func (p *printer) New(b *nominal.Block, e *ir.New) nominal.Code {
	t, name := p.TypeOf(e.T), b.Typed(e.Name)
	kind := "CustomResourceOptions"
	if !e.T.IsCustom {
		kind = "ComponentResourceOptions"
	}
	options := func() nominal.Code { return p.options(b, e.Options, nominal.Named(p.Core(kind))) }
	switch resource := e.T.Resource; {
	case e.T.Component != nil:
		_, args := p.ComponentClass(e.T.Component)
		return p.Construct(t, name, p.Fields(b, e.Inputs, args), options())
	case resource == nil:
		made := p.Construct(nominal.Named(p.Core("ComponentResource")), p.Quote(e.Token), name, p.untypedInputs(b, e.Inputs, "ResourceArgs"), options())
		made.Type, made.IsLoose = t, true
		return made
	case e.ID != nil:
		args := []nominal.Code{name, b.As(e.ID, nominal.Of(nominal.Output, nominal.StringType))}
		if resource.StateInputs != nil {
			args = append(args, p.Fields(b, e.Inputs, nominal.Inputs(p.sdks.ResourceInputs(resource, nominal.AsState), nominal.AsState, resource.StateInputs.Properties)))
		}
		return p.Static(t, t.Symbol, "get", append(args, options())...)
	}
	p.needsNewCore = p.needsNewCore || t.Symbol == p.Core("Stash")
	if len(e.Inputs)+len(e.Options) == 0 && !slices.ContainsFunc(e.T.Resource.InputProperties, func(p *schema.Property) bool { return p.DefaultValue != nil }) {
		return p.Construct(t, name)
	}
	inputs := p.Fields(b, e.Inputs, nominal.Inputs(p.sdks.ResourceInputs(e.T.Resource, nominal.AsInput), nominal.AsInput, e.T.Resource.InputProperties))
	if len(e.Options) == 0 {
		return p.Construct(t, name, inputs)
	}
	return p.Construct(t, name, inputs, options())
}

// untypedInputs writes those for which no SDK has a class.
func (p *printer) untypedInputs(b *nominal.Block, items []ir.Item, base string) nominal.Code {
	class := p.class(p.Core(base))
	if len(items) == 0 {
		return nominal.Atom(nil, class+".Empty")
	}
	var fields []source.Doc
	for _, item := range items {
		annotation := source.Cat("@", p.class(source.Symbol{Path: "com.pulumi.core.annotations", Name: "Import"}), "(name = ", p.Quote(item.Name).Doc, ")")
		field := source.Cat("final ", p.Spell(anyOutput), " ", b.NewName(item.Name+" input"), " = ", p.anyOutput(b, item.Value).Doc, ";")
		fields = append(fields, source.Cat(comments(item.Comments), annotation, source.Newline, field))
	}
	return nominal.Atom(nil, "new "+class+"() {", source.Indent(source.Newline, source.Join(fields, source.Newline)), source.Newline, "}")
}

// anyOutput returns one for a value that fits AnySlot.
func (p *printer) anyOutput(b *nominal.Block, value ir.Expr) nominal.Code {
	code := b.As(value, nominal.DynamicType)
	if code.Type.Is(nominal.Output) {
		return code
	}
	return p.ToOutput(b, code, code.Type)
}

func (*printer) Hook(*nominal.Block, *ir.NewHook) nominal.Code {
	panic("the compiler has a bug: Java has no hooks")
}
