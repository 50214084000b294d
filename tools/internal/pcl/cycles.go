package pcl

import (
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// variable is a local or a config, with the names in its value.
type variable struct {
	at   hcl.Range
	uses []hcl.Traversal
}

func variablesOf(body *hclsyntax.Body) map[string]variable {
	variables := map[string]variable{}
	for name, attribute := range body.Attributes {
		variables[name] = variable{attribute.NameRange, attribute.Expr.Variables()}
	}
	for _, block := range body.Blocks {
		if fallback := block.Body.Attributes["default"]; block.Type == "config" && len(block.Labels) > 0 && fallback != nil {
			variables[block.Labels[0]] = variable{block.LabelRanges[0], fallback.Expr.Variables()}
		}
	}
	return variables
}

// checkCycles refuses a variable that is defined by itself. Pulumi's binder would overflow its stack.
func checkCycles(variables map[string]variable) hcl.Diagnostics {
	finished := map[string]bool{}
	var trail []string
	var visit func(name string) hcl.Diagnostics
	visit = func(name string) hcl.Diagnostics {
		if done, seen := finished[name]; done {
			return nil
		} else if seen {
			cycle := strings.Join(append(trail[slices.Index(trail, name):], name), " -> ")
			return Errorf(variables[name].at, "Give it a value that does not depend on it.", "%s is defined by itself: %s", name, cycle)
		}
		finished[name], trail = false, append(trail, name)
		for _, use := range variables[name].uses {
			if diags := visit(use.RootName()); diags != nil {
				return diags
			}
		}
		finished[name], trail = true, trail[:len(trail)-1]
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		if diags := visit(name); diags != nil {
			return diags
		}
	}
	return nil
}
