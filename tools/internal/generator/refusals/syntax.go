package refusals

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/zclconf/go-cty/cty"
)

// Contains reports whether an expression or any part of it passes a test.
func Contains(x model.Expression, test func(model.Expression) bool) (found bool) {
	_, _ = model.VisitExpression(x, func(x model.Expression) (model.Expression, hcl.Diagnostics) {
		found = test(x) || found
		return x, nil
	}, model.IdentityVisitor)
	return found
}

// A Step is one of a traversal's.
type Step struct {
	Receiver model.Type
	Key      cty.Value
}

// StepsOf returns nil for anything but a traversal.
func StepsOf(x model.Expression) (steps []Step) {
	var parts []model.Traversable
	var traversal hcl.Traversal
	switch x := x.(type) {
	case *model.ScopeTraversalExpression:
		parts, traversal = x.Parts, x.Traversal[1:]
	case *model.RelativeTraversalExpression:
		parts, traversal = x.Parts, x.Traversal
	}
	for i, step := range traversal {
		steps = append(steps, Step{model.GetTraversableType(parts[i]), KeyOf(step)})
	}
	return steps
}

// Operands returns the expressions directly inside one.
func Operands(x model.Expression) (operands []model.Expression) {
	depth := 0
	_, _ = model.VisitExpression(x, func(x model.Expression) (model.Expression, hcl.Diagnostics) {
		if depth++; depth == 2 {
			operands = append(operands, x)
		}
		return x, nil
	}, func(x model.Expression) (model.Expression, hcl.Diagnostics) {
		depth--
		return x, nil
	})
	return operands
}

// KeyOf returns the name or the index that a step of a traversal reads.
func KeyOf(step hcl.Traverser) cty.Value {
	if attribute, ok := step.(hcl.TraverseAttr); ok {
		return cty.StringVal(attribute.Name)
	}
	return step.(hcl.TraverseIndex).Key
}

// Text returns the value of a literal string.
func Text(x model.Expression) (text string, isLiteral bool) {
	if template, ok := x.(*model.TemplateExpression); ok && len(template.Parts) == 1 {
		x = template.Parts[0]
	}
	if literal, ok := x.(*model.LiteralValueExpression); ok && !literal.Value.IsNull() && literal.Value.Type() == cty.String {
		return literal.Value.AsString(), true
	}
	return "", false
}

// IsInvoke reports whether x calls a function of a package.
func IsInvoke(x model.Expression) bool {
	call, isCall := x.(*model.FunctionCallExpression)
	return isCall && call.Name == pcl.Invoke
}
