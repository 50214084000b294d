package gomod

import (
	"go/parser"
	"go/token"
	"path"
	"slices"

	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// Stage implements ecosystem.Stager. Installing is `go mod tidy`, which follows the imports.
func (Language) Stage(p *ecosystem.Project, _ string) (ecosystem.Staging, error) {
	staging := ecosystem.Staging{
		Inputs:    p.Named(modFile, "go.sum", "go.work"),
		Installed: []string{path.Join(path.Dir(p.Nearest(modFile)), "go.sum")},
	}
	for name, content := range p.Files {
		if path.Ext(name) == ".go" {
			file, _ := parser.ParseFile(token.NewFileSet(), name, content, parser.ImportsOnly) // The compiler reports a malformed one.
			for _, spec := range file.Imports {
				staging.Imports = append(staging.Imports, spec.Path.Value)
			}
		}
	}
	slices.Sort(staging.Imports)
	staging.Imports = slices.Compact(staging.Imports)
	return staging, nil
}
