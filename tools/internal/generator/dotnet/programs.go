package dotnet

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"

	"rules_pulumi_codegen/tools/internal/generator/refusals"
)

// reviewer finds what parses as C#, and would not compile or would mean something else.
type reviewer struct {
	refusals.Findings
	site refusals.Site
	// awaits says that the code takes functions' results as plain values, as it does once a range needs one.
	awaits bool
}

func findFaults(program *pcl.Program, sites []refusals.Site) []refusals.Fault {
	faults := faultsOfDeclarations(program, false)
	r := &reviewer{awaits: slices.ContainsFunc(sites, func(s refusals.Site) bool {
		return s.Role == refusals.Range && model.ContainsPromises(s.Expression().Type())
	})}
	for _, r.site = range sites {
		x := r.site.Expression()
		switch r.site.Role {
		case refusals.Input, refusals.ComponentInput:
			r.checkInput(x, r.site.Want())
		case refusals.Local:
			r.Declare(r.site, false)
		case refusals.Range:
			r.checkRange(x)
		case refusals.Option:
			if reference, ok := x.(*model.ScopeTraversalExpression); ok && len(reference.Parts) == 1 && refusals.RangeOf(reference.Parts[0]) != nil {
				r.Refuse(x, "a ranged resource as an option", "List its elements.")
			}
		case refusals.ComponentOutput:
			r.checkComponentOutput(x)
		}
		refusals.Contains(x, func(x model.Expression) bool { r.check(x); return false })
		faults = append(faults, r.Take()...)
	}
	return faults
}

// faultsOfDeclarations finds what the generator leaves out, and names that are its own.
func faultsOfDeclarations(program *pcl.Program, inComponent bool) (faults []refusals.Fault) {
	for _, node := range program.Nodes {
		_, isOutput := node.(*pcl.OutputVariable)
		_, isConfig := node.(*pcl.ConfigVariable)
		isTaken := node.Name() == "args" || node.Name() == "name" || node.Name() == "opts"
		if !isOutput && (inComponent && isTaken && !isConfig || !inComponent && node.Name() == "config" && len(program.ConfigVariables()) > 0) {
			faults = append(faults, refusals.Fault{Where: node.SyntaxNode().Range(), What: "a variable called " + node.Name(), Advice: "Rename it."})
		}
		var options *pcl.ResourceOptions
		switch node := node.(type) {
		case *pcl.ReadResource:
			faults = append(faults, refusals.Fault{Where: node.SyntaxNode().Range(), What: "a read block", Advice: refusals.Elsewhere})
		case *pcl.Resource:
			options = node.Options
		case *pcl.Component:
			if options = node.Options; node.Program != nil {
				faults = append(faults, faultsOfDeclarations(node.Program, true)...)
				if len(node.Inputs) == 0 && options == nil && len(node.Program.ConfigVariables()) > 0 {
					faults = append(faults, refusals.Fault{Where: node.SyntaxNode().Range(), What: "a component without any of its inputs", Advice: "Pass one."})
				}
			}
		}
		if options == nil {
			continue
		}
		for _, lost := range []model.Expression{options.Aliases, options.CustomTimeouts, options.Hooks} {
			if lost != nil {
				faults = append(faults, refusals.Fault{Where: lost.SyntaxNode().Range(), What: "this option", Advice: refusals.Elsewhere})
			}
		}
	}
	return faults
}

func (r *reviewer) checkRange(over model.Expression) {
	_, isLoop := over.(*model.ForExpression)
	switch {
	case refusals.ShapeOf(over.Type()) == refusals.Bool:
		r.Refuse(over, "a range over a bool", "Range over a count, as in `enabled ? 1 : 0`.")
	case refusals.Contains(over, refusals.IsOutput) && (isLoop || !refusals.IsOutput(over) || refusals.Contains(over, refusals.IsInvoke)):
		r.Refuse(over, "this range over outputs", "Declare each resource by itself.")
	case refusals.Contains(over, r.isComponentInput):
		r.Refuse(over, "a range over a component's input", refusals.Elsewhere)
	}
}

// checkComponentOutput is for an expression that the generator writes twice, and takes for an output of a simple type.
func (r *reviewer) checkComponentOutput(x model.Expression) {
	shape := refusals.ShapeOf(x.Type())
	_, isReference := x.(*model.ScopeTraversalExpression)
	_, isConditional := x.(*model.ConditionalExpression)
	isEventual := isReference && refusals.IsOutput(x) || (isReference || isConditional) && refusals.Contains(x, r.isComponentInput)
	if shape != refusals.Resource && (shape >= refusals.List || !isEventual) {
		r.Refuse(x, "a component's output that is computed, constant or a collection", refusals.Elsewhere)
	}
}

// checkInput follows an input's type into the lists and objects that are written in place.
func (r *reviewer) checkInput(x model.Expression, want model.Type) {
	r.CheckObjectInput(x, want)
	_, isLiteral := x.(*model.LiteralValueExpression)
	if have := refusals.ShapeOf(x.Type()); refusals.ShapeOf(want) == refusals.String && have > refusals.String && have <= refusals.Bool && !isLiteral {
		r.Refuse(x, "a number or a bool where a string is wanted", "Declare it as a string, or put it in a template with some text.")
	} else if have == refusals.List && refusals.ShapeOf(want) == refusals.List && refusals.ShapeOf(refusals.MemberType(want, "")) == refusals.List && !refusals.IsOutput(x) {
		r.Refuse(x, "a list of lists as an input", refusals.Elsewhere)
	}
	switch x := x.(type) {
	case *model.TupleConsExpression:
		element := refusals.MemberType(want, "")
		if refusals.ShapeOf(element) == refusals.Number && len(x.Expressions) > 0 && !slices.ContainsFunc(x.Expressions, func(x model.Expression) bool { return !r.IsInt(x, false) }) {
			r.Refuse(x, "a list of whole numbers where fractions may be", refusals.Elsewhere)
		}
		for _, x := range x.Expressions {
			r.checkInput(x, element)
		}
	case *model.ObjectConsExpression:
		for _, item := range x.Items {
			name, _ := refusals.Text(item.Key)
			r.checkInput(item.Value, refusals.MemberType(want, name))
		}
	default:
		if refusals.ShapeOf(want) == refusals.Number && refusals.IsOutput(x) && r.IsInt(x, false) {
			r.Refuse(x, "an int output where a number is wanted", refusals.Elsewhere)
		}
	}
}
