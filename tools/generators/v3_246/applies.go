package main

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
)

// splitOutputTraversals restates a.list[0] as (a.list)[0] where an expression
// combines several outputs. In the callback of Output.all, the generator looks
// up an output that stands alone, but writes an undefined name for one with a suffix.
func splitOutputTraversals(program *pcl.Program) {
	for _, node := range program.Nodes {
		if component, ok := node.(*pcl.Component); ok && component.Program != nil {
			splitOutputTraversals(component.Program)
		}
		_ = node.VisitExpressions(model.IdentityVisitor, func(x model.Expression) (model.Expression, hcl.Diagnostics) {
			if combinesValues(x) && countOutputs(x) > 1 {
				return model.VisitExpression(x, model.IdentityVisitor, splitTraversal)
			}
			return x, nil
		})
	}
}

// combinesValues reports whether x needs the values of its operands, and so a callback.
func combinesValues(x model.Expression) bool {
	switch x := x.(type) {
	case *model.TemplateExpression, *model.ForExpression, *model.ConditionalExpression, *model.BinaryOpExpression, *model.IndexExpression:
		return true
	case *model.FunctionCallExpression:
		return !slices.Contains([]string{pcl.Invoke, pcl.Call, "secret", "toJSON"}, x.Name) // These take outputs.
	}
	return false
}

func countOutputs(x model.Expression) (count int) {
	_, _ = model.VisitExpression(x, model.IdentityVisitor, func(x model.Expression) (model.Expression, hcl.Diagnostics) {
		if traversal, ok := x.(*model.ScopeTraversalExpression); ok && firstOutput(traversal) >= 0 {
			count++
		}
		return x, nil
	})
	return count
}

// firstOutput returns the index of the traversal's first part that is an output, or -1.
func firstOutput(x *model.ScopeTraversalExpression) int {
	return slices.IndexFunc(x.Parts, func(part model.Traversable) bool {
		_, isOutput := pcl.UnwrapOption(model.GetTraversableType(part)).(*model.OutputType)
		return isOutput
	})
}

func splitTraversal(x model.Expression) (model.Expression, hcl.Diagnostics) {
	whole, ok := x.(*model.ScopeTraversalExpression)
	if !ok {
		return x, nil
	}
	end := firstOutput(whole) + 1
	if end == 0 || end == len(whole.Parts) {
		return x, nil
	}
	head := *whole
	head.Parts, head.Traversal = whole.Parts[:end:end], whole.Traversal[:end:end]
	return &model.RelativeTraversalExpression{
		Syntax:    &hclsyntax.RelativeTraversalExpr{SrcRange: whole.SyntaxNode().Range()},
		Source:    &head,
		Parts:     slices.Clone(whole.Parts[end-1:]),
		Traversal: whole.Traversal[end:],
	}, nil
}
