package shard

import (
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/sets"
	"rules_pulumi_codegen/tools/internal/protocol"
	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/graph"
	"rules_pulumi_codegen/tools/internal/schema/ties"
)

// staying names the family that cannot leave its document. It sorts first.
const staying = ""

// pluck copies each family that can be generated alone into one of the leaves, and leaves stubs of its resources
// behind. A family is resources and types that refer to each other or have like names.
// It returns a copy of the document without those families, but for the enums and the resources' tokens.
func pluck(from *schema.Document, index *ties.Index, folders map[string]bool, leaves []*schema.Document) (bare *schema.Document) {
	changesNeighbours := func(m ties.Member) bool {
		return protocol.ChangesNeighbours(m.Token, m.Name(), index.Module(m), m.Section == schema.Types)
	}
	if slices.ContainsFunc(index.Members, changesNeighbours) {
		return from
	}
	families := findFamilies(from, index, folders)
	var stubs, objects []string
	for _, m := range index.Members {
		// Resources sort before types, so a family that has one is named after it.
		if family := families.Find(nameOf(m)); strings.HasPrefix(family, schema.Resources) {
			leaves[shardOf(family, len(leaves))].Members[m.Section][m.Token] = index.Value(m)
			if m.Section == schema.Resources {
				stubs = append(stubs, m.Token)
			} else if !IsEnum(index.Value(m)) {
				objects = append(objects, m.Token)
			}
		}
	}
	from.Stub(stubs)
	bare = from.Clone()
	for _, token := range stubs {
		bare.Members[schema.Resources][token] = []byte(`{"isOverlay":true}`)
	}
	for _, token := range objects {
		delete(bare.Members[schema.Types], token)
	}
	for token, value := range bare.Members[schema.Types] {
		if strings.HasPrefix(families.Find(nameOf(ties.Member{Section: schema.Types, Token: token})), schema.Resources) && slices.Collect(graph.DocRefs(value)) != nil {
			return from // An enum's description needs the member that it refers to.
		}
	}
	return bare
}

func findFamilies(doc *schema.Document, index *ties.Index, folders map[string]bool) sets.Disjoint {
	families := sets.Disjoint{}
	join := func(name string, members []ties.Member) {
		for _, other := range members {
			families.Join(name, nameOf(other))
		}
	}
	for _, field := range rootFields {
		refs, _ := index.Resolve(graph.Refs(doc.Fields[field]), graph.DocRefs(doc.Fields[field]))
		join(staying, refs)
	}
	for _, m := range index.Members {
		refs, refersElsewhere := index.Resolve(graph.Refs(index.Value(m)), graph.DocRefs(index.Value(m)))
		namesakes := index.Namesakes(m)
		switch name := ties.Fold(m.Name()); {
		case m.Section == schema.Functions:
			// A module's functions share a file in Java. Only a method renames anything else.
			namesakes = slices.DeleteFunc(namesakes, func(other ties.Member) bool { return !index.SameStem(m, other) })
			fallthrough
		case refersElsewhere, m.Section == schema.Resources && (folders[name] || name == configFile):
			families.Join(nameOf(m), staying)
		}
		join(nameOf(m), slices.Concat(refs, namesakes, index.Methods(index.Value(m))))
	}
	return families
}

func nameOf(m ties.Member) string { return m.Section + "/" + m.Token }
