package lower

import (
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

// These serve a target whose SDKs leave some calls to the core SDK. They have no class for an object that only such a call uses.

var untypedResult = ir.OutputOf(ir.MapOf(ir.Any))

func withoutObjects(t *ir.Type) *ir.Type {
	if t.Holds(ir.KindObject) {
		return ir.Any
	}
	return t
}

// byToken makes a call give the engine's answer, and returns its result.
func (l *lowerer) byToken(invoke *ir.Invoke) ir.Expr {
	invoke.IsByToken, invoke.T = true, untypedResult
	returned := invoke.Function.ReturnType
	if returned == nil {
		return invoke
	}
	if object, isObject := returned.(*schema.ObjectType); isObject {
		result := &ir.Type{Kind: ir.KindRecord, Name: "result"}
		for _, field := range ir.TypeOf(object).AllFields() {
			result.Fields = append(result.Fields, ir.Field{Name: field.Name, Type: withoutObjects(field.Type), MayBeMissing: field.Type.HoldsNull()})
		}
		return l.convert(invoke, ir.OutputOf(result))
	}
	// Any other result is the only value in the answer, under a key of the provider's choice.
	w := l.newWaits()
	answer := w.known(invoke)
	values := newLoop(answer, "key", "value")
	return w.then(l.convert(l.index(giving(values, values.Value), integer(0)), withoutObjects(ir.TypeOf(returned))))
}

// untypedProperties returns copies in which any that holds an object takes every value.
func untypedProperties(properties []*schema.Property) (copies []*schema.Property) {
	for _, property := range properties {
		copied := *property
		if ir.TypeOf(property.Type).Holds(ir.KindObject) {
			copied.Type = &schema.InputType{ElementType: schema.AnyType}
		}
		copies = append(copies, &copied)
	}
	return copies
}
