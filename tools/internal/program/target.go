package program

import (
	"fmt"
	"maps"
	"slices"

	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/host"
	"rules_pulumi_codegen/tools/internal/ecosystems"
)

// Target is the language to generate.
type Target struct {
	Name      string
	Generator ecosystem.ProgramGenerator
	Linker    ecosystem.ProjectLinker
}

// TargetFor looks a language up. A host, which may be nil, replaces a built-in
// language's generator, and is all there is of any other.
func TargetFor(name string, foreign *host.Foreign) (Target, error) {
	builtIn, found := ecosystems.Programs()[name]
	switch {
	case found && foreign != nil:
		return Target{name, foreign, builtIn}, nil
	case found:
		return Target{name, builtIn.ProgramGenerator(), builtIn}, nil
	case foreign != nil:
		return Target{name, foreign, foreign}, nil
	}
	return Target{}, fmt.Errorf("unknown language %q; use one of %v, or list a pulumi_language_host for it in hosts",
		name, slices.Sorted(maps.Keys(ecosystems.Programs())))
}
