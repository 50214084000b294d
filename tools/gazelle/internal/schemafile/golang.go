package schemafile

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"rules_pulumi_codegen/tools/internal/ecosystem/gomod/importpath"
)

// This file predicts the layout that Pulumi's Go generator gives an SDK. A test
// compares the two, and so does every build of a pulumi_go_library.

type goSettings struct {
	Generics           string
	ImportBasePath     string            `yaml:"importBasePath"`
	InternalModuleName string            `yaml:"internalModuleName"`
	ModuleToPackage    map[string]string `yaml:"moduleToPackage"`
	// InternalDependencies are import paths that every package with a resource imports.
	InternalDependencies []string `yaml:"internalDependencies"`
}

// GoImports is what one Go package imports, apart from what pulumi_go_library gives them all.
type GoImports struct {
	// Names holds directories of the same SDK, and import paths. It may repeat them.
	Names []string
	// Foreign holds references to other Pulumi packages.
	Foreign []Ref
}

// GoImportPath returns the import path of the root package. A version, if
// given, replaces the schema's own.
func (s *Schema) GoImportPath(version string) string {
	if base := s.header.Language.Go.ImportBasePath; base != "" {
		return base
	}
	return importpath.Package{
		Name:         s.Name,
		Namespace:    s.header.Namespace,
		Repository:   s.header.Repository,
		Version:      cmp.Or(version, fmt.Sprint(s.header.Version)),
		SupportsPack: s.header.Meta.SupportPack || s.header.Parameterization != nil || s.header.Extension != nil,
	}.Default()
}

// GoPackage returns the directory of the package that holds a token, "." for the root.
func (s *Schema) GoPackage(token string) string {
	module := s.moduleOf(token)
	if override, found := s.header.Language.Go.ModuleToPackage[module]; found {
		module = override
	}
	return path.Clean(strings.ToLower(module))
}

// GoPackages returns the SDK's packages by directory.
func (s *Schema) GoPackages() map[string]GoImports {
	settings := s.header.Language.Go
	internal := cmp.Or(settings.InternalModuleName, "internal")
	packages := map[string]GoImports{internal: {}}
	add := func(dir string, refs []Ref, importPaths ...string) {
		imports, known := packages[dir]
		if !known {
			imports.Names = append([]string{internal}, settings.InternalDependencies...)
		}
		imports.Names = append(imports.Names, importPaths...)
		for _, ref := range refs {
			if ref.Package != s.Name {
				imports.Foreign = append(imports.Foreign, ref)
			} else if imported := s.GoPackage(ref.Token); imported != dir && s.has(ref.Token) {
				imports.Names = append(imports.Names, imported)
			}
		}
		packages[dir] = imports
		if settings.Generics == "side-by-side" {
			packages[path.Join("x", dir)] = imports
		}
	}
	for token, refs := range s.members {
		add(s.GoPackage(token), refs)
	}
	if s.hasConfig {
		add("config", nil, "github.com/pulumi/pulumi/sdk/v3/go/pulumi/config")
	}
	return packages
}

// has is false for a dangling reference, which the generator turns into `any`.
func (s *Schema) has(token string) bool {
	_, found := s.members[token]
	return found || strings.HasPrefix(token, providerToken)
}
