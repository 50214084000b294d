package golang

import (
	"fmt"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

// input returns code for a value that was fitted to a slot.
func (f *function) input(e ir.Expr, slot ir.Slot) string {
	if !slot.HasInputs() {
		if t := slot.Type(); isPointer(t) && !e.Type().HoldsNull() {
			return f.call(f.helper("ptr"), e)
		}
		return f.expression(e)
	}
	switch e := e.(type) {
	case *ir.Literal:
		if e.Value == nil && slot.Type().Is(ir.KindAny) {
			return f.pulumi("Any") + "(nil)"
		} else if e.Value == nil {
			return "nil"
		}
	case *ir.Let:
		f.let(e)
		return f.input(e.Body, slot)
	case *ir.Conditional:
		if e.IsFitted {
			return f.spill(&slot, e)
		}
	case *ir.For:
		if e.IsFitted {
			return f.spill(&slot, e)
		}
	case *ir.Collection:
		if e.IsFitted {
			return f.inputCollection(e, slot)
		}
	}
	if e.Type().Is(ir.KindOutput) {
		return f.anyOutput(e)
	}
	return f.plainInput(e, slot)
}

// plainInput makes an input of a value without outputs.
func (f *function) plainInput(e ir.Expr, slot ir.Slot) string {
	t := e.Type()
	stem, inner, depth := f.stem(t)
	switch {
	case t.IsPrimitive():
		return f.call(f.qualified(stem), e)
	case t.Is(ir.KindEnum, ir.KindAsset, ir.KindArchive) && !slot.Type().Is(ir.KindAny), t.Is(ir.KindResource) && t.Resource != nil:
		return f.expression(e)
	case slot.Type().Is(ir.KindAny):
		return f.call(f.pulumi("Any"), e)
	case t.Is(ir.KindOptional) && t.Elem.IsPrimitive():
		return f.call(f.qualified(stem)+"FromPtr", e)
	case t.Is(ir.KindList, ir.KindMap) && inner.IsPrimitive() && depth <= maxCoreDepth:
		return f.call(f.pulumi("To"+stem.Name), e)
	}
	return f.known(e)
}

// collectionType returns the type of a list or a map that is filled for a slot.
func (f *function) collectionType(slot ir.Slot, t *ir.Type) string {
	if !slot.TakesOutput {
		return f.slotType(slot)
	}
	stem, _, _ := f.stem(t)
	return f.qualified(stem)
}

// elementType returns that of the elements of collectionType.
func (f *function) elementType(slot ir.Slot) string {
	if elem := slot.Elem(); !slot.TakesOutput || !elem.Type().Is(ir.KindEnum) {
		return f.slotType(elem)
	}
	return f.goType(slot.Elem().Type())
}

func (f *function) inputCollection(e *ir.Collection, slot ir.Slot) string {
	if !e.T.Is(ir.KindObject) {
		return f.composite(f.collectionType(slot, e.T), e.Items, func(ir.Item) string { return "" }, func(item ir.Item) string {
			return f.input(item.Value, slot.Elem())
		})
	}
	name := f.goType(e.T) + "Args"
	if slot.IsOptional && !slot.TakesOutput && !slot.Type().Is(ir.KindAny) {
		name = "&" + name
	}
	return f.arguments(name, nil, e.Items)
}

// arguments writes a struct of inputs. resource is set if they are a resource's own.
func (f *function) arguments(goType string, resource *schema.Resource, items []ir.Item) string {
	return f.composite(goType, items,
		func(item ir.Item) string { return f.sdks.Field(resource, item.Property) },
		func(item ir.Item) string { return f.input(item.Value, item.Slot) })
}

// inputMap writes the items of a map that fits AnySlot.
func (f *function) inputMap(items []ir.Item) string {
	return f.composite(f.pulumi("Map"), items,
		func(item ir.Item) string { return quote(item.Name, false) },
		func(item ir.Item) string { return f.input(item.Value, ir.AnySlot) })
}

var stringSlot = ir.Slot{Schema: schema.StringType, TakesOutput: true}

// idInput takes a value that fits stringSlot.
func (f *function) idInput(e ir.Expr) string {
	switch id := f.pulumi("ID"); {
	case identityOf(e) == "ID()":
		return f.anyOutput(e)
	case e.Type().Is(ir.KindOutput):
		return fmt.Sprintf("%s.ApplyT(func(id string) %s { return %[2]s(id) }).(%[2]sOutput)", f.expression(e), id)
	default:
		return f.call(id, e)
	}
}

func (f *function) invoke(e *ir.Invoke) string {
	if e.Self != nil {
		return f.method(e)
	}
	symbol := f.sdks.Function(e.Function)
	inputs, structName := e.Function.Inputs, "&"+f.qualified(symbol)+"Args"
	if e.T.Is(ir.KindOutput) {
		symbol.Name += "Output"
		if structName = f.qualified(symbol) + "Args"; inputs != nil {
			inputs = inputs.InputShape
		}
	}
	args := []string{"ctx"}
	switch {
	case inputs == nil:
	case e.Function.MultiArgumentInputs:
		args = append(args, f.positional(inputs.Properties, e.Args)...)
	default:
		args = append(args, f.arguments(structName, nil, e.Args))
	}
	call := fmt.Sprintf("%s(%s)", f.qualified(symbol), strings.Join(append(args, f.options(e.Options, "InvokeOption")...), ", "))
	switch {
	case e.T.Is(ir.KindOutput):
		return call
	case e.Function.ReturnType == nil:
		return fmt.Sprintf("%s[any](nil, %s)", f.helper("must"), call)
	case e.T.Is(ir.KindObject):
		return "(*" + f.fallible(call) + ")"
	}
	return f.fallible(call)
}

func (f *function) positional(properties []*schema.Property, items []ir.Item) (args []string) {
	for _, property := range properties {
		arg := "nil"
		for _, item := range items {
			if item.Property == property {
				arg = f.input(item.Value, item.Slot)
			}
		}
		args = append(args, arg)
	}
	return args
}

func (f *function) method(e *ir.Invoke) string {
	name, args := f.sdks.Method(e.Method), "ctx"
	if inputs := e.Function.Inputs; inputs != nil && len(inputs.Properties) > 1 { // One is the resource itself.
		args += ", " + f.arguments("&"+f.qualified(f.symbol(e.Self.Type()))+name+"Args", nil, e.Args)
	}
	call := fmt.Sprintf("%s.%s(%s)", f.operand(e.Self, primary), name, args)
	if e.Function.ReturnType == nil {
		return fmt.Sprintf("%s[any](nil, %s)", f.helper("must"), call)
	}
	defer f.about(e.Method.Name + "Result")()
	return f.fallible(call)
}
