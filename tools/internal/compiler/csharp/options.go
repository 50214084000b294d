package csharp

import (
	"strings"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/nominal"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// option returns a property of a class of the core SDK's: an option, or a part of one.
func (p *printer) option(b *nominal.Block, item ir.Item) (string, nominal.Code) {
	name, t := source.Pascal(item.Name), p.TypeOf(item.Value.Type())
	switch item.Name {
	case "aliases":
		t = nominal.Of(nominal.List, nominal.Of(nominal.Input, nominal.Named(p.Core("Alias"))))
	case "customTimeouts":
		t = nominal.Named(p.Core("CustomTimeouts"))
	case "hooks":
		t = nominal.Named(p.Core("ResourceHookBinding"))
	case "import":
		name = "ImportId"
	case "onError":
		t = nominal.Of(nominal.List, nominal.Named(p.Core("ErrorHook")))
	case "pluginDownloadUrl":
		name = "PluginDownloadURL"
	case "providers":
		if t.Is(nominal.Map) {
			values := nominal.Atom(t, b.Exact(item.Value, t).At(nominal.Primary), ".Values")
			return name, p.extension(nil, "System.Linq", values, "toList")
		}
	case "replacementTrigger":
		t = nominal.DynamicType
	default:
		if strings.HasPrefix(item.Name, "before") || strings.HasPrefix(item.Name, "after") {
			t = nominal.Of(nominal.List, nominal.Named(p.Core("ResourceHook")))
		}
	}
	return name, b.As(item.Value, t)
}

func (p *printer) Hook(b *nominal.Block, e *ir.NewHook) nominal.Code {
	class, run := "ResourceHook", "runCommand"
	if e.OnError { // The operation is tried again if the command succeeds.
		class, run = "ErrorHook", "succeeds"
	}
	args, inner := []nominal.Code{b.Typed(e.Name)}, b.Inner()
	event := inner.NewName("hookEvent")
	if ir.Reads(e.Args, e.Command) {
		t := p.TypeOf(e.Args.T)
		var entries []source.Doc
		for _, field := range e.Args.T.Fields {
			value := nominal.Atom(nominal.StringType, event+"."+source.Pascal(field.Name))
			if field.Type.Is(ir.KindMap) {
				value.Type = nominal.Of(nominal.ImmutableMap, nominal.DynamicType).OrNull(true)
			}
			if field.Name != "newOutputs" || !e.OnError {
				entries = append(entries, source.Cat(p.FieldNames(t)[field.Name], " = ", inner.Coerce(value, p.TypeOf(field.Type).OrNull(true)).Doc))
			}
		}
		inner.Bind(e.Args, inner.Define(inner.NewName("hookArgs"), p.initializer(t, entries, true)))
	}
	args = append(args, inner.Lambda("("+event+", _)", p.Helper(nil, run, inner.Typed(e.Command))))
	if settings := e.Settings(); settings != nil && !e.OnError {
		args = append(args, p.Fields(b, settings, nominal.Named(p.Core("ResourceHookOptions"))))
	}
	return p.Construct(nominal.Named(p.Core(class)), args...)
}
