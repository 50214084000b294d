package gomod

import (
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// Library is a pulumi_go_library as its BUILD file declares it.
type Library struct {
	Label      string
	ImportPath string
	// Packages maps each package's directory, "." for the root, to its imports:
	// directories of this SDK, and import paths of others.
	Packages map[string][]string
	// Implicit lists the import paths that every package has without declaring them.
	Implicit []string
}

// Split returns the Go files of each declared package, by base name.
// If the declaration is stale, the error holds the right one.
func (l Library) Split(sdk fileset.Files) (map[string]fileset.Files, error) {
	root, err := findRoot(sdk)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", l.Label, err)
	}
	sources := map[string]fileset.Files{}
	imports := map[string][]string{}
	for name, data := range sdk {
		relative, inside := strings.CutPrefix(name, root)
		if !inside || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			continue
		}
		dir := path.Dir(relative)
		if sources[dir] == nil {
			sources[dir] = fileset.Files{}
		}
		sources[dir][path.Base(name)] = data
		found, err := importsOf(name, data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", l.Label, err)
		}
		imports[dir] = append(imports[dir], found...)
	}

	actual := Library{ImportPath: findImportPath(sources, imports["."], l.ImportPath), Packages: map[string][]string{}}
	for dir := range sources {
		actual.Packages[dir] = declare(imports[dir], actual.ImportPath, l.Implicit)
	}
	if faults := l.faults(actual); len(faults) > 0 {
		return nil, fmt.Errorf("%s is stale: %s.\nRun Gazelle, or if it cannot read this SDK's schema, write:\n\n%s",
			l.Label, strings.Join(faults[:min(len(faults), 3)], "; "), actual.attributes())
	}
	return sources, nil
}

// findRoot returns the prefix of the names in the root package's directory.
func findRoot(sdk fileset.Files) (string, error) {
	var roots []string
	for name := range sdk {
		if dir, base := path.Split(name); base == "pulumi-plugin.json" {
			roots = append(roots, dir)
		}
	}
	if len(roots) == 0 {
		return "", errors.New("the Go SDK has no pulumi-plugin.json to mark its root package")
	}
	return slices.Min(roots), nil
}

func importsOf(name string, source []byte) ([]string, error) {
	file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
	if err != nil {
		return nil, err
	}
	var imports []string
	for _, spec := range file.Imports {
		importPath, err := strconv.Unquote(spec.Path.Value)
		if err != nil {
			return nil, err
		}
		imports = append(imports, importPath)
	}
	return imports, nil
}

// findImportPath reads the SDK's import path from the way that its root package
// imports its own utilities.
func findImportPath(sources map[string]fileset.Files, rootImports []string, fallback string) string {
	for _, dir := range slices.Sorted(maps.Keys(sources)) {
		if _, isUtilities := sources[dir]["pulumiUtilities.go"]; !isUtilities {
			continue
		}
		for _, importPath := range slices.Sorted(slices.Values(rootImports)) {
			if base, found := strings.CutSuffix(importPath, "/"+dir); found {
				return base
			}
		}
	}
	return fallback
}

// declare spells import paths as Library.Packages does.
func declare(imports []string, base string, implicit []string) []string {
	var declared []string
	for _, importPath := range imports {
		if dir, inside := strings.CutPrefix(importPath+"/", base+"/"); inside {
			declared = append(declared, path.Clean(dir))
		} else if !isStandard(importPath) && !slices.Contains(implicit, importPath) {
			declared = append(declared, importPath)
		}
	}
	slices.Sort(declared)
	return slices.Compact(declared)
}

// isStandard is the go command's own test: other paths start with a host.
func isStandard(importPath string) bool {
	first, _, _ := strings.Cut(importPath, "/")
	return !strings.Contains(first, ".")
}

// faults lets an unused import pass: it only costs a compilation.
func (l Library) faults(actual Library) []string {
	var faults []string
	if l.ImportPath != actual.ImportPath {
		faults = append(faults, "its importpath is "+actual.ImportPath)
	}
	for _, dir := range slices.Sorted(maps.Keys(actual.Packages)) {
		declared, found := l.Packages[dir]
		if !found {
			faults = append(faults, fmt.Sprintf("it lacks the package %q", dir))
			continue
		}
		for _, imported := range actual.Packages[dir] {
			if !slices.Contains(declared, imported) {
				faults = append(faults, fmt.Sprintf("%q also imports %q", dir, imported))
			}
		}
	}
	for _, dir := range slices.Sorted(maps.Keys(l.Packages)) {
		if _, found := actual.Packages[dir]; !found {
			faults = append(faults, fmt.Sprintf("the SDK has no package %q", dir))
		}
	}
	return faults
}

// attributes returns the declaration as it stands in a BUILD file.
func (l Library) attributes() string {
	var text strings.Builder
	fmt.Fprintf(&text, "    importpath = %q,\n    packages = {\n", l.ImportPath)
	for _, dir := range slices.Sorted(maps.Keys(l.Packages)) {
		var quoted []string
		for _, imported := range l.Packages[dir] {
			quoted = append(quoted, strconv.Quote(imported))
		}
		fmt.Fprintf(&text, "        %q: [%s],\n", dir, strings.Join(quoted, ", "))
	}
	return text.String() + "    },"
}
