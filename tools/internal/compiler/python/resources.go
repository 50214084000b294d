package python

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// place is a slot, and how the core SDK reads a dict there.
type place struct {
	ir.Slot
	// translates is set where it knows the type, and so takes Python's names for the schema's.
	translates bool
}

var anyPlace = place{Slot: ir.AnySlot}

func (p place) below(slot ir.Slot) place {
	_, isUnion := slot.Schema.(*schema.UnionType)
	return place{slot, p.translates && !isUnion && !slot.Type().Is(ir.KindAny)}
}

// input returns code for a value that was fitted to a slot.
func (f function) input(e ir.Expr, at place) code {
	here := func(f function, e ir.Expr) code { return f.input(e, at) }
	switch e := e.(type) {
	case *ir.Let:
		return f.let(e, here)
	case *ir.Conditional:
		return f.conditional(e, here)
	case *ir.For:
		if e.IsFitted {
			return f.loop(e, func(f function, e ir.Expr) code { return f.input(e, at.below(at.Elem())) })
		}
	case *ir.Collection:
		if e.IsFitted && e.T.Is(ir.KindObject) {
			return f.inputObject(e, at)
		} else if e.IsFitted {
			return f.collection(e, func(item ir.Item) code { return f.input(item.Value, at.below(at.Elem())) })
		}
	}
	switch t := e.Type(); {
	case at.translates || !t.Holds(ir.KindObject):
		return f.expression(e)
	case t.Is(ir.KindOutput):
		return method(f.expression(e), "apply", atom(f.helper("untyped")))
	}
	return f.call(f.helper("untyped"), e)
}

func (f function) inputObject(e *ir.Collection, at place) code {
	if class, found := f.sdks.InputClass(e.T.Object); found && at.translates {
		return call(f.qualified(class), f.arguments(e.Items, f.sdks.Property, at)...)
	}
	renamed := *e
	if renamed.Items = slices.Clone(e.Items); at.translates {
		for i, item := range e.Items {
			renamed.Items[i].Name = f.sdks.Property(item.Property)
		}
	}
	return f.collection(&renamed, func(item ir.Item) code { return f.input(item.Value, at.below(item.Slot)) })
}

// arguments passes the fields of an object by their names.
func (f function) arguments(items []ir.Item, name func(*schema.Property) string, at place) (args []code) {
	for _, item := range items {
		args = append(args, atom(comments(item.Comments), named(name(item.Property), f.input(item.Value, at.below(item.Slot))).Doc))
	}
	return args
}

func (f function) dict(items []ir.Item, value func(ir.Item) code) code {
	return f.collection(&ir.Collection{Typed: ir.Typed{T: ir.MapOf(ir.Any)}, Items: items}, value)
}

func (f function) dynamic(item ir.Item) code { return f.input(item.Value, anyPlace) }

func (f function) registration(e *ir.New) code {
	function, args := "", []code{f.expression(e.Name)}
	switch resource := e.T.Resource; {
	case e.T.Component != nil:
		function = f.imports.Take(f.classes[e.T.Component].module, f.classes[e.T.Component].name)
		args = append(args, f.dict(e.Inputs, func(item ir.Item) code { return f.expression(item.Value) }))
	case resource == nil:
		function, args = f.pulumi("ComponentResource"), []code{atom(quote(e.Token)), args[0], f.dict(e.Inputs, f.dynamic)}
	default:
		if function = f.qualified(f.sdks.Resource(resource)); e.ID != nil {
			function, args = function+".get", append(args, f.expression(e.ID))
		}
		parameter := f.sdks.Parameter
		if resource.Token == "pulumi:pulumi:StackReference" {
			parameter = func(property *schema.Property) string { return "stack_" + property.Name }
		}
		// A provider's SDK turns each of its settings into JSON, whatever the type.
		args = append(args, f.arguments(e.Inputs, parameter, place{translates: !resource.IsProvider})...)
	}
	return call(function, append(args, f.options("ResourceOptions", e.Options)...)...)
}

