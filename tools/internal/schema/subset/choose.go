package subset

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/agext/levenshtein"

	"rules_pulumi_codegen/tools/internal/base/diag"
	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/ties"
)

// maxTokenLength bounds the search for the nearest token.
const maxTokenLength = 300

// Wanted is a token, full or short, or a pattern in which * stands for any text.
type Wanted struct {
	Token string
	// Section is empty where any will do.
	Section string
	// Where is the place that asks for it, for messages.
	Where string
}

func choose(index *ties.Index, provider string, wanted []Wanted) (chosen []ties.Member, err error) {
	var problems []string
	for _, w := range wanted {
		found := w.find(index)
		if chosen = append(chosen, found...); len(found) == 0 && w.Token != provider {
			problems = append(problems, fmt.Sprintf("%s: the schema has no %s %.300q%s", w.Where, w.kind(), w.Token, w.suggestion(index)))
		}
	}
	return chosen, diag.Error(problems)
}

func (w Wanted) isPattern() bool { return strings.Contains(w.Token, "*") }

func (w Wanted) kind() string {
	if w.isPattern() {
		return "resource or function that matches"
	}
	return cmp.Or(strings.TrimSuffix(w.Section, "s"), "member")
}

// takes leaves types out of a pattern, since each would bring a member that uses it.
func (w Wanted) takes(section string) bool {
	return cmp.Or(w.Section, section) == section && (!w.isPattern() || section != schema.Types)
}

func (w Wanted) find(index *ties.Index) (found []ties.Member) {
	if w.isPattern() && len(w.Token) <= maxTokenLength {
		pattern := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(strings.ToValidUTF8(w.Token, "")), `\*`, ".*") + "$")
		return slices.DeleteFunc(slices.Clone(index.Members), func(m ties.Member) bool {
			return !w.takes(m.Section) || !pattern.MatchString(m.Token) && !pattern.MatchString(index.Short(m))
		})
	}
	// A resource and a type may share a short token, and the resource is what people mean.
	for _, section := range []string{schema.Resources, schema.Functions, schema.Types} {
		if w.takes(section) && len(found) == 0 {
			found = index.Find(section, w.Token)
		}
	}
	return found
}

func (w Wanted) suggestion(index *ties.Index) string {
	if nearest := w.nearest(index); nearest != "" {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	return ""
}

// Suggester returns what finds the token in a schema that is most like a wanted one, or "" if there is none.
func Suggester(doc *schema.Document) (func(Wanted) string, error) {
	index, err := ties.New(doc)
	return func(w Wanted) string { return w.nearest(index) }, err
}

func (w Wanted) nearest(index *ties.Index) string {
	if len(w.Token) > maxTokenLength {
		return ""
	}
	nearest, least := "", 0
	for _, m := range index.Members {
		if !w.takes(m.Section) {
			continue
		}
		short := index.Short(m)
		spellings := []string{short, m.Token}
		if wholeModule := strings.TrimSuffix(short, m.Name()) + "*"; w.isPattern() {
			spellings = []string{wholeModule}
		} else if strings.EqualFold(strings.TrimSuffix(w.Token, ":")+":*", wholeModule) {
			return wholeModule
		}
		for _, spelling := range spellings {
			if distance := levenshtein.Distance(strings.ToLower(w.Token), strings.ToLower(spelling), nil); nearest == "" || distance < least {
				nearest, least = spelling, distance
			}
		}
	}
	return nearest
}
