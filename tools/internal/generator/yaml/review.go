package yaml

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/zclconf/go-cty/cty"
)

const elsewhere = "generate the program in another language."

func fault(x model.Expression, what, advice string) *hcl.Diagnostic {
	return &hcl.Diagnostic{Severity: hcl.DiagError, Summary: "Pulumi's yaml generator cannot write " + what, Detail: advice, Subject: x.SyntaxNode().Range().Ptr()}
}

// review finds what the generator ignores, what its language host would reject, and what it refuses without a way out.
// It reports the first fault of each declaration.
func review(program *pcl.Program) (diags hcl.Diagnostics) {
	for _, node := range pcl.Linearize(program) {
		found := faultOfDeclaration(node)
		_ = node.VisitExpressions(func(x model.Expression) (model.Expression, hcl.Diagnostics) { // The visitor reports nothing.
			if found == nil {
				found = faultOf(x)
			}
			return x, nil
		}, model.IdentityVisitor)
		if found != nil {
			diags = diags.Append(found)
		}
	}
	return diags
}

func faultOfDeclaration(node pcl.Node) *hcl.Diagnostic {
	var options *pcl.ResourceOptions
	switch node := node.(type) {
	case *pcl.Resource:
		options = node.Options
	case *pcl.ReadResource:
		options = node.Options
	case *pcl.ConfigVariable:
		literal, isLiteral := node.DefaultValue.(*model.LiteralValueExpression)
		if isLiteral && literal.Value.IsNull() || node.DefaultValue != nil && isListOf(node.Type(), integer, object) {
			return fault(node.DefaultValue, "this default", "Leave it out, and set the value in the stack's configuration.")
		}
	}
	if options != nil && options.Range != nil {
		return fault(options.Range, "a range", "Declare each resource by itself, or "+elsewhere)
	}
	return nil
}

func faultOf(x model.Expression) *hcl.Diagnostic {
	var steps hcl.Traversal
	switch x := x.(type) {
	case *model.BinaryOpExpression, *model.ConditionalExpression, *model.IndexExpression:
		return fault(x, "an operator, a conditional or a computed index", "Take the result from the configuration, or "+elsewhere)
	case *model.FunctionCallExpression:
		if x.Name == "element" && isNegative(x.Args[1]) {
			return fault(x, "an element counted from the end of a list of unknown length", "Count from the start, or "+elsewhere)
		}
	case *model.RelativeTraversalExpression:
		steps = x.Traversal
	case *model.ScopeTraversalExpression:
		if _, isPropertyPath := x.Parts[0].(*pcl.ResourceProperty); !isPropertyPath {
			steps = x.Traversal
		}
		if config, isConfig := x.Parts[0].(*pcl.ConfigVariable); isConfig && config.DefaultValue != nil && len(x.Parts) > 1 && shapeOf(config.Type()) == mapping {
			return fault(x, "a key of configuration that is a map with a default", "Leave the default out, or "+elsewhere)
		}
	case *model.TemplateExpression:
		for _, part := range x.Parts {
			if _, isCall := part.(*model.FunctionCallExpression); isCall && shapeOf(part.Type()) > text {
				return fault(part, "a call in a template that gives no string", "Give it a name of its own, and use that.")
			}
		}
	}
	if slices.ContainsFunc(steps, hasDot) && !model.ContainsOutputs(x.Type()) {
		return fault(x, "a key with a dot", "Rename the key, or "+elsewhere)
	}
	return nil
}

func hasDot(step hcl.Traverser) bool {
	index, isIndex := step.(hcl.TraverseIndex)
	return isIndex && index.Key.Type() == cty.String && strings.Contains(index.Key.AsString(), ".")
}

func isNegative(x model.Expression) bool {
	literal, isLiteral := x.(*model.LiteralValueExpression)
	return isLiteral && literal.Value.Type() == cty.Number && !literal.Value.IsNull() && literal.Value.AsBigFloat().Sign() < 0
}
