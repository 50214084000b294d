// Package subset cuts a schema down to some members and all that they need. What is kept generates
// the code that it has in the whole SDK, and talks to the same plugin.
package subset

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/graph"
	"rules_pulumi_codegen/tools/internal/schema/ties"
)

// Cut returns the schema of what is wanted, marked as a subset.
func Cut(doc *schema.Document, wanted []Wanted) (*schema.Document, error) {
	index, err := ties.New(doc)
	if err != nil {
		return nil, err
	}
	info, err := doc.Info()
	if err != nil {
		return nil, err
	}
	chosen, err := choose(index, "pulumi:providers:"+info.Name, wanted)
	if err != nil {
		if isSubset, _ := doc.IsSubset(); isSubset {
			err = fmt.Errorf("%w\nThat schema is a subset itself, and may have left the member out", err)
		}
		return nil, err
	}
	c := closure{index: index, kept: map[ties.Member]bool{}}
	c.keepNeeds(doc.Fields["config"])
	c.keepNeeds(doc.Fields["provider"])
	c.keep(chosen...)
	c.keepUses()

	part := doc.Clone()
	for section, members := range part.Members {
		maps.DeleteFunc(members, func(token string, _ json.RawMessage) bool {
			return !c.kept[ties.Member{Section: section, Token: token}]
		})
	}
	part.Rewrite(func(value []byte) []byte { return graph.Unlink(value, c.resolves) })
	return part, part.MarkSubset()
}

type closure struct {
	index *ties.Index
	kept  map[ties.Member]bool
}

func (c *closure) keep(members ...ties.Member) {
	for _, m := range members {
		if !c.kept[m] {
			c.kept[m] = true
			c.keepNeeds(c.index.Value(m))
			c.keep(c.index.Namesakes(m)...)
		}
	}
}

func (c *closure) keepNeeds(value []byte) {
	refs, _ := c.index.Resolve(graph.Refs(value))
	c.keep(slices.Concat(refs, c.index.Methods(value))...)
}

// keepUses adds members until each type is used in every way in which the whole schema uses it.
// That decides which forms of it an SDK has, and in some languages their names.
func (c *closure) keepUses() {
	users := newUsers(c.index)
	for before := 0; before != len(c.kept); {
		before = len(c.kept)
		for _, m := range c.index.Members {
			if m.Section != schema.Types || !c.kept[m] {
				continue
			}
			for _, alike := range users.of(m) {
				if !slices.ContainsFunc(alike, func(user ties.Member) bool { return c.kept[user] }) {
					c.keep(alike[0])
				}
			}
		}
	}
}

// resolves reports whether a doc reference still has its target.
func (c *closure) resolves(ref graph.Ref) bool {
	targets, elsewhere := c.index.Resolve(slices.Values([]graph.Ref{ref}))
	return elsewhere || c.kept[targets[0]]
}
