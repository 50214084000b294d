package npm

import (
	"bytes"
	"errors"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
)

// Extend implements ecosystem.ManifestExtender.
func (Language) Extend(files fileset.Files, _ ecosystem.SDK, additions []byte) error {
	if kind := jsontext.Value(additions).Kind(); kind != '{' {
		return errors.New("it must be a JSON object, as package.json is")
	}
	var added struct {
		Name    any `json:"name"`
		Version any `json:"version"`
		Pulumi  struct {
			Name    any `json:"name"`
			Version any `json:"version"`
		} `json:"pulumi"`
	}
	switch err := json.Unmarshal(additions, &added); {
	case err != nil:
		return err
	case added.Name != nil || added.Pulumi.Name != nil:
		return ecosystem.NotAddable("name")
	case added.Version != nil || added.Pulumi.Version != nil:
		return ecosystem.NotAddable("version")
	}
	merged, err := merge(files["package.json"], additions)
	if err == nil {
		err = merged.Indent(jsontext.WithIndent("    "))
	}
	files["package.json"] = append(merged, '\n')
	return err
}

// merge joins objects by key and arrays end to end, and otherwise lets added win. Keys keep their order, which "exports" depends on.
func merge(base, added jsontext.Value) (jsontext.Value, error) {
	kind := added.Kind()
	if kind != base.Kind() || kind != '{' && kind != '[' {
		return added, nil
	}
	members, err := membersOf(base)
	if err != nil {
		return nil, err
	}
	more, err := membersOf(added)
	if err != nil {
		return nil, err
	}
	for _, m := range more {
		i := slices.IndexFunc(members, func(old member) bool { return old.key == m.key && (kind == '{' || bytes.Equal(old.value, m.value)) })
		if i < 0 {
			members = append(members, m)
		} else if members[i].value, err = merge(members[i].value, m.value); err != nil {
			return nil, err
		}
	}
	var parts [][]byte
	for _, m := range members {
		var key []byte
		if kind == '{' {
			key, _ = jsontext.AppendQuote(nil, m.key) // It was read as valid text.
			key = append(key, ':')
		}
		parts = append(parts, append(key, m.value...))
	}
	closing := map[jsontext.Kind]byte{'{': '}', '[': ']'}[kind]
	return slices.Concat([]byte{byte(kind)}, bytes.Join(parts, []byte(",")), []byte{closing}), nil
}

// member is an entry of an object, or with no key an element of an array.
type member struct {
	key   string
	value jsontext.Value
}

func membersOf(container jsontext.Value) (members []member, err error) {
	decoder := jsontext.NewDecoder(bytes.NewReader(container))
	for _, err = decoder.ReadToken(); err == nil && decoder.PeekKind() != '}' && decoder.PeekKind() != ']'; {
		var m member
		if container.Kind() == '{' {
			err = json.UnmarshalDecode(decoder, &m.key)
		}
		err = errors.Join(err, json.UnmarshalDecode(decoder, &m.value))
		members = append(members, m)
	}
	return members, err
}
