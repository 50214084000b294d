package edit

import (
	"bytes"
	"errors"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"rules_pulumi_codegen/tools/internal/base/yamlfile"
)

var (
	endOfDocument = regexp.MustCompile(`^(---|\.\.\.)(\s|$)`)
	// yamlLine is what the parser counts as one, also inside a quoted text.
	yamlLine = regexp.MustCompile(`.*?[\n\x{85}\x{2028}\x{2029}]|.+`)
)

// YAML sets a top-level key, or removes it if the value is nil. A new key goes last, so that lines keep their numbers.
func YAML(text []byte, value any, key string) ([]byte, error) {
	root, err := yamlfile.Parse(text)
	if err != nil {
		return nil, err
	}
	if root == nil || root.Kind != yaml.MappingNode {
		return nil, errors.New("expected keys and values")
	}
	if root.Style == yaml.FlowStyle {
		root.Style = 0
		if text, err = yaml.Marshal(root); err != nil {
			return nil, err
		}
		return YAML(text, value, key)
	}

	lines := yamlLine.FindAllString(string(text), -1)
	start, end := placeOf(root, lines, key)
	var section bytes.Buffer
	if value != nil {
		encoder := yaml.NewEncoder(&section)
		encoder.SetIndent(2)
		if err := errors.Join(encoder.Encode(map[string]any{key: value}), encoder.Close()); err != nil {
			return nil, err
		}
	}
	var added []string
	for line := range strings.Lines(section.String()) {
		added = append(added, strings.Repeat(" ", root.Content[0].Column-1)+line)
	}
	return []byte(strings.Join(slices.Replace(lines, start, end, added...), "")), nil
}

// placeOf returns the lines that a key and its value take, or the place for a new one.
func placeOf(root *yaml.Node, lines []string, key string) (start, end int) {
	lastKey := root.Content[len(root.Content)-2].Line - 1
	if end = lastKey + slices.IndexFunc(lines[lastKey:], endOfDocument.MatchString); end < lastKey {
		end = len(lines)
	}
	for i := 0; i < len(root.Content); i += 2 {
		if root.Content[i].Value != key {
			continue
		}
		if start = root.Content[i].Line - 1; i+2 < len(root.Content) {
			end = root.Content[i+2].Line - 1
		}
		for end > start+1 && (strings.TrimSpace(lines[end-1]) == "" || lines[end-1][0] == '#') {
			end--
		}
		return start, end
	}
	// A line feed after the last line could become part of its value.
	if !strings.HasSuffix(lines[end-1], "\n") {
		return lastKey, lastKey
	}
	return end, end
}
