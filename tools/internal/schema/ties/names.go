package ties

import (
	"slices"
	"strings"
	"unicode"

	"rules_pulumi_codegen/tools/internal/schema"
)

// A stem is what all the names that a generator makes from a member's own have in common.
type stem struct{ goPackage, name string }

// suffixes are those that the generators add to a name, for its companions or to tell it from another.
var suffixes = strings.Fields("args array enum input map output ptr res resource result state typ type")

// Fold reduces a name to what every language's spelling of it has in common.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

func (x *Index) stemOf(m Member) stem {
	module, name := x.Module(m), m.Name()
	if renamed, found := x.goPackages[module]; found {
		module = renamed
	}
	if _, method, found := strings.Cut(name, "/"); found && strings.HasPrefix(m.Token, "pulumi:providers:") {
		name = "Provider" + method
	}
	name = Fold(name)
	for before := ""; before != name; {
		before = name
		for _, suffix := range suffixes {
			name = strings.TrimSuffix(name, suffix)
		}
	}
	return stem{Fold(module), name}
}

// claims returns the stems of the names that Go gives a member.
func (x *Index) claims(m Member) []stem {
	own := x.stems[m]
	claimed := []stem{own}
	switch m.Section {
	case schema.Resources:
		claimed = append(claimed, stem{own.goPackage, "get" + own.name}, stem{own.goPackage, "new" + own.name})
	case schema.Functions:
		for prefix, other := range map[string]string{"get": "lookup", "new": "create"} {
			if rest, found := strings.CutPrefix(own.name, prefix); found {
				claimed = append(claimed, stem{own.goPackage, other + rest})
			}
		}
	}
	return claimed
}

// Namesakes returns the members that may make Go rename one, as the resource Bucket turns the function getBucket
// into LookupBucket. Resources choose their names first, then types, then functions. It errs towards more.
func (x *Index) Namesakes(m Member) (namesakes []Member) {
	for _, claimed := range x.claims(m) {
		for _, other := range x.byStem[claimed] {
			if other != m && rank(other) <= rank(m) && !slices.Contains(namesakes, other) {
				namesakes = append(namesakes, other)
			}
		}
	}
	return namesakes
}

// SameStem reports whether two members could end up in one file.
func (x *Index) SameStem(a, b Member) bool { return x.stems[a] == x.stems[b] }

func rank(m Member) int {
	if m.IsMethod() {
		return 0
	}
	return slices.Index([]string{schema.Resources, schema.Types, schema.Functions}, m.Section)
}
