package gomod

import "strings"

// withoutBoilerplate empties the comments, and the bodies of the methods that every type
// has. They are nine tenths of an SDK, and name no type that their signatures do not.
// The generator has formatted the text, and lines keep their numbers.
func withoutBoilerplate(text string) string {
	var kept strings.Builder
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
