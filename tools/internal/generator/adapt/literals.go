package adapt

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// Notation is how a language writes shapes.
type Notation struct {
	// Key spells the name of one of a field's entries, and List a list of strings around its items.
	Key  func(string) string
	List string
	// Value spells a default or a constant.
	Value func(any) string
	// More returns further entries of a field.
	More func(Field) []string
	// Indent is one level.
	Indent string
}

// JSON returns a string, a number or a boolean as TypeScript, Go and Java write it too.
func JSON(value any) string {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // It came from JSON.
	return strings.ReplaceAll(strings.TrimSpace(text.String()), "\ufeff", `\ufeff`)
}

// Strings returns a list of them.
func (n Notation) Strings(texts []string) string {
	var items []string
	for _, text := range texts {
		items = append(items, JSON(text))
	}
	return fmt.Sprintf(n.List, strings.Join(items, ", "))
}

// Field returns one as a literal.
func (n Notation) Field(field Field) string {
	var entries []string
	add := func(isSet bool, key string, value func() string) {
		if isSet {
			entries = append(entries, n.Key(key)+": "+value())
		}
	}
	yes, fallback := func() string { return n.Value(true) }, field.Default
	if n.More != nil {
		entries = n.More(field)
	}
	add(field.Types != nil, "types", func() string { return n.Strings(field.Types) })
	add(field.IsSecret, "secret", yes)
	add(field.IsRequired, "required", yes)
	add(field.Scalar != "", "scalar", func() string { return JSON(field.Scalar) })
	add(field.Const != nil, "const", func() string { return n.Value(field.Const) })
	add(fallback != nil && fallback.Value != nil, "default", func() string { return n.Value(fallback.Value) })
	if fallback != nil && fallback.Environment != nil {
		kind := map[schema.Type]string{schema.BoolType: "boolean", schema.IntType: "integer", schema.NumberType: "number"}[Primitive(field.Property.Type)]
		add(true, "environment", func() string { return n.Strings(fallback.Environment) })
		add(kind != "", "kind", func() string { return JSON(kind) })
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

// Shapes returns them as a literal of several lines.
func (n Notation) Shapes(shapes Shapes) string {
	var text strings.Builder
	for _, name := range shapes.Names() {
		fmt.Fprintf(&text, "%s%s: {\n", n.Indent, JSON(name))
		for _, field := range shapes[name] {
			fmt.Fprintf(&text, "%[1]s%[1]s%s: %s,\n", n.Indent, JSON(field.Name), n.Field(field))
		}
		fmt.Fprintf(&text, "%s},\n", n.Indent)
	}
	return "{\n" + text.String() + "}"
}
