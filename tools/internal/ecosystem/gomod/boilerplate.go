package gomod

import (
	"path"
	"slices"
	"strings"
)

// withoutBoilerplate empties the comments, and the bodies of the methods that every type
// has. They are nine tenths of an SDK, and name no type that their signatures do not.
// The generator has formatted the text, and lines keep their numbers.
func withoutBoilerplate(text string) string {
	var kept strings.Builder
	kept.Grow(len(text) / 2)
	inBody := false
	for line := range strings.Lines(text) {
		switch {
		case inBody || strings.HasPrefix(strings.TrimLeft(line, "\t"), "//"):
			inBody = inBody && line != "}\n"
			kept.WriteByte('\n')
		case strings.HasSuffix(line, " {\n") && isBoilerplate(line):
			inBody = true
			kept.WriteString(line[:len(line)-len(" {\n")])
			kept.WriteByte('\n')
		default:
			kept.WriteString(line)
		}
	}
	return kept.String()
}

func isBoilerplate(line string) bool {
	return strings.HasPrefix(line, "func (o ") || strings.HasPrefix(line, "func (i ") || strings.HasPrefix(line, "func (") && strings.Contains(line, ") ElementType() ")
}

// WithoutComments implements ecosystem.CommentStripper. The generator has parsed the text, so its comments are sound.
func (Language) WithoutComments(name string, content []byte) []byte {
	if path.Ext(name) != ".go" {
		return content
	}
	kept := make([]byte, 0, len(content)/2)
	for line := range strings.Lines(withoutBoilerplate(string(content))) {
		if line != "\n" {
			kept = append(kept, line...)
		}
	}
	return kept
}

// IsBody implements ecosystem.Sharder.
func (Language) IsBody(name string) bool {
	return path.Ext(name) == ".go" && !slices.Contains([]string{"doc.go", "pulumiUtilities.go", "pulumiVersion.go"}, path.Base(name))
}
