package yaml

import (
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/zclconf/go-cty/cty"

	"rules_pulumi_codegen/tools/internal/generator/restate"
)

// findFaults finds what the generator ignores, what its language host would reject, and what it refuses without a way out.
func findFaults(_ *pcl.Program, sites []restate.Site) (faults []restate.Fault) {
	var found restate.Findings
	for _, s := range sites {
		x := s.Expression()
		switch s.Role {
		case restate.Range:
			found.Refuse(x, "a range", "Declare each resource by itself, or generate the program in nodejs or python.")
		case restate.Default:
			element := restate.ShapeOf(restate.MemberType(s.Want(), ""))
			if restate.IsNull(x) || restate.ShapeOf(s.Want()) == restate.List && (element == restate.Int || element == restate.Object) {
				found.Refuse(x, "this default", "Leave it out, and set the value in the stack's configuration.")
			}
		}
		restate.Contains(x, func(x model.Expression) bool { check(&found, x); return false })
		faults = append(faults, found.Take()...)
	}
	return faults
}

func check(found *restate.Findings, x model.Expression) {
	for _, step := range restate.StepsOf(x) {
		if step.Key.Type() == cty.String && strings.Contains(step.Key.AsString(), ".") && !model.ContainsOutputs(x.Type()) {
			found.Refuse(x, "a key with a dot", restate.Elsewhere)
		}
	}
	switch x := x.(type) {
	case *model.BinaryOpExpression, *model.ConditionalExpression, *model.IndexExpression:
		found.Refuse(x, "an operator, a conditional or a computed index", "Take the result from the configuration, or generate the program in nodejs or python.")
	case *model.ScopeTraversalExpression:
		if config, isConfig := x.Parts[0].(*pcl.ConfigVariable); isConfig && config.DefaultValue != nil && len(x.Parts) > 1 && restate.ShapeOf(config.Type()) == restate.Map {
			found.Refuse(x, "a key of configuration that is a map with a default", restate.Elsewhere)
		}
	case *model.TemplateExpression:
		for _, part := range x.Parts {
			if _, isCall := part.(*model.FunctionCallExpression); isCall && restate.ShapeOf(part.Type()) > restate.String {
				found.Refuse(part, "a call in a template that gives no string", "Give it a name of its own, and use that.")
			}
		}
	}
}
