package lexer

import (
	"strings"
	"sync"
)

var spareTokens = sync.Pool{New: func() any { return new(Tokens) }}

// WithoutComments returns a source that has no comment, and an empty string for each literal that is documentation.
// Each token keeps its indentation. A source that is malformed is returned as it is.
func (s Syntax) WithoutComments(content []byte, isDocumentation func(Token) bool) []byte {
	spare, source := spareTokens.Get().(*Tokens), string(content)
	defer spareTokens.Put(spare)
	tokens, err := (&Scanner{Syntax: s, tokens: *spare}).Scan(source)
	if *spare = tokens; err != nil {
		return content
	}
	kept, end := make([]byte, 0, len(content)/2), 0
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
	return append(kept, '\n')
}
