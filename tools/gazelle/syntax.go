package gazelle

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/config"
	"github.com/bazelbuild/bazel-gazelle/label"
	"github.com/bazelbuild/bazel-gazelle/rule"
	"github.com/bazelbuild/buildtools/build"
)

func sortedSet(values []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(values)))
}

// absoluteLabel parses a label that stands in the package pkg, to a form that == can compare.
func absoluteLabel(c *config.Config, pkg, text string) (label.Label, error) {
	parsed, err := label.Parse(text)
	if err != nil {
		return label.NoLabel, err
	}
	parsed = parsed.Abs(c.RepoName, pkg)
	if parsed.Repo == "" || parsed.Repo == "@" {
		parsed.Repo = c.RepoName
	}
	return parsed, nil
}

// localName returns the name in a label of the package pkg, and "" for any other string.
func localName(c *config.Config, pkg, text string) string {
	if !strings.ContainsAny(text, ":@") && !strings.HasPrefix(text, "//") {
		return text // Gazelle's parser refuses some file names that Bazel takes.
	}
	if parsed, err := absoluteLabel(c, pkg, text); err == nil && parsed.Repo == c.RepoName && parsed.Pkg == pkg {
		return parsed.Name
	}
	return ""
}

// isKept reports whether a "# keep" comment holds a rule, or the whole of one attribute.
func isKept(r *rule.Rule, attribute string) bool {
	if r.ShouldKeep() {
		return true
	}
	value := r.Attr(attribute)
	return value != nil && (rule.ShouldKeep(value) || rule.ShouldKeep(&build.CommentBlock{Comments: *r.AttrComments(attribute)}))
}

// keptStrings returns the elements of a list attribute that have a "# keep" comment.
func keptStrings(r *rule.Rule, attribute string) []string {
	var kept []string
	if list, isList := r.Attr(attribute).(*build.ListExpr); isList {
		for _, element := range list.List {
			if text, isString := element.(*build.StringExpr); isString && rule.ShouldKeep(element) {
				kept = append(kept, text.Value)
			}
		}
	}
	return kept
}

// listDict reads a literal dict of string lists. It returns nil for anything else.
func listDict(r *rule.Rule, attribute string) map[string][]string {
	literal, isDict := r.Attr(attribute).(*build.DictExpr)
	if !isDict {
		return nil
	}
	values := map[string][]string{}
	for _, entry := range literal.List {
		values[keyOf(entry)] = build.Strings(entry.Value)
	}
	return values
}

func keyOf(entry *build.KeyValueExpr) string {
	if key, isString := entry.Key.(*build.StringExpr); isString {
		return key.Value
	}
	return ""
}

// unchanged is an attribute's present value. Gazelle would drop an attribute
// that a generated rule lacks, and cannot merge a glob or a variable with itself.
type unchanged struct{ value build.Expr }

func (u unchanged) BzlExpr() build.Expr           { return u.value }
func (unchanged) Merge(old build.Expr) build.Expr { return old }

// dict is a dict attribute. Gazelle's own merging knows only those of select().
type dict []*build.KeyValueExpr

func dictOf[V string | []string](values map[string]V) dict {
	var entries dict
	for _, key := range slices.Sorted(maps.Keys(values)) {
		entries = append(entries, &build.KeyValueExpr{Key: &build.StringExpr{Value: key}, Value: rule.ExprFromValue(values[key])})
	}
	return entries
}

func (d dict) BzlExpr() build.Expr {
	return &build.DictExpr{List: d, ForceMultiLine: true}
}

// Merge keeps comments, and what is marked "# keep".
func (d dict) Merge(old build.Expr) build.Expr {
	literal, isDict := old.(*build.DictExpr)
	if !isDict {
		return old
	}
	merged := slices.Clone(d)
	for _, entry := range literal.List {
		i := slices.IndexFunc(merged, func(e *build.KeyValueExpr) bool { return keyOf(e) == keyOf(entry) })
		switch kept := rule.ShouldKeep(entry) || rule.ShouldKeep(entry.Value); {
		case kept && i < 0:
			merged = append(merged, entry)
		case kept:
			merged[i] = entry
		case i >= 0:
			value := merged[i].Value
			if _, isList := value.(*build.ListExpr); isList {
				value = cmp.Or(rule.MergeList(value, entry.Value), &build.ListExpr{})
			}
			merged[i] = &build.KeyValueExpr{Comments: entry.Comments, Key: entry.Key, Value: value}
		}
	}
	if len(merged) == 0 {
		return nil
	}
	slices.SortStableFunc(merged, func(a, b *build.KeyValueExpr) int { return strings.Compare(keyOf(a), keyOf(b)) })
	return merged.BzlExpr()
}