// options returns the last argument of a call, if it needs one.
func (f function) options(class string, items []ir.Item) []code {
	if len(items) == 0 {
		return nil
	}
	return []code{named("opts", f.coreObject(class, items, f.option))}
}

// coreObject makes one of the core SDK's, whose parameters have the fields' names.
func (f function) coreObject(class string, items []ir.Item, value func(ir.Item) code) code {
	var args []code
	for _, item := range items {
		name := source.Snake(item.Name)
		if name == "import" || name == "type" {
			name += "_"
		}
		args = append(args, atom(comments(item.Comments), named(name, value(item)).Doc))
	}
	return call(f.pulumi(class), args...)
}

func (f function) plain(item ir.Item) code { return f.expression(item.Value) }

func (f function) option(item ir.Item) code {
	switch written, _ := item.Value.(*ir.Collection); item.Name {
	case "aliases":
		if written != nil {
			return f.collection(written, func(item ir.Item) code { return f.alias(item.Value) })
		}
		return f.loop(item.Value.(*ir.For), function.alias)
	case "customTimeouts":
		return f.coreObject("CustomTimeouts", written.Items, f.plain)
	case "hooks":
		return f.coreObject("ResourceHookBinding", written.Items, f.plain)
	case "replacementTrigger":
		return f.dynamic(item)
	}
	return f.plain(item)
}

func (f function) alias(record ir.Expr) code {
	var items []ir.Item
	var noParent, parent ir.Expr
	for _, item := range record.(*ir.Collection).Items {
		switch item.Name {
		case "urn":
			return f.plain(item)
		case "noParent":
			noParent = item.Value
		case "parent":
			parent = item.Value
		default:
			items = append(items, item)
		}
	}
	if noParent == nil && parent == nil {
		return f.coreObject("Alias", items, f.plain)
	}
	return f.coreObject("Alias", append(items, ir.Item{Name: "parent"}), func(item ir.Item) code {
		if item.Value != nil {
			return f.plain(item)
		}
		usual := atom("...") // It stands for the resource's present parent.
		if parent != nil {
			usual = f.expression(parent)
		}
		switch literal, isLiteral := noParent.(*ir.Literal); {
		case noParent == nil || isLiteral && literal.Value == false:
			return usual
		case isLiteral:
			return atom(f.pulumi("ROOT_STACK_RESOURCE"))
		}
		return ternary(f.expression(noParent), atom(f.pulumi("ROOT_STACK_RESOURCE")), usual)
	})
}

func (f function) invoke(e *ir.Invoke) code {
	args := f.arguments(e.Args, f.sdks.Property, place{})
	if e.Self != nil {
		result := method(f.expression(e.Self), f.sdks.Name(e.Method.Name), args...)
		if e.Function.ReturnTypePlain {
			return call(f.pulumi("Output.from_input"), result)
		}
		return result
	}
	symbol, options := f.sdks.Function(e.Function), "InvokeOptions"
	if e.T.Is(ir.KindOutput) {
		symbol.Name += "_output"
		if slices.ContainsFunc(e.Options, func(item ir.Item) bool { return item.Name == "dependsOn" }) {
			options = "InvokeOutputOptions"
		}
	}
	return call(f.qualified(symbol), append(args, f.options(options, e.Options)...)...)
}

func (f function) hook(e *ir.NewHook) code {
	inner := f.nested()
	name := inner.declare(e.Args, e.Command)
	inner.hookArgs = e.Args
	run := inner.call(f.helper("run_command"), e.Command)
	if e.OnError { // The operation is tried again if the command succeeds.
		return call(f.pulumi("ErrorHook"), f.expression(e.Name), lambda([]string{name}, call(f.helper("can"), lambda(nil, run))))
	}
	args := []code{f.expression(e.Name), lambda([]string{name}, run)}
	if settings := e.Settings(); settings != nil {
		args = append(args, named("opts", f.coreObject("ResourceHookOptions", settings, f.plain)))
	}
	return call(f.pulumi("ResourceHook"), args...)
}
