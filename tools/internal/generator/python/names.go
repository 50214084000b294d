package python

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	gen "github.com/pulumi/pulumi/pkg/v3/codegen/python"

	"rules_pulumi_codegen/tools/internal/generator/restate"
)

// namesOfCalls are the names that the code for each function uses.
var namesOfCalls = map[string][]string{
	"length": {"len"}, "toJSON": {"json"}, "toBase64": {"base64"}, "fromBase64": {"base64"}, "filebase64": {"base64", "open"}, "readFile": {"open"},
	"sha1": {"hashlib"}, "cwd": {"os"}, "min": {"min"}, "max": {"max"}, "range": {"range"}, "entries": {"sorted"}, "secret": {"pulumi"}, "stack": {"pulumi"}, "project": {"pulumi"},
}

// hides reports whether a variable would hide a name that the code for an expression uses.
func hides(name string, x model.Expression) bool {
	return restate.Contains(x, func(x model.Expression) bool {
		switch x := x.(type) {
		case *model.FunctionCallExpression:
			return (&restate.Habits{NamesOfCalls: namesOfCalls}).Uses(x, name)
		case *model.ForExpression:
			return x.KeyVariable != nil && (name == "sorted" || name == "enumerate")
		}
		return false
	})
}

// inspectNames reports a declaration that hides a name which a later statement needs, and a default that no code supplies.
func inspectNames(f *restate.Finder, program *pcl.Program, inComponent bool) {
	nodes := pcl.Linearize(program)
	for i, node := range nodes {
		if component, ok := node.(*pcl.Component); ok {
			restate.Defaults(component, func(input *pcl.ConfigVariable, passed model.Expression) {
				if passed == nil {
					f.Report(nil, restate.Fault{Where: node.SyntaxNode().Range(), What: "the default of a component's input", Advice: "Pass " + input.Name() + "."})
				}
			})
		}
		name := gen.PyName(node.Name())
		_, isOutput := node.(*pcl.OutputVariable)
		_, isConfig := node.(*pcl.ConfigVariable)
		if isOutput || isConfig && inComponent && !isKeyword(node.Name()) {
			continue
		}
		later := nodes[i+1:]
		if inComponent || restate.IsRanged(node) {
			later = nodes[map[bool]int{false: i}[inComponent]:] // A function's variable is one from its first line.
		}
		hidden := inComponent && (isConfig || slices.Contains([]string{"self", "name", "args"}, name))
		if hidden || slices.ContainsFunc(later, func(other pcl.Node) bool { return needs(other, name, f.Sites) }) {
			f.Report(nil, restate.Fault{Where: node.SyntaxNode().Range(), What: "this declaration of " + node.Name(), Advice: "Rename it."})
		}
	}
}

func needs(node pcl.Node, name string, sites []restate.Site) bool {
	if _, isConfig := node.(*pcl.ConfigVariable); isConfig && name == "config" {
		return true
	}
	return slices.ContainsFunc(sites, func(s restate.Site) bool {
		if s.Node != node {
			return false
		}
		if s.Role == restate.Range {
			used := map[restate.Shape][]string{
				restate.Int: {"list", "range"}, restate.Number: {"list", "range"}, restate.List: {"list", "enumerate"}, restate.Map: {"dict", "str", "sorted"},
			}
			if slices.Contains(used[restate.ShapeOf(s.Expression().Type())], name) {
				return true
			}
		}
		return hides(name, s.Expression())
	})
}

func isKeyword(name string) bool { return gen.EnsureKeywordSafe(name) != name }
