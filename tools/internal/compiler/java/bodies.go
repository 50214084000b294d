package java

import (
	"fmt"
	"slices"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/nominal"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// A method holds 64 KB of bytecode, and a class 65,535 constants. A piece of code makes at most four bytes.
// A part ends once it has passed its size, so it needs room for one more statement, with a few full collections.
const (
	maxPartSize       = 6000
	maxCollectionSize = 2000
)

// frame says how to declare and call the parts of a large body.
type frame struct{ modifier, parameters, arguments string }

// bodyCode is the text for three places in a class. Only a large body has fields and parts.
type bodyCode struct{ fields, statements, parts string }

// body writes a program's or a component's statements. Those of a large one go into classes of their own, and share fields.
func (p *printer) body(b *nominal.Block, statements []ir.Statement, parts frame) (code bodyCode) {
	isLarge, depth := p.isLarge[b.Component], 2
	if isLarge {
		depth, b.Keep = 3, func(name string, t *nominal.Type) {
			code.fields += fmt.Sprintf("    private %s%s %s;\n", parts.modifier, p.Spell(t), name)
		}
	}
	var written []string
	paragraphs := func() string {
		if b.UsesConfig {
			written = slices.Insert(written, 0, nominal.Style.Render(source.Cat("var config = ctx.config();"), depth))
		}
		defer func() { written, b.UsesConfig = nil, false }()
		return source.Paragraphs(written)
	}
	size, count := 0, 0
	for i, statement := range statements {
		if statement.IsExport {
			b.About(statement.Export)
			b.Line(p.Method(nil, nominal.Variable("ctx", nominal.DynamicType), "export", p.Quote(statement.Export), p.exported(b, statement.Value)).Doc)
		} else {
			b.Statement(statement)
		}
		doc := b.Flush(statement.Comments)
		written, size = append(written, nominal.Style.Render(doc, depth)), size+doc.Size()
		if isLarge && (size > maxPartSize || i == len(statements)-1) {
			size, count = 0, count+1
			name := p.PartClass(count)
			code.statements += fmt.Sprintf("        new %s().run(%s);\n", name, parts.arguments)
			code.parts += fmt.Sprintf("\n    private %sfinal class %s {\n\n        void run(%s) {\n%s        }\n    }\n", parts.modifier, name, parts.parameters, paragraphs())
		}
	}
	if !isLarge {
		p.isLarge[b.Component], code.statements = size > 2*maxPartSize, paragraphs()
	} else if code.fields != "" {
		code.fields = "    // The code is too long for one method, so its parts share these.\n" + code.fields + "\n"
	}
	return code
}

// exported returns code for an output of the stack, which the core SDK takes as it is unless it is null.
func (p *printer) exported(b *nominal.Block, value ir.Expr) nominal.Code {
	code := b.As(value, nominal.DynamicType)
	if code.Type.IsNullable {
		return p.ToOutput(b, code, code.Type)
	}
	return code
}
