package ir

import (
	"fmt"
	"math"
	"math/big"
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// These find the shapes that languages have a shorter way to write.

// AsTemplate returns the parts of a template that takes its outputs as they are, with the outputs in place of their values.
func (e *Apply) AsTemplate() (parts []Expr) {
	template, isTemplate := e.Body.(*Template)
	if !isTemplate {
		return nil
	}
	unused := slices.Clone(e.Waits)
	for _, part := range template.Parts {
		isPart := func(wait Wait) bool { return Expr(wait.Var) == part }
		if i := slices.IndexFunc(e.Waits, isPart); i >= 0 {
			part, unused = e.Waits[i].Output, slices.DeleteFunc(unused, isPart)
		} else if !cannotFail(part) || slices.ContainsFunc(e.Waits, func(wait Wait) bool { return Reads(wait.Var, part) }) {
			return nil
		}
		parts = append(parts, part)
	}
	if len(unused) > 0 {
		return nil
	}
	return parts
}

func cannotFail(e Expr) bool {
	switch e := e.(type) {
	case *Var, *Argument, *Literal:
		return true
	case *Member:
		return cannotFail(e.Of)
	case *Convert:
		return e.From.Type().IsPrimitive() && e.T.Is(KindString) && cannotFail(e.From)
	case *Call:
		return len(e.Args) == 0
	}
	return false
}

// AsMembers returns the members that are read in turn from one output, if that is all the Apply does.
func (e *Apply) AsMembers() (members []*Member) {
	body := e.Body
	for member, isMember := body.(*Member); isMember && member.Of.Type().Is(KindObject); member, isMember = body.(*Member) {
		members, body = slices.Insert(members, 0, member), member.Of
	}
	if len(e.Waits) != 1 || body != Expr(e.Waits[0].Var) {
		return nil
	}
	return members
}

// AsCall returns an expression as a call of a builtin, or nil.
func AsCall(e Expr, function Builtin) *Call {
	if call, isCall := e.(*Call); isCall && call.Function == function {
		return call
	}
	return nil
}

// IsNull reports whether an expression is that literal.
func IsNull(e Expr) bool {
	value, isLiteral := e.(*Literal)
	return isLiteral && value.Value == nil
}

// FitsInt32 reports whether a literal's number is in the range that the schema gives an integer.
func FitsInt32(number *big.Float) bool {
	return number.Cmp(big.NewFloat(math.MinInt32)) >= 0 && number.Cmp(big.NewFloat(math.MaxInt32)) <= 0
}

// Unconverted looks through a conversion that changes no value.
func Unconverted(e Expr) Expr {
	if convert, isConvert := e.(*Convert); isConvert && convert.From.Type().Required().Equal(convert.T.Required()) {
		return Unconverted(convert.From)
	}
	return e
}

// AsConfig returns the read of a key that the conditional gives if the key is set, or nil.
func (e *Conditional) AsConfig() *Call {
	if AsCall(e.If, HasConfig) == nil {
		return nil
	}
	return AsCall(Unconverted(e.Then), Config)
}

// NotNull returns the variable that is not null in the first result, or nil.
func (e *Conditional) NotNull() *Var {
	if test, isOperation := e.If.(*Operation); isOperation && test.Operator == "!=" && IsNull(test.Operands[1]) {
		v, _ := test.Operands[0].(*Var)
		return v
	}
	return nil
}

// AsSecretConfig returns the read of a primitive that a call of Secret takes, or nil.
func (e *Call) AsSecretConfig() *Call {
	if known, isKnown := e.Args[0].(*Known); isKnown && known.Value.Type().IsPrimitive() {
		return AsCall(known.Value, Config)
	}
	return nil
}

// KeepsKeys reports whether a loop makes a map with all the keys of another.
func (e *For) KeepsKeys() bool {
	return e.NewKey == Expr(e.Key) && e.If == nil && !e.Groups
}

// Chain returns the operations down the left side, from the innermost, as long as joins takes them. This one is the last.
func (e *Operation) Chain(joins func(*Operation) bool) (chain []*Operation) {
	for link, isOperation := e, true; isOperation && len(link.Operands) == 2 && (link == e || joins(link)); link, isOperation = link.Operands[0].(*Operation) {
		chain = append(chain, link)
	}
	slices.Reverse(chain)
	return chain
}

// EnumMember returns the one that a literal stands for, or nil.
func (e *Literal) EnumMember() *schema.Enum {
	if e.T.Is(KindEnum) {
		for _, member := range e.T.Enum.Elements {
			if fmt.Sprint(member.Value) == fmt.Sprint(e.Value) {
				return member
			}
		}
	}
	return nil
}

// Hides returns the variable that holds the output, if a body reads only its value and so may give that the same name.
func (w Wait) Hides(body Expr) *Var {
	if output, isVar := w.Output.(*Var); isVar && Reads(w.Var, body) && !Reads(output, body) {
		return output
	}
	return nil
}

// ConstantDefault returns an input's if it can be computed before the component's body, and otherwise nil.
func (c *Component) ConstantDefault(input Item) Expr {
	for _, statement := range c.Body {
		choice, isChoice := statement.Value.(*Conditional)
		if !isChoice || AsCall(choice.If, IsGiven) == nil || AsCall(choice.If, IsGiven).Args[0] != input.Value {
			continue
		}
		for e := range Walk(choice.Else) {
			switch e.(type) {
			case *Literal, *Collection, *Convert, *Known:
			default:
				return nil
			}
		}
		return choice.Else
	}
	return nil
}
