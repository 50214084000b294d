package gazelle

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/config"
	"github.com/bazelbuild/bazel-gazelle/label"
	golang "github.com/bazelbuild/bazel-gazelle/language/go"
	"github.com/bazelbuild/bazel-gazelle/repo"
	"github.com/bazelbuild/bazel-gazelle/resolve"
	"github.com/bazelbuild/bazel-gazelle/rule"

	"rules_pulumi_codegen/tools/gazelle/internal/schemafile"
)

// What each kind of rule needs to have resolved. Packages are Pulumi's names.
type (
	schemaNeeds  struct{ packages []string }
	programNeeds struct{ packages []string }
	sdkNeeds     struct {
		packages []string
		// schemas holds the deps of a schema that cannot be read.
		schemas []string
	}
	goLibraryNeeds struct {
		// predicted is nil for a schema that cannot be read.
		predicted map[string]schemafile.GoImports
		declared  map[string][]string
	}
)

// resolver fills in one rule's dependencies.
type resolver struct {
	index  *index
	config *config.Config
	rule   *rule.Rule
	from   label.Label
}

func (e *extension) Resolve(c *config.Config, rules *resolve.RuleIndex, remote *repo.RemoteCache, r *rule.Rule, needs any, from label.Label) {
	rs := resolver{index: e.index, config: c, rule: r, from: from}
	switch needs := needs.(type) {
	case schemaNeeds:
		sources, complete := rs.find(needs.packages, true)
		var schemas []label.Label
		for _, s := range sources {
			schemas = append(schemas, s.schema)
		}
		rs.setLabels("deps", schemas, complete)
	case sdkNeeds:
		local, complete := rs.localDependencies(needs)
		rs.setLabels("local_dependencies", local, complete)
	case libraryNeeds:
		rs.setLibraryDeps(needs)
	case programNeeds:
		sources, complete := rs.find(needs.packages, true)
		local, published := partition(sources)
		rs.setLabels("local_dependencies", local, complete)
		rs.setLabels("deps", published, complete)
	case writtenNeeds:
		rs.setWrittenDeps(needs)
	case componentNeeds:
		rs.setComponentDeps(needs)
	case goLibraryNeeds:
		packages := needs.declared
		if needs.predicted != nil {
			packages = rs.goPackages(needs)
			r.SetAttr("packages", dictOf(packages))
		}
		rs.setGoDeps(packages, func(importPath string) (label.Label, error) {
			if _, hasGo := c.Exts["go"]; !hasGo {
				return label.NoLabel, errors.New("add Gazelle's Go extension to your gazelle_binary")
			}
			return golang.ResolveGo(c, rules, remote, importPath, from)
		})
	}
}

// CrossResolve answers the Go, Python, JavaScript and Java extensions for imports of generated SDKs.
func (e *extension) CrossResolve(c *config.Config, _ *resolve.RuleIndex, imported resolve.ImportSpec, language string) []resolve.FindResult {
	if language != imported.Lang {
		return nil
	}
	targets := e.index.findImport(c, language, imported.Imp)
	if language == "go" {
		targets = e.index.findGoPackage(imported.Imp)
	}
	var results []resolve.FindResult
	for _, target := range targets {
		results = append(results, resolve.FindResult{Label: target})
	}
	return results
}

func (rs resolver) find(packages []string, report bool) (sources []source, complete bool) {
	for _, name := range packages {
		if found, err := rs.index.findPackage(rs.config, name); err == nil {
			sources = append(sources, found)
		} else if report {
			warn(rs.config, "%s: %v", rs.name(), err)
		}
	}
	return sources, len(sources) == len(packages)
}

func (rs resolver) localDependencies(needs sdkNeeds) (sdks []label.Label, complete bool) {
	sources, complete := rs.find(needs.packages, false) // Its schema has reported what is missing.
	for _, text := range needs.schemas {
		if schema, err := absoluteLabel(rs.config, rs.from.Pkg, text); err == nil {
			sources = append(sources, rs.index.findSchema(rs.config, schema))
		}
	}
	sdks, _ = partition(sources)
	return sdks, complete
}

func partition(sources []source) (localSDKs, publishedSchemas []label.Label) {
	for _, s := range sources {
		if s.isLocal() {
			localSDKs = append(localSDKs, s.sdk)
		} else {
			publishedSchemas = append(publishedSchemas, s.schema)
		}
	}
	return localSDKs, publishedSchemas
}

func (rs resolver) spell(target label.Label) string {
	return target.Rel(rs.from.Repo, rs.from.Pkg).String()
}

// setLabels removes nothing while a package is unresolved: a label that the user wrote may be its source.
func (rs resolver) setLabels(attribute string, labels []label.Label, complete bool) {
	var values []string
	if !complete {
		values = rs.rule.AttrStrings(attribute)
	}
	for _, target := range labels {
		values = append(values, rs.spell(target))
	}
	if len(values) == 0 {
		rs.rule.DelAttr(attribute)
	} else {
		rs.rule.SetAttr(attribute, sortedSet(values))
	}
}

func (rs resolver) goPackages(needs goLibraryNeeds) map[string][]string {
	packages := map[string][]string{}
	for dir, imports := range needs.predicted {
		names := slices.Clone(imports.Names)
		for _, ref := range imports.Foreign {
			from, _ := rs.index.findPackage(rs.config, ref.Package) // Its schema has reported what is missing.
			if importPath, known := rs.index.goImportPath(from, ref.Token); known {
				names = append(names, importPath)
				continue
			}
			// The build prints such imports, and once they are written they stay.
			names = append(names, slices.DeleteFunc(slices.Clone(needs.declared[dir]), func(name string) bool { return !isImportPath(name) })...)
		}
		packages[dir] = sortedSet(names)
	}
	return packages
}

func isImportPath(name string) bool {
	first, _, _ := strings.Cut(name, "/")
	return first != "." && strings.Contains(first, ".")
}

func (rs resolver) setGoDeps(packages map[string][]string, resolveImport func(string) (label.Label, error)) {
	deps := map[string]string{}
	for _, name := range sortedSet(slices.Concat(slices.Collect(maps.Values(packages))...)) {
		if _, own := packages[name]; own || !isImportPath(name) {
			continue
		}
		target, err := resolveImport(name)
		if err != nil {
			warn(rs.config, "%s: cannot resolve the Go import %q, so its deps stay as they are: %v", rs.name(), name, err)
			return
		}
		deps[name] = rs.spell(target)
	}
	if len(deps) > 0 || rs.rule.Attr("deps") != nil {
		rs.rule.SetAttr("deps", dictOf(deps))
	}
}

// name is the rule's label, for messages.
func (rs resolver) name() label.Label {
	return label.New("", rs.from.Pkg, rs.from.Name)
}
