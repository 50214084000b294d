// Package refusals finds the expressions of a program that Pulumi's generators for Java, C# and YAML would write wrongly.
package refusals

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"

	"rules_pulumi_codegen/tools/internal/generator/driver"
)

// A Fault is a part of a program that the generator would write wrongly.
type Fault struct {
	Where hcl.Range
	// What completes "the generator cannot write".
	What string
	// Advice is a way round it, or empty.
	Advice string
}

func diagnose(language string, faults []Fault) (diags hcl.Diagnostics) {
	for _, f := range faults {
		summary := "Pulumi's " + language + " generator cannot write " + f.What
		diags = diags.Append(&hcl.Diagnostic{Severity: hcl.DiagError, Summary: summary, Detail: f.Advice, Subject: &f.Where})
	}
	return diags
}

// Refuse returns a review for faults that cannot be mended. find gets each site, in the order of the code.
func Refuse(language string, find func(program *pcl.Program, sites []Site) []Fault) driver.Review {
	return func(program *pcl.Program) hcl.Diagnostics {
		place := map[pcl.Node]int{}
		programsOf(program, "", func(program *pcl.Program, _ string) {
			for _, node := range pcl.Linearize(program) {
				if place[node] == 0 {
					place[node] = len(place) + 1
				}
			}
		})
		sites := sitesOf(program)
		slices.SortStableFunc(sites, func(a, b Site) int { return place[a.Node] - place[b.Node] })
		return diagnose(language, find(program, sites))
	}
}
