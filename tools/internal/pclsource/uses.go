package pclsource

import (
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/syntax"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/zclconf/go-cty/cty"
)

// Use is a place that names a package other than the built-in "pulumi".
type Use struct {
	Package string
	Range   hcl.Range
	// PackageVersion is the version that a package block asks for.
	PackageVersion string
	// PluginVersion and PluginURL are the literal version and pluginDownloadURL
	// options of a resource or an invoke.
	PluginVersion, PluginURL string
}

// uses works on syntax alone, so it also serves a program that only a newer
// language host can bind.
func uses(file *syntax.File) []Use {
	var found []Use
	add := func(token string, at hcl.Range, options map[string]hclsyntax.Expression) {
		pkg, module, name, diags := pcl.DecomposeToken(token, at)
		if pkg == "pulumi" && module == "providers" {
			pkg = name
		}
		if !diags.HasErrors() && pkg != "pulumi" {
			found = append(found, Use{
				Package:       pkg,
				Range:         at,
				PluginVersion: literal(options["version"]),
				PluginURL:     literal(options["pluginDownloadURL"]) + literal(options["pluginDownloadUrl"]),
			})
		}
	}

	for _, block := range file.Body.Blocks {
		switch {
		case block.Type == "package":
			found = append(found, packageBlockUses(block)...)
		case (block.Type == "resource" || block.Type == "read") && len(block.Labels) == 2:
			add(block.Labels[1], block.LabelRanges[1], blockOptions(block))
		}
	}
	_ = hclsyntax.VisitAll(file.Body, func(node hclsyntax.Node) hcl.Diagnostics {
		if call, ok := node.(*hclsyntax.FunctionCallExpr); ok && call.Name == pcl.Invoke && len(call.Args) > 0 {
			add(literal(call.Args[0]), call.Args[0].Range(), invokeOptions(call))
		}
		return nil
	})
	// VisitAll takes attributes in map order.
	slices.SortStableFunc(found, func(a, b Use) int { return a.Range.Start.Byte - b.Range.Start.Byte })
	return found
}

func packageBlockUses(block *hclsyntax.Block) []Use {
	// The binder reports a malformed block.
	descriptors, _ := pcl.ReadPackageDescriptors(&syntax.File{Body: &hclsyntax.Body{Blocks: hclsyntax.Blocks{block}}})
	var found []Use
	for _, name := range slices.Sorted(maps.Keys(descriptors)) {
		use := Use{Package: name, Range: block.DefRange()}
		if version := descriptors[name].PackageVersion(); version != nil {
			use.PackageVersion = version.String()
		}
		if name != "pulumi" {
			found = append(found, use)
		}
	}
	return found
}

func blockOptions(resource *hclsyntax.Block) map[string]hclsyntax.Expression {
	options := map[string]hclsyntax.Expression{}
	for _, block := range resource.Body.Blocks {
		if block.Type == "options" {
			for name, attribute := range block.Body.Attributes {
				options[name] = attribute.Expr
			}
		}
	}
	return options
}

func invokeOptions(call *hclsyntax.FunctionCallExpr) map[string]hclsyntax.Expression {
	options := map[string]hclsyntax.Expression{}
	if len(call.Args) == 3 {
		if object, ok := call.Args[2].(*hclsyntax.ObjectConsExpr); ok {
			for _, item := range object.Items {
				options[literal(item.KeyExpr)] = item.ValueExpr
			}
		}
	}
	return options
}

// literal returns the value of a constant string, and "" for anything else.
func literal(expr hclsyntax.Expression) string {
	if expr == nil {
		return ""
	}
	value, diags := expr.Value(nil)
	if diags.HasErrors() || !value.IsKnown() || value.IsNull() || value.Type() != cty.String {
		return ""
	}
	return value.AsString()
}
