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

// users finds the resources and functions that use a type.
type users struct {
	index     *ties.Index
	referrers map[ties.Member][]ties.Member
	// ways holds, for a user and a type that it refers to, each way in which it does.
	ways map[ties.Member]map[ties.Member][]string
}

func newUsers(index *ties.Index) *users {
	u := &users{index, map[ties.Member][]ties.Member{}, map[ties.Member]map[ties.Member][]string{}}
	for _, m := range index.Members {
		refs, _ := index.Resolve(graph.Refs(index.Value(m)))
		for _, ref := range refs {
			u.referrers[ref] = append(u.referrers[ref], m)
		}
	}
	return u
}

// of returns a type's users, direct or through other types: for each way of using it, those that do.
// Their order depends on tokens alone, so that an edit of one does not choose another.
func (u *users) of(start ties.Member) (alike [][]ties.Member) {
	byWay := map[string][]ties.Member{}
	seen := map[ties.Member]bool{start: true}
	for pending := []ties.Member{start}; len(pending) > 0; pending = pending[1:] {
		for _, m := range u.referrers[pending[0]] {
			if m.Section != schema.Types {
				for _, way := range u.waysOf(m)[pending[0]] {
					byWay[way] = append(byWay[way], m)
				}
			} else if !seen[m] {
				seen[m], pending = true, append(pending, m)
			}
		}
	}
	for _, way := range slices.Sorted(maps.Keys(byWay)) {
		alike = append(alike, byWay[way])
	}
	return alike
}

func (u *users) waysOf(user ties.Member) map[ties.Member][]string {
	if u.ways[user] == nil {
		u.ways[user] = map[ties.Member][]string{}
		var fields schema.Object
		_ = json.Unmarshal(u.index.Value(user), &fields) // Validation reports a malformed member.
		// A generator passes over some kinds of user, and gives a function with a result a second form.
		kind := fmt.Sprint(user.IsMethod(), string(fields["isOverlay"]) == "true", fields["outputs"] != nil || fields["returnType"] != nil)
		for field, value := range fields {
			refs, _ := u.index.Resolve(graph.Refs(value))
			for _, ref := range refs {
				u.ways[user][ref] = append(u.ways[user][ref], field+" "+kind)
			}
		}
	}
	return u.ways[user]
}
