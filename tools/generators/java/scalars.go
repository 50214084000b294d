package java

import (
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"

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
		have = map[bool]restate.Shape{true: restate.Int, false: restate.Number}[r.IsInt(x, at.doubles)]
	}
	if want == restate.Number && have == restate.Int {
		r.Refuse(x, "an int where a number is wanted", "Multiply it by 1.")
	} else if want != have {
		r.Refuse(x, "a value of another type than its place has", "Give it that type.")
	}
}

func (r *reviewer) checkOperator(x *model.BinaryOpExpression, at place) {
	for _, operand := range restate.Operands(x) {
		if isRangeKey(operand) {
			r.Refuse(operand, "the range's key other than in a template", "Range over a count, and use its value.")
		}
	}
	switch left, right := restate.ShapeOf(x.LeftOperand.Type()), restate.ShapeOf(x.RightOperand.Type()); x.Operation {
	case hclsyntax.OpDivide:
		r.CheckDivision(x, at.doubles)
	case hclsyntax.OpEqual, hclsyntax.OpNotEqual:
		_, isLeftLiteral := restate.Text(x.LeftOperand)
		_, isRightLiteral := restate.Text(x.RightOperand)
		if left == right && (left == restate.String || left >= restate.List && left != restate.Resource) && (!isLeftLiteral || !isRightLiteral) {
			r.Refuse(x, "a comparison of strings or collections", "Take a bool from the configuration, or generate the program in nodejs or python.")
		}
	}
}
