package schema

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/schema/graph"
)

// stubsKey is a field of our own, which the generators ignore.
const stubsKey = "rules_pulumi_codegen/stubs"

// Stub marks resources whose own files are another document's to give. They lose their descriptions, and the properties
// that refer to no member. No other file shows either, and an edit of one then leaves this document as it is.
func (d *Document) Stub(tokens []string) {
	if len(tokens) == 0 {
		return
	}
	for _, token := range tokens {
		d.Members[Resources][token] = withoutDescriptions(d.Members[Resources][token])
	}
	mentioned := d.mentionedInDescriptions()
	for _, token := range tokens {
		// The binder looks up the property that a description names.
		if !mentioned[token] {
			d.Members[Resources][token] = withReferringProperties(d.Members[Resources][token])
		}
	}
	d.Fields[stubsKey], _ = json.Marshal(slices.Sorted(slices.Values(tokens))) // Strings always encode.
}

func (d *Document) mentionedInDescriptions() map[string]bool {
	tokens := map[string]bool{}
	for _, object := range append(slices.Collect(maps.Values(d.Members)), d.Fields) {
		for _, value := range object {
			for ref := range graph.DocRefs(value) {
				tokens[ref.Token] = true
			}
		}
	}
	return tokens
}

// withReferringProperties keeps those properties of a resource, or of its state, that have a $ref to a member.
// What is malformed stays as it is, for validation to report.
func withReferringProperties(value []byte) []byte {
	fields, err := splitObject(value)
	if err != nil {
		return value
	}
	if state, found := fields["stateInputs"]; found {
		fields["stateInputs"] = withReferringProperties(state)
	}
	keepReferring(fields, "properties", "required")
	keepReferring(fields, "inputProperties", "requiredInputs")
	return joinObject(fields)
}

func keepReferring(fields Object, propertiesKey, requiredKey string) {
	properties, err := splitObject(fields[propertiesKey])
	if err != nil {
		return
	}
	dropped := map[string]bool{}
	for name, property := range properties {
		if dropped[name] = slices.Collect(graph.Refs(property)) == nil; dropped[name] {
			delete(properties, name)
		}
	}
	fields[propertiesKey] = joinObject(properties)
	for key, list := range fields {
		var required []string
		// Pulumi reads a key without regard to its case.
		if !strings.EqualFold(key, requiredKey) || json.Unmarshal(list, &required) != nil {
			continue
		}
		if required = slices.DeleteFunc(required, func(name string) bool { return dropped[name] }); len(required) == 0 {
			delete(fields, key)
		} else {
			fields[key], _ = json.Marshal(required) // Strings always encode.
		}
	}
}

// WithoutStubs returns a copy that gives the files of its stubs too.
func (d *Document) WithoutStubs() *Document {
	clone := d.Clone()
	delete(clone.Fields, stubsKey)
	return clone
}

// Stubs returns the tokens that Stub was given.
func (d *Document) Stubs() (tokens []string) {
	_ = json.Unmarshal(d.Fields[stubsKey], &tokens) // Most documents lack the field.
	return tokens
}

// WithUndescribedTypes returns a copy whose types have lost their descriptions, as stubs do.
func (d *Document) WithUndescribedTypes() *Document {
	clone := d.Clone()
	for token, value := range clone.Members[Types] {
		clone.Members[Types][token] = withoutDescriptions(value)
	}
	return clone
}

func withoutDescriptions(value []byte) []byte {
	// In compact JSON a quote inside a string is escaped, so this only matches at a key.
	key := []byte(`"description":"`)
	var kept []byte
	for {
		before, text, found := bytes.Cut(value, key)
		if kept = append(kept, before...); !found {
			return kept
		}
		end := 0
		for ; text[end] != '"'; end++ {
			if text[end] == '\\' {
				end++
			}
		}
		kept, value = append(kept, key...), text[end:]
	}
}
