package program

import (
	"strings"

	"gopkg.in/yaml.v3"
)

// asTyped starts a string that stands for a number or a date. Decoded and encoded
// again, the account 012345670123 would be octal, and the version 1.10 would be 1.1.
const asTyped = "\x00as typed:"

// hideScalars turns such values into strings.
func hideScalars(node *yaml.Node) {
	for i, child := range node.Content {
		isKey := node.Kind == yaml.MappingNode && i%2 == 0
		if tag := child.ShortTag(); !isKey && child.Kind == yaml.ScalarNode && child.Style == 0 && (tag == "!!int" || tag == "!!float" || tag == "!!timestamp") {
			child.Tag, child.Value = "!!str", asTyped+child.Value
		}
		hideScalars(child)
	}
}

// revealScalars returns a decoded value that encodes with those as they were typed.
func revealScalars(value any) any {
	switch value := value.(type) {
	case string:
		if text, hidden := strings.CutPrefix(value, asTyped); hidden {
			return &yaml.Node{Kind: yaml.ScalarNode, Value: text}
		}
	case []any:
		for i := range value {
			value[i] = revealScalars(value[i])
		}
	case map[string]any:
		for key := range value {
			value[key] = revealScalars(value[key])
		}
	case map[any]any:
		for key := range value {
			value[key] = revealScalars(value[key])
		}
	}
	return value
}
