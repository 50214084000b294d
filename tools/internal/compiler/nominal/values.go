package nominal

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

// Value returns code of whichever type holds the value best.
func (b *Block) Value(e ir.Expr) Code { return b.As(e, nil) }

// Typed returns code that fits the type that TypeOf gives.
func (b *Block) Typed(e ir.Expr) Code { return b.As(e, b.TypeOf(e.Type())) }

// Exact is As for a place where the language infers a type from the code.
func (b *Block) Exact(e ir.Expr, want *Type) Code { return b.Exactly(b.As(e, want), want) }

// As returns code that fits a type. For a Dynamic one, an output stays an output.
func (b *Block) As(e ir.Expr, want *Type) Code {
	if want.Is(Input) {
		return b.input(e, want.Elem())
	}
	switch e := e.(type) {
	case *ir.Let:
		if ir.Reads(e.Var, e.Body) {
			b.Bind(e.Var, b.Define(b.NewName(e.Var.Name), b.Value(e.Value)))
		}
		return b.As(e.Body, want)
	case *ir.Conditional:
		return b.conditional(e, want)
	}
	if want.Is(Output) && !e.Type().Is(ir.KindOutput, ir.KindNever) {
		return b.Coerce(b.ToOutput(b, b.input(e, want.Elem()), want.Elem()), want)
	}
	if member := want.MemberFor(e.Type()); member != nil {
		return b.Coerce(b.As(e, member), want)
	}
	return b.Coerce(b.expression(e, want), want)
}

// expression may give another type than the one that is wanted.
func (b *Block) expression(e ir.Expr, want *Type) Code {
	switch e := e.(type) {
	case *ir.Var:
		return b.variables[e]
	case *ir.Literal:
		return b.literal(e, want)
	case *ir.Argument:
		_, args := b.ComponentClass(b.Component)
		return Atom(b.TypeOf(e.T), "args."+b.FieldNames(args)[e.Name])
	case *ir.Collection:
		return b.collection(e, want)
	case *ir.For:
		return b.loop(e, want, "")
	case *ir.Template:
		return b.Template(b, e.Parts)
	case *ir.Operation:
		return b.operation(e)
	case *ir.Member:
		return b.member(e, false)
	case *ir.Index:
		if e.Of.Type().Is(ir.KindList) {
			return b.Index(b, b.Sequence(e.Of), b.As(e.Key, IntType))
		}
		return b.Index(b, b.Sequence(e.Of), b.As(e.Key, StringType))
	case *ir.Convert:
		return b.conversion(e, want)
	case *ir.Try:
		var alternatives []Code
		for _, alternative := range e.Alternatives {
			alternatives = append(alternatives, b.Thunk(alternative, b.TypeOf(e.T)))
		}
		return b.Helper(b.TypeOf(e.T), "attempt", alternatives...)
	case *ir.Call:
		return b.builtin(e, want)
	case *ir.Apply:
		return b.apply(e, want)
	case *ir.Known:
		value := b.result(e.Value, want)
		return b.ToOutput(b, value, value.Type)
	case *ir.All:
		return b.all(e)
	case *ir.Invoke:
		return b.Invoke(b, e)
	case *ir.New:
		return b.New(b, e)
	case *ir.NewHook:
		return b.Hook(b, e)
	}
	panic(fmt.Sprintf("the compiler has a bug: there is no code for a %T", e))
}

// Sequence returns code for a list or a map, of whichever kind it is.
func (b *Block) Sequence(e ir.Expr) Code {
	code := b.Value(e)
	if !code.Type.IsList() && !code.Type.IsMap() {
		code = b.Coerce(code, b.TypeOf(e.Type()))
	}
	return b.Exactly(code, code.Type)
}

func (b *Block) member(e *ir.Member, isRequired bool) Code {
	of := b.Typed(e.Of)
	of = b.Exactly(of, of.Type)
	switch t := e.Of.Type(); {
	case t.Is(ir.KindRecord):
		return Atom(b.TypeOf(e.T), of.At(Primary), "."+b.FieldNames(b.TypeOf(t))[e.Name])
	case t.Component != nil && e.Name != "urn":
		return Atom(b.TypeOf(e.T), of.At(Primary), "."+b.OutputNames(t.Component)[e.Name])
	}
	return b.Member(b, of, e, isRequired)
}

