package restate

import (
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
)

// inspectCommon reports what both generators get wrong.
func inspectCommon(f *Finder, s Site) {
	if types := alternatives(s.Expression().Type()); s.Role == Range && ShapeOf(s.Expression().Type()).isKeyed() {
		// TypeScript's loop over a literal is right, and only the variable for what it makes has the wrong type.
		_, isLiteral := s.Expression().(*model.ObjectConsExpression)
		isRight := isLiteral && !f.python && !model.ContainsOutputs(s.Expression().Type()) && !slices.ContainsFunc(f.Sites, func(other Site) bool {
			return Contains(other.Expression(), func(x model.Expression) bool {
				reference, ok := x.(*model.ScopeTraversalExpression)
				return ok && reference.Parts[0] == model.Traversable(s.Node)
			})
		})
		if _, isMap := pcl.UnwrapOption(model.ResolveOutputs(s.Expression().Type())).(*model.MapType); !isRight && (!isMap || len(types) > 1) {
			f.Report(nil, Fault{What: "a range over an object"})
		}
	}
	if component, ok := s.Node.(*pcl.Component); ok && s.Role == ComponentInput && component.Program != nil {
		if !slices.ContainsFunc(component.Program.ConfigVariables(), func(input *pcl.ConfigVariable) bool { return input.Name() == s.name }) {
			f.Report(nil, Fault{What: "a component's input that has a __logicalName"})
		}
	}
	Contains(s.Expression(), func(x model.Expression) bool {
		switch x := x.(type) {
		case *model.TemplateJoinExpression:
			f.Report(x, Fault{What: "a loop in a template", Advice: "Use join."})
		case *model.FunctionCallExpression:
			if x.Name == "length" && ShapeOf(MemberType(x.Args[0].Type(), "")) == Resource {
				f.Report(x, Fault{What: "the length of a ranged resource"})
			}
		case *model.ForExpression:
			if x.Group {
				f.Report(x, Fault{What: "a for expression that groups"})
			}
			if x.Key == nil && ShapeOf(x.Collection.Type()).isKeyed() && pcl.VariableAccessed(x.ValueVariable.Name, x.Value) &&
				(x.KeyVariable == nil || !pcl.VariableAccessed(x.KeyVariable.Name, x.Value) && !f.python) {
				f.Report(x, Fault{What: "the order of a map's values", Advice: "Loop over entries() of the map."})
			}
		case *model.ConditionalExpression:
			if yes, no := ShapeOf(x.TrueResult.Type()), ShapeOf(x.FalseResult.Type()); yes != no && (yes == String || no == String) && yes != Unknown && no != Unknown && s.Role == Output {
				f.Report(x, Fault{What: "a conditional that mixes a string with another type"})
			}
		}
		return false
	})
}

// readsOptional is for a property of a resource whose range is a bool.
func readsOptional(x model.Expression) bool {
	reference, ok := x.(*model.ScopeTraversalExpression)
	return ok && len(reference.Parts) > 1 && RangeOf(reference.Parts[0]) != nil && ShapeOf(RangeOf(reference.Parts[0]).Type()) == Bool
}

// inspectGuards is for Python's generator, which makes a whole expression null if a resource that it reads is absent.
func inspectGuards(f *Finder, s Site) {
	Contains(s.Expression(), func(x model.Expression) bool {
		hasFallback := false
		switch x := x.(type) {
		case *model.ConditionalExpression:
			hasFallback = s.Expression() != x || !IsNull(x.TrueResult) && !IsNull(x.FalseResult)
		case *model.BinaryOpExpression:
			hasFallback = x.Operation == hclsyntax.OpLogicalAnd || x.Operation == hclsyntax.OpLogicalOr
		case *model.FunctionCallExpression:
			hasFallback = x.Name == "try" || x.Name == "can"
		}
		if hasFallback && Contains(x, readsOptional) {
			f.Report(x, Fault{What: "a fallback for a resource that may be absent"})
		}
		return false
	})
}
