package java

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"

	"rules_pulumi_codegen/tools/generators/restate"
)

// place is where the generator writes an expression, which changes how it writes literals.
type place struct {
	// want is nil where any value will do.
	want model.Type
	// inInput makes a list's elements arguments of the call around them, and an object a builder.
	inInput bool
	// doubles gives whole numbers a decimal point.
	doubles bool
}

// reviewer finds the expressions whose code would not compile, or would mean something else.
type reviewer struct {
	faults []restate.Fault
	// ints says which locals are ints in Java, whatever they are in PCL.
	ints map[pcl.Node]bool
}

// findFaults returns the first error of each site, or else its first warning.
func findFaults(program *pcl.Program, sites []restate.Site) []restate.Fault {
	faults := faultsOfDeclarations(program)
	r := &reviewer{ints: map[pcl.Node]bool{}}
	afterNumber := false // The generator remembers the type of the last input that it wrote.
	for _, s := range sites {
		x, at := s.Expression(), place{doubles: afterNumber}
		switch r.faults = nil; s.Role {
		case restate.Input:
			at = inputOf(s.Want())
			afterNumber = at.doubles
		case restate.Default:
			at = place{want: s.Want(), doubles: restate.ShapeOf(s.Want()) == restate.Number}
			r.checkDefault(x, s.Node.(*pcl.ConfigVariable))
		case restate.Local:
			r.ints[s.Node] = r.isInt(x, at)
		case restate.Output:
			if holdsClass(x) {
				r.refuse(x, "an SDK's object as a stack's output", "List its properties.")
			}
		case restate.Range:
			r.checkRange(x)
		}
		r.check(x, at)
		if len(r.faults) > 0 {
			faults = append(faults, r.faults[max(0, slices.IndexFunc(r.faults, func(f restate.Fault) bool { return !f.Sometimes }))])
		}
	}
	return faults
}

func inputOf(want model.Type) place {
	return place{want: want, inInput: true, doubles: restate.ShapeOf(want) == restate.Number}
}

func (r *reviewer) refuse(x model.Expression, what, advice string) {
	r.faults = append(r.faults, restate.Fault{Where: x.SyntaxNode().Range(), What: what, Advice: advice})
}

func (r *reviewer) doubt(x model.Expression, what string) {
	r.faults = append(r.faults, restate.Fault{Where: x.SyntaxNode().Range(), What: what, Sometimes: true})
}

// checkRange lets one output through: a list in a function's result that has a name of its own.
func (r *reviewer) checkRange(over model.Expression) {
	shape := restate.ShapeOf(over.Type())
	if reference, ok := over.(*model.ScopeTraversalExpression); ok && len(reference.Parts) == 2 && shape == restate.List {
		if local, ok := reference.Parts[0].(*pcl.LocalVariable); ok && restate.IsInvoke(local.Definition.Value) {
			return
		}
	}
	switch {
	case model.ContainsOutputs(over.Type()):
		r.refuse(over, "a range over an output", "Range over a value that needs no output, such as configuration, or generate the program in nodejs or python.")
	case shape == restate.Bool:
		r.refuse(over, "a range over a bool", "Range over a count, as in `enabled ? 1 : 0`.")
	case shape == restate.Map || shape == restate.Object:
		r.refuse(over, "a range over a map", "Declare each resource by itself, or generate the program in nodejs or python.")
	}
}

const collectionInConfig = "a collection from the configuration"

func (r *reviewer) checkDefault(x model.Expression, config *pcl.ConfigVariable) {
	switch {
	case isCollection(x.Type()):
		r.refuse(x, collectionInConfig, "Take a string, and split it.")
	case config.Secret:
		r.refuse(x, "a secret's default", "Leave the default out.")
	case model.ContainsOutputs(x.Type()):
		r.refuse(x, "an output as a default", "Leave the default out.")
	}
}

func isCollection(t model.Type) bool {
	return slices.Contains([]restate.Shape{restate.List, restate.Map, restate.Object}, restate.ShapeOf(t))
}

func isOutput(x model.Expression) bool { return restate.OverOutput(x) != "" }

// check visits an expression and all that is in it.
func (r *reviewer) check(x model.Expression, at place) {
	r.checkConversion(x, at)
	switch x.(type) {
	case *model.TupleConsExpression, *model.ObjectConsExpression, *model.ConditionalExpression, *model.LiteralValueExpression:
	default:
		if at.inInput && restate.PropertiesIn(at.want) != nil && restate.PropertiesIn(x.Type()) != nil {
			r.refuse(x, "an object as an input, unless it is written in place", "Write it in place, with each of its properties.")
		}
	}
	inner := place{inInput: at.inInput, doubles: at.doubles}
	switch x := x.(type) {
	case *model.TupleConsExpression:
		r.checkList(x, at)
		return
	case *model.ObjectConsExpression:
		r.checkObject(x, at)
		return
	case *model.FunctionCallExpression:
		r.checkCall(x, at)
		return
	case *model.ConditionalExpression:
		if model.ContainsOutputs(x.TrueResult.Type()) != model.ContainsOutputs(x.FalseResult.Type()) && !isOutput(x.Condition) {
			r.refuse(x, "a conditional of which one result is an output", elsewhere)
		}
		r.check(x.Condition, inner)
		for _, result := range []model.Expression{x.TrueResult, x.FalseResult} {
			if _, isList := result.(*model.TupleConsExpression); isList {
				at.want = nil
			}
			r.check(result, at)
		}
		return
	case *model.TemplateExpression:
		for _, part := range x.Parts {
			if shape := restate.ShapeOf(part.Type()); (shape == restate.Number || shape == restate.Int) && !r.isInt(part, inner) {
				r.doubt(part, "a number in a template, which gets a decimal point")
			}
		}
	case *model.BinaryOpExpression:
		r.checkOperator(x, inner)
	case *model.IndexExpression:
		r.refuse(x, anIndex, elsewhere)
	case *model.SplatExpression:
		r.refuse(x, "a splat", elsewhere)
	case *model.RelativeTraversalExpression:
		r.checkSteps(x)
	case *model.ScopeTraversalExpression:
		r.checkReference(x)
		r.checkSteps(x)
	}
	for _, operand := range restate.Operands(x) {
		r.check(operand, inner)
	}
}

const anIndex = "an index into a list or a map"
