package driver

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
)

// WarnOfDroppedInputs names each input that a core SDK takes for its own and never sends. No generated code can reach past it.
func (p *Package) WarnOfDroppedInputs(pkg *schema.Package, language string) {
	for _, resource := range adapt.Resources(pkg) {
		for _, input := range resource.InputProperties {
			if (input.Name == "id" || input.Name == "urn") && !resource.IsOverlay && (p.skips == nil || !p.skips(resource)) {
				p.Warnf("the core SDK for %s never sends an input called %s, which the resource %s has; give the input another name in the provider", language, input.Name, resource.Token)
			}
		}
	}
}

// WarnOfHiddenOutputs names each property of an object that a core SDK takes for the engine's own, and never reads.
func (p *Package) WarnOfHiddenOutputs(pkg *schema.Package, language string) {
	for _, object := range adapt.Objects(pkg) {
		isInputs := func(f *schema.Function) bool { return f.Inputs == object }
		for _, property := range object.Properties {
			if strings.HasPrefix(property.Name, "__") && !slices.ContainsFunc(pkg.Functions, isInputs) {
				p.Warnf("the core SDK for %s never reads a property that starts with two underscores, as %s of %s does; give it another name in the provider", language, property.Name, object.Token)
			}
		}
	}
}
