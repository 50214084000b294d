package java

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"

	"rules_pulumi_codegen/tools/internal/generator/refusals"
)

// place is where the generator writes an expression, which changes how it writes literals.
type place struct {
	// want is nil where any value will do.
	want model.Type
	// inInput makes a list's elements arguments of the call around them, and an object a builder.
	inInput bool
	// doubles gives whole numbers a decimal point.
	doubles bool
	// keeps is for a place that only names or exports a value, and inJSON for the inside of toJSON.
	keeps, inJSON bool
}

// reviewer finds the expressions whose code would not compile, or would mean something else.
type reviewer struct{ refusals.Findings }

func findFaults(program *pcl.Program, sites []refusals.Site) []refusals.Fault {
	faults := faultsOfDeclarations(program)
	r := &reviewer{}
	afterNumber := false // The generator remembers the type of the last input that it wrote.
	for _, s := range sites {
		x, at := s.Expression(), place{doubles: afterNumber, keeps: s.Role == refusals.Local || s.Role == refusals.Output}
		switch s.Role {
		case refusals.Input:
			at = inputOf(s.Want())
			afterNumber = at.doubles
		case refusals.Default:
			at = place{want: s.Want(), doubles: refusals.ShapeOf(s.Want()) == refusals.Number}
			r.checkDefault(x, s.Node.(*pcl.ConfigVariable))
		case refusals.Local:
			r.Declare(s, at.doubles)
		case refusals.Output:
			if holdsClass(x) {
				r.Refuse(x, "an SDK's object as a stack's output", "List its properties.")
			}
		case refusals.Range:
			r.checkRange(x)
		}
		r.check(x, at)
		faults = append(faults, r.Take()...)
	}
	return faults
}

func inputOf(want model.Type) place {
	return place{want: want, inInput: true, doubles: refusals.ShapeOf(want) == refusals.Number}
}

// checkRange lets one output through: a list in a function's result that has a name of its own.
func (r *reviewer) checkRange(over model.Expression) {
	shape := refusals.ShapeOf(over.Type())
	if reference, ok := over.(*model.ScopeTraversalExpression); ok && len(reference.Parts) == 2 && shape == refusals.List {
		if local, ok := reference.Parts[0].(*pcl.LocalVariable); ok && refusals.IsInvoke(local.Definition.Value) {
			return
		}
	}
	switch {
	case model.ContainsOutputs(over.Type()):
		r.Refuse(over, "a range over an output", "Range over a value that needs no output, such as configuration, or generate the program in go, nodejs or python.")
	case shape == refusals.Bool:
		r.Refuse(over, "a range over a bool", "Range over a count, as in `enabled ? 1 : 0`.")
	case shape == refusals.Map || shape == refusals.Object:
		r.Refuse(over, "a range over a map", "Declare each resource by itself, or generate the program in go, nodejs or python.")
	}
}

const collectionInConfig = "a collection from the configuration"

func (r *reviewer) checkDefault(x model.Expression, config *pcl.ConfigVariable) {
	switch {
	case isCollection(x.Type()):
		r.Refuse(x, collectionInConfig, "Take a string, and split it.")
	case config.Secret:
		r.Refuse(x, "a secret's default", "Leave the default out.")
	case model.ContainsOutputs(x.Type()):
		r.Refuse(x, "an output as a default", "Leave the default out.")
	}
}

func isCollection(t model.Type) bool {
	return slices.Contains([]refusals.Shape{refusals.List, refusals.Map, refusals.Object}, refusals.ShapeOf(t))
}

// check visits an expression and all that is in it.
func (r *reviewer) check(x model.Expression, at place) {
	r.checkConversion(x, at)
	if at.inInput {
		r.CheckObjectInput(x, at.want)
	}
	r.checkOptional(x, at)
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
	case *model.ForExpression:
		r.Refuse(x, "a for expression", refusals.Elsewhere)
	case *model.LiteralValueExpression:
		r.checkLiteral(x, at)
	case *model.ConditionalExpression:
		if model.ContainsOutputs(x.TrueResult.Type()) != model.ContainsOutputs(x.FalseResult.Type()) && !refusals.IsOutput(x.Condition) {
			r.Refuse(x, "a conditional of which one result is an output", refusals.Elsewhere)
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
			if refusals.IsEnum(part.Type()) {
				r.Refuse(part, "an enum's value in a template", refusals.Elsewhere)
			}
			if shape := refusals.ShapeOf(part.Type()); (shape == refusals.Number || shape == refusals.Int) && !r.IsInt(part, inner.doubles) {
				r.Refuse(part, "a number in a template, which gets a decimal point", refusals.Elsewhere)
			}
		}
	case *model.BinaryOpExpression:
		r.checkOperator(x, inner)
	case *model.IndexExpression:
		r.Refuse(x, anIndex, refusals.Elsewhere)
	case *model.SplatExpression:
		r.Refuse(x, "a splat", refusals.Elsewhere)
	case *model.RelativeTraversalExpression:
		r.checkSteps(x)
	case *model.ScopeTraversalExpression:
		r.checkReference(x)
		if isCollection(at.want) && !refusals.IsOutput(x) && model.ContainsOutputs(x.Type()) {
			r.Refuse(x, outputInCollection, refusals.Elsewhere)
		}
		r.checkSteps(x)
	}
	for _, operand := range refusals.Operands(x) {
		r.check(operand, inner)
	}
}

const anIndex = "an index into a list or a map"
