package schema

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/yamlfile"

	"gopkg.in/yaml.v3"
)

// MaxAliasGrowth is the limit on the bytes that expanding YAML aliases may add.
const MaxAliasGrowth = 32 << 20

func yamlToJSON(data []byte) ([]byte, error) {
	root, err := yamlfile.Parse(data)
	if err != nil {
		return nil, err
	}
	if root == nil {
		return nil, errors.New("the file holds only comments; check the step that wrote it")
	}
	walk := yamlWalk{sizes: map[*yaml.Node]int{}}
	if _, err := walk.visit(root, 1); err != nil {
		return nil, err
	}
	var value any
	if err := root.Decode(&value); err != nil {
		return nil, err
	}
	return json.Marshal(value)
}

// yamlWalk enforces the limits before anything is expanded, and keeps as text
// the scalars that a schema means as text although YAML reads them otherwise.
type yamlWalk struct {
	sizes  map[*yaml.Node]int // Of each anchor, expanded.
	growth int
}

func (w *yamlWalk) visit(node *yaml.Node, depth int) (size int, err error) {
	if depth > MaxDepth+1 {
		return 0, fmt.Errorf("line %d: nesting is limited to %d levels", node.Line, MaxDepth)
	}
	if node.Kind == yaml.AliasNode {
		if w.growth += w.sizes[node.Alias]; w.growth > MaxAliasGrowth {
			return 0, fmt.Errorf("line %d: aliases expand to more than the limit of %d MiB; use $ref for repeated types", node.Line, MaxAliasGrowth>>20)
		}
		return w.sizes[node.Alias], nil
	}
	if node.ShortTag() == "!!timestamp" {
		node.Tag = "!!str"
	}
	const nodeOverhead = 8
	size = nodeOverhead + len(node.Value)
	for i, child := range node.Content {
		if node.Kind == yaml.MappingNode && child.Kind == yaml.ScalarNode {
			isKey := i%2 == 0 && child.ShortTag() != "!!merge"
			isVersion := i%2 == 1 && node.Content[i-1].Value == "version" && child.ShortTag() != "!!null"
			if i%2 == 1 && isCommentedOut(node.Content[i-1], child) {
				return 0, fmt.Errorf(`line %d: %s has no value, since "#" starts a comment; put the reference in quotes`, child.Line, node.Content[i-1].Value)
			}
			if isKey || isVersion {
				child.Tag = "!!str"
			}
		}
		childSize, err := w.visit(child, depth+1)
		if err != nil {
			return 0, err
		}
		size += childSize
	}
	if node.Anchor != "" {
		w.sizes[node] = size
	}
	return size, nil
}

// isCommentedOut reports whether a key's value is a reference that lacks its quotes.
func isCommentedOut(key, value *yaml.Node) bool {
	return value.ShortTag() == "!!null" && value.Value == "" && (key.Value == "$ref" || strings.HasPrefix(key.LineComment+value.LineComment, "#/"))
}
