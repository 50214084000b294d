package gazelle

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/config"
	"github.com/bazelbuild/bazel-gazelle/label"
	"github.com/bazelbuild/bazel-gazelle/pathtools"
	"github.com/bazelbuild/bazel-gazelle/resolve"
	"github.com/bazelbuild/bazel-gazelle/rule"

	"rules_pulumi_codegen/tools/gazelle/internal/schemafile"
)

// index links the workspace's rules: package name, schema, SDK, libraries.
// Gazelle's own index maps only strings to labels, and in one direction.
type index struct {
	schemasByName map[string][]label.Label
	schemaFiles   map[label.Label]*schemafile.Schema
	// versions holds the version attributes of schemas.
	versions map[label.Label]string
	// subsets holds the schemas that are cut from each one.
	subsets     map[label.Label][]label.Label
	sdks        []source
	goLibraries []goLibrary
	libraries   []library
	links       []link
}

// source is where a Pulumi package comes from. A published one has no sdk.
type source struct {
	schema, sdk label.Label
}

type goLibrary struct {
	label, sdk label.Label
	importPath string
	packages   map[string][]string
}

func newIndex() *index {
	return &index{
		schemasByName: map[string][]label.Label{},
		schemaFiles:   map[label.Label]*schemafile.Schema{},
		versions:      map[label.Label]string{},
		subsets:       map[label.Label][]label.Label{},
	}
}

// Imports is called for every rule of the workspace, updated in this run or not.
func (e *extension) Imports(c *config.Config, r *rule.Rule, f *rule.File) []resolve.ImportSpec {
	self := label.New(c.RepoName, f.Pkg, r.Name())
	switch kindOf(c, r) {
	case schemaKind:
		name := nameByConvention(r.Name())
		if src := localName(c, f.Pkg, r.AttrString("src")); src != "" {
			if schema, err := e.readSchema(filepath.Join(c.RepoRoot, f.Pkg, src)); err == nil {
				name = schema.Name
				e.index.schemaFiles[self] = schema
			}
		}
		e.index.schemasByName[name] = append(e.index.schemasByName[name], self)
		e.index.versions[self] = r.AttrString("version")
	case terraformKind:
		name := terraformPackage(r)
		e.index.schemasByName[name] = append(e.index.schemasByName[name], self)
	case subsetKind:
		if whole, err := absoluteLabel(c, f.Pkg, r.AttrString("schema")); err == nil {
			e.index.subsets[whole] = append(e.index.subsets[whole], self)
		}
	case sdkKind, localPackageKind:
		if schema, err := absoluteLabel(c, f.Pkg, r.AttrString("schema")); err == nil {
			e.index.sdks = append(e.index.sdks, source{schema: schema, sdk: self})
		}
	case goLibraryKind:
		if sdk, err := absoluteLabel(c, f.Pkg, r.AttrString("sdk")); err == nil && r.AttrString("importpath") != "" {
			e.index.goLibraries = append(e.index.goLibraries, goLibrary{self, sdk, r.AttrString("importpath"), listDict(r, "packages")})
		}
	case javaLibraryKind, npmPackageKind, pyLibraryKind:
		if sdk, err := absoluteLabel(c, f.Pkg, r.AttrString("sdk")); err == nil {
			e.index.libraries = append(e.index.libraries, library{kindOf(c, r), self, sdk, r.AttrString("package")})
		}
	}
	return nil
}

// nameByConvention names the package of a schema that cannot be read.
func nameByConvention(schema string) string {
	return strings.TrimSuffix(schema, "_schema")
}

// terraformPackage names the package of a pulumi_terraform_provider as the bridge does, if the rule says enough.
func terraformPackage(r *rule.Rule) string {
	parameters := r.AttrStrings("parameters")
	for i, parameter := range parameters {
		if name, found := strings.CutPrefix(parameter, "--provider-name="); found {
			return name
		} else if parameter == "--provider-name" && i+1 < len(parameters) {
			return parameters[i+1]
		}
	}
	if source := r.AttrString("source"); source != "" {
		return strings.ToLower(path.Base(source))
	}
	return strings.TrimSuffix(nameByConvention(r.Name()), "_provider")
}

