// Package gazelle is a Gazelle extension that keeps pulumi_schema, pulumi_sdk,
// library, component and pulumi_program rules. See docs/gazelle.md.
//
// Users link it into their own Gazelle, next to their own version of Pulumi, so
// it must import nothing from Pulumi.
package gazelle

import (
	"cmp"

	"github.com/bazelbuild/bazel-gazelle/config"
	"github.com/bazelbuild/bazel-gazelle/language"
	"github.com/bazelbuild/bazel-gazelle/resolve"
	"github.com/bazelbuild/bazel-gazelle/rule"

	"rules_pulumi_codegen/tools/gazelle/internal/schemafile"
)

const (
	languageName = "pulumi"
	moduleName   = "rules_pulumi_codegen"

	schemaKind       = "pulumi_schema"
	sdkKind          = "pulumi_sdk"
	goLibraryKind    = "pulumi_go_library"
	javaLibraryKind  = "pulumi_java_library"
	npmPackageKind   = "pulumi_npm_package"
	pyLibraryKind    = "pulumi_py_library"
	jsComponentKind  = "pulumi_js_component"
	pyComponentKind  = "pulumi_py_component"
	programKind      = "pulumi_program"
	localPackageKind = "pulumi_local_package"
	subsetKind       = "pulumi_schema_subset"
	terraformKind    = "pulumi_terraform_provider"
)

type extension struct {
	language.BaseLang

	index *index
	// schemas holds each schema file that was read, by absolute path.
	schemas map[string]*schemafile.Schema
	// newPackages are the folders that get rules in this run. Each comes before the folder above it.
	newPackages map[string]bool
}

var (
	_ language.ModuleAwareLanguage = (*extension)(nil)
	_ resolve.CrossResolver        = (*extension)(nil)
)

// NewLanguage is what gazelle_binary calls.
func NewLanguage() language.Language {
	return &extension{index: newIndex(), schemas: map[string]*schemafile.Schema{}, newPackages: map[string]bool{}}
}

func (*extension) Name() string { return languageName }

func (*extension) Kinds() map[string]rule.KindInfo {
	return map[string]rule.KindInfo{
		schemaKind:      {NonEmptyAttrs: set("src", "provider"), MergeableAttrs: set("src"), ResolveAttrs: set("deps")},
		sdkKind:         {NonEmptyAttrs: set("schema"), MergeableAttrs: set("schema", "languages"), ResolveAttrs: set("local_dependencies")},
		goLibraryKind:   {NonEmptyAttrs: set("sdk"), MergeableAttrs: set("sdk", "importpath"), ResolveAttrs: set("packages", "deps")},
		javaLibraryKind: {NonEmptyAttrs: set("sdk"), MergeableAttrs: set("sdk", "core"), ResolveAttrs: set("deps")},
		npmPackageKind:  {NonEmptyAttrs: set("sdk"), MergeableAttrs: set("sdk", "core", "package"), ResolveAttrs: set("deps")},
		pyLibraryKind:   {NonEmptyAttrs: set("sdk"), MergeableAttrs: set("sdk", "core"), ResolveAttrs: set("deps")},
		jsComponentKind: {NonEmptyAttrs: set("srcs"), MergeableAttrs: set("srcs", "core"), ResolveAttrs: set("deps")},
		pyComponentKind: {NonEmptyAttrs: set("srcs"), MergeableAttrs: set("srcs", "core"), ResolveAttrs: set("deps")},
		programKind:     {NonEmptyAttrs: set("srcs", "binary"), MergeableAttrs: set("srcs"), ResolveAttrs: set("deps", "local_dependencies")},
		// These are only indexed.
		localPackageKind: {NonEmptyAttrs: set("name")},
		subsetKind:       {NonEmptyAttrs: set("name")},
		terraformKind:    {NonEmptyAttrs: set("name")},
	}
}

func (e *extension) Loads() []rule.LoadInfo {
	return e.ApparentLoads(func(string) string { return "" })
}

func (*extension) ApparentLoads(apparentName func(module string) string) []rule.LoadInfo {
	rules := "@" + cmp.Or(apparentName(moduleName), moduleName) + "//rules:"
	loads := []rule.LoadInfo{
		{Name: rules + "defs.bzl", Symbols: []string{programKind, schemaKind, sdkKind}},
		{Name: rules + "go.bzl", Symbols: []string{goLibraryKind}},
	}
	for _, k := range libraryKinds {
		load := rule.LoadInfo{Name: rules + k.file, Symbols: []string{k.kind}}
		if component, found := componentKinds[k.language]; found {
			load.Symbols = append(load.Symbols, component)
		}
		loads = append(loads, load)
	}
	return loads
}

// kindOf sees through the map_kind and alias_kind directives.
func kindOf(c *config.Config, r *rule.Rule) string {
	for kind, mapped := range c.KindMap {
		if mapped.KindName == r.Kind() {
			return kind
		}
	}
	return cmp.Or(c.AliasMap[r.Kind()], r.Kind())
}

// readSchema parses each file once.
func (e *extension) readSchema(path string) (*schemafile.Schema, error) {
	if schema, found := e.schemas[path]; found {
		return schema, nil
	}
	schema, err := schemafile.Read(path)
	if err == nil {
		e.schemas[path] = schema
	}
	return schema, err
}

func set(keys ...string) map[string]bool {
	members := map[string]bool{}
	for _, key := range keys {
		members[key] = true
	}
	return members
}
