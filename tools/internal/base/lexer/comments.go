package lexer

import (
	"strings"
	"sync"
)

var spareTokens = sync.Pool{New: func() any { return new(Tokens) }}

// WithoutComments returns a source that has no comment, and an empty string for each literal that is documentation.
// Each token keeps its indentation. A source that is malformed is returned as it is.
func (s Syntax) WithoutComments(content []byte, isDocumentation func(Token) bool) []byte {
	source := string(content)
	kept, end := make([]byte, 0, len(content)/2), 0
	keep := func(tokens Tokens) {
		for _, token := range tokens {
			switch gap := source[end:token.Offset]; {
			case token.StartsLine:
				line := gap[strings.LastIndexByte(gap, '\n')+1:]
				kept = append(append(kept, '\n'), line[:len(line)-len(strings.TrimLeft(line, " \t"))]...)
			case gap != "":
				kept = append(kept, ' ')
			}
			if end = int(token.Offset) + len(token.Text); isDocumentation != nil && isDocumentation(token) {
				token.Text = `""`
			}
			kept = append(kept, token.Text...)
		}
	}
	spare := spareTokens.Get().(*Tokens)
	defer spareTokens.Put(spare)
	rest, err := (&Scanner{Syntax: s, tokens: *spare, drain: keep}).Scan(source)
	if *spare = rest; err != nil {
		return content
	}
	keep(rest)
	return append(kept, '\n')
}