// findPackage returns the source of a Pulumi package, as seen from a directory.
func (ix *index) findPackage(c *config.Config, name string) (source, error) {
	if mapped, found := settingsOf(c).packages[name]; found {
		// A lone label may be an SDK's, and then it is local.
		if i := slices.IndexFunc(ix.sdks, func(s source) bool { return s.sdk == mapped.schema }); i >= 0 {
			return ix.sdks[i], nil
		}
		return mapped, nil
	}
	var local, published []source
	for _, schema := range ix.schemasByName[name] {
		published = append(published, source{schema: schema})
		local = append(local, ix.sdksOf(schema)...)
	}
	candidates := local
	if len(local) == 0 {
		candidates = published
	}
	cure := fmt.Sprintf("add: # gazelle:%s %s <label>", packageDirective, name)
	switch len(candidates) {
	case 0:
		return source{}, fmt.Errorf("no rule provides the Pulumi package %q; %s", name, cure)
	case 1:
		return candidates[0], nil
	}
	return source{}, fmt.Errorf("both %s and %s provide the Pulumi package %q; %s", candidates[0].target(), candidates[1].target(), name, cure)
}

// findSchema is findPackage for a schema's label.
func (ix *index) findSchema(c *config.Config, schema label.Label) source {
	for name := range settingsOf(c).packages {
		if mapped, _ := ix.findPackage(c, name); mapped.schema == schema {
			return mapped
		}
	}
	if sdks := ix.sdksOf(schema); len(sdks) > 0 {
		return sdks[0]
	}
	return source{schema: schema}
}

// sdksOf falls back on the SDKs of a schema's subsets.
func (ix *index) sdksOf(schema label.Label) []source {
	sdks := slices.DeleteFunc(slices.Clone(ix.sdks), func(s source) bool { return s.schema != schema })
	if len(sdks) == 0 {
		sdks = slices.DeleteFunc(slices.Clone(ix.sdks), func(s source) bool { return !slices.Contains(ix.subsets[schema], s.schema) })
	}
	return sdks
}

func (s source) isLocal() bool { return s.sdk != label.NoLabel }

func (s source) target() label.Label {
	if s.isLocal() {
		return s.sdk
	}
	return s.schema
}

// goImportPath returns the import path of the Go package that holds a token, if that can be known.
func (ix *index) goImportPath(from source, token string) (string, bool) {
	if schema := ix.schemaFiles[from.schema]; schema != nil {
		return path.Join(schema.GoImportPath(ix.versions[from.schema]), schema.GoPackage(token)), true
	}
	i := slices.IndexFunc(ix.goLibraries, func(library goLibrary) bool { return library.sdk == from.sdk })
	parts := strings.Split(token, ":")
	if i < 0 || len(parts) != 3 {
		return "", false
	}
	// Without the schema's module format, take the longest declared package that starts the module.
	dir := path.Clean(strings.ToLower(strings.TrimPrefix(parts[1], "/")))
	for ; dir != "." && dir != "/"; dir = path.Dir(dir) {
		if _, declared := ix.goLibraries[i].packages[dir]; declared {
			break
		}
	}
	return path.Join(ix.goLibraries[i].importPath, dir), true
}

// findGoPackage returns the label of a generated SDK's package, in each library that has it.
func (ix *index) findGoPackage(importPath string) []label.Label {
	var labels []label.Label
	longest := 0
	for _, library := range ix.goLibraries {
		if !pathtools.HasPrefix(importPath, library.importPath) || len(library.importPath) < longest {
			continue
		}
		if len(library.importPath) > longest {
			longest, labels = len(library.importPath), nil
		}
		target := library.label
		target.Name += strings.TrimPrefix(importPath, library.importPath)
		labels = append(labels, target)
	}
	return labels
}
