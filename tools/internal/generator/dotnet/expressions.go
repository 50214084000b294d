package dotnet

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/zclconf/go-cty/cty"

	"rules_pulumi_codegen/tools/internal/generator/refusals"
)

// check looks at one expression, and not into its operands.
func (r *reviewer) check(x model.Expression) {
	for _, step := range refusals.StepsOf(x) {
		if refusals.ShapeOf(step.Receiver) == refusals.Map && step.Key.Type() == cty.String {
			r.Refuse(x, "a constant key of a map", "Give the key a name of its own, and index with that.")
		}
	}
	passes := false
	switch x := x.(type) {
	case *model.ScopeTraversalExpression:
		if over := refusals.RangeOf(x.Parts[0]); over != nil && refusals.IsOutput(over) {
			r.Refuse(x, "a use of what a range over an output makes", "Use the output itself here, or generate the program in go, nodejs or python.")
		} else if over != nil && model.ContainsPromises(over.Type()) && (len(x.Parts) > 3 || len(x.Parts) == 3 && !r.isWrittenWhole(x)) {
			r.Refuse(x, "this use of what a range over a function's result makes", refusals.Elsewhere)
		}
	case *model.RelativeTraversalExpression:
		if isCall(x.Source, "entries") {
			r.Refuse(x, "an index into entries", refusals.Elsewhere)
		}
	case *model.TupleConsExpression:
		passes = true
		if slices.ContainsFunc(x.Expressions, refusals.IsOutput) && slices.ContainsFunc(x.Expressions, r.isPlain) && r.isWrittenWhole(x) {
			r.Refuse(x, "a list of both outputs and plain values", refusals.Elsewhere)
		}
	case *model.ObjectConsExpression:
		passes = true
	case *model.TemplateExpression:
		r.checkTemplate(x)
	case *model.BinaryOpExpression:
		r.CheckArithmetic(x, false)
	case *model.ConditionalExpression:
		passes = !model.ContainsPromises(x.Condition.Type()) && !refusals.IsOutput(x.Condition) && !r.isComponentInput(x.Condition) && !isResultsMember(x.Condition)
		if !refusals.IsOutput(x.Condition) && refusals.IsOutput(x.TrueResult) != refusals.IsOutput(x.FalseResult) && (!r.isWrittenWhole(x) || r.site.Role == refusals.Local) {
			r.Refuse(x, "a conditional of which one result is an output", refusals.Elsewhere)
		}
	case *model.ForExpression:
		r.checkLoop(x)
	case *model.FunctionCallExpression:
		passes = slices.Contains([]string{pcl.Invoke, pcl.Call, pcl.IntrinsicConvert, "secret"}, x.Name)
		r.checkCall(x)
	}
	if !passes && slices.ContainsFunc(refusals.Operands(x), r.isComponentInput) {
		r.Refuse(x, "a computation on a component's input", "Compute it outside, and pass the result in.")
	}
	if !passes && !r.awaits && !isCall(x, "length") && (slices.ContainsFunc(refusals.Operands(x), isResultsMember) || isCall(x, "toJSON") && refusals.Contains(x, isResultsMember)) {
		r.Refuse(x, "a computation on a named function's result", "Call the function in place.")
	}
	// The generator adds no callbacks there.
	if r.site.Role == refusals.Local && refusals.IsInvoke(r.site.Expression()) && (isResourcesMember(x) || !passes && slices.ContainsFunc(refusals.Operands(x), refusals.IsOutput)) {
		r.Refuse(x, "a computation on an output among a named function's arguments", "Give it a name of its own, and pass that.")
	}
}

// isResultsMember is for what the generator writes as an output, even where it has a callback's value at hand.
func isResultsMember(x model.Expression) bool {
	if reference, ok := x.(*model.ScopeTraversalExpression); ok && len(reference.Parts) > 1 {
		local, isLocal := reference.Parts[0].(*pcl.LocalVariable)
		return isLocal && refusals.IsInvoke(local.Definition.Value)
	}
	return false
}

func isCall(x model.Expression, name string) bool {
	call, ok := x.(*model.FunctionCallExpression)
	return ok && call.Name == name
}

