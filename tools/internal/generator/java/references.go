package java

import (
	"slices"

	"github.com/pulumi/pulumi-java/pkg/codegen/java/names"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/zclconf/go-cty/cty"

	"rules_pulumi_codegen/tools/internal/generator/refusals"
)

func isRangeKey(x model.Expression) bool {
	if !isRange(x) {
		return false
	}
	traversal := x.(*model.ScopeTraversalExpression).Traversal
	return len(traversal) > 1 && refusals.KeyOf(traversal[1]).RawEquals(cty.StringVal("key"))
}

func (r *reviewer) checkReference(x *model.ScopeTraversalExpression) {
	switch declaration := x.Parts[0].(type) {
	case *pcl.ConfigVariable:
		if isCollection(declaration.Type()) {
			r.Refuse(x, collectionInConfig, "Take a string, and split it.")
		} else if declaration.Nullable && declaration.DefaultValue == nil || refusals.IsNull(declaration.DefaultValue) {
			r.Refuse(x, "configuration that may be missing", "Give it a default.")
		}
	case *pcl.Resource:
		if refusals.IsRanged(declaration) {
			r.Refuse(x, "a use of what a range makes", "Declare each resource by itself, or generate the program in go, nodejs or python.")
		} else if names.LowerCamelCase(x.RootName) != x.RootName {
			r.Refuse(x, "a use of a resource whose name starts with a capital", rename)
		}
	}
}

// checkSteps finds the steps of a traversal that become brackets, or a call on a Map.
func (r *reviewer) checkSteps(x model.Expression) {
	steps := refusals.StepsOf(x)
	if isRange(x) && len(steps) <= 1 {
		return
	}
	for i, step := range steps {
		_, hasSchema := pcl.GetSchemaForType(step.Receiver)
		switch shape := refusals.ShapeOf(step.Receiver); {
		case shape == refusals.List || shape == refusals.Map || step.Key.Type() != cty.String:
			r.Refuse(x, anIndex, refusals.Elsewhere)
		case shape == refusals.Object && !hasSchema && (i > 0 || !isRange(x)) && !refusals.Contains(x, isInvokeResult):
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
	return refusals.IsInvoke(x)
}

// checkOptional finds an SDK's Optional that the code would take for its content.
func (r *reviewer) checkOptional(x model.Expression, at place) {
	isOptional := func(t model.Type) bool { return model.IsOptionalType(model.ResolveOutputs(t)) }
	steps := refusals.StepsOf(x)
	if !model.ContainsOutputs(x.Type()) || steps == nil && !isLocal(x) {
		return
	}
	// An object's list or map is empty instead.
	isNeverMissing := len(steps) > 0 && refusals.ShapeOf(steps[len(steps)-1].Receiver) == refusals.Object && refusals.ShapeOf(x.Type()) >= refusals.List && refusals.ShapeOf(x.Type()) <= refusals.Map
	if isOptional(x.Type()) && !at.keeps && !isNeverMissing || slices.ContainsFunc(steps, func(step refusals.Step) bool { return isOptional(step.Receiver) }) {
		r.Refuse(x, "this use of an optional output", refusals.Elsewhere)
	}
}

func isLocal(x model.Expression) bool {
	reference, ok := x.(*model.ScopeTraversalExpression)
	if ok {
		_, ok = reference.Parts[0].(*pcl.LocalVariable)
	}
	return ok
}
