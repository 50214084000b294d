package lower

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

type position struct {
	file   string
	offset int
}

// comments holds each comment's lines by the token that it speaks of: the next one, or for a comment at the end of a line, that line's first.
type comments struct {
	lines map[position][]string
	// offsets has those of each file in order, and isPlaced the comments that the code has got.
	offsets  map[string][]int
	isPlaced map[position]bool
}

func readComments(files map[string]string) comments {
	found, offsets := map[position][]string{}, map[string][]int{}
	for name, source := range files {
		tokens, _ := hclsyntax.LexConfig([]byte(source), name, hcl.InitialPos) // The program has been parsed.
		last := 0
		var pending []string
		var firstOnLine *hclsyntax.Token
		for i, token := range tokens {
			if firstOnLine != nil && firstOnLine.Range.Start.Line != token.Range.Start.Line {
				firstOnLine = nil
			}
			switch {
			case token.Type == hclsyntax.TokenNewline:
			case token.Type == hclsyntax.TokenComment && firstOnLine != nil:
				at := position{name, firstOnLine.Range.Start.Byte}
				found[at] = append(found[at], linesOf(string(token.Bytes))...)
			case token.Type == hclsyntax.TokenComment:
				pending = append(pending, linesOf(string(token.Bytes))...)
			case token.Type == hclsyntax.TokenEOF:
				if pending != nil {
					found[position{name, last}] = append(found[position{name, last}], pending...)
				}
			default:
				if last = token.Range.Start.Byte; firstOnLine == nil {
					firstOnLine = &tokens[i]
				}
				if pending != nil {
					found[position{name, token.Range.Start.Byte}], pending = pending, nil
				}
			}
		}
	}
	for at := range found {
		offsets[at.file] = append(offsets[at.file], at.offset)
	}
	for _, inFile := range offsets {
		slices.Sort(inFile)
	}
	return comments{found, offsets, map[position]bool{}}
}

func linesOf(comment string) (lines []string) {
	body, isBlock := strings.CutPrefix(strings.TrimSpace(comment), "/*")
	if !isBlock {
		return []string{strings.TrimPrefix(strings.TrimLeft(body, body[:1]), " ")}
	}
	for line := range strings.Lines(strings.Trim(strings.TrimSuffix(body, "*/"), "* \t\n")) {
		lines = append(lines, strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(line), "*")))
	}
	return lines
}

// of returns the comments of what starts at a place.
func (c comments) of(at hcl.Range) []string {
	start := position{at.Filename, at.Start.Byte}
	c.isPlaced[start] = true
	return c.lines[start]
}

// leftIn returns those of a declaration that no part of it has got, such as one before its closing brace.
func (c comments) leftIn(at hcl.Range) (lines []string) {
	offsets := c.offsets[at.Filename]
	first, _ := slices.BinarySearch(offsets, at.Start.Byte)
	end, _ := slices.BinarySearch(offsets, at.End.Byte)
	for _, offset := range offsets[first:end] {
		if start := (position{at.Filename, offset}); !c.isPlaced[start] {
			lines = append(lines, c.lines[start]...)
		}
	}
	return lines
}
