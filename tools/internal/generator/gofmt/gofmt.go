// Package gofmt gives what go/format gives, sooner for an SDK. Much of that is small functions, statements and
// interfaces that differ only in their names, simple types, and comments that need no change. go/format gets only the rest.
package gofmt

import (
	"bytes"
	"go/format"
	"strings"
)

// standIn takes the place of a run of such declarations while the rest of a file is formatted.
const standIn = "func _() {\n}\n"

// Formatter remembers shapes. The zero value is ready.
type Formatter struct {
	shapes     shapes
	interfaces interfaces
	// rest is a file with stand-ins. taken is what they stand for, formatted, with a run from each of starts.
	rest, taken []byte
	starts      []int
}

// Source is format.Source.
func (f *Formatter) Source(source []byte) ([]byte, error) {
	if !f.takeDeclarations(string(source)) {
		return format.Source(source)
	}
	formatted, err := format.Source(f.rest)
	around := bytes.Split(formatted, []byte(standIn))
	if err != nil || len(around) != len(f.starts)+1 {
		return format.Source(source)
	}
	result := append(make([]byte, 0, len(formatted)+len(f.taken)), around[0]...)
	starts := append(f.starts, len(f.taken))
	for i, after := range around[1:] {
		result = append(append(result, f.taken[starts[i]:starts[i+1]]...), after...)
	}
	return result, nil
}

// takeDeclarations fails on a source in which text could pass for a declaration.
func (f *Formatter) takeDeclarations(source string) bool {
	if f.interfaces == nil {
		f.interfaces = interfaces{}
	}
	f.rest, f.taken, f.starts = f.rest[:0], f.taken[:0], f.starts[:0]
	for source != "" {
		if start := len(f.taken); f.takeRun(&source) {
			f.rest, f.starts = append(f.rest, standIn...), append(f.starts, start)
			continue
		}
		line := firstLine(source)
		if !strings.HasPrefix(strings.TrimLeft(line, "\t "), "//") && (strings.Count(line, "`")%2 == 1 || strings.Contains(line, "/*")) {
			return false
		}
		f.rest, source = append(f.rest, line...), source[len(line):]
	}
	return true
}

// takeRun takes the declarations at the start of the source that have one empty line between them.
func (f *Formatter) takeRun(source *string) (took bool) {
	// Without an empty line or a comment above it, the space before a declaration depends on its kind.
	above := f.rest[bytes.LastIndexByte(f.rest[:max(0, len(f.rest)-1)], '\n')+1:]
	isApart, isDocumented := string(above) == "\n", bytes.HasPrefix(above, []byte("// ")) && len(bytes.TrimSpace(above)) > len("//")
	for gap := ""; strings.HasPrefix(*source, gap); gap, isApart = "\n", true {
		text := (*source)[len(gap):]
		formatted, length := f.appendDeclaration(append(f.taken, gap...), text, isApart, isDocumented)
		if length == 0 {
			break
		}
		f.taken, *source, took = formatted, text[length:], true
	}
	return took
}

// appendDeclaration formats the one that the text starts with. It returns its length in the text, or 0 if it needs go/format.
func (f *Formatter) appendDeclaration(out []byte, text string, isApart, isDocumented bool) ([]byte, int) {
	var doc, declaration, name string
	if isApart {
		doc = leadingPlainDoc(text)
		declaration, name = leadingInterface(text)
	}
	var length int
	var known bool
	if function := leadingFunction(text[len(doc):]); function != "" {
		if out, known = f.shapes.appendFormatted(append(out, doc...), function); known {
			return out, len(doc) + len(function)
		}
	} else if declaration != "" {
		out, known = f.interfaces.appendFormatted(out, declaration, name)
		length = len(declaration)
	} else if block := leadingBlock(text[len(doc):], "type "); block != "" && (isApart || isDocumented) {
		out, known = appendStruct(append(out, doc...), block)
		length = len(doc) + len(block)
	} else if line := firstLine(text[len(doc):]); isApart || isDocumented {
		out, known = appendShortType(append(out, doc...), line)
		length = len(doc) + len(line)
	}
	// Without an empty line below a type, the space after it depends on what follows.
	if !known || !strings.HasPrefix(text[length:], "\n") {
		return nil, 0
	}
	return out, length
}

// leadingBlock returns the declaration of several lines that the text starts with, or "" unless that has the prefix.
func leadingBlock(text, prefix string) string {
	if !strings.HasPrefix(text, prefix) || !strings.HasSuffix(firstLine(text), "{\n") {
		return ""
	}
	return upToClosingBrace(text)
}

// leadingFunction is leadingBlock for a function, whose body the generator may start on its first line.
func leadingFunction(text string) string {
	if line := firstLine(text); strings.HasPrefix(line, "func ") && strings.Contains(line, " {\t") && !strings.Contains(line, "}") {
		return upToClosingBrace(text)
	}
	return leadingBlock(text, "func ")
}

func upToClosingBrace(text string) string {
	const end = "\n}\n"
	if i := strings.Index(text, end); i >= 0 {
		return text[:i+len(end)]
	}
	return ""
}

func firstLine(text string) string {
	_, after, _ := strings.Cut(text, "\n")
	return text[:len(text)-len(after)]
}
