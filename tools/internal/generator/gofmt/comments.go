package gofmt

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// leadingPlainDoc returns the comment that the text starts with, if it is one paragraph that gofmt leaves as it is. Otherwise it returns "".
func leadingPlainDoc(text string) string {
	length := 0
	for strings.HasPrefix(text[length:], "//") {
		line := firstLine(text[length:])
		// An indented line would be code or a list, and the others have links, quotes or a heading.
		if !isKept(line) || len(line) == len("//\n") || line[len("// ")] <= ' ' || line[len("// ")] == '#' || line[len("// ")] >= utf8.RuneSelf ||
			strings.Contains(line, "[") || strings.Contains(line, "``") || strings.Contains(line, "''") {
			return ""
		}
		length += len(line)
	}
	return text[:length]
}

// isKept reports whether gofmt copies a line of a comment that is not a declaration's doc comment.
func isKept(line string) bool {
	text, isLine := strings.CutSuffix(line, "\n")
	if !isLine || text != "//" && !strings.HasPrefix(text, "// ") || strings.Contains(text, "+build") {
		return false
	}
	for _, r := range text {
		if r < ' ' && r != '\t' || r == utf8.RuneError || r == '\ufeff' {
			return false
		}
	}
	last, _ := utf8.DecodeLastRuneInString(text)
	return !unicode.IsSpace(last)
}
