package gomod

import (
	"bytes"
	"path"
	"slices"
)

// withoutBoilerplate empties the comments, and the bodies of the methods that every type
// has. They are nine tenths of an SDK, and name no type that their signatures do not.
// The generator has formatted the text, and lines keep their numbers.
func withoutBoilerplate(text string) string { return string(strip([]byte(text), "\n")) }

// strip puts filler in the place of each line that it drops, and of each empty one.
func strip(text []byte, filler string) []byte {
	kept, inBody := make([]byte, 0, len(text)/2), false
	for line := range bytes.Lines(text) {
		switch signature, opens := bytes.CutSuffix(line, []byte(" {\n")); {
		case inBody || string(line) == "\n" || bytes.HasPrefix(bytes.TrimLeft(line, "\t"), []byte("//")):
			inBody = inBody && string(line) != "}\n"
			kept = append(kept, filler...)
		case opens && isBoilerplate(signature):
			inBody = true
			kept = append(append(kept, signature...), '\n')
		default:
			kept = append(kept, line...)
		}
	}
	return kept
}

func isBoilerplate(signature []byte) bool {
	receiver, isMethod := bytes.CutPrefix(signature, []byte("func ("))
	return isMethod && (bytes.HasPrefix(receiver, []byte("o ")) || bytes.HasPrefix(receiver, []byte("i ")) || bytes.Contains(receiver, []byte(") ElementType() ")))
}

// WithoutComments implements ecosystem.CommentStripper. The generator has parsed the text, so its comments are sound.
func (Language) WithoutComments(name string, content []byte) []byte {
	if path.Ext(name) != ".go" {
		return content
	}
	return strip(content, "")
}

// IsBody implements ecosystem.Sharder.
func (Language) IsBody(name string) bool {
	return path.Ext(name) == ".go" && !slices.Contains([]string{"doc.go", "pulumiUtilities.go", "pulumiVersion.go"}, path.Base(name))
}
