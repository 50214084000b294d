package gomod

import "strings"

// withoutBoilerplate empties the comments, and the bodies of the methods that every type
// has. They are nine tenths of an SDK, and name no type that their signatures do not.
// The generator has formatted the text, and lines keep their numbers.
func withoutBoilerplate(text string) string {
	var kept strings.Builder
	inBody, usesContext := false, false
	for line := range strings.Lines(text) {
		switch {
		case inBody || strings.HasPrefix(strings.TrimLeft(line, "\t"), "//"):
			inBody = inBody && line != "}\n"
			kept.WriteByte('\n')
		case strings.HasSuffix(line, " {\n") && isBoilerplate(line):
			if inBody = true; !isContextTwin(line) || !usesContext {
				kept.WriteString(line[:len(line)-len(" {\n")])
			}
			usesContext = usesContext || isContextTwin(line) // The first stays, or the import would be unused.
			kept.WriteByte('\n')
		case strings.HasPrefix(line, "\tTo") && isContextTwin(line):
			kept.WriteByte('\n')
		default:
			kept.WriteString(line)
		}
	}
	return kept.String()
}

// isContextTwin reports whether a line declares the twin of a conversion, which names the same types.
func isContextTwin(line string) bool {
	return strings.Contains(line, "OutputWithContext(ctx context.Context) ") || strings.Contains(line, "OutputWithContext(context.Context) ")
}

func isBoilerplate(line string) bool {
	return strings.HasPrefix(line, "func (o ") || strings.HasPrefix(line, "func (i ") || strings.HasPrefix(line, "func (") && strings.Contains(line, ") ElementType() ")
}
