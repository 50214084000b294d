// Package yamlfile parses a file that must hold one YAML document.
package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// The parser reads YAML 1.2, yet refuses a directive that says so.
var versionDirective = regexp.MustCompile(`\A((?:[ \t]*(?:#.*|%TAG.*)?\r?\n)*%YAML[ \t]+1\.)2\b`)

// Parse returns the document's root, or nil if there are only comments. Empty documents do not count.
func Parse(data []byte) (*yaml.Node, error) {
	if !utf8.Valid(data) {
		lines := bytes.Split(data, []byte("\n"))
		return nil, fmt.Errorf("line %d: invalid UTF-8; save the file as UTF-8", 1+slices.IndexFunc(lines, func(line []byte) bool { return !utf8.Valid(line) }))
	}
	decoder := yaml.NewDecoder(bytes.NewReader(versionDirective.ReplaceAll(data, []byte("${1}1"))))
	var root *yaml.Node
	for {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, fmt.Errorf("%w; look there for a tab or a no-break space, or for text that needs quotes", err)
		case document.Content[0].ShortTag() == "!!null":
		case root != nil:
			return nil, fmt.Errorf(`line %d: a second YAML document starts here; remove the "---" before it`, document.Content[0].Line)
		default:
			root = document.Content[0]
			spellOutKeys(root)
		}
	}
}

// spellOutKeys puts the text in the place of each alias that is a key, so that decoding finds one that repeats another key.
func spellOutKeys(node *yaml.Node) {
	for i, child := range node.Content {
		if node.Kind == yaml.MappingNode && i%2 == 0 && child.Kind == yaml.AliasNode && child.Alias.Kind == yaml.ScalarNode {
			node.Content[i] = &yaml.Node{Kind: yaml.ScalarNode, Tag: child.Alias.Tag, Value: child.Alias.Value, Line: child.Line, Column: child.Column}
		}
		spellOutKeys(child)
	}
}
