package restate

import (
	"cmp"
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/zclconf/go-cty/cty"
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
				f.Report(x, Fault{What: "the length of a ranged resource", Sometimes: true})
			}
		case *model.ForExpression:
			if x.Group {
				f.Report(x, Fault{What: "a for expression that groups"})
			}
			if x.Key == nil && ShapeOf(x.Collection.Type()).isKeyed() && pcl.VariableAccessed(x.ValueVariable.Name, x.Value) &&
				(x.KeyVariable == nil || !pcl.VariableAccessed(x.KeyVariable.Name, x.Value) && !f.python) {
				f.Report(x, Fault{What: "the order of a map's values", Advice: "Loop over entries() of the map.", Sometimes: true})
			}
		case *model.ConditionalExpression:
			if yes, no := ShapeOf(x.TrueResult.Type()), ShapeOf(x.FalseResult.Type()); yes != no && (yes == String || no == String) && yes != Unknown && no != Unknown && s.Role == Output {
				f.Report(x, Fault{What: "a conditional that mixes a string with another type", Sometimes: true})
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

func mayBeUndefined(x model.Expression) bool {
	if conditional, ok := x.(*model.ConditionalExpression); ok {
		return mayBeUndefined(conditional.TrueResult) || mayBeUndefined(conditional.FalseResult)
	}
	return readsOptional(x)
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
			f.Report(x, Fault{What: "a fallback for a resource that may be absent", Sometimes: true})
		}
		return false
	})
}

// inspectOlder reports what only the generators of v3.246 get wrong.
func inspectOlder(f *Finder, s Site) {
	if f.python && s.Role == ComponentInput && ShapeOf(s.want) == List && ShapeOf(MemberType(s.want, "")) == Object {
		f.Report(nil, Fault{What: "a component's input that is a list of objects"})
	}
	if literal, ok := s.Expression().(*model.LiteralValueExpression); ok && !f.python && s.Role == Default && literal.Value.RawEquals(cty.True) {
		f.Report(nil, Fault{What: "a default of true, which also replaces false", Sometimes: true})
	}
	// The loop's variable is called range, and hides the function of that name.
	if shape := ShapeOf(s.Expression().Type()); f.python && s.Role == Range && (shape == Int || shape == Number) {
		follows := slices.ContainsFunc(f.Sites, func(other Site) bool {
			return other.Role == Range && other.folder == s.folder && ShapeOf(other.Expression().Type()) != Bool && !model.ContainsOutputs(other.Expression().Type()) &&
				other.Node.SyntaxNode().Range().Filename == s.Node.SyntaxNode().Range().Filename && other.Node.SyntaxNode().Range().Start.Byte < s.Node.SyntaxNode().Range().Start.Byte
		})
		if follows || s.InComponent || model.ContainsOutputs(s.Expression().Type()) {
			f.Report(nil, Fault{What: "a range over a count after another range, in a component or on an output"})
		}
	}
	isKeyed := func(x model.Expression) bool {
		reference, ok := x.(*model.ScopeTraversalExpression)
		return ok && RangeOf(reference.Parts[0]) != nil && ShapeOf(RangeOf(reference.Parts[0]).Type()).isKeyed()
	}
	Contains(s.Expression(), func(x model.Expression) bool {
		byKey := false
		switch x := x.(type) {
		case *model.ScopeTraversalExpression:
			byKey = isKeyed(x) && len(x.Traversal) > 1 && KeyOf(x.Traversal[1]).Type() == cty.String
		case *model.IndexExpression:
			byKey = isKeyed(x.Collection) && ShapeOf(x.Key.Type()) == String
		case *model.TupleConsExpression:
			if !f.python && s.Role == Input && ShapeOf(s.want) == List && s.Expression() == x && slices.ContainsFunc(x.Expressions, mayBeUndefined) {
				f.Report(x, Fault{What: "a property of a resource that may be absent, in a list"})
			}
		case *model.BinaryOpExpression:
			// Inside the range's callback the generator comes by twice, and then takes the converted operand for an output.
			left, right := x.LeftOperand.Type(), x.RightOperand.Type()
			if over := RangeOf(s.Node); f.python && s.Role == Input && over != nil && IsOutput(over) && ShapeOf(left) != ShapeOf(right) &&
				(ShapeOf(left) == Int && model.ContainsOutputs(right) || ShapeOf(right) == Int && model.ContainsOutputs(left)) {
				f.Report(x, Fault{What: "arithmetic on an int and an output, in a range over an output"})
			}
		case *model.ForExpression:
			byKey = isKeyed(x.Collection) && (f.python || x.KeyVariable != nil)
		}
		if byKey {
			f.Report(x, Fault{What: "a use of a range over a map by its keys"})
		}
		return false
	})
}

func inspectOlderComponents(f *Finder, program *pcl.Program, inComponent bool) {
	for _, node := range program.Nodes {
		what := ""
		switch node := node.(type) {
		case *pcl.Resource:
			if inComponent && node.Schema != nil && node.Schema.IsProvider {
				what = "a provider in a component"
			}
		case *pcl.Component:
			options := cmp.Or(node.Options, &pcl.ResourceOptions{})
			hasOptions := inComponent || options.Parent != nil || options.Provider != nil || options.Providers != nil || options.DependsOn != nil || options.Protect != nil
			if f.python && hasOptions && len(node.Inputs) > 0 {
				what = "a component that has both inputs and options, such as a parent"
			}
			if losesProviders(node, f.Sites) {
				what = lostProviders
			}
		}
		if what != "" {
			f.Report(nil, Fault{Where: node.SyntaxNode().Range(), What: what})
		}
	}
}

const lostProviders = "an invoke that uses its component's providers"

// losesProviders is for the generators of v3.246, whose invokes have no parent.
func losesProviders(component *pcl.Component, sites []Site) bool {
	return component.Options != nil && component.Options.Providers != nil &&
		slices.ContainsFunc(sites, func(s Site) bool { return s.folder == component.DirPath() && Contains(s.Expression(), IsInvoke) })
}
