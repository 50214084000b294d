package gazelle

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/bazelbuild/bazel-gazelle/language"
	"github.com/bazelbuild/bazel-gazelle/rule"
)

// generator gathers the rules of one directory. It matches them to the existing
// ones itself and takes over their names, so users may call their rules anything.
type generator struct {
	*extension
	language.GenerateArgs
	settings settings
	result   language.GenerateResult
}

func (e *extension) GenerateRules(args language.GenerateArgs) language.GenerateResult {
	g := &generator{extension: e, GenerateArgs: args, settings: settingsOf(args.Config)}
	g.generateComponent()
	g.generateSchemas()
	g.generateGoLibrariesByHand()
	g.generatePrograms()
	e.newPackages[args.Rel] = len(g.result.Gen)+len(args.OtherGen) > 0
	return g.result
}

// existing returns the BUILD file's rules of one kind.
func (g *generator) existing(kind string) []*rule.Rule {
	if g.File == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(g.File.Rules), func(r *rule.Rule) bool { return kindOf(g.Config, r) != kind })
}

// dependents returns the existing rules of a kind whose attribute names a target of this package.
func (g *generator) dependents(kind, attribute, target string) []*rule.Rule {
	return slices.DeleteFunc(g.existing(kind), func(r *rule.Rule) bool { return g.localName(r.AttrString(attribute)) != target })
}

// localName returns the name in a label of this package, and "" for any other string.
func (g *generator) localName(text string) string {
	return localName(g.Config, g.Rel, text)
}

// newRule takes the first of the names that is free, or else numbers the last.
func (g *generator) newRule(kind string, names ...string) *rule.Rule {
	taken := set(slices.Concat(g.RegularFiles, g.GenFiles)...)
	rules := slices.Concat(g.OtherGen, g.result.Gen)
	if g.File != nil {
		rules = append(rules, g.File.Rules...)
	}
	for _, r := range rules {
		taken[r.Name()] = true
	}
	name := names[0]
	for i := 1; taken[name]; i++ {
		if name = fmt.Sprintf("%s_%d", names[len(names)-1], i-len(names)+2); i < len(names) {
			name = names[i]
		}
	}
	r := rule.NewRule(kind, name)
	if g.File == nil || !g.File.HasDefaultVisibility() {
		r.SetAttr("visibility", []string{"//visibility:public"})
	}
	return r
}

// update starts from an existing rule, so that what is not set again stays as it is.
func (g *generator) update(old *rule.Rule) *rule.Rule {
	kind := kindOf(g.Config, old)
	r := rule.NewRule(kind, old.Name())
	info := g.Kinds()[kind]
	for _, key := range old.AttrKeys() {
		if info.MergeableAttrs[key] || info.ResolveAttrs[key] {
			r.SetAttr(key, unchanged{old.Attr(key)})
		}
	}
	return r
}

// emit adds a rule, and what Resolve needs in order to finish it.
func (g *generator) emit(r *rule.Rule, needs any) {
	g.result.Gen = append(g.result.Gen, r)
	g.result.Imports = append(g.result.Imports, needs)
}

// remove deletes a rule whose attribute names something that is gone. It
// reports false if a "# keep" comment holds the rule.
func (g *generator) remove(old *rule.Rule, attribute string) bool {
	if isKept(old, attribute) {
		return false
	}
	g.result.Empty = append(g.result.Empty, rule.NewRule(kindOf(g.Config, old), old.Name()))
	return true
}

func (g *generator) isRemoved(old *rule.Rule) bool {
	return slices.ContainsFunc(g.result.Empty, func(r *rule.Rule) bool { return r.Name() == old.Name() })
}

// provides reports whether this package has a file or a target of that name.
// Unlike RegularFiles, it sees files that are excluded or in subdirectories.
func (g *generator) provides(name string) bool {
	if _, err := os.Stat(filepath.Join(g.Dir, name)); err == nil || slices.Contains(g.GenFiles, name) {
		return true
	}
	return g.File != nil && slices.ContainsFunc(g.File.Rules, func(r *rule.Rule) bool { return r.Name() == name })
}
