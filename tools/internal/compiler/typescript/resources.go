package typescript

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// input returns code for a value that was fitted to a slot.
func (f function) input(e ir.Expr, slot ir.Slot) code {
	here := func(f function, e ir.Expr) code { return f.input(e, slot) }
	isDynamic := slot.Schema == schema.AnyType || slot.Schema == schema.JSONType
	switch e := e.(type) {
	case *ir.Literal:
		if e.Value == nil && isDynamic {
			return atom("null")
		} else if e.Value == nil && slot.IsOptional {
			return atom("undefined")
		} else if e.Value == nil {
			return cast(atom("null"), "any")
		}
	case *ir.Let:
		return f.let(e, here)
	case *ir.Conditional:
		return f.conditional(e, here)
	case *ir.For:
		if e.IsFitted {
			return f.loop(e, func(f function, e ir.Expr) code { return f.input(e, slot.Elem()) })
		}
	case *ir.Collection:
		if e.IsFitted && e.T.Is(ir.KindObject) {
			return f.collection(e, f.argument)
		} else if e.IsFitted {
			return f.collection(e, func(item ir.Item) code { return f.input(item.Value, slot.Elem()) })
		}
	}
	if isDynamic && e.Type().Is(ir.KindOptional) {
		return orElse(f.expression(e), atom("null"))
	}
	return f.expression(e)
}

func (f function) argument(item ir.Item) code {
	if constant, isText := item.Property.ConstValue.(string); isText { // Its type has no other value.
		return atom(quote(constant))
	}
	return f.input(item.Value, item.Slot)
}

func (f function) fields(items []ir.Item, value func(ir.Item) code) code {
	return f.collection(&ir.Collection{Typed: ir.Typed{T: ir.MapOf(ir.Any)}, Items: items}, value)
}

func (f function) plain(item ir.Item) code { return f.expression(item.Value) }

func (f function) dynamic(item ir.Item) code { return f.input(item.Value, ir.AnySlot) }

func (f function) registration(e *ir.New) code {
	function, args := "new "+f.resourceType(e.T), []code{f.expression(e.Name)}
	switch resource := e.T.Resource; {
	case e.T.Component != nil:
		args = append(args, f.fields(e.Inputs, f.plain))
	case resource == nil:
		function, args = "new "+f.pulumi("ComponentResource"), []code{atom(quote(e.Token)), args[0], f.fields(e.Inputs, f.dynamic)}
	case e.ID != nil:
		function, args = f.resourceType(e.T)+".get", append(args, f.expression(e.ID))
		if resource.StateInputs != nil {
			args = append(args, f.fields(e.Inputs, f.argument))
		}
	default:
		args = append(args, f.fields(e.Inputs, f.argument))
	}
	return call(function, append(args, f.options(e.Options)...)...)
}

// options returns the last argument of a call, if it needs one.
func (f function) options(items []ir.Item) []code {
	if len(items) == 0 {
		return nil
	}
	renamed := slices.Clone(items)
	for i, item := range items {
		renamed[i].Name = strings.Replace(item.Name, "Url", "URL", 1)
	}
	return []code{f.fields(renamed, f.option)}
}

func (f function) option(item ir.Item) code {
	switch item.Name {
	case "aliases":
		if list, isWritten := item.Value.(*ir.Collection); isWritten {
			return f.collection(list, func(item ir.Item) code { return f.alias(item.Value) })
		}
		return f.loop(item.Value.(*ir.For), function.alias)
	case "replacementTrigger":
		return f.dynamic(item)
	}
	return f.expression(item.Value)
}

func (f function) alias(record ir.Expr) code {
	var entries []source.Doc
	var noParent ir.Expr
	parent := atom("undefined")
	for _, item := range record.(*ir.Collection).Items {
		switch item.Name {
		case "urn":
			return f.expression(item.Value)
		case "noParent":
			noParent = item.Value
		case "parent":
			parent = f.expression(item.Value)
		default:
			entries = append(entries, entry(item.Name, f.expression(item.Value).Doc))
		}
	}
	// The core SDK tells a parent that is undefined from one that is left out.
	withParent := func(parent code) code {
		return objectCode(append(slices.Clone(entries), entry("parent", parent.Doc))...)
	}
	usual := objectCode(entries...)
	if record.Type().Field("parent") != nil {
		usual = withParent(parent)
	}
	switch literal, isLiteral := noParent.(*ir.Literal); {
	case noParent == nil || isLiteral && literal.Value == false:
		return usual
	case isLiteral:
		return withParent(atom(f.pulumi("rootStackResource")))
	}
	return ternary(f.expression(noParent), withParent(atom(f.pulumi("rootStackResource"))), usual)
}

func (f function) invoke(e *ir.Invoke) code {
	var args []code
	switch inputs := e.Function.Inputs; {
	case inputs == nil, e.Self != nil && len(inputs.Properties) == 1: // That one is the resource itself.
	case e.Function.MultiArgumentInputs && e.Self == nil:
		for _, property := range inputs.Properties {
			args = append(args, atom("undefined"))
			if i := slices.IndexFunc(e.Args, func(item ir.Item) bool { return item.Name == property.Name }); i >= 0 {
				args[len(args)-1] = f.argument(e.Args[i])
			}
		}
	default:
		args = append(args, f.fields(e.Args, f.argument))
	}
	if e.Self != nil {
		result := method(f.expression(e.Self), f.sdks.Method(e.Method), args...)
		if e.Function.ReturnTypePlain {
			return call(f.pulumi("output"), result)
		}
		return result
	}
	symbol := f.sdks.Function(e.Function)
	if e.T.Is(ir.KindOutput) {
		symbol.Name += "Output"
	}
	return call(f.qualified(symbol), append(args, f.options(e.Options)...)...)
}

func (f function) hook(e *ir.NewHook) code {
	inner := f.nested()
	name := inner.declare(e.Args, e.Command)
	if name != "" {
		name += ": any" // Its inputs and outputs have no type in PCL.
	}
	run := inner.call(f.helper("runCommand"), e.Command)
	if e.OnError { // The operation is tried again if the command succeeds.
		return call("new "+f.pulumi("ErrorHook"), f.expression(e.Name), arrow(name, call(f.helper("can"), arrow("", run))))
	}
	args := []code{f.expression(e.Name), arrow(name, run)}
	if settings := e.Settings(); settings != nil {
		args = append(args, f.fields(settings, f.plain))
	}
	return call("new "+f.pulumi("ResourceHook"), args...)
}
