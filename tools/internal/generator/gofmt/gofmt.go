// Package gofmt gives what go/format gives, sooner for an SDK. Much of that is small methods that
// differ only in their names, and one of each shape is enough to format.
package gofmt

import (
	"bytes"
	"go/format"
	"strings"
)

// standIn takes the place of a run of methods while the rest of a file is formatted.
const standIn = "func _() {\n}\n"

// Formatter remembers shapes. The zero value is ready.
type Formatter struct {
	shapes shapes
	// rest is a file with stand-ins. methods is what they stand for, formatted, with a run from each of starts.
	rest, methods []byte
	starts        []int
}

// Source is format.Source.
func (f *Formatter) Source(source []byte) ([]byte, error) {
	if !f.takeMethods(string(source)) {
		return format.Source(source)
	}
	formatted, err := format.Source(f.rest)
	around := bytes.Split(formatted, []byte(standIn))
	if err != nil || len(around) != len(f.starts)+1 {
		return format.Source(source)
	}
	result := append(make([]byte, 0, len(formatted)+len(f.methods)), around[0]...)
	starts := append(f.starts, len(f.methods))
	for i, after := range around[1:] {
		result = append(append(result, f.methods[starts[i]:starts[i+1]]...), after...)
	}
	return result, nil
}

// takeMethods fails on a source in which text could pass for a method.
func (f *Formatter) takeMethods(source string) bool {
	f.rest, f.methods, f.starts = f.rest[:0], f.methods[:0], f.starts[:0]
	for source != "" {
		if start := len(f.methods); f.takeRun(&source) {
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

// takeRun takes the methods at the start of the source that have one empty line between them.
func (f *Formatter) takeRun(source *string) (took bool) {
	for gap := ""; strings.HasPrefix(*source, gap); gap = "\n" {
		method := leadingMethod((*source)[len(gap):])
		formatted, known := f.shapes.appendFormatted(append(f.methods, gap...), method)
		if !known {
			break
		}
		f.methods, *source, took = formatted, (*source)[len(gap)+len(method):], true
	}
	return took
}

// leadingMethod returns the method of several lines that the text starts with, or "".
func leadingMethod(text string) string {
	const end = "\n}\n"
	if strings.HasPrefix(text, "func (") && strings.HasSuffix(firstLine(text), "{\n") {
		if i := strings.Index(text, end); i >= 0 {
			return text[:i+len(end)]
		}
	}
	return ""
}

func firstLine(text string) string {
	_, after, _ := strings.Cut(text, "\n")
	return text[:len(text)-len(after)]
}
