// Package lexer cuts source code into tokens and pairs its brackets. It knows what
// TypeScript, Python, Java and C# have in common, and a Syntax tells it the rest.
//
// It exists for speed. The SDKs of a large provider are half a gigabyte, mostly of
// comments, and a full parser for each language would take longer than generating them.
package lexer

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Kind is the class of a token.
type Kind uint8

// The kinds. Comments and spaces make no token.
const (
	None Kind = iota
	Word
	Number
	Literal
	// Mark is one character of punctuation.
	Mark
)

// Token is a piece of the source.
type Token struct {
	Text   string
	Offset int32
	// Span is how many tokens lie between an opening bracket and its end, that one included.
	Span int32
	Kind Kind
	// StartsLine says that no token comes before it on its line.
	StartsLine bool
}

// Syntax is what differs by language.
type Syntax struct {
	// LineComment is '#', or else '/' for both of C's comments.
	LineComment byte
	// Quotes are the characters that may start a literal.
	Quotes string
	// Literal returns the length of the literal that text starts with, or 0 if it starts with none.
	// The token before is a prefix, such as Python's r, if adjacent is set.
	Literal func(text string, before Token, adjacent bool) (length int, err error)
}

// Error is a place where the source is malformed.
type Error struct {
	Offset  int
	Problem string
}

func (e *Error) Error() string { return e.Problem }

// Errorf returns an error at a token.
func Errorf(at Token, format string, args ...any) *Error {
	return &Error{int(at.Offset), fmt.Sprintf(format, args...)}
}

// Line returns the number of the line that holds an offset.
func Line(source string, offset int) int { return 1 + strings.Count(source[:offset], "\n") }

// Scanner reuses its memory, so the tokens of one file last until the next Scan.
type Scanner struct {
	Syntax
	tokens Tokens
	open   []int32
	// drain, if set, is given the tokens between two statements, and Scan forgets them. That spares the memory for a large file's.
	drain func(Tokens)
}

// Scan returns a file's tokens. With an error, it returns those before it.
func (s *Scanner) Scan(source string) (Tokens, *Error) {
	if s.tokens, s.open = s.tokens[:0], s.open[:0]; s.drain == nil {
		// Growing by steps would copy the millions of tokens in a file of types many times.
		s.tokens = slices.Grow(s.tokens, len(source)/8)
	}
	startsLine := true
	for i := len(source) - len(strings.TrimPrefix(source, "\ufeff")); i < len(source); {
		rest := source[i:]
		switch c := rest[0]; {
		case c == ' ' || c == '\t' || c == '\r' || c == '\f':
			i++
		case c == '\n':
			startsLine = true
			i++
			if last := len(s.tokens) - 1; s.drain != nil && last > 0 && len(s.open) == 0 {
				s.drain(s.tokens[:last])
				s.tokens = append(s.tokens[:0], s.tokens[last]) // The next literal may depend on it.
			}
		case c == s.LineComment && (c == '#' || strings.HasPrefix(rest, "//")):
			line, _, _ := strings.Cut(rest, "\n")
			i += len(line)
		case c == s.LineComment && strings.HasPrefix(rest, "/*"):
			end := strings.Index(rest[2:], "*/")
			if end < 0 {
				return s.tokens, &Error{i, "a comment does not end"}
			}
			i += end + 4
		case c == '\\' && (strings.HasPrefix(rest, "\\\n") || strings.HasPrefix(rest, "\\\r\n")):
			i += strings.IndexByte(rest, '\n') + 1
		default:
			kind, length, err := s.measure(rest, i)
			if err == nil {
				s.tokens = append(s.tokens, Token{Text: rest[:length], Offset: int32(i), Kind: kind, StartsLine: startsLine})
				if kind == Mark {
					err = s.pair(c)
				}
			}
			if err != nil {
				return s.tokens, &Error{i, err.Error()}
			}
			i, startsLine = i+length, false
		}
	}
	if len(s.open) > 0 {
		unclosed := s.tokens[s.open[len(s.open)-1]]
		return s.tokens, Errorf(unclosed, "a %q is not closed", unclosed.Text)
	}
	return s.tokens, nil
}

func (s *Scanner) measure(text string, offset int) (Kind, int, error) {
	if length := wordLength(text); length > 0 {
		if text[0] <= '9' && text[0] >= '0' {
			return Number, length, nil
		}
		return Word, length, nil
	}
	if strings.IndexByte(s.Quotes, text[0]) >= 0 {
		before := s.tokens.At(len(s.tokens) - 1)
		if length, err := s.Literal(text, before, int(before.Offset)+len(before.Text) == offset); length > 0 || err != nil {
			return Literal, length, err
		}
	}
	if c := text[0]; c < ' ' || c > '~' || c == '\\' {
		stray, _ := utf8.DecodeRuneInString(text)
		return None, 0, fmt.Errorf("the character %q is outside any comment or string", stray)
	}
	return Mark, 1, nil
}

func wordLength(text string) int {
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '_' || c == '$':
		case c < utf8.RuneSelf:
			return i
		default:
			r, size := utf8.DecodeRuneInString(text[i:])
			if !unicode.In(r, unicode.L, unicode.Nl, unicode.Mn, unicode.Mc, unicode.Nd, unicode.Pc) {
				return i
			}
			i += size - 1
		}
	}
	return len(text)
}

func (s *Scanner) pair(mark byte) error {
	last := int32(len(s.tokens) - 1)
	switch mark {
	case '(', '[', '{':
		s.open = append(s.open, last)
	case ')', ']', '}':
		depth := len(s.open) - 1
		if depth < 0 || s.tokens[s.open[depth]].Text[0] != "([{"[strings.IndexByte(")]}", mark)] {
			return fmt.Errorf("a %q closes nothing", string(mark))
		}
		s.tokens[s.open[depth]].Span = last - s.open[depth]
		s.open = s.open[:depth]
	}
	return nil
}
