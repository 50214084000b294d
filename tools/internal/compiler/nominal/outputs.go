package nominal

import (
	"fmt"
	"slices"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

// input returns code for a value that was fitted to a slot, which takes a type or an output of it.
func (b *Block) input(e ir.Expr, of *Type) Code {
	holdsNull := e.Type().Resolved().HoldsNull()
	if holdsNull && of.TakesMutable { // C# converts only the immutable kind of null.
		of = Of(of.Form, of.Args...)
	}
	switch {
	case of.Is(Dynamic):
		return b.As(e, DynamicType)
	case mayBeOutput(e):
		known := of.OrNull(holdsNull && !b.IsValueType(of))
		known.StandsForNull = holdsNull && b.IsValueType(of)
		return b.As(e, Of(Output, known))
	case !holdsOutputs(e):
		return b.As(e, of.OrNull(holdsNull))
	}
	whole, gathering := of, DynamicType
	if member := of.MemberFor(e.Type()); member != nil {
		whole = member
	}
	if whole.IsList() || whole.IsMap() {
		gathering = b.Gathering(whole)
	}
	return b.Gathered(b, b.As(e, gathering), of)
}

func mayBeOutput(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Let:
		return mayBeOutput(e.Body)
	case *ir.Conditional:
		return mayBeOutput(e.Then) || mayBeOutput(e.Else)
	}
	return e.Type().Is(ir.KindOutput)
}

// holdsOutputs looks into what was fitted to a slot, whose type does not tell. An object's are its class's business.
func holdsOutputs(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Let:
		return holdsOutputs(e.Body)
	case *ir.Conditional:
		return holdsOutputs(e.Then) || holdsOutputs(e.Else)
	case *ir.For:
		return holdsOutputs(e.Result)
	case *ir.Collection:
		return !e.T.Is(ir.KindObject) && slices.ContainsFunc(e.Items, func(item ir.Item) bool { return holdsOutputs(item.Value) })
	}
	return e.Type().HasOutputs()
}

// PlainMember returns the member of a union that a value without outputs is, and otherwise the type itself.
func PlainMember(t *Type, value ir.Expr) *Type {
	if member := t.MemberFor(value.Type()); member != nil && !holdsOutputs(value) {
		return member
	}
	return t
}

// resultType returns the one for an output's value, given the one that is wanted of the output.
func resultType(want *Type) *Type {
	switch {
	case want.Is(Output):
		return want.Elem()
	case want.Is(Dynamic):
		return want
	}
	return nil
}

// result returns code for the value of an output of which a type is wanted.
func (b *Block) result(value ir.Expr, want *Type) Code {
	return b.asResult(b.As(value, resultType(want)), want)
}

func (b *Block) asResult(value Code, want *Type) Code {
	if want.Is(Output) {
		return b.Exactly(value, want.Elem())
	}
	return b.Exactly(value, value.Type)
}

// Then returns the output of what write makes of another's value.
func (b *Block) Then(output Code, wish string, write func(inner *Block, value Code) Code) Code {
	inner := b.Inner()
	parameter := Variable(inner.NewName(wish), output.Type.Elem())
	result := write(inner, parameter)
	switch {
	case result.variable == parameter.variable && len(inner.lines) == 0:
		return output
	case result.Type.Is(Output):
		return b.Method(result.Type, output, "apply", inner.Lambda(parameter.variable, result))
	}
	return b.Method(Of(Output, result.Type), output, b.Syntax.ApplyValue, inner.Lambda(parameter.variable, result))
}

func (b *Block) apply(e *ir.Apply, want *Type) Code {
	if parts := e.AsTemplate(); parts != nil {
		return b.Format(b, parts)
	}
	body := func(inner *Block) Code {
		if !e.Body.Type().Is(ir.KindOutput) {
			return inner.result(e.Body, want)
		}
		if !want.Is(Output, Dynamic) {
			want = nil
		}
		result := inner.As(e.Body, want)
		return b.Exactly(result, result.Type)
	}
	var outputs []Code
	for _, wait := range e.Waits {
		output := b.Value(wait.Output)
		outputs = append(outputs, b.Exactly(output, output.Type))
	}
	if only := e.Waits[0].Var; len(outputs) == 1 {
		return b.Then(outputs[0], only.Name, func(inner *Block, value Code) Code {
			defer b.Bind(only, value)()
			return body(inner)
		})
	}
	tuple, paths := b.together(outputs)
	return b.Then(tuple, "values", func(inner *Block, values Code) Code {
		for i, wait := range e.Waits {
			if ir.Reads(wait.Var, e.Body) {
				defer b.Bind(wait.Var, inner.Define(inner.NewName(wait.Var.Name), Atom(outputs[i].Type.Elem(), values.Doc, paths[i])))()
			}
		}
		return body(inner)
	})
}

// maxTuple is how many outputs the core SDKs join at once.
const maxTuple = 8

// together returns one output for several, and the way from its value to each of theirs.
func (b *Block) together(outputs []Code) (tuple Code, paths []string) {
	if len(outputs) == 1 {
		return outputs[0], []string{""}
	}
	var groups []Code
	for group := range slices.Chunk(outputs, (len(outputs)+maxTuple-1)/maxTuple) {
		joined, inner := b.together(group)
		groups = append(groups, joined)
		for _, path := range inner {
			paths = append(paths, fmt.Sprintf(b.Syntax.TupleItem, len(groups))+path)
		}
	}
	return b.Static(Of(Output, DynamicType), b.Core("Output"), "tuple", groups...), paths
}

func (b *Block) all(e *ir.All) Code {
	defer b.About(b.hint + "Outputs")()
	t := b.TypeOf(e.Outputs.Type())
	outputs, elem := b.Exact(e.Outputs, t), t.Elem().Elem()
	if t.Is(Map) {
		return b.Helper(Of(Output, Of(Map, elem)), "allValues", outputs)
	}
	return b.Static(Of(Output, Of(b.Syntax.SDKList, elem)), b.Core("Output"), "all", outputs)
}
