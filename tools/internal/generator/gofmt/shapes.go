package gofmt

import (
	"go/format"
	"go/token"
	"regexp"
	"strconv"
	"strings"
)

// hole stands for a name in a shape.
const hole = '_'

// shapes formats the functions whose layout does not depend on their names.
type shapes struct {
	// layouts holds the formatted text around each shape's names, or nil for a shape that is not plain.
	layouts map[string][]string
	// kept has the shapes of single lines.
	kept map[string]bool
	// shape and names are those of the last text that was read.
	shape []byte
	names []string
}

func (s *shapes) appendFormatted(out []byte, method string) ([]byte, bool) {
	if body, isInit := strings.CutPrefix(method, "func init() {\n"); isInit {
		return append(out, method...), s.areKept(strings.TrimSuffix(body, "}\n"))
	}
	s.read(method)
	length := len(s.shape)
	s.shape = strconv.AppendInt(s.shape, int64(literalWidth(method)), 10)
	layout, known := s.layouts[string(s.shape)]
	if !known {
		if s.layouts == nil {
			s.layouts = map[string][]string{}
		}
		layout = layoutOf(method, string(s.shape[:length]))
		s.layouts[string(s.shape)] = layout
	}
	if layout == nil {
		return nil, false
	}
	for i, name := range s.names {
		out = append(append(out, layout[i]...), name...)
	}
	return append(out, layout[len(s.names)]...), true
}

// areKept reports whether each line is a statement that gofmt leaves as it is. A file of types registers each of them in such a line.
func (s *shapes) areKept(lines string) bool {
	if s.kept == nil {
		s.kept = map[string]bool{}
	}
	for line := range strings.Lines(lines) {
		s.read(line)
		isKept, known := s.kept[string(s.shape)]
		if !known {
			source := "package p\n\nfunc _() {\n" + line + "}\n"
			formatted, err := format.Source([]byte(source))
			isKept = err == nil && string(formatted) == source && line != "\n" && !strings.Contains(line, "func") && !notPlain.Match(s.shape)
			s.kept[string(s.shape)] = isKept
		}
		if !isKept {
			return false
		}
	}
	return true
}

func (s *shapes) read(code string) {
	s.shape, s.names = s.shape[:0], s.names[:0]
	for start, end := 0, 0; start < len(code); start = end {
		for end < len(code) && isWordByte(code[end]) {
			end++
		}
		// A name that starts like the keyword would be measured as a function literal.
		if word := code[start:end]; word != "" && word[0] > '9' && !token.IsKeyword(word) && !strings.HasPrefix(word, "func") {
			s.shape, s.names = append(s.shape, hole), append(s.names, word)
		} else {
			end = max(end, start+1)
			s.shape = append(s.shape, code[start:end]...)
		}
	}
}

func isWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '_'
}

// notPlain matches what the widths of names align, which is comments, keys, fields and lists, and what could be taken for a hole.
var notPlain = regexp.MustCompile("[\"'`/:[:^ascii:]]|struct|[(,]\\s*\n|[[:alnum:]]_")

// layoutOf formats a method in which widths can only decide whether its one function literal, an argument, keeps to one line.
func layoutOf(method, shape string) []string {
	if literals := strings.Count(shape, "(func") + strings.Count(shape, ", func"); literals > 1 || strings.Count(shape, "func") != 1+literals || notPlain.MatchString(shape) {
		return nil
	}
	const clause = "package p\n\n"
	formatted, err := format.Source([]byte(clause + method))
	if err != nil {
		return nil
	}
	var result shapes
	result.read(string(formatted[len(clause):]))
	return strings.Split(string(result.shape), string(hole))
}

// literalWidth returns that of a method's function literal, up to the last brace on its line.
func literalWidth(method string) int {
	_, literal, found := strings.Cut(method, "(func")
	if !found {
		_, literal, _ = strings.Cut(method, ", func")
	}
	return strings.LastIndexByte(firstLine(literal), '}')
}
