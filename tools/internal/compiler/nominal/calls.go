package nominal

import (
	"slices"

	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// Calls are laid out as Prettier does it for Java.

// callChain is the calls that follow one another on a variable or a class.
type callChain struct {
	// head has the first call too if that is a static one.
	head  source.Doc
	calls []source.Doc
	// count is that of all the calls, and isIntricate says that one has an argument that is not simple.
	count       int
	isIntricate bool
}

// Arguments writes some in brackets, on one line or each on its own.
func Arguments(args ...source.Doc) source.Doc {
	if len(args) == 0 {
		return source.Cat("()")
	}
	return source.Group("(", source.Indent(source.Soft, source.Join(args, ",", source.Space)), source.Soft, ")")
}

// Call takes the function as a string or a Doc. A long lambda that is the only argument starts on the line of the call.
func Call(t *Type, function any, args ...Code) Code {
	docs := make([]source.Doc, len(args))
	for i, arg := range args {
		docs[i] = arg.Doc
	}
	code := Atom(t, function, Arguments(docs...))
	switch {
	case len(args) == 1 && args[0].isBlock:
		code = Atom(t, function, "(", docs[0], ")")
	case len(args) == 1 && args[0].result != nil && docs[0].IsLong():
		code = Atom(t, function, source.Group("(", args[0].parameters, source.Indent(source.Space, *args[0].result), source.Soft, ")"))
	}
	code.chain = &callChain{head: code.Doc, count: 1, isIntricate: slices.ContainsFunc(args, Code.isIntricate)}
	code.hasManyArguments = len(args) > 2
	return code
}

func (c Code) isIntricate() bool {
	return c.Precedence < Unary || c.hasManyArguments || c.chain != nil && c.chain.isIntricate
}

// Chained calls a method whose name is given as it is spelled. Comments may stand before it.
func Chained(t *Type, of Code, comments source.Doc, name string, args ...Code) Code {
	chain, call := callChain{head: of.At(Primary)}, Call(t, "."+name, args...)
	if of.chain != nil && of.Precedence == Primary {
		chain = *of.chain
	}
	chain.calls, chain.count = append(slices.Clip(chain.calls), source.Cat(comments, call.Doc)), chain.count+1
	chain.isIntricate = chain.isIntricate || call.chain.isIntricate

	between := source.Soft
	if chain.count > 2 && chain.isIntricate {
		between = source.Newline
	}
	code := Atom(t, source.Group(chain.head, source.Indent(between, source.Join(chain.calls, between))))
	if endsInBlock := len(args) == 1 && args[0].isBlock; (len(chain.calls) == 1 || chain.count == 2 && endsInBlock) && !comments.MustBreak() {
		code = Atom(t, chain.head, source.Join(chain.calls))
	}
	code.chain, code.hasManyArguments = &chain, of.hasManyArguments || call.hasManyArguments
	return code
}

// Method calls one whose name is given in camel case.
func (p *Printer) Method(t *Type, of Code, name string, args ...Code) Code {
	return Chained(t, p.Exactly(of, of.Type), source.Doc{}, p.Syntax.Member(name), args...)
}

// Static is Method for one of a class.
func (p *Printer) Static(t *Type, class source.Symbol, name string, args ...Code) Code {
	return Call(t, p.Spell(Named(class))+"."+p.Syntax.Member(name), args...)
}

// Construct calls the constructor of a type.
func (p *Printer) Construct(t *Type, args ...Code) Code {
	code := Call(t, "new "+p.Spell(t.OrNull(false)), args...)
	code.chain.count = 0
	return code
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
