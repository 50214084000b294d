// Package source has what the printers share: breaking lines, choosing names, and picking helpers.
package source

import (
	"slices"
	"strings"
	"unicode/utf8"
)

type docKind int

const (
	text docKind = iota
	sequence
	group
	indented
	// A choice has one text for a group that fits on its line. In a group that does not, it is a line break or another text.
	choice
)

// Doc is code whose line breaks are yet to be chosen. The zero value is empty.
type Doc struct {
	kind         docKind
	text, broken string
	parts        []Doc
	// isHard marks one with a line break that every group around it must take.
	isHard bool
	// pieces counts the texts in it.
	pieces int
}

// The places where a line may or must break.
var (
	Space   = Doc{kind: choice, text: " ", broken: "\n"}
	Soft    = Doc{kind: choice, broken: "\n"}
	Newline = Doc{kind: choice, text: "\n", broken: "\n", isHard: true}
)

// IfBroken is a text that only a broken group has.
func IfBroken(broken string) Doc { return Doc{kind: choice, broken: broken} }

// Cat joins strings and Docs.
func Cat(parts ...any) Doc {
	joined := Doc{kind: sequence}
	for _, part := range parts {
		doc, isDoc := part.(Doc)
		if !isDoc {
			doc = Doc{text: part.(string), pieces: 1}
		}
		joined.parts, joined.isHard = append(joined.parts, doc), joined.isHard || doc.isHard
		joined.pieces += doc.pieces
	}
	return joined
}

func (d Doc) as(kind docKind) Doc {
	d.kind = kind
	return d
}

// Group stays on one line if it fits, and otherwise breaks at each of its own places.
func Group(parts ...any) Doc { return Cat(parts...).as(group) }

// Indent indents the lines that start inside it.
func Indent(parts ...any) Doc { return Cat(parts...).as(indented) }

// Join puts a separator between Docs.
func Join(docs []Doc, separator ...any) Doc {
	var parts []any
	for i, doc := range docs {
		if i > 0 {
			parts = append(parts, separator...)
		}
		parts = append(parts, doc)
	}
	return Cat(parts...)
}

// List writes items on one line, or else each on its own with a comma after it. padding is next to the brackets.
func List(open, end string, padding Doc, items ...Doc) Doc {
	if len(items) == 0 {
		return Cat(open, end)
	}
	return Group(open, Indent(padding, Join(items, ",", Space), IfBroken(",")), padding, end)
}

// Comments gives each line of a user's text a line of its own, which nothing in the text can end.
func Comments(marker string, lines []string) Doc {
	var parts []any
	for _, line := range lines {
		line = strings.Map(func(r rune) rune {
			if r < ' ' && r != '\t' || r == '\u0085' || r == '\u2028' || r == '\u2029' || r == '\ufeff' {
				return ' '
			}
			return r
		}, line)
		parts = append(parts, strings.TrimRight(marker+" "+line, " "), Newline)
	}
	return Cat(parts...)
}

// Style is a language's.
type Style struct {
	Width  int
	Indent string
}

type frame struct {
	doc    Doc
	depth  int
	isFlat bool
}

// Flat returns the code on one line, if it can be.
func (d Doc) Flat() string { return Style{}.render(frame{doc: d, isFlat: true}) }

// Render breaks the lines of code that starts at a depth of indentation.
func (s Style) Render(d Doc, depth int) string {
	return strings.Repeat(s.Indent, depth) + s.render(frame{doc: d, depth: depth})
}

func (s Style) render(root frame) string {
	var out []byte
	column := root.depth * len(s.Indent)
	for stack := []frame{root}; len(stack) > 0; {
		f := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if f.doc.kind == group && !f.isFlat {
			f.isFlat = !f.doc.isHard && fits(s.Width-column, frame{doc: f.doc, isFlat: true}, stack)
		}
		written, breaks := f.own()
		if breaks {
			written = "\n" + strings.Repeat(s.Indent, f.depth)
		}
		if last := strings.LastIndexByte(written, '\n'); last >= 0 {
			column = utf8.RuneCountInString(written[last+1:])
		} else {
			column += utf8.RuneCountInString(written)
		}
		out, stack = append(out, written...), f.push(stack)
	}
	return string(out)
}

// own returns what a frame writes itself.
func (f frame) own() (written string, breaks bool) {
	if f.doc.kind == choice && (!f.isFlat || f.doc.isHard) {
		return f.doc.broken, f.doc.broken == "\n"
	}
	return f.doc.text, false
}

func (f frame) push(stack []frame) []frame {
	if f.doc.kind == indented {
		f.depth++
	}
	for _, part := range slices.Backward(f.doc.parts) {
		stack = append(stack, frame{part, f.depth, f.isFlat})
	}
	return stack
}

// fits reports whether a flat group and what follows it, up to the next place to break, have room.
func fits(room int, first frame, rest []frame) bool {
	for stack := []frame{first}; room >= 0; {
		if len(stack) == 0 {
			if len(rest) == 0 {
				return true
			}
			stack, rest = append(stack, rest[len(rest)-1]), rest[:len(rest)-1]
		}
		f := stack[len(stack)-1]
		written, _ := f.own()
		line, _, ends := strings.Cut(written, "\n")
		if room -= utf8.RuneCountInString(line); ends {
			return room >= 0
		}
		stack = f.push(stack[:len(stack)-1])
	}
	return false
}

// Paragraphs joins statements, with an empty line around each that has several lines.
func Paragraphs(statements []string) string {
	var joined strings.Builder
	for i, statement := range statements {
		if i > 0 && (strings.Contains(statement, "\n") || strings.Contains(statements[i-1], "\n")) {
			joined.WriteString("\n")
		}
		joined.WriteString(statement + "\n")
	}
	return joined.String()
}

// IsLong reports whether code takes more than half a usual line.
func (d Doc) IsLong() bool { return d.isHard || !fits(50, frame{doc: d, isFlat: true}, nil) }

// StartsWith looks at the code's first text.
func (d Doc) StartsWith(prefix string) bool {
	for len(d.parts) > 0 {
		d = d.parts[0]
	}
	return strings.HasPrefix(d.text, prefix)
}

// Unbroken keeps code on one line, unless it has a line that must break.
func (d Doc) Unbroken() Doc {
	if d.isHard {
		return d
	}
	return Cat(d.Flat())
}

// Lines is a text with line breaks of its own, which breaks every group around it.
func Lines(text string) Doc { return Doc{text: text, isHard: strings.Contains(text, "\n")} }

// MustBreak reports whether code has several lines at any width.
func (d Doc) MustBreak() bool { return d.isHard }

// Size is a measure of how much a compiler makes of the code. Each name, literal or sign counts about once.
func (d Doc) Size() int { return d.pieces }
