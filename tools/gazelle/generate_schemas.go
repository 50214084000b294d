package gazelle

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/rule"

	"rules_pulumi_codegen/tools/gazelle/internal/schemafile"
)

// From this size on, sharding saves more than its extra actions cost.
const (
	largeSchemaSize   = 8_000_000
	largeSchemaShards = 16
)

// generateSchemas keeps each pulumi_schema, with its pulumi_sdk and libraries.
func (g *generator) generateSchemas() {
	declared, fromProvider := map[string]bool{}, map[string]bool{}
	var orphans []*rule.Rule
	for _, old := range g.existing(schemaKind) {
		src := g.localName(old.AttrString("src"))
		declared[src] = true
		switch {
		case g.isRemoved(old):
		case src != "" && !g.provides(src):
			orphans = append(orphans, old)
		case old.Attr("provider") != nil:
			fromProvider[old.Name()] = true
			g.generateSDKs(old, nil)
		case slices.Contains(g.RegularFiles, src) || isFile(g.Dir, src) && strings.Contains(src, "/"):
			schema, err := g.readSchema(filepath.Join(g.Dir, src))
			if err != nil {
				warn(g.Config, "%v; its rules stay as they are", err)
				continue
			}
			g.emitSchema(g.update(old), old, schema)
		}
	}

	for _, file := range g.RegularFiles {
		if declared[file] || !schemafile.HasExtension(file) {
			continue
		}
		// Most JSON and YAML files are something else, so one that fails is not reported.
		schema, err := g.readSchema(filepath.Join(g.Dir, file))
		if err != nil || !schema.HasMembers() {
			continue
		}
		if fromProvider[schema.Name+"_schema"] {
			continue // It is the copy that the provider embeds.
		}
		var r, old *rule.Rule
		renamed := slices.IndexFunc(orphans, func(r *rule.Rule) bool { return r.Name() == schema.Name+"_schema" && !isKept(r, "src") })
		if renamed >= 0 {
			old = orphans[renamed]
			orphans = slices.Delete(orphans, renamed, renamed+1)
			r = g.update(old)
		} else {
			r = g.newRule(schemaKind, schema.Name+"_schema", strings.TrimSuffix(file, filepath.Ext(file))+"_schema")
			old = r
		}
		r.SetAttr("src", file)
		g.emitSchema(r, old, schema)
	}

	g.removeSchemas(orphans, "src")
}

// removeSchemas takes the attribute that names what is gone. Their SDKs and libraries go too.
func (g *generator) removeSchemas(schemas []*rule.Rule, attribute string) {
	for _, old := range schemas {
		if !g.remove(old, attribute) {
			continue
		}
		if attribute == "provider" {
			old.DelAttr(attribute) // Merging an empty rule would leave it, and so the rule.
		}
		for _, sdk := range g.dependents(sdkKind, "schema", old.Name()) {
			if g.remove(sdk, "schema") {
				g.removeDependents(goLibraryKind, sdk.Name())
				g.generateLibraries(sdk.Name(), nil, nil, sdkNeeds{})
			}
		}
	}
}

// emitSchema takes the rule to emit, and the rule that has the user's attributes.
func (g *generator) emitSchema(r, declared *rule.Rule, schema *schemafile.Schema) {
	if schema.Size >= largeSchemaSize {
		r.SetAttr("shards", largeSchemaShards) // Not mergeable, so the user's own number stays.
	}
	g.emit(r, schemaNeeds{packages: schema.Dependencies})
	g.generateSDKs(declared, schema)
}

// generateSDKs is given no schema for one that comes from a provider.
func (g *generator) generateSDKs(schemaRule *rule.Rule, schema *schemafile.Schema) {
	needs := sdkNeeds{schemas: schemaRule.AttrStrings("deps")}
	if schema != nil {
		needs = sdkNeeds{packages: schema.Dependencies}
	}
	chosen := slices.DeleteFunc(slices.Clone(g.settings.languages), func(language string) bool { return language == "yaml" })
	if g.settings.languages != nil && len(chosen) == 0 {
		return
	}

	finish := func(r, old *rule.Rule) {
		languages := sdkLanguages
		if old.Attr("languages") != nil {
			languages = old.AttrStrings("languages")
		}
		if chosen != nil && !isKept(old, "languages") {
			languages = append(keptStrings(old, "languages"), chosen...)
			r.SetAttr("languages", chosen)
		}
		g.emit(r, needs)
		switch {
		case languages == nil: // An expression, which may or may not hold a language.
			return
		case !slices.Contains(languages, "go"):
			g.removeDependents(goLibraryKind, r.Name())
		case schema != nil:
			g.generateGoLibraries(r.Name(), schema, schemaRule.AttrString("version"))
		}
		g.generateLibraries(r.Name(), languages, schema, needs)
	}

	sdks := g.dependents(sdkKind, "schema", schemaRule.Name())
	for _, old := range sdks {
		finish(g.update(old), old)
	}
	if len(sdks) == 0 {
		base := strings.TrimSuffix(schemaRule.Name(), "_schema")
		r := g.newRule(sdkKind, base, base+"_sdk")
		r.SetAttr("schema", ":"+schemaRule.Name())
		if schema != nil && !schema.HasVersion() && schemaRule.Attr("version") == nil {
			warn(g.Config, `//%s:%s: the schema has no version, and its SDK cannot be packed without one; add version = "0.1.0" to this rule`, g.Rel, schemaRule.Name())
		}
		finish(r, r)
	}
}

func (g *generator) generateGoLibraries(sdk string, schema *schemafile.Schema, version string) {
	finish := func(r *rule.Rule, declared map[string][]string) {
		r.SetAttr("importpath", schema.GoImportPath(version))
		g.emit(r, goLibraryNeeds{predicted: schema.GoPackages(), declared: declared})
	}
	libraries := g.dependents(goLibraryKind, "sdk", sdk)
	for _, old := range libraries {
		finish(g.update(old), listDict(old, "packages"))
	}
	if len(libraries) == 0 {
		r := g.newRule(goLibraryKind, sdk+"_go")
		r.SetAttr("sdk", ":"+sdk)
		finish(r, nil)
	}
}

func (g *generator) removeDependents(kind, sdk string) {
	for _, library := range g.dependents(kind, "sdk", sdk) {
		g.remove(library, "sdk")
	}
}

// generateGoLibrariesByHand keeps the deps of the libraries whose schema is out of reach.
func (g *generator) generateGoLibrariesByHand() {
	handled := slices.Concat(g.result.Gen, g.result.Empty)
	for _, old := range g.existing(goLibraryKind) {
		declared := listDict(old, "packages")
		if declared != nil && !slices.ContainsFunc(handled, func(r *rule.Rule) bool { return r.Name() == old.Name() }) {
			g.emit(g.update(old), goLibraryNeeds{declared: declared})
		}
	}
}