func (r *reviewer) isPlain(x model.Expression) bool {
	literal, isLiteral := x.(*model.LiteralValueExpression)
	return !refusals.IsOutput(x) && !model.ContainsPromises(x.Type()) && !r.isComponentInput(x) && (!isLiteral || !literal.Value.IsNull())
}

// isWrittenWhole reports whether x is the site's value, or part of its lists and objects. Elsewhere a callback makes its outputs plain.
func (r *reviewer) isWrittenWhole(x model.Expression) bool {
	var holds func(outer model.Expression) bool
	holds = func(outer model.Expression) bool {
		switch outer.(type) {
		case *model.TupleConsExpression, *model.ObjectConsExpression:
			return outer == x || slices.ContainsFunc(refusals.Operands(outer), holds)
		}
		return outer == x
	}
	return holds(r.site.Expression())
}

// isComponentInput is for what the generator declares as an Input, and then uses as a value.
func (r *reviewer) isComponentInput(x model.Expression) bool {
	reference, isReference := x.(*model.ScopeTraversalExpression)
	if !isReference || !r.site.InComponent {
		return false
	}
	if local, isLocal := reference.Parts[0].(*pcl.LocalVariable); isLocal {
		return r.isComponentInput(local.Definition.Value)
	}
	_, isConfig := reference.Parts[0].(*pcl.ConfigVariable)
	return isConfig && (refusals.ShapeOf(x.Type()) != refusals.List || refusals.PropertiesIn(x.Type()) == nil)
}

func (r *reviewer) checkTemplate(x *model.TemplateExpression) {
	for _, part := range x.Parts {
		if _, isConditional := part.(*model.ConditionalExpression); isConditional {
			r.Refuse(part, "a conditional in a template", "Give it a name of its own, and use that.")
		} else if refusals.ShapeOf(part.Type()) == refusals.Bool {
			r.Refuse(part, "a bool in a template", "Give `x ? \"true\" : \"false\"` a name of its own, and use that.")
		}
	}
}

// checkLoop lets two through: a list from the values of a collection, and a map from a map.
func (r *reviewer) checkLoop(x *model.ForExpression) {
	isFromMap := refusals.ShapeOf(x.Collection.Type()) == refusals.Map
	if x.Key == nil && x.KeyVariable != nil || x.Key != nil && (!isFromMap || x.KeyVariable == nil || x.Condition != nil || x.Group) {
		r.Refuse(x, "this form of for", "Loop over a list's values, or over entries() of a map.")
	} else if x.Key != nil && (x.KeyVariable.Name == "item" || x.ValueVariable.Name == "item") {
		r.Refuse(x, "a variable called item", "Rename it.")
	} else if refusals.IsOutput(x.Collection) && refusals.Contains(x.Value, isResourcesMember) {
		r.Refuse(x, "a member of an output in a loop over another", refusals.Elsewhere)
	}
}

func isResourcesMember(x model.Expression) bool {
	steps := refusals.StepsOf(x)
	return len(steps) > 1 && slices.ContainsFunc(steps[:len(steps)-1], func(step refusals.Step) bool { return refusals.ShapeOf(step.Receiver) == refusals.Resource })
}

func (r *reviewer) checkCall(x *model.FunctionCallExpression) {
	switch x.Name {
	case "lookup":
		r.Refuse(x, "a lookup, which fails where the key is missing", "Index the map, if it is sure to have the key.")
	case "element":
		if refusals.IsOutput(x.Args[0]) && r.isWrittenWhole(x) {
			r.Refuse(x, "an element of an output", "Use an index in brackets.")
		}
	case "length":
		if refusals.ShapeOf(x.Args[0].Type()) == refusals.Map || isList(x.Args[0]) {
			r.Refuse(x, "the length of a map, or of what a loop or a range makes", refusals.Elsewhere)
		}
	}
}

// isList is for what the code holds in a List, and not in an array.
func isList(x model.Expression) bool {
	switch x := x.(type) {
	case *model.ForExpression, *model.SplatExpression:
		return true
	case *model.ScopeTraversalExpression:
		local, isLocal := x.Parts[0].(*pcl.LocalVariable)
		return len(x.Parts) == 1 && (refusals.RangeOf(x.Parts[0]) != nil || isLocal && isList(local.Definition.Value))
	}
	return false
}