func (b *Block) literal(e *ir.Literal, want *Type) Code {
	if member := e.EnumMember(); member != nil && (want == nil || want.IsFor(ir.KindEnum)) {
		return Atom(b.TypeOf(e.T), b.Spell(b.TypeOf(e.T))+"."+b.SDKs.EnumValue(e.T.Enum, member))
	}
	switch value := e.Value.(type) {
	case string:
		return b.Quote(value)
	case bool:
		code := Atom(BoolType, strconv.FormatBool(value))
		code.IsUnboxed = true
		return code
	case *big.Float:
		if e.T.Is(ir.KindNumber) {
			return numberAs(value, DoubleType)
		}
		return numberAs(value, narrowest(value))
	}
	if want == nil {
		want = b.TypeOf(e.T)
	}
	return b.Null(want.OrNull(true))
}

func narrowest(number *big.Float) *Type {
	switch _, accuracy := number.Int64(); {
	case accuracy != big.Exact:
		return DoubleType
	case !ir.FitsInt32(number):
		return LongType
	}
	return IntType
}

func numberAs(number *big.Float, t *Type) Code {
	text := number.Text('f', 0)
	if float, _ := number.Float64(); t.Is(Double) {
		if text = strconv.FormatFloat(float, 'f', -1, 64); !strings.Contains(text, ".") {
			text += ".0"
		}
	} else if t.Is(Long) {
		text += "L"
	}
	code := Atom(t, text)
	code.number, code.IsUnboxed, code.IsCount = number, true, !t.Is(Double) && number.Sign() >= 0
	if number.Sign() < 0 {
		code.Precedence = Unary
	}
	return code
}

func (b *Block) collection(e *ir.Collection, want *Type) Code {
	hasFields := e.T.Is(ir.KindRecord, ir.KindObject)
	switch {
	case hasFields && want.Is(Class) && (want.Of == nil || want.Of.Equal(e.T)):
		return b.Fields(b, e.Items, want.OrNull(false))
	case e.T.Is(ir.KindObject):
		return b.Fields(b, e.Items, b.Declared(e.T.Object.InputShape, AsInput))
	case hasFields && !want.Is(Dynamic, JSON, Union) && !want.IsMap():
		return b.Fields(b, e.Items, b.TypeOf(e.T))
	}
	t := b.container(e, want)
	if want == nil && len(e.Items) > 0 && !slices.ContainsFunc(e.Items, isNoSmallLiteral) {
		t = Of(t.Form, IntType)
	}
	entries := make([]Entry, len(e.Items))
	for i, item := range e.Items {
		name, isLiteral := item.KeyText()
		entries[i] = Entry{Comments: b.Syntax.Comments(item.Comments), IsKeyLiteral: isLiteral}
		hint := b.hint + "Item"
		if isLiteral {
			entries[i].Key, hint = new(b.Quote(name)), name
		} else if item.Key != nil {
			entries[i].Key = new(b.As(item.Key, StringType))
		}
		restore := b.About(hint)
		entries[i].Value = b.element(item.Value, t.Elem())
		restore()
	}
	return b.Collection(b, t, entries)
}

func isNoSmallLiteral(item ir.Item) bool {
	literal, isLiteral := item.Value.(*ir.Literal)
	return !isLiteral || !literal.T.Is(ir.KindInt) || !narrowest(literal.Value.(*big.Float)).Is(Int)
}

// container returns the list or the map in which to build a value.
func (b *Block) container(e ir.Expr, want *Type) *Type {
	value := e.Type()
	form, fits := Map, want.IsMap()
	if value.Is(ir.KindList) {
		form, fits = List, want.IsList()
	}
	switch {
	case fits && want.Is(InputList, InputMap):
		return want
	case fits:
		return Of(form, want.Elem())
	case want.Is(Dynamic, JSON, Union) && (value.Elem == nil || !value.Elem.Is(ir.KindString, ir.KindBool, ir.KindNumber) || holdsOutputs(e)):
		return Of(form, DynamicType)
	}
	return b.TypeOf(value)
}
