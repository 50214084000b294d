package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/schema"
)

var (
	fiveLanguages = []string{"dotnet", "go", "java", "nodejs", "python"}
	fourLanguages = []string{"dotnet", "go", "java", "python"}
)

// compare runs upstream and the rules in turn, and prints a Markdown table.
func compare(w *workspace, path, pulumiDir string, runs int) error {
	text, version, err := readSchema(path)
	if err != nil {
		return err
	}
	edited, err := editLargestModule(text)
	if err != nil {
		return err
	}
	theirs, ours := record{}, record{}
	for range runs {
		if err := runUpstream(theirs, w.base, pulumiDir, path, version); err != nil {
			return err
		}
		if err := runRules(ours, w, text, edited, version); err != nil {
			return err
		}
	}

	fmt.Println("| Work | Upstream, s | Ours, s | Ratio |\n|---|---|---|---|")
	for _, row := range []struct {
		title, ours string
		theirs      []string
	}{
		{"Sources in five languages, cold", "sources", fiveLanguages},
		{"npm tarball, cold", "npm", []string{"nodejs", "tsc", "npm pack"}},
		{"Five artifacts, cold", "artifacts", fiveLanguages},
		{"One description edited, four artifacts", "description", fourLanguages},
		{"Only the version changed, four artifacts", "version", fourLanguages},
		{"Nothing changed", "nothing", fiveLanguages},
	} {
		upstream, rules := theirs.median(row.theirs...), ours.median(row.ours)
		fmt.Printf("| %s | %.1f | %.1f | %.3f |\n", row.title, upstream, rules, rules/upstream)
	}
	fmt.Printf("\nPeak memory of one process, MB. Upstream: gen-sdk %d, tsc %d. Ours: the tool %d, tsc %d.\n",
		theirs.peak("pulumi"), theirs.peak("", "tsc"), ours.toolPeak(), ours.peak("tsc"))
	return nil
}

func runRules(ours record, w *workspace, text, edited []byte, version string) error {
	next, err := schema.ParseVersion(version)
	if err != nil {
		return err
	}
	next.Patch++
	var pkg string
	for _, step := range []struct {
		work, version, suffix string
		cold                  bool
		text                  []byte
		languages             []string
	}{
		{"sources", version, "", true, text, fiveLanguages},
		{"npm", version, ".pack", true, text, []string{"nodejs"}},
		{"artifacts", version, ".pack", true, text, fiveLanguages},
		{"nothing", "", ".pack", false, nil, fiveLanguages},
		{"description", version, ".pack", false, edited, fourLanguages},
		{"version", next.String(), ".pack", false, edited, fourLanguages},
	} {
		if step.cold {
			pkg = w.newName()
		}
		if step.text != nil {
			if err := w.setPackage(pkg, step.text, step.version); err != nil {
				return err
			}
		}
		s, err := w.build(targets(pkg, step.suffix, step.languages...)...)
		if err != nil {
			return err
		}
		ours.add(step.work, s)
	}
	return nil
}

// readSchema returns a schema file's bytes and its version, or 1.0.0.
func readSchema(path string) (text []byte, version string, err error) {
	doc, err := schema.Read(path)
	if err != nil {
		return nil, "", err
	}
	info, err := doc.Info()
	if err != nil {
		return nil, "", err
	}
	text, err = os.ReadFile(path)
	return text, strings.TrimPrefix(cmp.Or(info.Version, "1.0.0"), "v"), err
}

// editLargestModule changes one description where that costs the most.
func editLargestModule(text []byte) ([]byte, error) {
	doc, err := schema.Parse("schema.json", bytes.Clone(text))
	if err != nil {
		return nil, err
	}
	sizes := map[string]int{}
	for _, members := range doc.Members {
		for token, member := range members {
			sizes[moduleOf(token)] += len(member)
		}
	}
	resources := doc.Members[schema.Resources]
	tokens := slices.Sorted(maps.Keys(resources))
	slices.SortStableFunc(tokens, func(a, b string) int { return sizes[moduleOf(b)] - sizes[moduleOf(a)] })
	const key = `"description":"`
	for _, token := range tokens {
		if bytes.Contains(resources[token], []byte(key)) {
			resources[token] = bytes.Replace(resources[token], []byte(key), []byte(key+"Edited. "), 1)
			return doc.Bytes(), nil
		}
	}
	return nil, errors.New("no resource has a description to edit")
}

func moduleOf(token string) string {
	_, rest, _ := strings.Cut(token, ":")
	return rest[:max(strings.IndexAny(rest, "/:"), 0)]
}
