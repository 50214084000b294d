package shard

import (
	"bytes"
	"slices"

	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/graph"
	"rules_pulumi_codegen/tools/internal/schema/ties"
)

// front returns the root with only the members that package-wide files show. A manifest lists
// the packages that members refer to, and the utilities have more in them if there is a method.
func front(root *schema.Document, index *ties.Index) *schema.Document {
	var kept []ties.Member
	keepReferences := func(value []byte) {
		refs, _ := index.Resolve(graph.Refs(value), graph.DocRefs(value))
		kept = slices.Concat(kept, refs, index.Methods(value))
	}
	for _, field := range rootFields {
		keepReferences(root.Fields[field])
	}
	for _, m := range index.Members {
		if value := index.Value(m); m.IsMethod() || index.Methods(value) != nil || refersToPackage(value) {
			kept = append(kept, m)
		}
	}
	result := root.Clone()
	for _, section := range schema.Sections {
		result.Members[section] = schema.Object{}
	}
	for i := 0; i < len(kept); i++ {
		if m := kept[i]; result.Members[m.Section][m.Token] == nil {
			result.Members[m.Section][m.Token] = index.Value(m)
			keepReferences(index.Value(m))
		}
	}
	return result
}

func refersToPackage(value []byte) bool {
	// The count spares nearly every member the parsing.
	if bytes.Count(value, []byte(`"$ref":"`)) == bytes.Count(value, []byte(`"$ref":"#`)) {
		return false
	}
	for ref := range graph.Refs(value) {
		if ref.Package != "" {
			return true
		}
	}
	return false
}
