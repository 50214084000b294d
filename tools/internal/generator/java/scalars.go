package java

import (
	"math"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/zclconf/go-cty/cty"

	"rules_pulumi_codegen/tools/internal/generator/refusals"
)

// checkConversion is for values that PCL converts by itself, and Java does not.
func (r *reviewer) checkConversion(x model.Expression, at place) {
	want, have := refusals.ShapeOf(at.want), refusals.ShapeOf(x.Type())
	if isRangeKey(x) {
		have = refusals.String
	}
	_, isLiteral := x.(*model.LiteralValueExpression)
	_, isText := refusals.Text(x)
	if refusals.IsEnum(at.want) && !refusals.IsEnum(x.Type()) && !isLiteral && !isText && have == refusals.String {
		r.Refuse(x, "a computed string as an enum's value", "Write the value itself.")
	}
	if isLiteral && want == refusals.String || want < refusals.String || want > refusals.Bool || have < refusals.String || have > refusals.Bool {
		return
	}
	if have == refusals.Int || have == refusals.Number {
		if isLiteral && want == refusals.Number {
			return
		}
		have = map[bool]refusals.Shape{true: refusals.Int, false: refusals.Number}[r.IsInt(x, at.doubles)]
	}
	switch {
	case want == have:
	case want == refusals.Number && have == refusals.Int && at.doubles:
		r.Refuse(x, "an int where a number is wanted", "Multiply it by 1.")
	case want == refusals.String:
		r.Refuse(x, "a number or a bool where a string is wanted", "Declare it as a string, or put it in a template with some text.")
	default:
		r.Refuse(x, "a value of another type than its place has", "Declare it with that type.")
	}
}

func (r *reviewer) checkLiteral(x *model.LiteralValueExpression, at place) {
	if refusals.IsNull(x) && (at.inInput && at.want != nil || at.inJSON) {
		r.Refuse(x, "null here", "Leave the property out.")
	} else if r.IsInt(x, at.doubles) && x.Value.GreaterThan(cty.NumberIntVal(math.MaxInt32)).True() && refusals.ShapeOf(at.want) != refusals.Number {
		r.Refuse(x, "a whole number that needs more than 32 bits", refusals.Elsewhere)
	}
}

// isBoxed is for a number that is an object, which == compares by identity.
func isBoxed(x model.Expression) bool {
	if reference, ok := x.(*model.ScopeTraversalExpression); ok {
		switch declaration := reference.Parts[0].(type) {
		case *pcl.LocalVariable:
			return refusals.IsOutput(x) || isBoxed(declaration.Definition.Value)
		case *pcl.ConfigVariable:
			return declaration.DefaultValue != nil || declaration.Secret
		}
	}
	return refusals.StepsOf(x) != nil
}

func (r *reviewer) checkOperator(x *model.BinaryOpExpression, at place) {
	for _, operand := range refusals.Operands(x) {
		if isRangeKey(operand) {
			r.Refuse(operand, "the range's key other than in a template", "Range over a count, and use its value.")
		}
	}
	r.CheckArithmetic(x, at.doubles)
	if x.Operation == hclsyntax.OpEqual || x.Operation == hclsyntax.OpNotEqual {
		left, right := refusals.ShapeOf(x.LeftOperand.Type()), refusals.ShapeOf(x.RightOperand.Type())
		if (left == refusals.Int || left == refusals.Number) && isBoxed(x.LeftOperand) && isBoxed(x.RightOperand) {
			r.Refuse(x, "a comparison of two numbers from outputs or defaults", "Add 0 to one of them.")
		}
		_, isLeftLiteral := refusals.Text(x.LeftOperand)
		_, isRightLiteral := refusals.Text(x.RightOperand)
		if left == right && (left == refusals.String || left >= refusals.List && left != refusals.Resource) && (!isLeftLiteral || !isRightLiteral) {
			r.Refuse(x, "a comparison of strings or collections", "Take a bool from the configuration, or generate the program in go, nodejs or python.")
		}
	}
}
