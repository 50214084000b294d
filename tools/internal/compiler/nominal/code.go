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

// Chain writes operands of one precedence, which have their operators before them, on one line or each on its own.
func Chain(t *Type, precedence int, first source.Doc, others ...source.Doc) Code {
	doc := source.Group(first, source.Indent(source.Space, source.Join(others, source.Space)))
	return Code{Doc: doc, Type: t, Precedence: precedence, IsUnboxed: true}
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
func Concatenation(parts []Code) Code {
	if len(parts) == 1 {
		return parts[0]
	}
	var others []source.Doc
	for _, part := range parts[1:] {
		others = append(others, source.Cat("+ ", part.At(Additive+1)))
	}
	return Chain(StringType, Additive, parts[0].At(Additive+1), others...)
}

// Arguments writes some in brackets, on one line or each on its own.
func Arguments(args ...source.Doc) source.Doc {
	if len(args) == 0 {
		return source.Cat("()")
	}
	return source.Group("(", source.Indent(source.Soft, source.Join(args, ",", source.Space)), source.Soft, ")")
}

// Call takes the function as a string or a Doc. A lambda that is the only argument starts on the line of the call.
func Call(t *Type, function any, args ...Code) Code {
	switch {
	case len(args) == 1 && args[0].isBlock:
		return Atom(t, function, "(", args[0].Doc, ")")
	case len(args) == 1 && args[0].result != nil:
		return Atom(t, function, source.Group("(", args[0].parameters, source.Indent(source.Space, *args[0].result), source.Soft, ")"))
	}
	docs := make([]source.Doc, len(args))
	for i, arg := range args {
		docs[i] = arg.Doc
	}
	return Atom(t, function, Arguments(docs...))
}

// Method calls one whose name is given in camel case.
func (p *Printer) Method(t *Type, of Code, name string, args ...Code) Code {
	return Call(t, source.Cat(p.Exactly(of, of.Type).At(Primary), "."+p.Syntax.Member(name)), args...)
}

// Static is Method for one of a class.
func (p *Printer) Static(t *Type, class source.Symbol, name string, args ...Code) Code {
	return Call(t, p.Spell(Named(class))+"."+p.Syntax.Member(name), args...)
}

// Construct calls the constructor of a type.
func (p *Printer) Construct(t *Type, args ...Code) Code {
	return Call(t, "new "+p.Spell(t.OrNull(false)), args...)
}

// HelperName picks a helper, whose name is given in camel case, and returns its own.
func (p *Printer) HelperName(name string) string {
	name = p.Syntax.Member(name)
	p.Helpers.Use(name)
	return name
}

// Helper calls one.
func (p *Printer) Helper(t *Type, name string, args ...Code) Code {
	return Call(t, HelpersClass+"."+p.HelperName(name), args...)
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
