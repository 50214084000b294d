package program

import (
	"fmt"
	"maps"
	"slices"

	"rules_pulumi_codegen/tools/internal/language"
	"rules_pulumi_codegen/tools/internal/language/host"
	"rules_pulumi_codegen/tools/internal/languages"
)

// Target is the language to generate.
type Target struct {
	Name      string
	Generator language.ProgramGenerator
	Linker    language.ProjectLinker
}

// TargetFor looks a language up. A host, which may be nil, replaces a built-in
// language's generator, and is all there is of any other.
func TargetFor(name string, foreign *host.Foreign) (Target, error) {
	builtIn, found := languages.Programs()[name]
	switch {
	case found && foreign != nil:
		return Target{name, foreign, builtIn}, nil
	case found:
		return Target{name, builtIn.ProgramGenerator(), builtIn}, nil
	case foreign != nil:
		return Target{name, foreign, foreign}, nil
	}
	return Target{}, fmt.Errorf("unknown language %q; use one of %v, or list a pulumi_language_host for it in hosts",
		name, slices.Sorted(maps.Keys(languages.Programs())))
}
