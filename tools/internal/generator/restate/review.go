package restate

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"

	"rules_pulumi_codegen/tools/internal/generator/driver"
)

// Mending returns a review that mends what it can, and reports the rest.
func Mending(language string, dialect *Dialect, habits Habits) driver.Review {
	return func(program, scratch *pcl.Program) hcl.Diagnostics {
		return diagnose(language, Mend(program, Find(program, scratch, dialect, &habits), dialect))
	}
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
	return func(program, _ *pcl.Program) hcl.Diagnostics {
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

// RefuseRangesOverOutputs returns the review of a generator that writes a range only as a loop.
func RefuseRangesOverOutputs(language string) driver.Review {
	const advice = "Range over a value that needs no output, such as configuration, or generate the program in nodejs or python."
	return Refuse(language, func(_ *pcl.Program, sites []Site) (faults []Fault) {
		for _, s := range sites {
			if x := s.Expression(); s.Role == Range && IsOutput(x) {
				faults = append(faults, Fault{Where: x.SyntaxNode().Range(), What: "a range over an output", Advice: advice})
			}
		}
		return faults
	})
}

// RefuseMissingInputs adds to a review the inputs of components that Go would read from nil, once PassDefaults has run.
func RefuseMissingInputs(language string, review driver.Review) driver.Review {
	return func(program, scratch *pcl.Program) hcl.Diagnostics {
		var faults []Fault
		programsOf(program, "", func(program *pcl.Program, _ string) {
			for _, node := range program.Nodes {
				component, ok := node.(*pcl.Component)
				if !ok || component.Program == nil {
					continue
				}
				for _, input := range component.Program.ConfigVariables() {
					isPassed := slices.ContainsFunc(component.Inputs, func(a *model.Attribute) bool { return a.Name == input.Name() })
					if !isPassed && (input.DefaultValue != nil || len(component.Inputs) == 0) {
						faults = append(faults, Fault{Where: node.SyntaxNode().Range(), What: "a component without its input " + input.Name(), Advice: "Pass it."})
					}
				}
			}
		})
		return diagnose(language, faults).Extend(review(program, scratch))
	}
}
