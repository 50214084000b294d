package source

import (
	"strconv"
	"strings"
	"unicode"
)

// Scope holds the names that a block declares.
type Scope struct {
	outer *Scope
	names map[string]bool
	// tried has the last number that each wish got, so that many of one name take linear time.
	tried map[string]int
	// inside has the names that DeclareApart gave to the blocks inside.
	inside map[string]bool
}

// NewScope returns one in which some names are taken.
func NewScope(taken ...string) *Scope {
	s := (*Scope)(nil).Inner()
	s.Take(taken...)
	return s
}

// Inner returns the scope of a block inside.
func (s *Scope) Inner() *Scope {
	return &Scope{outer: s, names: map[string]bool{}, tried: map[string]int{}, inside: map[string]bool{}}
}

// Take marks names as declared.
func (s *Scope) Take(names ...string) {
	for _, name := range names {
		s.names[name] = true
	}
}

// Has reports whether a name is declared here or further out.
func (s *Scope) Has(name string) bool { return s != nil && (s.names[name] || s.outer.Has(name)) }

// Declare returns a name that hides no other: the wish, or else the wish with a suffix, and then with a number too.
func (s *Scope) Declare(wish, suffix string) string {
	isTaken := func(name string) bool { return s.Has(name) || s.inside[name] }
	name := wish
	if isTaken(name) {
		name = wish + suffix
	}
	for isTaken(name) {
		s.tried[wish] = max(s.tried[wish], 1) + 1
		name = wish + suffix + strconv.Itoa(s.tried[wish])
	}
	s.Take(name)
	return name
}

// DeclareApart also keeps the blocks further out from declaring the name later, which C# does not allow.
func (s *Scope) DeclareApart(wish, suffix string) string {
	name := s.Declare(wish, suffix)
	// The outermost scope has the names of classes and packages, which variables never had.
	for outer := s.outer; outer != nil && outer.outer != nil; outer = outer.outer {
		outer.inside[name] = true
	}
	return name
}

// Camel makes an identifier of any text, in camel case where the text has other signs than underscores.
func Camel(text string) string {
	var name strings.Builder
	startsWord := false
	for _, r := range text {
		isPart := unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_'
		if isPart && startsWord && name.Len() > 0 {
			name.WriteRune(unicode.ToUpper(r))
		} else if isPart {
			name.WriteRune(r)
		}
		startsWord = !isPart
	}
	if strings.Trim(name.String(), "_") == "" || unicode.IsDigit([]rune(name.String())[0]) {
		return "value" + name.String()
	}
	return name.String()
}

// Pascal is Camel with a capital first letter and no underscores.
func Pascal(text string) string {
	name := []rune(Camel(strings.ReplaceAll(text, "_", " ")))
	if name[0] = unicode.ToUpper(name[0]); !unicode.IsUpper(name[0]) {
		return "X" + string(name)
	}
	return string(name)
}

// Snake makes an identifier of any text, in lower case with underscores between its words.
func Snake(text string) string {
	letters := []rune(strings.TrimLeft(Camel(text), "_"))
	var name strings.Builder
	for i, r := range letters {
		endsAbbreviation := i+2 < len(letters) && unicode.IsLower(letters[i+1])
		if i > 0 && unicode.IsUpper(r) && letters[i-1] != '_' && (!unicode.IsUpper(letters[i-1]) || endsAbbreviation) {
			name.WriteByte('_')
		}
		name.WriteRune(unicode.ToLower(r))
	}
	return Camel(name.String())
}

// Symbol is a name in a package that a program imports.
type Symbol struct {
	// Path is what an import names, and Package is the name that it is best imported by.
	Path, Package, Name string
}
