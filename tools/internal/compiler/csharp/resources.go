package csharp

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/nominal"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

func (p *printer) Fields(b *nominal.Block, items []ir.Item, t *nominal.Type) nominal.Code {
	var entries []source.Doc
	for _, item := range items {
		if t.Role != nominal.AsOutput && ir.IsNull(item.Value) {
			continue
		}
		restore := b.About(item.Name)
		name, value := p.field(b, item, t)
		restore()
		entries = append(entries, source.Cat(comments(item.Comments), name, " = ", value.Doc))
	}
	return p.initializer(t, entries, true)
}

func (p *printer) field(b *nominal.Block, item ir.Item, t *nominal.Type) (string, nominal.Code) {
	switch {
	case t.IsFor(ir.KindRecord):
		return p.FieldNames(t)[item.Name], b.As(item.Value, p.TypeOf(t.Of.Field(item.Name)))
	case t.Role != nominal.AsOutput:
		property := t.Property(item.Name)
		return p.sdks.Property(property, t.Symbol), p.argument(b, item.Value, p.Declared(property.Type, t.Role))
	case t.Symbol == p.Core("CustomTimeouts"):
		return source.Pascal(item.Name), p.Helper(nil, "duration", b.Typed(item.Value))
	}
	return p.option(b, item)
}

// argument takes the type that a property has as an element. As a property, it converts more.
func (p *printer) argument(b *nominal.Block, value ir.Expr, t *nominal.Type) nominal.Code {
	switch {
	case t.Is(nominal.ImmutableList):
		t = nominal.Of(nominal.List, t.Elem())
	case t.Is(nominal.ImmutableMap):
		t = nominal.Of(nominal.Map, t.Elem())
	case !t.Is(nominal.Input):
	case t.Elem().IsList() || t.Elem().IsMap():
		either := *t.Elem()
		either.TakesMutable = true
		t = nominal.Of(nominal.Input, &either)
	default:
		if member := t.Elem().MemberFor(value.Type().Resolved()); member != nil && !member.IsList() && !member.IsMap() {
			t = nominal.Of(nominal.Input, member)
		}
	}
	code := b.As(value, t.OrNull(value.Type().HoldsNull()))
	if t.Is(nominal.Input) && t.Elem().IsList() && code.Type.Is(nominal.ImmutableList) && code.Type.IsNullable {
		return p.Helper(t, "unlessDefault", code)
	}
	return code
}

func (p *printer) Member(_ *nominal.Block, of nominal.Code, e *ir.Member, _ bool) nominal.Code {
	read := func(t *nominal.Type, name string) nominal.Code {
		return nominal.Atom(t, of.At(nominal.Primary), "."+name)
	}
	declared := func(property *schema.Property, in schema.PackageReference) *nominal.Type {
		if !p.sdks.HasOptionalOutputs(in) {
			// It still gives null for a class.
			t := p.Declared(codegen.RequiredType(property), nominal.AsOutput)
			return t.OrNull(!property.IsRequired() && !p.IsValueType(t))
		}
		return p.Declared(property.Type, nominal.AsOutput)
	}
	owner := e.Of.Type()
	if owner.Object != nil {
		property, _ := owner.Object.Property(e.Name)
		return read(declared(property, owner.Package()), p.sdks.Property(property, of.Type.Symbol))
	}
	property := nominal.OutputProperty(e)
	switch {
	case property == nil:
		return read(p.TypeOf(e.T), source.Pascal(e.Name))
	case owner.IsProvider && !schema.IsPrimitiveType(property.Type): // A provider's settings come back as text.
		return read(nominal.Of(nominal.Output, nominal.StringType.OrNull(!property.IsRequired())), p.sdks.Property(property, of.Type.Symbol))
	}
	return read(nominal.Of(nominal.Output, declared(property, owner.Package())), p.sdks.Property(property, of.Type.Symbol))
}

