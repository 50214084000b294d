package compat

import (
	"cmp"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/schema/graph"
)

// spell names a type so that two ways of writing it give the same text.
func spell(pkg *Package, t *typeSpec) string {
	if t == nil {
		return "string" // What a map holds when it does not say.
	}
	name := t.Type
	switch {
	case t.Ref != "":
		document, token := splitRef(pkg, t.Ref)
		name = token
		if document != "" {
			name += " of " + document
		}
	case len(t.OneOf) > 0:
		var members []string
		for i := range t.OneOf {
			members = append(members, spell(pkg, &t.OneOf[i]))
		}
		slices.Sort(members)
		name = "union<" + strings.Join(members, ", ") + ">"
	case t.Type == "array":
		name = "array<" + spell(pkg, t.Items) + ">"
	case t.Type == "object":
		name = "map<" + spell(pkg, t.AdditionalProperties) + ">"
	}
	if t.Plain == true {
		return "plain " + name
	}
	return name
}

func spellResult(pkg *Package, result resultSpec) string {
	switch {
	case result.isNothing():
		return "nothing"
	case result.Properties != nil && result.Plain == true:
		return "plain object"
	case result.Properties != nil:
		return "object"
	}
	return spell(pkg, &result.typeSpec)
}

func spellKind(t namedTypeSpec) string {
	if len(t.Enum) > 0 {
		return "enum<" + t.Type + ">"
	}
	return t.Type
}

// splitRef returns the document that a $ref points into, and the token there.
// The document is empty for the package itself. Another package is named with
// its major version alone, since only that may break its users.
func splitRef(pkg *Package, target string) (document, token string) {
	ref := graph.ParseRef(target)
	switch major, _, _ := strings.Cut(ref.Version, "."); ref.Package {
	case "":
		document = ref.Document
	case pkg.Name:
	default:
		document = ref.Package + " " + major
	}
	return document, cmp.Or(ref.Token, ref.Kind)
}
