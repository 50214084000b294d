package nodejs

import (
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/zclconf/go-cty/cty"

	"rules_pulumi_codegen/tools/internal/generator/restate"
)

// habits are those of the newest generator.
var habits = restate.Habits{Lowers: lowers, VariableName: variableName, NamesOfCalls: namesOfCalls, Inspect: inspect, InspectProgram: inspectNames}

func lowers(s restate.Site) bool {
	return s.Role != restate.Range || model.ContainsOutputs(s.Expression().Type())
}

func inspect(f *restate.Finder, s restate.Site) {
	usesValue := func(other restate.Site) bool {
		return other.Node == s.Node && restate.Contains(other.Expression(), func(x model.Expression) bool {
			reference, ok := x.(*model.ScopeTraversalExpression)
			return ok && reference.RootName == "range" && len(reference.Traversal) > 1 && restate.KeyOf(reference.Traversal[1]).AsString() == "value"
		})
	}
	if s.Role == restate.Range && isUntyped(s.Expression()) && slices.ContainsFunc(f.Sites, usesValue) {
		f.Report(nil, restate.Fault{What: untypedMap})
	}
	inspectValue(f, s, s.Expression(), s.Role != restate.Range)
}

// inspectValue visits an expression, and is told whether its place only passes it on.
func inspectValue(f *restate.Finder, s restate.Site, x model.Expression, passed bool) {
	if what := faultOf(x, s, passed); what != "" {
		f.Report(x, restate.Fault{What: what})
	}
	if what := doubtOf(x, s, passed); what != "" {
		f.Report(x, restate.Fault{What: what})
	}
	switch x := x.(type) {
	case *model.TupleConsExpression, *model.ObjectConsExpression, *model.ConditionalExpression:
	case *model.UnaryOpExpression:
		passed = x.Operation == hclsyntax.OpLogicalNot && !isLookup(x.Operand)
	case *model.FunctionCallExpression:
		if reference, ok := restate.FirstArgument(x).(*model.ScopeTraversalExpression); ok && len(reference.Parts) == 1 && (x.Name == "secret" || x.Name == "toJSON") {
			return
		}
		passed = slices.Contains([]string{pcl.Invoke, pcl.Call, "secret", "toJSON"}, x.Name) || x.Name == pcl.IntrinsicConvert && passed
	case *model.TemplateExpression:
		passed = true
	case *model.BinaryOpExpression:
		passed = x.Operation == hclsyntax.OpEqual || x.Operation == hclsyntax.OpNotEqual
	default:
		passed = false
	}
	for _, operand := range restate.Operands(x) {
		inspectValue(f, s, operand, passed)
	}
}

func faultOf(x model.Expression, s restate.Site, passed bool) string {
	if !passed && isLookup(x) {
		return "a lookup inside this expression"
	}
	if isIndexed(x) && isUntyped(restate.Operands(x)[0]) {
		return untypedMap
	}
	switch x := x.(type) {
	case *model.ScopeTraversalExpression:
		if len(x.Parts) > 1 && isUntyped(x) {
			return untypedMap
		}
		if input, isConfig := x.Parts[0].(*pcl.ConfigVariable); isConfig && s.InComponent && restate.PropertiesIn(input.Type()) == nil && len(x.Parts) > 1 {
			return "a member of a component's input"
		}
	case *model.ForExpression:
		for _, variable := range []*model.Variable{x.KeyVariable, x.ValueVariable} {
			if variable != nil && variableName(variable.Name) != variable.Name {
				return "a variable called " + variable.Name
			}
		}
	case *model.BinaryOpExpression:
		if x.Operation != hclsyntax.OpEqual && x.Operation != hclsyntax.OpNotEqual {
			break
		}
		if left, right := restate.ShapeOf(x.LeftOperand.Type()), restate.ShapeOf(x.RightOperand.Type()); left >= restate.List && right >= restate.List {
			return "a comparison of collections"
		}
		if isLookup(x.LeftOperand) || isLookup(x.RightOperand) {
			return "a lookup in a comparison"
		}
		if isConstant(x.LeftOperand) && isConstant(x.RightOperand) {
			return "a comparison of constants"
		}
	}
	return ""
}

// isLookup is for a call whose code lacks brackets.
func isLookup(x model.Expression) bool {
	call, isCall := x.(*model.FunctionCallExpression)
	return isCall && call.Name == "lookup"
}

