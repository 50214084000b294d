package lower

import (
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

type position struct {
	file   string
	offset int
}

// comments holds each comment's lines by the token that it speaks of: the next one, or for a comment at the end of a line, that line's first.
type comments map[position][]string

func readComments(files map[string]string) comments {
	found := comments{}
	for name, source := range files {
		tokens, _ := hclsyntax.LexConfig([]byte(source), name, hcl.InitialPos) // The program has been parsed.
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
			default:
				if firstOnLine == nil {
					firstOnLine = &tokens[i]
				}
				if pending != nil {
					found[position{name, token.Range.Start.Byte}], pending = pending, nil
				}
			}
		}
	}
	return found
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
	return c[position{at.Filename, at.Start.Byte}]
}
