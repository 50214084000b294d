package nominal

import (
	"math/big"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// Levels of precedence.
const (
	lowest = iota
	Choosing
	Coalescing
	Equality = 5
	Additive = 7
	Unary    = 9
	Primary  = 10
)

var precedences = map[string]int{
	"||": 3, "&&": 4, "==": Equality, "!=": Equality, "<": 6, "<=": 6, ">": 6, ">=": 6, "+": Additive, "-": Additive, "*": 8, "/": 8, "%": 8,
}

// Code is an expression.
type Code struct {
	source.Doc
	Type       *Type
	Precedence int
	// IsLoose marks code that fits its Type, and by itself has another or none. Exact then has that type, unless a cast gives it.
	IsLoose bool
	Exact   func() source.Doc
	// IsNull marks that literal, IsUnboxed a primitive that is surely no object, and IsCount a whole number that is never negative.
	IsNull, IsUnboxed, IsCount bool

	// number is a literal's, and variable is set for code that is only that name.
	number   *big.Float
	variable string
	// parameters and result are those of a lambda.
	parameters string
	result     *source.Doc
	isBlock    bool
	// chain and hasManyArguments are a call's.
	chain            *callChain
	hasManyArguments bool
}

// Atom returns code that needs no brackets anywhere.
func Atom(t *Type, parts ...any) Code {
	return Code{Doc: source.Cat(parts...), Type: t, Precedence: Primary}
}

// Variable returns code that reads one.
func Variable(name string, t *Type) Code {
	code := Atom(t, name)
	code.variable = name
	return code
}

// At returns the code for a place that binds at least so tightly.
func (c Code) At(precedence int) source.Doc {
	if c.Precedence < precedence {
		return source.Cat("(", c.Doc, ")")
	}
	return c.Doc
}

// Infix writes an operator between two operands.
func Infix(t *Type, x Code, operator string, y Code) Code {
	precedence := precedences[operator]
	return Code{Doc: source.Cat(x.At(precedence), " "+operator+" ", y.At(precedence+1)), Type: t, Precedence: precedence, IsUnboxed: true}
}

// link is an operand with the operator before it.
type link struct {
	operator string
	operand  source.Doc
}

// operands writes those of one precedence, on one line or each on its own.
func (p *Printer) operands(t *Type, precedence int, first source.Doc, links []link) Code {
	var rest []any
	for _, next := range links {
		if p.Syntax.BreaksAfterOperator {
			rest = append(rest, " "+next.operator, source.Space, next.operand)
		} else {
			rest = append(rest, source.Space, next.operator+" ", next.operand)
		}
	}
	return Code{Doc: source.Group(first, source.Indent(rest...)), Type: t, Precedence: precedence, IsUnboxed: true}
}

// Lines returns a literal for each line of a text that has several, and for each part of one that is longer than a limit.
func Lines(text string, limit int, quote func(string) Code) (literals []Code) {
	lines := []string{text}
	if strings.Count(strings.TrimSuffix(text, "\n"), "\n") > 0 && len(text) > 40 {
		lines = slices.Collect(strings.Lines(text))
	}
	for _, line := range lines {
		for part := range slices.Chunk([]rune(line), limit) {
			literals = append(literals, quote(string(part)))
		}
	}
	if literals == nil {
		return []Code{quote("")}
	}
	return literals
}

// Concatenation joins strings with +.
func (p *Printer) Concatenation(parts []Code) Code {
	if len(parts) == 1 {
		return parts[0]
	}
	var links []link
	for _, part := range parts[1:] {
		links = append(links, link{"+", part.At(Additive + 1)})
	}
	return p.operands(StringType, Additive, parts[0].At(Additive+1), links)
}

// Cast writes one to a type that is spelled so.
func (p *Printer) Cast(t *Type, spelling string, value Code) Code {
	return Code{Doc: source.Cat("("+spelling+")"+p.Syntax.AfterCast, value.At(Primary)), Type: t, Precedence: Unary}
}

// Unboxed casts a number or a bool to a primitive type.
func (p *Printer) Unboxed(t *Type, value Code) Code {
	code := p.Cast(t, p.Syntax.Primitives[t.Form], value)
	code.IsUnboxed = true
	return code
}

// Exactly takes code that fits a type, for a place where the language infers a type from the code.
func (p *Printer) Exactly(code Code, t *Type) Code {
	// Java unboxes both results of a conditional if one is a primitive, and then fails on a null.
	needsBox := t.IsNullable && !code.Type.IsNullable && p.Syntax.Primitives[t.Form] != ""
	switch {
	case !p.Same(code.Type, t) || needsBox:
	case code.Exact != nil:
		return Atom(code.Type, code.Exact())
	case !code.IsLoose:
		return code
	}
	return p.Cast(t, p.Spell(t), code)
}

func ternary(t *Type, condition, then, otherwise Code) Code {
	results := source.Indent(source.Space, "? ", source.Indent(then.At(Coalescing)), source.Space, ": ", source.Indent(otherwise.At(Choosing)))
	return Code{Doc: source.Group(condition.At(Coalescing+1), results), Type: t, Precedence: Choosing}
}
