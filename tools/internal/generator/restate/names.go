package restate

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
)

var notInIdentifier = regexp.MustCompile(`\W`)

func identifier(name string) string { return notInIdentifier.ReplaceAllString(name, "_") }

// renamer is a method that our patch adds. The name that Pulumi sees stays.
type renamer interface{ Rename(pcl.Node, string) }

// renameAwkward gives other names to the declarations that would clash with the language's or the generator's own.
func renameAwkward(root *pcl.Program, dialect *Dialect) {
	programsOf(root, "", func(program *pcl.Program, folder string) {
		taken := map[string]bool{}
		for _, reference := range program.PackageReferences() {
			taken[identifier(reference.Name())] = true
		}
		for _, node := range program.Nodes {
			_, isHook := node.(*pcl.Hook)
			_, isOutput := node.(*pcl.OutputVariable)
			if isHook || isOutput && folder != "" || !dialect.IsAwkward(node.Name()) && !taken[node.Name()] && identifier(node.Name()) == node.Name() {
				continue
			}
			name := "my_" + identifier(node.Name())
			for i := 2; slices.ContainsFunc(program.Nodes, func(other pcl.Node) bool { return other.Name() == name }); i++ {
				name = fmt.Sprint("my", i, "_", identifier(node.Name()))
			}
			any(program).(renamer).Rename(node, name)
		}
	})
	programsOf(root, "", func(program *pcl.Program, _ string) {
		for _, node := range program.Nodes {
			_ = node.VisitExpressions(model.IdentityVisitor, followName)
			if component, ok := node.(*pcl.Component); ok && component.Program != nil {
				followInputs(component)
			}
		}
	})
}

func followName(x model.Expression) (model.Expression, hcl.Diagnostics) {
	if reference, ok := x.(*model.ScopeTraversalExpression); ok {
		if declaration, ok := reference.Parts[0].(pcl.Node); ok {
			reference.RootName = declaration.Name()
			reference.Traversal = slices.Concat(hcl.Traversal{hcl.TraverseRoot{Name: declaration.Name()}}, reference.Traversal[1:])
		}
	}
	return x, nil
}

// followInputs calls a component's inputs what its code calls them.
func followInputs(component *pcl.Component) {
	types := map[string]model.Type{}
	for _, input := range component.Program.ConfigVariables() {
		types[input.Name()] = input.Type()
		for _, attribute := range component.Inputs {
			if attribute.Name == input.LogicalName() {
				attribute.Name = input.Name()
			}
		}
	}
	component.InputType = model.NewObjectType(types)
}
