// Package reduce finds what in a schema causes a failure, by taking out members and
// then properties for as long as the failure stays. It knows no generator's naming
// rules, so it is right for every one of them.
package reduce

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/graph"
)

// Culprit is a member without which a failure goes away.
type Culprit struct {
	member
	// Details are the properties, values and methods of it that the failure needs.
	Details []string
}

// String words it for a message.
func (c Culprit) String() string {
	text := strings.TrimSpace("the " + strings.TrimSuffix(c.section, "s") + " " + c.token)
	if len(c.Details) > 0 {
		text += ": " + strings.Join(c.Details, ", ")
	}
	return text
}

// member is a resource, function or type, or without a token the config or the provider.
type member struct{ section, token string }

// maxTrials bounds the work. A failure that needs more has too many causes to list.
const maxTrials = 300

// Culprits returns a least set of members with which the schema still fails. The names in
// the clue, such as a file's, are tried first. found is false if not even the whole schema fails.
func Culprits(doc *schema.Document, clue string, fails func(*schema.Document) bool) (culprits []Culprit, found bool) {
	trials := 0
	try := func(members []member, dropped []detail) bool {
		trials++
		return trials <= maxTrials && fails(cut(doc, members, dropped))
	}
	members := suspects(doc, clue)
	if !try(members, nil) {
		if members = allMembers(doc); !try(members, nil) {
			return nil, false
		}
	}
	members = least(members, func(kept []member) bool { return try(kept, nil) })
	var details []detail
	for _, m := range members {
		details = append(details, detailsOf(doc, m)...)
	}
	needed := least(details, func(kept []detail) bool {
		return try(members, slices.DeleteFunc(slices.Clone(details), func(d detail) bool { return slices.Contains(kept, d) }))
	})
	if trials > maxTrials {
		return nil, true
	}
	for _, m := range members {
		culprit := Culprit{member: m}
		for _, d := range needed {
			if text := fmt.Sprintf("%s %s", holders[d.holder], d.shown); d.member == m && !slices.Contains(culprit.Details, text) {
				culprit.Details = append(culprit.Details, text)
			}
		}
		culprits = append(culprits, culprit)
	}
	return culprits, true
}

// least returns a subset that fails and cannot lose an item, given that all the items fail.
// It halves them, so each item of the result costs a logarithm of trials.
func least[T any](items []T, fails func([]T) bool) []T {
	var search func(fixed, open []T, fixedGrew bool) []T
	search = func(fixed, open []T, fixedGrew bool) []T {
		if len(open) == 0 || fixedGrew && fails(fixed) {
			return nil
		}
		if len(open) == 1 {
			return open
		}
		front, back := open[:len(open)/2], open[len(open)/2:]
		fromBack := search(slices.Concat(fixed, front), back, true)
		return slices.Concat(search(slices.Concat(fixed, fromBack), front, len(fromBack) > 0), fromBack)
	}
	return search(nil, items, true)
}

func allMembers(doc *schema.Document) []member {
	members := []member{{section: "config"}, {section: "provider"}}
	for _, section := range schema.Sections {
		for _, token := range slices.Sorted(maps.Keys(doc.Members[section])) {
			members = append(members, member{section, token})
		}
	}
	return members
}

func (m member) value(doc *schema.Document) []byte {
	if m.token == "" {
		return doc.Fields[m.section]
	}
	return doc.Members[m.section][m.token]
}

// suspects returns the members that the clue names, and those that use them: a type is only generated where it is used.
func suspects(doc *schema.Document, clue string) []member {
	clue = letters(clue)
	users := map[member][]member{}
	var named []member
	for _, m := range allMembers(doc) {
		for ref := range graph.Refs(m.value(doc)) {
			users[member{ref.Kind, ref.Token}] = append(users[member{ref.Kind, ref.Token}], m)
		}
		if strings.Contains(clue, letters(m.token[strings.LastIndexByte(m.token, ':')+1:])) {
			named = append(named, m)
		}
	}
	chosen := map[member]bool{}
	for ; len(named) > 0; named = named[1:] {
		if !chosen[named[0]] {
			chosen[named[0]] = true
			named = append(named, users[named[0]]...)
		}
	}
	return slices.DeleteFunc(allMembers(doc), func(m member) bool { return !chosen[m] })
}

// letters is what all languages' spellings of a name have in common.
func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}
