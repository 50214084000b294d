package java

import (
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/zclconf/go-cty/cty"

	"rules_pulumi_codegen/tools/generators/restate"
)

// checkConversion is for values that PCL converts by itself, and Java does not.
func (r *reviewer) checkConversion(x model.Expression, at place) {
	want, have := restate.ShapeOf(at.want), restate.ShapeOf(x.Type())
	if isRangeKey(x) {
		have = restate.String
	}
	if want < restate.String || want > restate.Bool || have < restate.String || have > restate.Bool {
		return
	}
	if have == restate.Int || have == restate.Number {
		if _, isLiteral := x.(*model.LiteralValueExpression); isLiteral && want == restate.Number {
			return
		}
		have = map[bool]restate.Shape{true: restate.Int, false: restate.Number}[r.isInt(x, at)]
	}
	if want == restate.Number && have == restate.Int {
		r.refuse(x, "an int where a number is wanted", "Multiply it by 1.")
	} else if want != have {
		r.refuse(x, "a value of another type than its place has", "Give it that type.")
	}
}

// isInt reports whether Java takes a number for an int.
func (r *reviewer) isInt(x model.Expression, at place) bool {
	switch x := x.(type) {
	case *model.LiteralValueExpression:
		return !at.doubles && !x.Value.IsNull() && x.Value.Type() == cty.Number && x.Value.AsBigFloat().IsInt()
	case *model.UnaryOpExpression:
		return r.isInt(x.Operand, at)
	case *model.BinaryOpExpression:
		return r.isInt(x.LeftOperand, at) && r.isInt(x.RightOperand, at)
	case *model.ConditionalExpression:
		return r.isInt(x.TrueResult, at) && r.isInt(x.FalseResult, at)
	case *model.FunctionCallExpression:
		if x.Name == "secret" || x.Name == "unsecret" {
			return r.isInt(x.Args[0], place{})
		}
	case *model.ScopeTraversalExpression:
		if local, isLocal := x.Parts[0].(*pcl.LocalVariable); isLocal && len(x.Parts) == 1 {
			return r.ints[local]
		}
		if x.RootName == "range" && restate.ShapeOf(x.Type()) == restate.Number {
			return true
		}
	}
	return restate.ShapeOf(x.Type()) == restate.Int
}

func (r *reviewer) checkOperator(x *model.BinaryOpExpression, at place) {
	for _, operand := range restate.Operands(x) {
		if isRangeKey(operand) {
			r.refuse(operand, "the range's key other than in a template", "Range over a count, and use its value.")
		}
	}
	switch left, right := restate.ShapeOf(x.LeftOperand.Type()), restate.ShapeOf(x.RightOperand.Type()); x.Operation {
	case hclsyntax.OpDivide:
		if quotient, diags := x.Evaluate(nil); r.isInt(x, at) && (diags.HasErrors() || !quotient.IsKnown() || !quotient.AsBigFloat().IsInt()) {
			r.refuse(x, "a division of ints, which loses the fraction", "Divide a value of the type number.")
		}
	case hclsyntax.OpEqual, hclsyntax.OpNotEqual:
		_, isLeftLiteral := restate.Text(x.LeftOperand)
		_, isRightLiteral := restate.Text(x.RightOperand)
		if left == right && (left == restate.String || left >= restate.List && left != restate.Resource) && (!isLeftLiteral || !isRightLiteral) {
			r.refuse(x, "a comparison of strings or collections", "Take a bool from the configuration, or generate the program in nodejs or python.")
		}
	}
}
