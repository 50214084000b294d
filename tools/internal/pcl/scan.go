package pcl

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// Use is a place that names a package other than the built-in "pulumi".
type Use struct {
	Package string
	Range   hcl.Range
	// Token is the member as it is spelt, and is empty for a package block.
	Token string
	// Invoked tells a function from a resource.
	Invoked bool
	// PackageVersion is the version that a package block asks for.
	PackageVersion string
	// PluginVersion and PluginURL are the literal version and pluginDownloadURL
	// options of a resource or an invoke.
	PluginVersion, PluginURL string
}

// Path is a place that names a file or a folder, from the program's own.
type Path struct {
	Name  string
	Range hcl.Range
}

// Outline is what one file refers to.
type Outline struct {
	// Uses are in the order of the text.
	Uses []Use
	// Paths lists the literal paths that are read as assets or files.
	Paths []Path

	components []*hclsyntax.Block
	variables  map[string]variable
}

var fileFunctions = []string{"fileArchive", "fileAsset", "filebase64", "filebase64sha256", "readDir", "readFile"}

// Scan works on syntax alone, so it serves every version of Pulumi and any language host.
func Scan(name string, text []byte) (outline Outline, diags hcl.Diagnostics) {
	text = normalizeLines(text)
	if diags := checkText(name, text); diags != nil {
		return outline, diags
	}
	file, diags := hclsyntax.ParseConfig(text, name, hcl.InitialPos)
	if diags.HasErrors() {
		return outline, nameTheUnseen(text, diags)
	}
	body := file.Body.(*hclsyntax.Body)
	outline.variables = variablesOf(body)
	for _, block := range body.Blocks {
		switch {
		case block.Type == "package":
			outline.add(packageBlockUse(block))
		case len(block.Labels) != 2:
		case block.Type == "resource" || block.Type == "read":
			outline.add(tokenUse(block.Labels[1], block.LabelRanges[1], blockOptions(block)))
		case block.Type == "component":
			outline.components = append(outline.components, block)
		}
	}
	_ = hclsyntax.VisitAll(body, func(node hclsyntax.Node) hcl.Diagnostics {
		switch call, isCall := node.(*hclsyntax.FunctionCallExpr); {
		case !isCall || len(call.Args) == 0 || literal(call.Args[0]) == "":
		case call.Name == "invoke":
			use := tokenUse(literal(call.Args[0]), call.Args[0].Range(), invokeOptions(call))
			use.Invoked = true
			outline.add(use)
		case slices.Contains(fileFunctions, call.Name):
			outline.Paths = append(outline.Paths, Path{literal(call.Args[0]), call.Args[0].Range()})
		}
		return nil
	})
	// VisitAll takes attributes in map order.
	slices.SortStableFunc(outline.Uses, func(a, b Use) int { return a.Range.Start.Byte - b.Range.Start.Byte })
	slices.SortFunc(outline.Paths, func(a, b Path) int { return a.Range.Start.Byte - b.Range.Start.Byte })
	return outline, diags
}

// add leaves out a use without a package, which the binder reports.
func (o *Outline) add(use Use) {
	if use.Package != "" && use.Package != "pulumi" {
		o.Uses = append(o.Uses, use)
	}
}

// tokenUse takes package:module:name, or package:name.
func tokenUse(token string, at hcl.Range, options map[string]hclsyntax.Expression) Use {
	parts := strings.Split(token, ":")
	if len(parts) < 2 || len(parts) > 3 || parts[len(parts)-1] == "" {
		return Use{}
	}
	name, _, _ := strings.Cut(strings.TrimPrefix(token, "pulumi:providers:"), ":")
	return Use{
		Package:       name,
		Range:         at,
		Token:         token,
		PluginVersion: literal(options["version"]),
		PluginURL:     literal(options["pluginDownloadURL"]) + literal(options["pluginDownloadUrl"]),
	}
}

func packageBlockUse(block *hclsyntax.Block) Use {
	text := func(body *hclsyntax.Body, name string) string {
		if attribute := body.Attributes[name]; attribute != nil {
			return literal(attribute.Expr)
		}
		return ""
	}
	use := Use{Package: text(block.Body, "baseProviderName"), PackageVersion: text(block.Body, "baseProviderVersion"), Range: block.DefRange()}
	if use.Package == "" && len(block.Labels) == 1 {
		use.Package = block.Labels[0]
	}
	for _, inner := range block.Body.Blocks {
		if inner.Type == "parameterization" {
			use.Package, use.PackageVersion = text(inner.Body, "name"), text(inner.Body, "version")
		}
	}
	return use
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
