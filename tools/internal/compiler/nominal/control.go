package nominal

import (
	"fmt"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

func (b *Block) conditional(e *ir.Conditional, want *Type) Code {
	if code, isShort := b.configOrDefault(e); isShort {
		return b.Coerce(code, want)
	}
	condition := b.As(e.If, BoolType)
	switch {
	case want == nil && !e.T.IsPrimitive():
		want = b.TypeOf(e.T)
	case want.Is(Dynamic) && e.T.Is(ir.KindOutput):
		want = Of(Output, DynamicType)
	case want != nil:
		want = withOneForm(want)
	}
	first, second := b.Inner(), b.Inner()
	tested := testedBy(e)
	wasTested := b.isTested[tested]
	b.isTested[tested] = tested != nil
	then := first.As(e.Then, want)
	b.isTested[tested] = wasTested
	otherwise := second.As(e.Else, want)

	t := want
	if (want == nil || want.Is(Dynamic)) && b.Same(then.Type, otherwise.Type) && !then.IsLoose && !otherwise.IsLoose {
		t = then.Type.OrNull(then.Type.IsNullable || otherwise.Type.IsNullable)
	} else if want == nil {
		t = b.TypeOf(e.T)
		then, otherwise = first.Coerce(then, t), second.Coerce(otherwise, t)
	} else if !t.Is(Dynamic) {
		t = t.OrNull(then.Type.IsNullable || otherwise.Type.IsNullable)
	}
	return b.Choose(t, condition, first, then, second, otherwise)
}

// withOneForm is for a type that two values must have alike.
func withOneForm(t *Type) *Type {
	single := *t
	if t.TakesMutable {
		single.Form, single.TakesMutable = map[Form]Form{ImmutableList: List, ImmutableMap: Map}[t.Form], false
	} else if t.Is(Output) {
		single.Args = []*Type{withOneForm(t.Elem())}
	}
	return &single
}

// testedBy returns what is no null in a conditional's first result, or nil.
func testedBy(e *ir.Conditional) ir.Expr {
	if given := ir.AsCall(e.If, ir.IsGiven); given != nil {
		return given.Args[0]
	}
	if v := e.NotNull(); v != nil {
		return v
	}
	return nil
}

// Choose writes a conditional, as a statement if one of its results needs any. Each result has an inner block.
func (b *Block) Choose(t *Type, condition Code, first *Block, then Code, second *Block, otherwise Code) Code {
	if len(first.lines)+len(second.lines) == 0 {
		if !then.IsNull || otherwise.IsNull {
			then = b.Exactly(then, t)
		}
		if !otherwise.IsNull {
			otherwise = b.Exactly(otherwise, t)
		}
		return ternary(t, condition, then, otherwise)
	}
	name := b.NewName(b.hint)
	b.Line(b.Spell(t) + " " + name)
	first.Line(name+" = ", then.Doc)
	second.Line(name+" = ", otherwise.Doc)
	b.Nest(source.Cat(If(condition), first.braces(), b.Syntax.BeforeBrace, "else"), second)
	return Variable(name, t)
}

// If returns the head of that statement.
func If(condition Code) source.Doc { return source.Cat("if ", Arguments(condition.Doc)) }

// loop fills a new variable, whose name may be left to it.
func (b *Block) loop(e *ir.For, want *Type, name string) Code {
	t := b.container(e, want)
	elem := t.Elem()
	if e.Groups {
		t = b.TypeOf(e.T)
		elem = t.Elem().Elem()
	}
	if name == "" {
		name = b.NewName(b.hint)
	}
	filled, inner := Variable(name, t), b.Inner()
	head := b.loopHead(e, inner)
	b.Line(b.Empty(name, t))

	adding := inner
	var condition Code
	if inner.hint = "item"; e.If != nil {
		condition = inner.As(e.If, BoolType)
		adding = inner.Inner()
	}
	switch {
	case e.NewKey == nil:
		adding.Line(b.Method(nil, filled, "add", adding.element(e.Result, elem)).Doc)
	case e.Groups:
		adding.Line(b.Helper(nil, "group", filled, adding.As(e.NewKey, StringType), adding.element(e.Result, elem)).Doc)
	default:
		adding.Line(b.Put(adding, filled, adding.As(e.NewKey, StringType), adding.element(e.Result, elem), e.NewKey != ir.Expr(e.Key)).Doc)
	}
	if e.If != nil {
		inner.Nest(If(condition), adding)
	}
	b.Nest(head, inner)
	return filled
}

// element returns code for one of a list or a map.
func (b *Block) element(e ir.Expr, t *Type) Code {
	code := b.As(e, t)
	// C# would take a list for its elements, and finds no single conversion for an object.
	if t.Is(Input) && b.Syntax.SDKList == ImmutableList && (t.Elem().Is(Dynamic, ImmutableList, ImmutableMap) || code.IsNull) {
		return b.Cast(t, b.Spell(t), code)
	}
	return code
}

// loopHead returns the start of the statement, and names the key and the value in its block.
func (b *Block) loopHead(e *ir.For, inner *Block) source.Doc {
	defer b.About(b.hint + "Source")()
	over, isList := b.Sequence(e.Over), e.Over.Type().Is(ir.KindList)
	reads := func(v *ir.Var) bool { return ir.Reads(v, e.If, e.NewKey, e.Result) }
	head := func(v *ir.Var, t *Type, values Code) source.Doc {
		variable := Variable(inner.NewName(v.Name), t)
		variable.IsCount = v == e.Key && isList || ir.AsCall(e.Over, ir.Count) != nil
		b.Bind(v, variable)
		return source.Cat(fmt.Sprintf(b.Syntax.ForEach, variable.variable), values.Doc, ")")
	}
	if isList && !reads(e.Key) {
		return head(e.Value, over.Type.Elem(), over)
	}
	if reads(e.Value) {
		over = b.Simple(over)
	}
	var doc source.Doc
	if isList {
		doc = head(e.Key, IntType, b.Helper(nil, "upTo", b.Size(over)))
	} else {
		doc = head(e.Key, StringType, b.Helper(nil, "sortedKeys", over))
	}
	if reads(e.Value) {
		b.Bind(e.Value, inner.Define(inner.NewName(e.Value.Name), b.Index(inner, over, b.variables[e.Key])))
	}
	return doc
}
