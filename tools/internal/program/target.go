package program

import (
	"fmt"
	"maps"
	"slices"

	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/builtin"
	"rules_pulumi_codegen/tools/internal/sdk"
)

// Target is the language to generate.
type Target struct {
	sdk.Generators
	Name   string
	Linker ecosystem.ProjectLinker
}

// TargetFor looks a language up.
func TargetFor(name string, generators sdk.Generators) (Target, error) {
	if builtIn, found := builtin.Programs()[name]; found {
		return Target{generators, name, builtIn}, nil
	}
	if generators.Host != nil {
		return Target{generators, name, generators.Host}, nil
	}
	return Target{}, fmt.Errorf("unknown language %q; use one of %v, or list a pulumi_language_host for it in hosts",
		name, slices.Sorted(maps.Keys(builtin.Programs())))
}
