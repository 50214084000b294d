package dotnet

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"

	"rules_pulumi_codegen/tools/internal/generator/restate"
)

// reviewer finds what parses as C#, and would not compile or would mean something else.
type reviewer struct {
	restate.Findings
	site restate.Site
	// awaits says that the code takes functions' results as plain values, as it does once a range needs one.
	awaits bool
}

func findFaults(program *pcl.Program, sites []restate.Site) []restate.Fault {
	faults := faultsOfDeclarations(program, false)
	r := &reviewer{awaits: slices.ContainsFunc(sites, func(s restate.Site) bool {
		return s.Role == restate.Range && model.ContainsPromises(s.Expression().Type())
	})}
	for _, r.site = range sites {
		x := r.site.Expression()
		switch r.site.Role {
		case restate.Input, restate.ComponentInput:
			r.checkInput(x, r.site.Want())
		case restate.Local:
			r.Declare(r.site, false)
		case restate.Range:
			r.checkRange(x)
		case restate.Option:
			if reference, ok := x.(*model.ScopeTraversalExpression); ok && len(reference.Parts) == 1 && restate.RangeOf(reference.Parts[0]) != nil {
				r.Refuse(x, "a ranged resource as an option", "List its elements.")
			}
		case restate.ComponentOutput:
			r.checkComponentOutput(x)
		}
		restate.Contains(x, func(x model.Expression) bool { r.check(x); return false })
		faults = append(faults, r.Take()...)
	}
	return faults
}

// faultsOfDeclarations finds what the generator leaves out, and names that are its own.
func faultsOfDeclarations(program *pcl.Program, inComponent bool) (faults []restate.Fault) {
	for _, node := range program.Nodes {
		_, isOutput := node.(*pcl.OutputVariable)
		_, isConfig := node.(*pcl.ConfigVariable)
		isTaken := node.Name() == "args" || node.Name() == "name" || node.Name() == "opts"
		if !isOutput && (inComponent && isTaken && !isConfig || !inComponent && node.Name() == "config" && len(program.ConfigVariables()) > 0) {
			faults = append(faults, restate.Fault{Where: node.SyntaxNode().Range(), What: "a variable called " + node.Name(), Advice: "Rename it."})
		}
		var options *pcl.ResourceOptions
		switch node := node.(type) {
		case *pcl.ReadResource:
			faults = append(faults, restate.Fault{Where: node.SyntaxNode().Range(), What: "a read block", Advice: restate.Elsewhere})
		case *pcl.Resource:
			options = node.Options
		case *pcl.Component:
			if options = node.Options; node.Program != nil {
				faults = append(faults, faultsOfDeclarations(node.Program, true)...)
				if len(node.Inputs) == 0 && options == nil && len(node.Program.ConfigVariables()) > 0 {
					faults = append(faults, restate.Fault{Where: node.SyntaxNode().Range(), What: "a component without any of its inputs", Advice: "Pass one."})
				}
			}
		}
		if options == nil {
			continue
		}
		for _, lost := range []model.Expression{options.Aliases, options.CustomTimeouts, options.Hooks} {
			if lost != nil {
				faults = append(faults, restate.Fault{Where: lost.SyntaxNode().Range(), What: "this option", Advice: restate.Elsewhere})
			}
		}
	}
	return faults
}

func (r *reviewer) checkRange(over model.Expression) {
	_, isLoop := over.(*model.ForExpression)
	switch {
	case restate.ShapeOf(over.Type()) == restate.Bool:
		r.Refuse(over, "a range over a bool", "Range over a count, as in `enabled ? 1 : 0`.")
	case restate.Contains(over, restate.IsOutput) && (isLoop || !restate.IsOutput(over) || restate.Contains(over, restate.IsInvoke)):
		r.Refuse(over, "this range over outputs", "Declare each resource by itself.")
	case restate.Contains(over, r.isComponentInput):
		r.Refuse(over, "a range over a component's input", restate.Elsewhere)
	}
}

// checkComponentOutput is for an expression that the generator writes twice, and takes for an output of a simple type.
func (r *reviewer) checkComponentOutput(x model.Expression) {
	shape := restate.ShapeOf(x.Type())
	_, isReference := x.(*model.ScopeTraversalExpression)
	_, isConditional := x.(*model.ConditionalExpression)
	isEventual := isReference && restate.IsOutput(x) || (isReference || isConditional) && restate.Contains(x, r.isComponentInput)
	if shape != restate.Resource && (shape >= restate.List || !isEventual) {
		r.Refuse(x, "a component's output that is computed, constant or a collection", restate.Elsewhere)
	}
}

// checkInput follows an input's type into the lists and objects that are written in place.
func (r *reviewer) checkInput(x model.Expression, want model.Type) {
	r.CheckObjectInput(x, want)
	_, isLiteral := x.(*model.LiteralValueExpression)
	if have := restate.ShapeOf(x.Type()); restate.ShapeOf(want) == restate.String && have > restate.String && have <= restate.Bool && !isLiteral {
		r.Refuse(x, "a number or a bool where a string is wanted", "Declare it as a string, or put it in a template with some text.")
	} else if have == restate.List && restate.ShapeOf(want) == restate.List && restate.ShapeOf(restate.MemberType(want, "")) == restate.List && !restate.IsOutput(x) {
		r.Refuse(x, "a list of lists as an input", restate.Elsewhere)
	}
	switch x := x.(type) {
	case *model.TupleConsExpression:
		element := restate.MemberType(want, "")
		if restate.ShapeOf(element) == restate.Number && len(x.Expressions) > 0 && !slices.ContainsFunc(x.Expressions, func(x model.Expression) bool { return !r.IsInt(x, false) }) {
			r.Refuse(x, "a list of whole numbers where fractions may be", restate.Elsewhere)
		}
		for _, x := range x.Expressions {
			r.checkInput(x, element)
		}
	case *model.ObjectConsExpression:
		for _, item := range x.Items {
			name, _ := restate.Text(item.Key)
			r.checkInput(item.Value, restate.MemberType(want, name))
		}
	default:
		if restate.ShapeOf(want) == restate.Number && restate.IsOutput(x) && r.IsInt(x, false) {
			r.Refuse(x, "an int output where a number is wanted", restate.Elsewhere)
		}
	}
}
