package python

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	gen "github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/zclconf/go-cty/cty"

	"rules_pulumi_codegen/tools/internal/generator/restate"
)

// habits are those of the newest generator.
var habits = restate.Habits{Lowers: lowers, VariableName: gen.PyName, NamesOfCalls: namesOfCalls, Python: true, Inspect: inspect, InspectProgram: inspectNames}

func lowers(s restate.Site) bool {
	_, isComponent := s.Node.(*pcl.Component)
	return s.Role != restate.ComponentOutput && (s.Role != restate.Range || !isComponent && model.ContainsOutputs(s.Expression().Type()))
}

func inspect(f *restate.Finder, s restate.Site) {
	if !lowers(s) && restate.Contains(s.Expression(), hasString) {
		f.Report(nil, restate.Fault{What: "a string or a map's key in a range or in a component's output", Advice: "Give the expression a name of its own, and use that."})
	}
	if s.Role == restate.Range {
		inspectRange(f, s)
	}
	restate.Contains(s.Expression(), func(x model.Expression) bool {
		if what := faultOf(x, s); what != "" {
			f.Report(x, restate.Fault{What: what})
		}
		if what := doubtOf(x, s, f.Sites); what != "" {
			f.Report(x, restate.Fault{What: what})
		}
		return false
	})
}

func inspectRange(f *restate.Finder, s restate.Site) {
	over := s.Expression()
	if lowers(s) && s.InComponent {
		f.Report(nil, restate.Fault{What: "a range over an output in a component"})
	}
	if restate.ShapeOf(over.Type()) == restate.Number && (lowers(s) || restate.Contains(over, mayBeFloat)) {
		f.Report(nil, restate.Fault{What: "a range over a number that is not an int"})
	}
}

// mayBeFloat is for an expression that the generator prints as it is.
func mayBeFloat(x model.Expression) bool {
	switch x := x.(type) {
	case *model.ScopeTraversalExpression:
		local, isLocal := x.Parts[0].(*pcl.LocalVariable)
		return restate.ShapeOf(x.Type()) == restate.Number && (!isLocal || !isLiteral(local.Definition.Value))
	case *model.BinaryOpExpression:
		return x.Operation == hclsyntax.OpDivide
	}
	return false
}

func isLiteral(x model.Expression) bool {
	_, ok := x.(*model.LiteralValueExpression)
	return ok
}

// hasString reports whether the code for x itself has quotes that the generator must choose.
func hasString(x model.Expression) bool {
	switch x := x.(type) {
	case *model.TemplateExpression:
		return true
	case *model.LiteralValueExpression:
		return x.Value.Type() == cty.String
	}
	return restate.HasKeyStep(x)
}

func faultOf(x model.Expression, s restate.Site) string {
	switch x := x.(type) {
	case *model.TemplateExpression:
		for _, part := range x.Parts {
			if _, isText := restate.Text(part); !isText && restate.ShapeOf(part.Type()) == restate.Bool {
				return "a bool in a template"
			}
		}
	case *model.SplatExpression:
		if isConditional(x.Source) {
			return "a splat of a conditional"
		}
	case *model.ForExpression:
		if isConditional(x.Collection) || isConditional(x.Condition) {
			return "a conditional in the head of a loop"
		}
		if restate.ShapeOf(x.Collection.Type()) == restate.Unknown && x.Collection.Type() != model.DynamicType {
			return "a loop over a collection of mixed types"
		}
		for _, variable := range []*model.Variable{x.KeyVariable, x.ValueVariable} {
			if variable != nil && (isKeyword(variable.Name) || variable.Name == "sorted" || variable.Name == "enumerate") {
				return "a variable called " + variable.Name
			}
		}
	case *model.BinaryOpExpression:
		if isComparison(x) && (isComparison(x.LeftOperand) || isNegation(x.LeftOperand) || isNegation(x.RightOperand)) {
			return "a comparison of conditions"
		}
	case *model.FunctionCallExpression:
		if x.Name == "entries" && restate.ShapeOf(x.Args[0].Type()) == restate.List {
			return "the entries of a list"
		}
		if x.Name == pcl.Invoke && len(x.Args) > 1 && !isObject(x.Args[1]) {
			return "arguments that are not written as an object"
		}
		if x.Name == pcl.Invoke && len(x.Args) > 1 && slices.ContainsFunc(keysOf(x.Args[1]), isQuotedWord) {
			return "an argument whose name is needlessly in quotes"
		}
	case *model.ScopeTraversalExpression:
		if x.RootName == "range" && s.Role == restate.Option {
			return "the range's value in an option"
		}
	}
	return ""
}

