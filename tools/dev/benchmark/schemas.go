package main

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/schema"
)

func raiseVersion(doc *schema.Document) error {
	info, err := doc.Info()
	if err != nil {
		return err
	}
	version, err := schema.ParseVersion(info.Version)
	version.Patch++
	return errors.Join(err, doc.Set(version.String(), "version"))
}

// editLargestModule replaces some text in the first member that has it, where that costs the most.
func editLargestModule(doc *schema.Document, section, text, replacement string) error {
	sizes := map[string]int{}
	for _, members := range doc.Members {
		for token, member := range members {
			sizes[moduleOf(token)] += len(member)
		}
	}
	members := doc.Members[section]
	tokens := slices.Sorted(maps.Keys(members))
	slices.SortStableFunc(tokens, func(a, b string) int { return sizes[moduleOf(b)] - sizes[moduleOf(a)] })
	for _, token := range tokens {
		if bytes.Contains(members[token], []byte(text)) {
			members[token] = bytes.Replace(members[token], []byte(text), []byte(replacement), 1)
			return nil
		}
	}
	return errors.New("none of the " + section + " has " + text)
}

func editDescription(section string) func(*schema.Document) error {
	const key = `"description":"`
	return func(doc *schema.Document) error { return editLargestModule(doc, section, key, key+"Edited. ") }
}

func addProperty(doc *schema.Document) error {
	const key = `"inputProperties":{"`
	return editLargestModule(doc, schema.Resources, key, key+`added":{"type":"string"},"`)
}

func moduleOf(token string) string {
	_, rest, _ := strings.Cut(token, ":")
	return rest[:max(strings.IndexAny(rest, "/:"), 0)]
}

// replicate repeats every member: under a new name in its own module, or else in a copy of the module.
func replicate(doc *schema.Document, copies int, inPlace bool) (*schema.Document, error) {
	info, err := doc.Info()
	if err != nil {
		return nil, err
	}
	start := `((?:^|"#/\w+/)` + regexp.QuoteMeta(info.Name) + `:`
	pattern, format := regexp.MustCompile(start+`)(\w+)`), "${1}copy%d${2}"
	if inPlace {
		pattern, format = regexp.MustCompile(start+`[^:"]+:)(\w+)`), "${1}${2}Copy%d"
	}
	doc = doc.Clone()
	for _, members := range doc.Members {
		for token, member := range maps.Clone(members) {
			for i := 1; i < copies; i++ {
				renamed := fmt.Sprintf(format, i)
				members[pattern.ReplaceAllString(token, renamed)] = pattern.ReplaceAll(member, []byte(renamed))
			}
		}
	}
	return doc, nil
}