// isUntyped is for a map to which TypeScript gives the type {}.
func isUntyped(x model.Expression) bool {
	switch x := x.(type) {
	case *model.ForExpression:
		return x.Key != nil
	case *model.ScopeTraversalExpression:
		local, isLocal := x.Parts[0].(*pcl.LocalVariable)
		return isLocal && restate.Contains(local.Definition.Value, isUntyped)
	}
	return false
}

const untypedMap = "this use of a map that a for expression makes"

func isIndexed(x model.Expression) bool {
	switch x.(type) {
	case *model.IndexExpression, *model.RelativeTraversalExpression:
		return true
	}
	return isLookup(x)
}

// doubtOf finds a value whose type, as the generator declares it, the compiler may reject in its place.
func doubtOf(x model.Expression, s restate.Site, passed bool) string {
	if !passed && isUntyped(x) {
		return untypedMap
	}
	reference, isReference := x.(*model.ScopeTraversalExpression)
	if !isReference {
		return ""
	}
	input, isConfig := reference.Parts[0].(*pcl.ConfigVariable)
	passed = passed && s.Role != restate.Local
	switch {
	case !isConfig:
	case restate.PropertiesIn(input.Type()) == nil:
		if s.InComponent && !passed {
			return "this use of a component's input"
		}
	case !passed, s.Role != restate.Output && (restate.PropertiesIn(x.Type()) != nil || s.Expression() != x):
		return "configuration that is an object, whose properties it takes as optional"
	}
	return ""
}

// isConstant reports whether TypeScript knows all the values that an expression can have, and so rejects comparing it with another.
func isConstant(x model.Expression) bool {
	switch x := x.(type) {
	case *model.ScopeTraversalExpression:
		local, isLocal := x.Parts[0].(*pcl.LocalVariable)
		return isLocal && len(x.Parts) == 1 && isConstant(local.Definition.Value)
	case *model.ConditionalExpression:
		return isConstant(x.TrueResult) && isConstant(x.FalseResult)
	case *model.TemplateExpression:
		return !slices.ContainsFunc(x.Parts, func(part model.Expression) bool { return !isConstant(part) })
	case *model.LiteralValueExpression:
		return !x.Value.IsNull()
	}
	return false
}

var namesOfCalls = map[string][]string{
	"readFile": {"fs"}, "filebase64": {"fs"}, "sha1": {"crypto"}, "cwd": {"process"}, "secret": {"pulumi"}, "stack": {"pulumi"}, "project": {"pulumi"},
}

// inspectNames reports a declaration whose name is taken, and a default that would replace what a caller passes.
func inspectNames(f *restate.Finder, program *pcl.Program, inComponent bool) {
	for _, node := range program.Nodes {
		where := node.SyntaxNode().Range()
		if isTaken(node, program, inComponent) {
			f.Report(nil, restate.Fault{Where: where, What: "this declaration of " + node.Name(), Advice: "Rename it."})
		}
		if component, ok := node.(*pcl.Component); ok {
			restate.Defaults(component, func(input *pcl.ConfigVariable, passed model.Expression) {
				if isFalsy(passed) && !isFalsy(input.DefaultValue) {
					f.Report(passed, restate.Fault{What: `false, 0 or "" for a component's input that has a default`})
				}
			})
		}
	}
}

func isFalsy(x model.Expression) bool {
	if text, isText := restate.Text(x); isText {
		return text == ""
	}
	literal, ok := x.(*model.LiteralValueExpression)
	return ok && (literal.Value.RawEquals(cty.False) || literal.Value.RawEquals(cty.Zero))
}

func isTaken(node pcl.Node, program *pcl.Program, inComponent bool) bool {
	name := node.Name()
	switch node.(type) {
	case *pcl.OutputVariable:
		isImport := name == "pulumi" || slices.ContainsFunc(program.PackageReferences(), func(p schema.PackageReference) bool { return p.Name() == name })
		return !inComponent && (isImport || name == "config" && len(program.ConfigVariables()) > 0)
	case *pcl.ConfigVariable:
		if inComponent {
			return dialect.IsAwkward(name) && (variableName(name) != name || name == "pulumi") || slices.ContainsFunc(program.PackageReferences(), func(p schema.PackageReference) bool { return p.Name() == name })
		}
	}
	if inComponent {
		return name == "name" || name == "args" || name == "opts"
	}
	return name == "config" && len(program.ConfigVariables()) > 0 || slices.Contains([]string{"let", "static", "eval", "arguments", "exports", "require"}, name)
}