func (p *printer) New(b *nominal.Block, e *ir.New) nominal.Code {
	t, args := p.TypeOf(e.T), []nominal.Code{b.Typed(e.Name)}
	inputs := func(role nominal.Role, properties []*schema.Property) nominal.Code {
		return p.Fields(b, e.Inputs, nominal.Inputs(p.sdks.ResourceInputs(e.T.Resource, role), role, properties))
	}
	resource := e.T.Resource
	switch {
	case e.T.Component != nil:
		_, class := p.ComponentClass(e.T.Component)
		args = append(args, p.Fields(b, e.Inputs, class))
	case resource == nil:
		var entries []nominal.Entry
		for _, item := range e.Inputs {
			entries = append(entries, nominal.Entry{Key: new(p.Quote(item.Name)), Value: b.As(item.Value, nominal.DynamicType), Comments: comments(item.Comments)})
		}
		args = []nominal.Code{p.Quote(e.Token), args[0], p.untypedInputs(b, entries)}
	case e.ID == nil:
		args = append(args, inputs(nominal.AsInput, resource.InputProperties))
	default:
		if args = append(args, b.As(e.ID, nominal.Of(nominal.Input, nominal.StringType))); resource.StateInputs != nil {
			args = append(args, inputs(nominal.AsState, resource.StateInputs.Properties))
		}
	}
	kind := "CustomResourceOptions"
	if !e.T.IsCustom {
		kind = "ComponentResourceOptions"
	}
	if options := nominal.OptionsFor(e.Options, !e.T.IsCustom); len(options) > 0 {
		args = append(args, p.Fields(b, options, nominal.Named(p.Core(kind))))
	}
	switch {
	case e.ID != nil:
		return p.Static(t, t.Symbol, "get", args...)
	case resource == nil && e.T.Component == nil:
		made := p.Construct(nominal.Named(p.Core("ComponentResource")), args...)
		made.Type, made.IsLoose = t, true
		return made
	}
	return p.Construct(t, args...)
}

func (p *printer) untypedInputs(b *nominal.Block, entries []nominal.Entry) nominal.Code {
	if entries == nil {
		return nominal.Atom(nil, p.class(p.Core("ResourceArgs"))+".Empty")
	}
	return p.Helper(nil, "inputs", p.Collection(b, anyMap, entries))
}

func (p *printer) Invoke(b *nominal.Block, e *ir.Invoke) nominal.Code {
	if e.Self != nil {
		return p.method(b, e)
	}
	function, name := e.Function, "invoke"
	var properties []*schema.Property
	if function.Inputs != nil {
		properties = function.Inputs.InputShape.Properties
	}
	if !e.T.Is(ir.KindOutput) {
		if name = "invokeAsync"; function.Inputs != nil {
			properties = function.Inputs.Properties
		}
	}
	var args []nominal.Code
	switch {
	case function.MultiArgumentInputs:
		args = p.positional(b, e)
	case len(properties) > 0 || function.Inputs != nil && name == "invokeAsync":
		args = append(args, p.Fields(b, e.Args, nominal.Inputs(p.sdks.FunctionInputs(function, nil), nominal.AsInput, properties)))
	}
	if slices.ContainsFunc(e.Options, func(option ir.Item) bool { return option.Name == "dependsOn" }) {
		args = append(args, p.Fields(b, e.Options, nominal.Named(p.Core("InvokeOutputOptions"))))
	} else if e.Options != nil {
		args = append(args, p.Fields(b, e.Options, nominal.Named(p.Core("InvokeOptions"))))
	}
	call := p.Static(p.result(e), p.sdks.Function(function), name, args...)
	if function.ReturnType == nil {
		return p.Helper(nominal.DynamicType, "waitFor", call)
	}
	return call
}

// result returns the type of a call.
func (p *printer) result(e *ir.Invoke) *nominal.Type {
	switch returned := e.Function.ReturnType; {
	case returned == nil || e.T.Elem.Function != nil:
		return p.TypeOf(e.T)
	case e.Self != nil: // The SDK gives the result's only property.
		return nominal.Of(nominal.Output, p.Declared(returned.(*schema.ObjectType).Properties[0].Type, nominal.AsOutput))
	default:
		return nominal.Of(nominal.Output, p.Declared(returned, nominal.AsOutput))
	}
}

func (p *printer) positional(b *nominal.Block, e *ir.Invoke) (args []nominal.Code) {
	for _, property := range e.Function.Inputs.Properties {
		arg := nominal.Atom(nil, "null")
		if i := slices.IndexFunc(e.Args, func(item ir.Item) bool { return item.Name == property.Name }); i >= 0 {
			t := p.Declared(property.Type, nominal.AsInput)
			if e.T.Is(ir.KindOutput) {
				t = nominal.Of(nominal.Input, t)
			}
			arg = p.argument(b, e.Args[i].Value, t)
		}
		args = append(args, arg)
	}
	return args
}

func (p *printer) method(b *nominal.Block, e *ir.Invoke) nominal.Code {
	self := b.Typed(e.Self)
	var args []nominal.Code
	if inputs := e.Function.Inputs; inputs != nil && len(inputs.Properties) > 1 { // One is the resource itself.
		class := p.sdks.FunctionInputs(e.Function, e.Self.Type().Resource)
		args = append(args, p.Fields(b, e.Args, nominal.Inputs(class, nominal.AsInput, inputs.InputShape.Properties)))
	}
	call := nominal.Call(p.result(e), source.Cat(self.At(nominal.Primary), "."+p.sdks.Method(e.Method)), args...)
	if e.Function.ReturnType == nil {
		b.Line(call.Doc)
		return p.Null(nominal.DynamicType)
	}
	return call
}
