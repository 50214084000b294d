package yaml

import (
	"math/big"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/zclconf/go-cty/cty"
)

// prepare rewrites the expressions to which the language host would give another value than PCL does.
func prepare(program *pcl.Program) {
	for _, node := range program.Nodes {
		_ = node.VisitExpressions(nil, func(x model.Expression) (model.Expression, hcl.Diagnostics) { // The visitor reports nothing.
			switch x := x.(type) {
			case *model.TemplateExpression:
				spellNumbers(x)
			case *model.FunctionCallExpression:
				wrapIndex(x)
			}
			return x, nil
		})
	}
}

// spellNumbers has fn::toJSON write them, since an interpolation gives a million as 1e+06.
func spellNumbers(template *model.TemplateExpression) {
	for i, part := range template.Parts {
		if shape := shapeOf(part.Type()); shape == integer || shape == number {
			template.Parts[i] = &model.FunctionCallExpression{
				Name: "toJSON", Args: []model.Expression{part}, Signature: model.StaticFunctionSignature{ReturnType: model.StringType},
			}
		}
	}
}

// wrapIndex is for element on a list of a known length, since fn::select fails past the end.
func wrapIndex(call *model.FunctionCallExpression) {
	if call.Name != "element" {
		return
	}
	tuple, isTuple := model.ResolveOutputs(call.Args[0].Type()).(*model.TupleType)
	index, isLiteral := call.Args[1].(*model.LiteralValueExpression)
	if isTuple && len(tuple.ElementTypes) > 0 && isLiteral && index.Value.Type() == cty.Number {
		whole, _ := index.Value.AsBigFloat().Int(nil)
		index.Value = cty.NumberIntVal(whole.Mod(whole, big.NewInt(int64(len(tuple.ElementTypes)))).Int64())
	}
}
