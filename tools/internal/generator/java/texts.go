package java

import (
	"bytes"
	"path"
	"regexp"
	"strings"

	"rules_pulumi_codegen/tools/internal/generator/driver"
)

// The generator escapes a deprecation message for some comments and not for others. A
// character of private use hides the slash of "*/" from both, until mendComments.
const hiddenEnd = "*\ue02f"

var texts = driver.Texts{Deprecation: func(text string, _ bool) string { return strings.ReplaceAll(text, "*/", hiddenEnd) }}

// backslashes matches an escaped backslash, a Unicode escape, or else a \u that javac refuses even in a comment.
var backslashes = regexp.MustCompile(`\\\\|\\u+[[:xdigit:]]{4}|\\u`)

// mendComments needs no context: the generator's strings are quoted properly, so they hold neither fault.
func mendComments(files driver.Files, _ []string) {
	for name, content := range files {
		if path.Ext(name) != ".java" {
			continue
		}
		if bytes.Contains(content, []byte(hiddenEnd[1:])) {
			content = bytes.ReplaceAll(content, []byte(hiddenEnd), []byte("*&#47;"))
		}
		if bytes.Contains(content, []byte(`\u`)) {
			content = backslashes.ReplaceAllFunc(content, func(match []byte) []byte {
				if string(match) == `\u` {
					return []byte("&#92;u")
				}
				return match
			})
		}
		files[name] = content
	}
}
