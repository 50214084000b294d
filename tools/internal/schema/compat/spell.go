package compat

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// spell names a type so that two ways of writing it give the same text.
func spell(pkg *schema.PackageSpec, t *schema.TypeSpec) string {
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
	if t.Plain {
		return "plain " + name
	}
	return name
}

func spellResult(pkg *schema.PackageSpec, result *schema.ReturnTypeSpec) string {
	switch {
	case result == nil:
		return "nothing"
	case result.ObjectTypeSpecIsPlain:
		return "plain object"
	case result.ObjectTypeSpec != nil:
		return "object"
	}
	return spell(pkg, result.TypeSpec)
}

func spellKind(t schema.ComplexTypeSpec) string {
	if len(t.Enum) > 0 {
		return "enum<" + t.Type + ">"
	}
	return t.Type
}

var schemaPath = regexp.MustCompile(`([^/]+)/(v\d+)[^/]*/schema\.json$`)

// splitRef returns the document that a $ref points into, and the token there.
// The document is empty for the package itself. Another package is named with
// its major version alone, since only that may break its users.
func splitRef(pkg *schema.PackageSpec, ref string) (document, token string) {
	document, pointer, _ := strings.Cut(ref, "#")
	if match := schemaPath.FindStringSubmatch(document); match != nil {
		document = match[1] + " " + match[2]
		if match[1] == pkg.Name {
			document = ""
		}
	}
	token = strings.TrimPrefix(pointer, "/")
	token = strings.TrimPrefix(strings.TrimPrefix(token, "types/"), "resources/")
	if unescaped, err := url.PathUnescape(token); err == nil {
		token = unescaped
	}
	return document, token
}
