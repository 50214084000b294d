// Package textfile turns the files that users save into UTF-8.
package textfile

import (
	"bytes"
	"fmt"
	"os"
	"regexp"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the size limit of an input file, in bytes.
const MaxSize = 1 << 30

// Read returns a file's text as UTF-8, refusing one above MaxSize unread.
func Read(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.Size() > MaxSize {
		return nil, fmt.Errorf("%s: the file has %d bytes and the limit is 1 GiB; split it", path, info.Size())
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if data, err = Decode(data); err != nil {
		return nil, fmt.Errorf("%s: %w; save the file as UTF-8", path, err)
	}
	return data, nil
}

// Decode converts text with a UTF-8 or UTF-16 byte-order mark to plain UTF-8.
// Other bytes pass through, for the parser to judge.
func Decode(data []byte) ([]byte, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return decoded, err
}

var lineEnd = regexp.MustCompile(`\r\n?|\n`)

// Edit hands change a file's text as UTF-8 with line feeds, and returns the result in the file's own encoding and line ends.
func Edit(saved []byte, change func(text []byte) ([]byte, error)) ([]byte, error) {
	decoded, err := Decode(saved)
	if err != nil {
		return nil, err
	}
	text := lineEnd.ReplaceAll(decoded, []byte("\n"))
	changed, err := change(text)
	if err != nil || bytes.Equal(changed, text) {
		return saved, err
	}
	if own := lineEnd.Find(decoded); own != nil {
		changed = bytes.ReplaceAll(changed, []byte("\n"), own)
	}
	for mark, encoding := range map[string]encoding.Encoding{
		"\xef\xbb\xbf": unicode.UTF8BOM,
		"\xfe\xff":     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"\xff\xfe":     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	} {
		if bytes.HasPrefix(saved, []byte(mark)) {
			return encoding.NewEncoder().Bytes(changed)
		}
	}
	return changed, nil
}
