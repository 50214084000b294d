package gomod

import (
	"go/parser"
	"go/token"
	"path"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// Stage implements ecosystem.Stager. Installing is `go mod tidy`, which follows the imports.
func (Language) Stage(folder fileset.Files, _ string) ecosystem.Staging {
	staging := ecosystem.Staging{Manifests: []string{modFile, "go.sum"}, Installed: []string{"go.sum"}}
	for _, name := range folder.Names() {
		if path.Ext(name) == ".go" && !strings.HasPrefix(name, ecosystem.VendorDir+"/") {
			file, _ := parser.ParseFile(token.NewFileSet(), name, folder[name], parser.ImportsOnly) // The compiler reports a malformed one.
			for _, spec := range file.Imports {
				staging.Imports = append(staging.Imports, spec.Path.Value)
			}
		}
	}
	return staging
}
