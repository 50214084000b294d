package schema

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"rules_pulumi_codegen/tools/internal/base/textfile"
)

// MaxDepth is the limit on nested objects and arrays.
const MaxDepth = 100

// Read reads a user's schema file.
func Read(path string) (*Document, error) {
	data, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse normalises a schema's UTF-8 text. The text is
// YAML if source ends in .yaml or .yml, and JSON otherwise.
func Parse(source string, data []byte) (*Document, error) {
	if err := checkIsSchemaText(data); err != nil {
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	if extension := strings.ToLower(filepath.Ext(source)); extension == ".yaml" || extension == ".yml" {
		var err error
		if data, err = yamlToJSON(data); err != nil {
			return nil, fmt.Errorf("%s: %w", source, err)
		}
	}
	if offset := tooDeepAt(data); offset >= 0 {
		return nil, fmt.Errorf("%s:%s: nesting is limited to %d levels; use $ref for inner types", source, position(data, offset), MaxDepth)
	}
	// The encoder would copy a buffer that has less than a quarter to spare.
	normal := bytes.NewBuffer(make([]byte, 0, len(data)*4/3))
	if err := jsontext.NewEncoder(normal, jsontext.ReorderRawObjects(true), jsontext.CanonicalizeRawFloats(true)).WriteValue(data); err != nil {
		return nil, syntaxError(source, data, err)
	}
	return FromNormal(source, bytes.TrimSuffix(normal.Bytes(), []byte("\n")))
}

// tooDeepAt returns the offset where JSON nests deeper than MaxDepth, or -1.
// The parser's own limit is fixed, and far above what validation survives.
func tooDeepAt(data []byte) int {
	depth := 0
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '"':
			for i++; i < len(data) && data[i] != '"'; i++ {
				if data[i] == '\\' {
					i++
				}
			}
		case '{', '[':
			if depth++; depth > MaxDepth {
				return i
			}
		case '}', ']':
			depth--
		}
	}
	return -1
}

// position returns an offset as "line:column".
func position(data []byte, offset int) string {
	before := data[:min(offset, len(data))]
	line := bytes.Count(before, []byte("\n")) + 1
	column := utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
	return fmt.Sprintf("%d:%d", line, column)
}

// checkIsSchemaText names what a failed download or checkout leaves in place of a schema.
func checkIsSchemaText(data []byte) error {
	switch start := bytes.TrimSpace(data); {
	case len(start) == 0:
		return errors.New("the file is empty; check the step that wrote it")
	case bytes.HasPrefix(start, []byte("version https://git-lfs")):
		return errors.New(`the file is a Git LFS pointer, not a schema; run "git lfs pull"`)
	case start[0] == '<':
		return errors.New("the file is an HTML or XML page, not a schema; download the raw file")
	case bytes.IndexByte(start[:min(len(start), 64)], 0) >= 0:
		return errors.New("the file is binary, or UTF-16 without a byte-order mark; save it as UTF-8")
	}
	return nil
}

func syntaxError(source string, data []byte, err error) error {
	var syntax *jsontext.SyntacticError
	if !errors.As(err, &syntax) {
		return fmt.Errorf("%s: %w", source, err)
	}
	cure := "correct the JSON there"
	switch cause := syntax.Err.Error(); {
	case errors.Is(err, io.ErrUnexpectedEOF):
		cure = "the file is truncated, so fetch or generate it again"
	case errors.Is(err, jsontext.ErrDuplicateName):
		cure = "remove one of the duplicate keys"
	case strings.Contains(cause, "UTF-8"):
		cure = "save the file as UTF-8"
	}
	return fmt.Errorf("%s:%s: #%.200s: %w; %s", source, position(data, int(syntax.ByteOffset)), syntax.JSONPointer, syntax.Err, cure)
}
