package main

import (
	"fmt"
	"maps"
	"slices"

	"rules_pulumi_codegen/tools/internal/schema"
)

// languages leaves out dotnet, where upstream's time includes a download.
var languages = []string{"go", "java", "nodejs", "python"}

// A step is a change to the schema or its version, and then a build of the artifacts.
type step struct {
	title string
	edit  func(*schema.Document) error
}

var steps = []step{
	{"Cold", func(*schema.Document) error { return nil }},
	{"A resource's description edited", editDescription(schema.Resources)},
	{"A type's description edited", editDescription(schema.Types)},
	{"A property added to a resource", addProperty},
	{"The package's description edited", func(doc *schema.Document) error { return doc.Set("Edited.", "description") }},
	{"Only the version changed", raiseVersion},
	{"Nothing changed", func(*schema.Document) error { return nil }},
}

// compare runs upstream and the rules in turn, and prints a Markdown table.
func compare(w *workspace, doc *schema.Document, pulumiDir string, runs int) error {
	theirs, ours := record{}, record{}
	for range runs {
		if err := runUpstream(theirs, w.base, pulumiDir, doc); err != nil {
			return err
		}
		if err := runSteps(ours, w, doc, steps, w.build); err != nil {
			return err
		}
	}
	upstream := theirs.median(languages...)
	fmt.Printf("Upstream: %.1f s.\n\n| Work | These rules, s | Ratio |\n|---|---|---|\n", upstream)
	for _, s := range steps {
		fmt.Printf("| %s | %.1f | %.3f |\n", s.title, ours.median(s.title), ours.median(s.title)/upstream)
	}
	fmt.Printf("\nPeak memory of one process, MB. Upstream: %d. Ours: the tool %d, tsc %d.\n", theirs.peak("pulumi"), ours.toolPeak(), ours.peak("tsc"))
	return nil
}

// profile prints where the time of each step goes.
func profile(w *workspace, doc *schema.Document) error {
	ours := record{}
	if err := runSteps(ours, w, doc, steps, w.buildLogged); err != nil {
		return err
	}
	for _, s := range steps {
		actions := ours[s.title][0].actions
		fmt.Printf("\n%s, %.1f s\n\n| Actions | Their time, s |\n|---|---|\n", s.title, ours.median(s.title))
		for _, kind := range slices.Sorted(maps.Keys(actions)) {
			fmt.Printf("| %s | %.1f |\n", kind, actions[kind])
		}
	}
	return nil
}

// runSteps takes a package that was never built through the steps.
func runSteps(ours record, w *workspace, doc *schema.Document, steps []step, build func(...string) (sample, error)) error {
	pkg, doc := w.newName(), doc.Clone()
	for _, s := range steps {
		if err := s.edit(doc); err != nil {
			return err
		}
		if err := w.setPackage(pkg, doc); err != nil {
			return err
		}
		built, err := build(targets(pkg+":sdk", ".pack", languages...)...)
		if err != nil {
			return err
		}
		ours.add(s.title, built)
	}
	return nil
}