// doubtOf finds what is right for some values, or from Python 3.12.
func doubtOf(x model.Expression, s restate.Site, all []restate.Site) string {
	switch x := x.(type) {
	case *model.TemplateExpression:
		for _, part := range x.Parts {
			if _, isText := restate.Text(part); isText && isLiteral(part) {
				continue
			}
			if restate.ShapeOf(part.Type()) == restate.Number && !isLiteral(part) {
				return "a number in a template, which gets a decimal point"
			}
			if restate.Contains(part, func(x model.Expression) bool { return breaksFormatString(x, s) }) {
				return "this expression in a template"
			}
		}
	case *model.BinaryOpExpression:
		if x.Operation == hclsyntax.OpModulo && slices.ContainsFunc(all, func(s restate.Site) bool { return restate.Contains(s.Expression(), isMinus) }) {
			return "the remainder of a negative number"
		}
	}
	return ""
}

// breaksFormatString reports whether the code for x has what an f-string cannot: a line's end, a backslash, or its own quotes.
func breaksFormatString(x model.Expression, s restate.Site) bool {
	switch x := x.(type) {
	case *model.LiteralValueExpression:
		text, _ := restate.Text(x)
		return strings.ContainsAny(text, `'"\`) || strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) })
	case *model.TemplateExpression:
		return slices.ContainsFunc(x.Parts, func(part model.Expression) bool { return !isLiteral(part) && restate.Contains(part, hasString) })
	case *model.TupleConsExpression:
		return len(x.Expressions) > 1
	case *model.ObjectConsExpression:
		return len(x.Items) > 0
	case *model.ForExpression:
		return x.Key != nil
	case *model.ScopeTraversalExpression:
		_, isConfig := x.Parts[0].(*pcl.ConfigVariable)
		return isConfig && s.InComponent
	case *model.FunctionCallExpression:
		return x.Name == "entries"
	}
	return false
}

func isObject(x model.Expression) bool {
	if call, isCall := x.(*model.FunctionCallExpression); isCall && call.Name == pcl.IntrinsicConvert {
		x = call.Args[0]
	}
	_, ok := x.(*model.ObjectConsExpression)
	return ok || isLiteral(x)
}

func keysOf(x model.Expression) (keys []model.Expression) {
	if object, ok := x.(*model.ObjectConsExpression); ok {
		for _, item := range object.Items {
			keys = append(keys, item.Key)
		}
	}
	return keys
}

func isQuotedWord(key model.Expression) bool {
	text, _ := restate.Text(key)
	return !isLiteral(key) && hclsyntax.ValidIdentifier(text)
}

func isConditional(x model.Expression) bool {
	_, ok := x.(*model.ConditionalExpression)
	return ok
}

func isComparison(x model.Expression) bool {
	binary, ok := x.(*model.BinaryOpExpression)
	return ok && binary.Operation.Type == cty.Bool && binary.Operation != hclsyntax.OpLogicalAnd && binary.Operation != hclsyntax.OpLogicalOr
}

func isNegation(x model.Expression) bool {
	unary, ok := x.(*model.UnaryOpExpression)
	return ok && unary.Operation == hclsyntax.OpLogicalNot
}

func isMinus(x model.Expression) bool {
	switch x := x.(type) {
	case *model.UnaryOpExpression:
		return x.Operation == hclsyntax.OpNegate
	case *model.BinaryOpExpression:
		return x.Operation == hclsyntax.OpSubtract
	}
	return false
}
