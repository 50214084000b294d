package gazelle

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/config"
	"github.com/bazelbuild/bazel-gazelle/label"
	"github.com/bazelbuild/bazel-gazelle/pathtools"
	"github.com/bazelbuild/bazel-gazelle/rule"

	"rules_pulumi_codegen/tools/gazelle/internal/schemafile"
)

// libraryKind is a rule that offers an SDK to another rule set. Go's has files of its own.
type libraryKind struct {
	kind, file, suffix string
	// language is Pulumi's name, and extension that of the Gazelle extension that asks for imports.
	language, extension string
	// separator is what follows the package's name in an import of one of its modules.
	separator  string
	importName func(*schemafile.Schema) string
}

var libraryKinds = []libraryKind{
	{javaLibraryKind, "java.bzl", "_java", "java", "java", ".", (*schemafile.Schema).JavaPackage},
	{npmPackageKind, "js.bzl", "_npm", "nodejs", "js", "/", (*schemafile.Schema).NpmPackage},
	{pyLibraryKind, "python.bzl", "_py", "python", "py", ".", (*schemafile.Schema).PythonPackage},
}

// library is a rule of one of libraryKinds.
type library struct {
	kind       string
	label, sdk label.Label
	// npmPackage is its package attribute.
	npmPackage string
}

// link is an npm_link_package, through which alone rules_js code can use a package.
type link struct{ label, src label.Label }

// libraryNeeds holds the labels of a directive, the core SDK's first, and what the SDK depends on.
type libraryNeeds struct {
	labels []label.Label
	sdk    sdkNeeds
}

func (s *settings) requestLibraries(c *config.Config, rel, value string) error {
	fields := strings.Fields(value)
	if len(fields) < 2 {
		return errors.New("write a language and the label of its core SDK, as in: python @pypi//pulumi @pypi//parver")
	}
	if !slices.ContainsFunc(libraryKinds, func(k libraryKind) bool { return k.language == fields[0] }) {
		return fmt.Errorf("this directive gives no library for %q; choose from java, nodejs and python, since a Go library is written without being asked for", fields[0])
	}
	var labels []label.Label
	for _, field := range fields[1:] {
		if field == "none" && len(fields) == 2 {
			break
		}
		parsed, err := absoluteLabel(c, rel, field)
		if err != nil {
			return err
		}
		labels = append(labels, parsed)
	}
	libraries := map[string][]label.Label{} // The parent directory keeps its own.
	maps.Copy(libraries, s.libraries)
	libraries[fields[0]] = labels
	s.libraries = libraries
	return nil
}

// generateLibraries is given no schema for one that comes from a provider.
func (g *generator) generateLibraries(sdk string, languages []string, schema *schemafile.Schema, needs sdkNeeds) {
	for _, k := range libraryKinds {
		if !slices.Contains(languages, k.language) {
			g.removeDependents(k.kind, sdk)
			continue
		}
		labels := g.settings.libraries[k.language]
		if labels == nil {
			continue
		}
		var rules []*rule.Rule
		for _, old := range g.dependents(k.kind, "sdk", sdk) {
			rules = append(rules, g.update(old))
		}
		if rules == nil {
			rules = append(rules, g.newRule(k.kind, sdk+k.suffix))
			rules[0].SetAttr("sdk", ":"+sdk)
		}
		for _, r := range rules {
			r.SetAttr("core", labels[0].Rel(g.Config.RepoName, g.Rel).String())
			if k.kind == npmPackageKind && schema != nil {
				r.SetAttr("package", schema.NpmPackage())
			}
			g.emit(r, libraryNeeds{labels: labels, sdk: needs})
		}
	}
}

// setLibraryDeps adds what spares a library its own copy of a local dependency. Python's needs none.
func (rs resolver) setLibraryDeps(needs libraryNeeds) {
	deps := slices.Clone(needs.labels[1:])
	local, complete := rs.localDependencies(needs.sdk)
	kind := kindOf(rs.config, rs.rule)
	for _, sdk := range local {
		i := slices.IndexFunc(rs.index.libraries, func(l library) bool { return l.kind == kind && l.sdk == sdk })
		switch {
		case i < 0:
		case kind == javaLibraryKind:
			deps = append(deps, rs.index.libraries[i].label)
		case kind == npmPackageKind:
			deps = append(deps, rs.index.nearestLink(rs.index.libraries[i].label, needs.labels[0].Pkg)...)
		}
	}
	rs.setLabels("deps", deps, complete)
}

func (ix *index) addLinks(c *config.Config, f *rule.File) {
	for _, r := range f.Rules {
		if kindOf(c, r) != "npm_link_package" {
			continue
		}
		if src, err := absoluteLabel(c, f.Pkg, r.AttrString("src")); err == nil {
			ix.links = append(ix.links, link{label.New(c.RepoName, f.Pkg, r.Name()), src})
		}
	}
}

// nearestLink returns the link of a package that Node.js would find from a directory, if there is one.
func (ix *index) nearestLink(npmPackage label.Label, rel string) []label.Label {
	var nearest []label.Label
	for _, l := range ix.links {
		if l.src == npmPackage && pathtools.HasPrefix(rel, l.label.Pkg) && (nearest == nil || len(l.label.Pkg) > len(nearest[0].Pkg)) {
			nearest = []label.Label{l.label}
		}
	}
	return nearest
}

// findImport returns the targets that give another extension's import.
func (ix *index) findImport(c *config.Config, extension, imported string) []label.Label {
	i := slices.IndexFunc(libraryKinds, func(k libraryKind) bool { return k.extension == extension })
	if i < 0 {
		return nil
	}
	k := libraryKinds[i]
	var labels []label.Label
	for _, l := range ix.libraries {
		if l.kind != k.kind || !strings.HasPrefix(imported+k.separator, cmp.Or(l.npmPackage, k.importName(ix.schemaOf(l.sdk)))+k.separator) {
			continue
		}
		if k.kind == npmPackageKind {
			labels = append(labels, ix.nearestLink(l.label, settingsOf(c).rel)...)
		} else {
			labels = append(labels, l.label)
		}
	}
	return labels
}

// schemaOf returns an SDK's schema, or else what its name by convention implies.
func (ix *index) schemaOf(sdk label.Label) *schemafile.Schema {
	i := slices.IndexFunc(ix.sdks, func(s source) bool { return s.sdk == sdk })
	if i < 0 {
		return &schemafile.Schema{Name: sdk.Name}
	}
	return cmp.Or(ix.schemaFiles[ix.sdks[i].schema], &schemafile.Schema{Name: nameByConvention(ix.sdks[i].schema.Name)})
}
