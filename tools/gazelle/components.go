package gazelle

import (
	"cmp"
	"encoding/json"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/label"
	"github.com/bazelbuild/bazel-gazelle/rule"

	"rules_pulumi_codegen/tools/internal/base/textfile"
)

const pluginFile = "PulumiPlugin.yaml"

var componentKinds = map[string]string{"nodejs": jsComponentKind, "python": pyComponentKind}

// componentNeeds holds a component's code, the core SDK's label, and the packages that its manifest names.
type componentNeeds struct {
	writtenNeeds
	core     label.Label
	required []string
}

// generateComponent keeps the rule of a folder with a PulumiPlugin.yaml, and adds its pulumi_schema.
func (g *generator) generateComponent() {
	if !isFile(g.Dir, pluginFile) {
		for _, kind := range componentKinds {
			for _, old := range g.existing(kind) {
				if slices.Contains(old.AttrStrings("srcs"), pluginFile) && g.remove(old, "srcs") {
					g.removeSchemas(g.dependents(schemaKind, "provider", old.Name()), "provider")
				}
			}
		}
	}
	settings, _ := g.readSettings(pluginFile)
	language := settings.language()
	kind := componentKinds[language]
	if kind == "" {
		return
	}
	labels := g.settings.libraries[language]
	if labels == nil {
		if len(g.existing(kind)) == 0 {
			warn(g.Config, "//%s has a component, whose rule needs the core SDK; add: # gazelle:%s %s <its label>", g.Rel, libraryDirective, language)
		}
		return
	}

	npmName, required := g.readManifest(language)
	name := npmName[strings.LastIndex(npmName, "/")+1:]
	name = cmp.Or(name, path.Base(path.Join("component", g.Rel)))
	files := g.sourcesOf(language)
	finish := func(r, old *rule.Rule) {
		g.setSources(r, old, files)
		r.SetAttr("core", labels[0].Rel(g.Config.RepoName, g.Rel).String())
		g.emit(r, componentNeeds{writtenNeeds{language, g.readCode(language, files)}, labels[0], required})
		if len(g.dependents(schemaKind, "provider", r.Name())) == 0 {
			schema := g.newRule(schemaKind, name+"_schema")
			schema.SetAttr("provider", ":"+r.Name())
			g.emit(schema, nil)
			g.generateSDKs(schema, nil)
			for _, library := range g.result.Gen {
				if library.Kind() == npmPackageKind && name != npmName && npmName != "" {
					library.SetAttr("package", npmName)
				}
			}
		}
	}
	for _, old := range g.existing(kind) {
		finish(g.update(old), old)
	}
	if len(g.existing(kind)) == 0 {
		r := g.newRule(kind, name+"_component")
		finish(r, r)
	}
}

// The extension links no TOML parser, and these read what a pyproject.toml usually says.
var (
	projectTable = regexp.MustCompile(`(?ms)^\[(?:project|tool\.poetry)\].*?(?:^\[|\z)`)
	projectName  = regexp.MustCompile(`(?m)^name\s*=\s*["']([\w.-]+)`)
	dependencies = regexp.MustCompile(`(?m)^dependencies\s*=\s*\[((?:"[^"]*"|'[^']*'|#.*|[^\]])*)\]`)
	quotedName   = regexp.MustCompile(`#.*|"([\w.-]+)[^"]*"|'([\w.-]+)[^']*'`)
	hostArgument = regexp.MustCompile(`\b(name|namespace)\s*=\s*["']([\w.-]+)`)
	requirement  = regexp.MustCompile(`(?m)^(\w[\w.-]*)\s*(?:$|[<>=~!\[;#\\])`)
)

// readManifest returns the package's name, if the folder gives one, as in @<namespace>/<name> if it has a namespace, and the packages that it depends on.
func (g *generator) readManifest(language string) (name string, required []string) {
	read := func(file string) []byte {
		text, _ := textfile.Read(filepath.Join(g.Dir, file)) // The build reports a manifest that is missing or malformed.
		return text
	}
	if language == "nodejs" {
		var manifest struct {
			Name                          string
			Dependencies, DevDependencies map[string]string
		}
		_ = json.Unmarshal(read("package.json"), &manifest)
		required = slices.Concat(slices.Collect(maps.Keys(manifest.Dependencies)), slices.Collect(maps.Keys(manifest.DevDependencies)))
		return manifest.Name, required
	}
	table := projectTable.Find(read("pyproject.toml"))
	if match := projectName.FindSubmatch(table); match != nil {
		name = string(match[1])
	}
	if _, call, found := strings.Cut(string(read("__main__.py")), "component_provider_host("); found {
		given := map[string]string{}
		for _, match := range slices.Backward(hostArgument.FindAllStringSubmatch(call, -1)) {
			given[match[1]] = match[2]
		}
		if name = cmp.Or(given["name"], name); given["namespace"] != "" {
			name = "@" + given["namespace"] + "/" + name
		}
	}
	matches := requirement.FindAllSubmatch(read("requirements.txt"), -1)
	if list := dependencies.FindSubmatch(table); list != nil {
		matches = quotedName.FindAllSubmatch(list[1], -1)
	}
	for _, match := range matches {
		if distribution := string(slices.Concat(match[1:]...)); distribution != "" {
			required = append(required, strings.ToLower(strings.NewReplacer("-", "_", ".", "_").Replace(distribution)))
		}
	}
	return name, required
}

// setComponentDeps takes each local SDK from its library, and any other package from where the core SDK is.
func (rs resolver) setComponentDeps(needs componentNeeds) {
	k := libraryKinds[slices.IndexFunc(libraryKinds, func(k libraryKind) bool { return k.language == needs.language })]
	sources, complete := rs.mentioned(needs.writtenNeeds)
	local, _ := partition(sources)
	var deps []label.Label
	for _, sdk := range local {
		i := slices.IndexFunc(rs.index.libraries, func(l library) bool { return l.kind == k.kind && l.sdk == sdk })
		switch {
		case i < 0 || sdk.Pkg == rs.from.Pkg:
		case k.kind == pyLibraryKind:
			deps = append(deps, rs.index.libraries[i].label)
		default:
			link := rs.index.nearestLink(rs.index.libraries[i].label, needs.core.Pkg)
			if deps = append(deps, link...); link == nil {
				complete = false
				warn(rs.config, "%s: it imports the SDK %s; link %s with npm_link_package in //%s", rs.name(), sdk, rs.index.libraries[i].label, needs.core.Pkg)
			}
		}
	}
	for _, name := range needs.required {
		beside := label.New(needs.core.Repo, name, name)
		if k.kind == npmPackageKind {
			beside = label.New(needs.core.Repo, needs.core.Pkg, "node_modules/"+name)
		}
		isLocal := slices.ContainsFunc(rs.index.sdks, func(s source) bool { return k.importName(rs.index.schemaOf(s.sdk)) == name })
		if beside != needs.core && !isLocal {
			deps = append(deps, beside)
		}
	}
	rs.setLabels("deps", deps, complete)
}
