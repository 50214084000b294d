package lexer

import (
	"errors"
	"iter"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/sets"
)

// Tokens is a run of tokens whose brackets are paired.
type Tokens []Token

// At returns a token, or the zero Token beyond either end.
func (t Tokens) At(i int) Token {
	if i < 0 || i >= len(t) {
		return Token{}
	}
	return t[i]
}

// Next returns the index after a token and all that it encloses.
func (t Tokens) Next(i int) int { return i + 1 + int(t[i].Span) }

// Inside returns what an opening bracket encloses.
func (t Tokens) Inside(i int) Tokens { return t[i+1 : max(i+1, t.Next(i)-1)] }

// Index finds the first of the texts that is outside all brackets, or returns -1.
func (t Tokens) Index(texts ...string) int {
	for i := 0; i < len(t); i = t.Next(i) {
		for _, text := range texts {
			if t[i].Text == text {
				return i
			}
		}
	}
	return -1
}

// List yields the items between commas. With angles, < and > count as brackets, as in a list of typed parameters.
func (t Tokens) List(angles bool) iter.Seq[Tokens] {
	return func(yield func(Tokens) bool) {
		start, depth := 0, 0
		for i := 0; i < len(t); i = t.Next(i) {
			switch text := t[i].Text; {
			case angles && text == "<":
				depth++
			case angles && text == ">":
				depth = max(0, depth-1)
			case text == "," && depth == 0:
				if i > start && !yield(t[start:i]) {
					return
				}
				start = i + 1
			}
		}
		if start < len(t) {
			yield(t[start:])
		}
	}
}

// Dotted returns the name such as a.b.c that the tokens start with.
func (t Tokens) Dotted() Tokens {
	end := 0
	for t.At(end).Kind == Word {
		if t.At(end+1).Text != "." || t.At(end+2).Kind != Word {
			return t[:end+1]
		}
		end += 2
	}
	return nil
}

// String joins the tokens without spaces.
func (t Tokens) String() string {
	if len(t) == 1 {
		return t[0].Text
	}
	var text strings.Builder
	for _, token := range t {
		text.WriteString(token.Text)
	}
	return text.String()
}

// Quoted returns the length of a literal that text opens with quote, and in which
// a backslash escapes the next character. Only a multiline one may hold a line break.
func Quoted(text, quote string, multiline bool) (int, error) {
	for i := len(quote); ; {
		found := strings.IndexByte(text[i:], quote[0])
		if found < 0 {
			return 0, errUnended
		}
		i += found
		if IsEscaped(text, i) || !strings.HasPrefix(text[i:], quote) {
			i++
			continue
		}
		if !multiline && hasLineBreak(text[:i]) {
			return 0, errUnended
		}
		return i + len(quote), nil
	}
}

var errUnended = errors.New("a string does not end")

func hasLineBreak(text string) bool {
	i := strings.IndexAny(text, "\r\n")
	return i >= 0 && (!IsEscaped(text, i) || hasLineBreak(strings.TrimPrefix(text[i+1:], "\n")))
}

// IsEscaped reports whether an odd number of backslashes comes before an offset.
func IsEscaped(text string, offset int) bool {
	return (offset-len(strings.TrimRight(text[:offset], `\`)))%2 == 1
}

// Words returns the set of the words in a text.
func Words(text string) map[string]bool { return sets.Of(strings.Fields(text)) }
