package nominal

import (
	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

// conversion goes straight to the wanted type where that loses no step, since an SDK may lack the class of the one between.
func (b *Block) conversion(e *ir.Convert, want *Type) Code {
	from, to := e.From.Type(), e.T
	switch {
	case from.Is(ir.KindOptional) && from.Elem.Equal(to):
		var value Code
		if member, isMember := e.From.(*ir.Member); isMember {
			value = b.member(member, true)
		} else {
			value = b.Value(e.From)
		}
		if value.Type.IsNullable || value.Type.Is(Optional) {
			return b.Required(b, value, b.isTested[e.From])
		}
		return value
	case to.Is(ir.KindOptional) && to.Elem.Equal(from):
	case to.Is(ir.KindAny) && want == nil:
		want = DynamicType
	case to.Is(ir.KindAny):
	case want == nil || !isFormOf(want, to.Required()):
		want = b.TypeOf(to)
	}
	return b.As(e.From, want)
}

// isFormOf reports whether converting to a type of the language's converts to one of PCL's too.
func isFormOf(t *Type, of *ir.Type) bool {
	if of.IsPrimitive() {
		return t.Form == sdkForms[of.Kind] || t.Is(Long) && of.Is(ir.KindInt)
	}
	return t.Has(func(t *Type) bool { return t.Role != AsOutput }) || !t.Has(func(t *Type) bool { return t.Is(Dynamic, Union, JSON) })
}

var primitiveHelpers = map[Form]string{Bool: "asBool", Int: "asInt", Long: "asLong", Double: "asNumber", String: "asString"}

// Coerce returns code that fits a type, which may be nil. It converts as PCL does, and the code fails where PCL would.
func (b *Block) Coerce(value Code, to *Type) Code {
	from := value.Type
	switch {
	case to == nil:
		return value
	case value.IsNull && to.IsPrimitive() && !to.IsNullable:
		return b.Helper(to, primitiveHelpers[to.Form], b.Null(DynamicType))
	case value.IsNull:
		return b.Null(to.OrNull(true))
	case b.Same(from, to), to.IsNullable && b.Same(from, to.OrNull(false)), isSubclass(from, to):
		return value
	case from.Is(Output) && to.Is(Dynamic) && (isSendable(from) || from.Elem().Is(Optional) && isSendable(from.Elem().Elem())):
		return value
	case from.Is(Output) && to.Is(Dynamic, Output):
		return b.Then(value, "value", func(inner *Block, known Code) Code { return inner.asResult(inner.Coerce(known, resultType(to)), to) })
	case from.Is(Optional), from.IsNullable && to.StandsForNull:
		return b.Convert(b, value, to)
	case to.Is(Dynamic) && isSendable(from):
		return value
	case to.Is(Dynamic) && from.Is(Long) && !from.IsNullable:
		if value.number != nil {
			return numberAs(value.number, DoubleType)
		}
		return b.Unboxed(DoubleType, value)
	case to.Is(Dynamic):
		return b.Helper(DynamicType, "untyped", value)
	case from.IsNullable && !to.IsNullable && !from.Is(Dynamic):
		return b.Coerce(b.Required(b, value, false), to)
	case to.IsPrimitive() && (from.IsPrimitive() && !from.IsNullable || from.Is(Dynamic) && !to.IsNullable):
		return b.primitive(value, to.OrNull(false))
	}
	return b.Convert(b, value, to)
}

func (b *Block) primitive(value Code, to *Type) Code {
	switch from := value.Type; {
	case value.number != nil && to.Is(Int, Long, Double) && narrowest(value.number).Form <= to.Form:
		return numberAs(value.number, to)
	case from.Is(Int, Long) && to.Is(Long, Double):
		code := b.Unboxed(to, value)
		code.IsCount = value.IsCount && to.Is(Long)
		return code
	}
	code := b.Helper(to, primitiveHelpers[to.Form], value)
	code.IsUnboxed = true
	return code
}

func isSubclass(t, of *Type) bool {
	if t.IsFor(ir.KindResource) && of.IsFor(ir.KindResource) {
		return of.Of.IsBaseOf(t.Of)
	}
	return t.IsFor(ir.KindArchive) && of.IsFor(ir.KindAsset)
}
