package edit

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// statement is a table's header, a key with its value, or a line with neither.
type statement struct {
	text string
	// table is the one that it lies in or opens, and key is from there.
	table, key []string
	isHeader   bool
	value      any
}

func (s statement) path() []string { return slices.Concat(s.table, s.key) }

// TOML sets the value at a path of keys, or removes it if the value is nil.
func TOML(text []byte, value any, keys ...string) ([]byte, error) {
	statements, err := statementsOf(text)
	if err != nil {
		return nil, err
	}
	holder := slices.IndexFunc(statements, func(s statement) bool { return s.key != nil && startsWith(keys, s.path()) })
	if holder >= 0 {
		s := &statements[holder]
		s.text = assignment(s.key, setIn(s.value, value, keys[len(s.path()):]))
	} else {
		statements = slices.DeleteFunc(statements, func(s statement) bool { return startsWith(s.path(), keys) })
		statements = add(statements, value, keys)
	}
	var edited []byte
	for _, s := range statements {
		edited = append(edited, s.text...)
	}
	return edited, toml.Unmarshal(edited, new(any))
}

// add puts a key at the end of the nearest table that has a header, or else in a new one.
func add(statements []statement, value any, keys []string) []statement {
	if value == nil {
		return statements
	}
	last, table := -1, keys[:len(keys)-1]
	for i, s := range statements {
		isInTable := s.isHeader && slices.Equal(s.table, table)
		isDotted := s.key != nil && startsWith(table, s.table) && startsWith(s.path(), table)
		if isInTable || isDotted {
			last = i
		}
	}
	if last < 0 {
		header := "\n[" + toml.Key(table).String() + "]\n"
		return append(statements, statement{text: header + assignment(keys[len(table):], value)})
	}
	return slices.Insert(statements, last+1, statement{text: assignment(keys[len(statements[last].table):], value)})
}

// statementsOf finds where a statement ends by the first line at which it parses.
func statementsOf(text []byte) (statements []statement, err error) {
	if err := toml.Unmarshal(text, new(any)); err != nil {
		return nil, err
	}
	var pending string
	var table []string
	for line := range bytes.Lines(text) {
		pending += strings.TrimSuffix(string(line), "\n") + "\n"
		var value any
		parsed, err := toml.Decode(pending, &value)
		if err != nil {
			continue
		}
		s := statement{text: pending, isHeader: strings.HasPrefix(strings.TrimSpace(pending), "[")}
		if keys := parsed.Keys(); s.isHeader {
			table = keys[0]
		} else if len(keys) > 0 {
			// The keys of an inline table are listed too, and are longer.
			s.key = slices.MinFunc(keys, func(a, b toml.Key) int { return len(a) - len(b) })
			for _, key := range s.key {
				value = value.(map[string]any)[key]
			}
			s.value = value
		}
		s.table, pending = table, ""
		statements = append(statements, s)
	}
	return statements, nil
}

func startsWith(path, start []string) bool {
	return len(path) >= len(start) && slices.Equal(path[:len(start)], start)
}

func setIn(holder, value any, keys []string) any {
	if len(keys) == 0 {
		return value
	}
	table, isTable := holder.(map[string]any)
	if !isTable {
		table = map[string]any{}
	}
	if table[keys[0]] = setIn(table[keys[0]], value, keys[1:]); table[keys[0]] == nil {
		delete(table, keys[0])
	}
	return table
}

func assignment(key []string, value any) string {
	if value == nil {
		return ""
	}
	return fmt.Sprintf("%s = %s\n", toml.Key(key), inline(value))
}

// inline spells a value on one line. The library writes a table only under a header.
func inline(value any) string {
	var parts []string
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			parts = append(parts, toml.Key{key}.String()+" = "+inline(value[key]))
		}
		return "{ " + strings.Join(parts, ", ") + " }"
	case []any:
		for _, element := range value {
			parts = append(parts, inline(element))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	text, _ := toml.Marshal(map[string]any{"v": value}) // What is malformed fails the last parse.
	return strings.TrimSpace(strings.TrimPrefix(string(text), "v = "))
}
