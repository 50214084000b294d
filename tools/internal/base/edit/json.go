// Package edit sets one value in a file that a user wrote, and keeps the file's other bytes.
// Its functions take UTF-8 with line feeds; textfile.Edit gives them that.
package edit

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// JSON sets the value at a path of keys, and makes the objects that are missing.
func JSON(text []byte, value any, keys ...string) ([]byte, error) {
	if len(keys) == 0 {
		return json.Marshal(value, json.Deterministic(true), jsontext.SpaceAfterColon(true), jsontext.SpaceAfterComma(true))
	}
	members, afterBrace, err := membersOf(text)
	if err != nil {
		return nil, err
	}
	// Of two members with one name, the last counts.
	for _, m := range slices.Backward(members) {
		if m.name == keys[0] {
			edited, err := JSON(text[m.start:m.end], value, keys[1:]...)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", m.name, err)
			}
			return slices.Concat(text[:m.start], edited, text[m.end:]), nil
		}
	}
	object, err := JSON(nil, nest(value, keys))
	if err != nil {
		return nil, err
	}
	added := object[1 : len(object)-1]
	if len(members) == 0 {
		return slices.Concat(text[:afterBrace], added, text[afterBrace:]), nil
	}
	rest := text[afterBrace:]
	indent := rest[:len(rest)-len(bytes.TrimLeft(rest, " \t\n"))]
	end := members[len(members)-1].end
	return slices.Concat(text[:end], []byte(","), indent, added, text[end:]), nil
}

// member has the offsets around a value.
type member struct {
	name       string
	start, end int
}

func membersOf(object []byte) (members []member, afterBrace int, err error) {
	decoder := jsontext.NewDecoder(bytes.NewReader(object), jsontext.AllowDuplicateNames(true))
	if brace, err := decoder.ReadToken(); err != nil || brace.Kind() != '{' {
		return nil, 0, errors.Join(errors.New("expected a JSON object"), err)
	}
	afterBrace = int(decoder.InputOffset())
	for decoder.PeekKind() != '}' {
		token, err := decoder.ReadToken()
		if err != nil {
			return nil, 0, err
		}
		name := token.String()
		value, err := decoder.ReadValue()
		if err != nil {
			return nil, 0, err
		}
		end := int(decoder.InputOffset())
		members = append(members, member{name, end - len(value), end})
	}
	return members, afterBrace, nil
}

// nest wraps a value in a map for each key.
func nest(value any, keys []string) any {
	for _, key := range slices.Backward(keys) {
		value = map[string]any{key: value}
	}
	return value
}
