package gofmt

import (
	"go/token"
	"strings"
)

// field is a line of a struct. Its tag may be empty.
type field struct{ name, typ, tag string }

// appendStruct formats a struct whose fields have simple types, and either all have a tag or none has.
func appendStruct(out []byte, declaration string) ([]byte, bool) {
	opening := firstLine(declaration)
	name, isStruct := strings.CutSuffix(strings.TrimPrefix(opening, "type "), " struct {\n")
	body := strings.TrimSuffix(declaration[len(opening):], "}\n")
	if !isStruct || !isName(name) || body == "" {
		return nil, false
	}
	out = append(out, opening...)
	// A comment or an empty line ends the columns.
	var aligned []field
	previous := "\n"
	for line := range strings.Lines(body) {
		text, isIndented := strings.CutPrefix(line, "\t")
		if parsed, isField := parseField(text); isField && (aligned == nil || (aligned[0].tag == "") == (parsed.tag == "")) {
			aligned = append(aligned, parsed)
		} else if isIndented && isKept(text) || line == "\n" && previous != "\n" || isIndented && aligned == nil && isEmbedded(text, body) {
			out, aligned = append(appendAligned(out, aligned), line...), nil
		} else {
			return nil, false
		}
		previous = line
	}
	return append(appendAligned(out, aligned), "}\n"...), aligned != nil
}

// appendShortType formats a type of one line that is a simple type, or a struct that only embeds the state of an output.
func appendShortType(out []byte, line string) ([]byte, bool) {
	declaration, isType := strings.CutPrefix(line, "type ")
	declaration, isLine := strings.CutSuffix(declaration, "\n")
	name, typ, _ := strings.Cut(declaration, " ")
	if !isType || !isLine || !isName(name) {
		return nil, false
	}
	if typ == "struct { *pulumi.OutputState }" {
		return append(append(out, line[:len("type ")+len(name)]...), " struct{ *pulumi.OutputState }\n"...), true
	}
	return append(out, line...), isSimpleType(typ)
}

// isEmbedded reports whether a line is a body's first, has only a type's name, and has an empty line after it.
func isEmbedded(text, body string) bool {
	return isQualifiedName(strings.TrimSuffix(text, "\n")) && strings.HasPrefix(body, "\t"+text+"\n") && strings.Count(body, text) == 1
}

func appendAligned(out []byte, fields []field) []byte {
	var nameWidth, typeWidth int
	for _, f := range fields {
		nameWidth, typeWidth = max(nameWidth, len(f.name)), max(typeWidth, len(f.typ))
	}
	for _, f := range fields {
		out = append(appendPadded(append(out, '\t'), f.name, nameWidth), f.typ...)
		if f.tag != "" {
			out = append(appendPadded(out, "", typeWidth-len(f.typ)), f.tag...)
		}
		out = append(out, '\n')
	}
	return out
}

func appendPadded(out []byte, text string, width int) []byte {
	out = append(out, text...)
	for range width - len(text) + 1 {
		out = append(out, ' ')
	}
	return out
}

func parseField(line string) (f field, isField bool) {
	name, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
	if !isName(name) {
		return f, false
	}
	typ, tag, hasTag := strings.Cut(rest, " ")
	key, hasKey := strings.CutPrefix(tag, "`pulumi:\"")
	key, isClosed := strings.CutSuffix(key, "\"`")
	return field{name, typ, tag}, isSimpleType(typ) && (!hasTag || hasKey && isClosed && isWord(key))
}

func isSimpleType(typ string) bool {
	for _, prefix := range []string{"*", "[]", "map[string]"} {
		if element, found := strings.CutPrefix(typ, prefix); found {
			return isSimpleType(element)
		}
	}
	return typ == "interface{}" || isQualifiedName(typ)
}

func isQualifiedName(text string) bool {
	first, second, isQualified := strings.Cut(text, ".")
	return isName(first) && (!isQualified || isName(second))
}

func isName(text string) bool { return isWord(text) && text[0] > '9' && !token.IsKeyword(text) }

func isWord(text string) bool {
	for i := range len(text) {
		if !isWordByte(text[i]) {
			return false
		}
	}
	return text != ""
}
