package java

import (
	"github.com/pulumi/pulumi-java/pkg/codegen/java/names"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/zclconf/go-cty/cty"

	"rules_pulumi_codegen/tools/generators/restate"
)

func isRangeKey(x model.Expression) bool {
	reference, ok := x.(*model.ScopeTraversalExpression)
	return ok && reference.RootName == "range" && len(reference.Traversal) > 1 && restate.KeyOf(reference.Traversal[1]).RawEquals(cty.StringVal("key"))
}

func (r *reviewer) checkReference(x *model.ScopeTraversalExpression) {
	switch declaration := x.Parts[0].(type) {
	case *pcl.ConfigVariable:
		if isCollection(declaration.Type()) {
			r.Refuse(x, collectionInConfig, "Take a string, and split it.")
		} else if declaration.Nullable && declaration.DefaultValue == nil {
			r.Doubt(x, "configuration that may be missing, which it requires")
		}
	case *pcl.Resource:
		if restate.IsRanged(declaration) {
			r.Refuse(x, "a use of what a range makes", "Declare each resource by itself, or generate the program in nodejs or python.")
		} else if names.LowerCamelCase(x.RootName) != x.RootName {
			r.Refuse(x, "a use of a resource whose name starts with a capital", rename)
		}
	}
}

// checkSteps finds the steps of a traversal that become brackets, or a call on a Map.
func (r *reviewer) checkSteps(x model.Expression) {
	steps := restate.StepsOf(x)
	if reference, ok := x.(*model.ScopeTraversalExpression); ok && reference.RootName == "range" && len(steps) <= 1 {
		return
	}
	for i, step := range steps {
		_, hasSchema := pcl.GetSchemaForType(step.Receiver)
		switch shape := restate.ShapeOf(step.Receiver); {
		case shape == restate.List || shape == restate.Map || step.Key.Type() != cty.String:
			r.Refuse(x, anIndex, restate.Elsewhere)
		case shape == restate.Object && !hasSchema && (i > 0 || !isRange(x)) && !restate.Contains(x, isInvokeResult):
			r.Refuse(x, "a member of an object that the program itself makes", "Give the member a name of its own.")
		}
	}
}

func isRange(x model.Expression) bool {
	reference, ok := x.(*model.ScopeTraversalExpression)
	return ok && reference.RootName == "range"
}

func isInvokeResult(x model.Expression) bool {
	if reference, ok := x.(*model.ScopeTraversalExpression); ok {
		local, isLocal := reference.Parts[0].(*pcl.LocalVariable)
		return isLocal && isInvokeResult(local.Definition.Value)
	}
	return restate.IsInvoke(x)
}
