// Package message reads and writes the files that carry protobuf messages
// between actions, as JSON with stable bytes.
package message

import (
	"fmt"
	"os"

	"github.com/go-json-experiment/json/jsontext"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// Marshal returns a message's JSON.
func Marshal(m proto.Message) ([]byte, error) {
	data, err := protojson.Marshal(m)
	if err != nil {
		return nil, err
	}
	// protojson varies its white space from one binary to the next, on purpose.
	value := jsontext.Value(data)
	if err := value.Indent(jsontext.WithIndent("  ")); err != nil {
		return nil, err
	}
	return append(value, '\n'), nil
}

// Write stores a message in a file.
func Write(path string, m proto.Message) error {
	data, err := Marshal(m)
	if err != nil {
		return err
	}
	return fileset.WriteFile(path, data)
}

// Read loads a message from a file, as in Read[pb.Package](path).
func Read[T any, M interface {
	*T
	proto.Message
}](path string) (M, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	m := M(new(T))
	if err := protojson.Unmarshal(data, m); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return m, nil
}

// ReadAll loads one message from each file.
func ReadAll[T any, M interface {
	*T
	proto.Message
}](paths []string) ([]M, error) {
	messages := make([]M, len(paths))
	for i, path := range paths {
		var err error
		if messages[i], err = Read[T, M](path); err != nil {
			return nil, err
		}
	}
	return messages, nil
}
