package schema

import (
	"bytes"
	"encoding/json"
	"slices"
)

// stubsKey is a field of our own, which the generators ignore.
const stubsKey = "rules_pulumi_codegen/stubs"

// Stub marks resources whose own files are another document's to give. They lose their
// descriptions, so that an edit of one leaves this document as it is.
func (d *Document) Stub(tokens []string) {
	if len(tokens) == 0 {
		return
	}
	for _, token := range tokens {
		d.Members[Resources][token] = withoutDescriptions(d.Members[Resources][token])
	}
	d.Fields[stubsKey], _ = json.Marshal(slices.Sorted(slices.Values(tokens))) // Strings always encode.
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
