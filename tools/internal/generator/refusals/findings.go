package refusals

import (
	"math"
	"math/big"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/zclconf/go-cty/cty"
)

// Elsewhere is the advice for a form that a language has no way to write.
const Elsewhere = "Generate the program in go, nodejs or python."

// Findings gathers the faults of a generator that writes PCL as it stands, in a language with ints.
type Findings struct {
	faults []Fault
	// ints says which locals are ints in the code, whatever they are in PCL.
	ints map[pcl.Node]bool
}

// Refuse records an error.
func (f *Findings) Refuse(x model.Expression, what, advice string) {
	f.faults = append(f.faults, Fault{Where: x.SyntaxNode().Range(), What: what, Advice: advice})
}

// Take returns the first error since the last call, or nothing.
func (f *Findings) Take() []Fault {
	first := f.faults[:min(len(f.faults), 1)]
	f.faults = nil
	return first
}

// Declare notes a local, for IsInt.
func (f *Findings) Declare(s Site, doubles bool) {
	if f.ints == nil {
		f.ints = map[pcl.Node]bool{}
	}
	f.ints[s.Node] = f.IsInt(s.Expression(), doubles)
}

// IsInt reports whether the code's compiler takes a number for an int. doubles says that each literal gets a decimal point.
func (f *Findings) IsInt(x model.Expression, doubles bool) bool {
	switch x := x.(type) {
	case *model.LiteralValueExpression:
		if doubles || x.Value.IsNull() || x.Value.Type() != cty.Number {
			return false
		}
		_, accuracy := x.Value.AsBigFloat().Int64()
		return accuracy == big.Exact
	case *model.UnaryOpExpression:
		return f.IsInt(x.Operand, doubles)
	case *model.BinaryOpExpression:
		return x.Operation.Type == cty.Number && f.IsInt(x.LeftOperand, doubles) && f.IsInt(x.RightOperand, doubles)
	case *model.ConditionalExpression:
		return f.IsInt(x.TrueResult, doubles) && f.IsInt(x.FalseResult, doubles)
	case *model.FunctionCallExpression:
		if x.Name == "secret" || x.Name == "unsecret" {
			return f.IsInt(x.Args[0], false)
		}
	case *model.ScopeTraversalExpression:
		if local, isLocal := x.Parts[0].(*pcl.LocalVariable); isLocal && len(x.Parts) == 1 {
			return f.ints[local]
		}
		if x.RootName == "range" && ShapeOf(x.Type()) == Number {
			return true
		}
	}
	return ShapeOf(x.Type()) == Int
}

// constantFactor returns the product of the literals in a product.
func constantFactor(x model.Expression) float64 {
	if product, ok := x.(*model.BinaryOpExpression); ok && product.Operation == hclsyntax.OpMultiply {
		return constantFactor(product.LeftOperand) * constantFactor(product.RightOperand)
	}
	if literal, ok := x.(*model.LiteralValueExpression); ok && !IsNull(x) && literal.Value.Type() == cty.Number {
		value, _ := literal.Value.AsBigFloat().Float64()
		return value
	}
	return 1
}

// CheckArithmetic finds ints that overflow, and a division of them, unless they are constants that leave no remainder.
func (f *Findings) CheckArithmetic(x *model.BinaryOpExpression, doubles bool) {
	if !f.IsInt(x, doubles) {
		return
	}
	hasVariable := Contains(x, func(x model.Expression) bool { _, ok := x.(*model.ScopeTraversalExpression); return ok })
	if factor := constantFactor(x); factor > math.MaxInt32 || hasVariable && factor > math.MaxInt32/4 {
		f.Refuse(x, "a product of ints that can need more than 32 bits", Elsewhere)
	}
	if x.Operation != hclsyntax.OpDivide {
		return
	}
	if quotient, diags := x.Evaluate(nil); diags.HasErrors() || !quotient.IsKnown() || !quotient.AsBigFloat().IsInt() {
		f.Refuse(x, "a division of ints, which loses the fraction", "Declare what it divides as configuration of the type number, or write the quotient.")
	}
}

// CheckObjectInput refuses an object that would reach an input as something other than the SDK's class for that input.
func (f *Findings) CheckObjectInput(x model.Expression, want model.Type) {
	switch x.(type) {
	case *model.TupleConsExpression, *model.ObjectConsExpression, *model.ConditionalExpression, *model.LiteralValueExpression, *model.ForExpression:
	default:
		if PropertiesIn(want) != nil && PropertiesIn(x.Type()) != nil {
			f.Refuse(x, "an object as an input, unless it is written in place", "Write it in place, with each of its properties.")
		}
	}
}

// IsOutput is false for a plain collection of outputs.
func IsOutput(x model.Expression) bool {
	_, isOutput := pcl.UnwrapOption(x.Type()).(*model.OutputType)
	return isOutput
}

// IsNull is for the literal.
func IsNull(x model.Expression) bool {
	literal, ok := x.(*model.LiteralValueExpression)
	return ok && literal.Value.IsNull()
}
