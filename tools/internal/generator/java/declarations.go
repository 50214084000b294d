package java

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi-java/pkg/codegen/java/names"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"

	"rules_pulumi_codegen/tools/internal/generator/refusals"
)

const rename = "Rename it."

// faultsOfDeclarations finds what the generator leaves out or misnames.
func faultsOfDeclarations(program *pcl.Program) (faults []refusals.Fault) {
	report := func(where hcl.Range, what, advice string) {
		faults = append(faults, refusals.Fault{Where: where, What: what, Advice: advice})
	}
	for _, node := range program.Nodes {
		where := node.SyntaxNode().Range()
		if _, isOutput := node.(*pcl.OutputVariable); !isOutput && isTaken(node, program) {
			report(where, "a variable called "+node.Name(), rename)
		}
		switch node := node.(type) {
		case *pcl.ReadResource:
			report(where, "a read block", refusals.Elsewhere)
		case *pcl.PulumiBlock:
			if node.RequiredVersion != nil {
				report(where, "a required version of Pulumi", "Give it in Pulumi.yaml.")
			}
		case *pcl.OutputVariable:
			if node.LogicalName() != node.Name() {
				report(where, "an output's __logicalName", "Use that name for the block.")
			}
		case *pcl.Resource:
			if node.LogicalName() != node.Definition.Labels[0] {
				report(where, "a resource's __logicalName", "Use that name for the block.")
			}
			for _, option := range lostOptions(node.Options) {
				report(option.SyntaxNode().Range(), "this option", refusals.Elsewhere)
			}
		}
	}
	return faults
}

// lostOptions are those that the generator drops, or writes as a method that the core SDK lacks.
func lostOptions(options *pcl.ResourceOptions) []model.Expression {
	if options == nil {
		return nil
	}
	lost := []model.Expression{options.DeletedWith, options.EnvVarMappings, options.Hooks, options.PluginDownloadURL, options.Providers, options.ReplaceWith}
	if options.Aliases != nil && refusals.Contains(options.Aliases, func(x model.Expression) bool { text, _ := refusals.Text(x); return text == "noParent" }) {
		lost = append(lost, options.Aliases)
	}
	return slices.DeleteFunc(lost, func(x model.Expression) bool { return x == nil })
}

// isTaken is for a name that is not a variable's in Java, or is one of the generator's own.
func isTaken(node pcl.Node, program *pcl.Program) bool {
	if refusals.IsRanged(node) {
		return false
	}
	if _, isLocal := node.(*pcl.LocalVariable); isLocal && names.MakeValidIdentifier(node.Name()) != node.Name() {
		return true
	}
	return node.Name() == "ctx" || node.Name() == "config" && len(program.ConfigVariables()) > 0
}
