// Package schema reads Pulumi package schemas into one normal form: compact
// JSON with sorted keys. Two files that mean the same give the same bytes.
// Members stay undecoded, so a large schema is cheap to hold, cut and write.
package schema

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/protocol"
	"rules_pulumi_codegen/tools/internal/schema/graph"
)

// The sections of a schema that map tokens to members.
const (
	Functions = "functions"
	Resources = "resources"
	Types     = "types"
)

// Sections lists every section that maps tokens to members.
var Sections = []string{Functions, Resources, Types}

// Object is a JSON object whose values are in normal form.
type Object = map[string]json.RawMessage

// Document is a schema in normal form.
type Document struct {
	// Source names the user's file in error messages.
	Source string
	// Fields holds every top-level field that is not a section.
	Fields Object
	// Members maps each of Sections to its members, by token.
	Members map[string]Object
}

// Load reads a file that Document.Bytes wrote.
func Load(path string) (*Document, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return FromNormal(path, data)
}

// FromNormal is Load for bytes. The document points into data.
func FromNormal(source string, data []byte) (*Document, error) {
	doc := &Document{Source: source, Members: map[string]Object{}}
	var err error
	if doc.Fields, err = splitObject(data); err != nil {
		return nil, doc.Errorf("#", "%w", err)
	}
	if repeated := respellKeys(doc.Fields); repeated != "" {
		return nil, doc.Errorf(Pointer(repeated), "the schema has this key twice, with different capitals; merge the two entries")
	}
	for _, section := range Sections {
		doc.Members[section] = Object{}
		if value, found := doc.Fields[section]; found && string(value) != "null" {
			if doc.Members[section], err = splitObject(value); err != nil {
				return nil, doc.Errorf("#/"+section, "%w", err)
			}
		}
		delete(doc.Fields, section)
	}
	return doc, nil
}

// splitObject cuts a compact JSON object into its values, without copying them.
func splitObject(data []byte) (Object, error) {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(data), jsontext.AllowDuplicateNames(true))
	if kind := decoder.PeekKind(); kind != '{' {
		return nil, fmt.Errorf("expected an object, found %.20s", data)
	}
	if _, err := decoder.ReadToken(); err != nil {
		return nil, err
	}
	object := Object{}
	for decoder.PeekKind() != '}' {
		token, err := decoder.ReadToken()
		if err != nil {
			return nil, err
		}
		key := token.String()
		value, err := decoder.ReadValue()
		if err != nil {
			return nil, err
		}
		end := int(decoder.InputOffset())
		object[key] = data[end-len(value) : end : end]
	}
	return object, nil
}

// Bytes returns the document's JSON.
func (d *Document) Bytes() []byte { return slices.Concat(d.pieces()...) }

// WriteFile writes the same, without holding a copy.
func (d *Document) WriteFile(path string) error {
	return fileset.Create(path, func(file io.Writer) error {
		out := bufio.NewWriterSize(file, 1<<18)
		for _, piece := range d.pieces() {
			_, _ = out.Write(piece) // Flush reports the first error.
		}
		return out.Flush()
	})
}

func (d *Document) pieces() [][]byte {
	keys := slices.Collect(maps.Keys(d.Fields))
	for section, members := range d.Members {
		if len(members) > 0 {
			keys = append(keys, section)
		}
	}
	return objectPieces(keys, func(key string) [][]byte {
		if members := d.Members[key]; len(members) > 0 {
			return piecesOf(members)
		}
		return [][]byte{d.Fields[key]}
	})
}

func joinObject(object Object) []byte { return slices.Concat(piecesOf(object)...) }

func piecesOf(object Object) [][]byte {
	return objectPieces(slices.Collect(maps.Keys(object)), func(key string) [][]byte { return [][]byte{object[key]} })
}

// objectPieces returns the JSON of an object, in pieces that share the values' memory.
func objectPieces(keys []string, value func(key string) [][]byte) [][]byte {
	pieces := [][]byte{{'{'}}
	slices.Sort(keys)
	for i, key := range keys {
		if i > 0 {
			pieces = append(pieces, []byte{','})
		}
		pieces = append(append(pieces, append(quote(key), ':')), value(key)...)
	}
	return append(pieces, []byte{'}'})
}

func quote(s string) []byte {
	quoted, _ := jsontext.AppendQuote(nil, s) // Invalid UTF-8 is replaced, and was refused on reading.
	return quoted
}

// Message returns the document as a generator takes it.
func (d *Document) Message() protocol.Schema {
	return protocol.Schema{Source: d.Source, JSON: d.Bytes()}
}

// Clone returns a copy that can be edited without affecting d.
func (d *Document) Clone() *Document {
	clone := &Document{Source: d.Source, Fields: maps.Clone(d.Fields), Members: map[string]Object{}}
	for _, section := range Sections {
		clone.Members[section] = maps.Clone(d.Members[section])
	}
	return clone
}

// Header returns the package without its config, provider and members.
func (d *Document) Header() *Document {
	header := &Document{Source: d.Source, Fields: maps.Clone(d.Fields), Members: map[string]Object{}}
	delete(header.Fields, "config")
	delete(header.Fields, "provider")
	delete(header.Fields, stubsKey)
	for _, section := range Sections {
		header.Members[section] = Object{}
	}
	return header
}

// DescriptionRefers reports whether the package's description holds a doc reference.
// A generator then fails on the header alone, where the member is missing.
func (d *Document) DescriptionRefers() bool {
	return len(slices.Collect(graph.DocRefs(d.Fields["description"]))) > 0
}

// With returns a copy of d that also has other's members.
func (d *Document) With(other *Document) *Document {
	joined := d.Clone()
	for section, members := range other.Members {
		maps.Copy(joined.Members[section], members)
	}
	return joined
}

// HasMembers reports whether any section has a member.
func (d *Document) HasMembers() bool {
	return slices.ContainsFunc(Sections, func(section string) bool { return len(d.Members[section]) > 0 })
}

// Errorf returns an error about the place that a JSON pointer such as "#/name" gives.
func (d *Document) Errorf(pointer, format string, args ...any) error {
	return fmt.Errorf("%s: %s: %w", d.Source, pointer, fmt.Errorf(format, args...))
}

// Pointer returns the JSON pointer of a path of keys.
func Pointer(keys ...string) string {
	var pointer jsontext.Pointer
	for _, key := range keys {
		pointer = pointer.AppendToken(key)
	}
	return "#" + string(pointer)
}
