package driver

import (
	"strings"
	"unicode/utf8"
)

// isPlainProse reports whether a description comes out of Pulumi's Markdown parser and renderer as it went in.
// Most do, and the generators then skip both. It errs towards no.
func isPlainProse(description string) bool {
	text := strings.TrimSuffix(description, "\n")
	if strings.ContainsAny(text, "<[\\&*\t\r\v\f\x00") || strings.Contains(text, "{{%") || strings.Contains(text, "``") || !utf8.ValidString(text) {
		return false
	}
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		for line := range strings.SplitSeq(paragraph, "\n") {
			if line == "" || !startsProse(line[0]) || line[len(line)-1] == ' ' {
				return false
			}
		}
		// The parser takes spaces off the ends of a code span.
		inCode := false
		for part := range strings.SplitSeq(paragraph, "`") {
			if inCode && (strings.Contains(part, "\n") || part != strings.TrimSpace(part)) {
				return false
			}
			inCode = !inCode
		}
	}
	return true
}

// startsProse reports whether a line that starts with a byte can only be part of a paragraph.
func startsProse(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || strings.IndexByte("(`'\"", c) >= 0
}
