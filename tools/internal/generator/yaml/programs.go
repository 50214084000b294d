package yaml

import (
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/zclconf/go-cty/cty"

	"rules_pulumi_codegen/tools/internal/generator/refusals"
)

// findFaults finds what the generator ignores, what its language host would reject, and what it refuses without a way out.
func findFaults(_ *pcl.Program, sites []refusals.Site) (faults []refusals.Fault) {
	var found refusals.Findings
	for _, s := range sites {
		x := s.Expression()
		switch s.Role {
		case refusals.Range:
			found.Refuse(x, "a range", "Declare each resource by itself, or generate the program in go, nodejs or python.")
		case refusals.Default:
			element := refusals.ShapeOf(refusals.MemberType(s.Want(), ""))
			if refusals.IsNull(x) || refusals.ShapeOf(s.Want()) == refusals.List && (element == refusals.Int || element == refusals.Object) {
				found.Refuse(x, "this default", "Leave it out, and set the value in the stack's configuration.")
			}
		}
		refusals.Contains(x, func(x model.Expression) bool { check(&found, x); return false })
		faults = append(faults, found.Take()...)
	}
	return faults
}

func check(found *refusals.Findings, x model.Expression) {
	for _, step := range refusals.StepsOf(x) {
		if step.Key.Type() == cty.String && strings.Contains(step.Key.AsString(), ".") && !model.ContainsOutputs(x.Type()) {
			found.Refuse(x, "a key with a dot", refusals.Elsewhere)
		}
	}
	switch x := x.(type) {
	case *model.BinaryOpExpression, *model.ConditionalExpression, *model.IndexExpression:
		found.Refuse(x, "an operator, a conditional or a computed index", "Take the result from the configuration, or generate the program in go, nodejs or python.")
	case *model.ScopeTraversalExpression:
		if config, isConfig := x.Parts[0].(*pcl.ConfigVariable); isConfig && config.DefaultValue != nil && len(x.Parts) > 1 && refusals.ShapeOf(config.Type()) == refusals.Map {
			found.Refuse(x, "a key of configuration that is a map with a default", refusals.Elsewhere)
		}
	case *model.TemplateExpression:
		for _, part := range x.Parts {
			if _, isCall := part.(*model.FunctionCallExpression); isCall && refusals.ShapeOf(part.Type()) > refusals.String {
				found.Refuse(part, "a call in a template that gives no string", "Give it a name of its own, and use that.")
			}
		}
	}
}
