package java

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/nominal"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// record writes a class with a field and a setter for each of a record's. A component's arguments have its inputs too.
func (p *printer) record(t *nominal.Type, inputs []ir.Item) string {
	class, names := p.Spell(t), p.FieldNames(t)
	var fields, setters strings.Builder
	for i, field := range t.Of.Fields {
		name, declared := names[field.Name], p.Spell(p.TypeOf(field.Type))
		var above source.Doc
		if inputs != nil {
			above = comments(inputs[i].Comments)
		} else if name != field.Name {
			above = source.Cat("@Pcl.", p.HelperName("Key"), "(", p.Quote(field.Name).Doc, ")", source.Newline)
		}
		if field.MayBeMissing {
			above = source.Cat(above, "@Pcl.", p.HelperName("MayBeMissing"), source.Newline)
		}
		fields.WriteString("\n" + nominal.Style.Render(source.Cat(above, declared, " ", name, ";\n"), 1))
		signature := source.Cat(class, " ", name, nominal.Arguments(source.Cat(declared, " ", name)), " {")
		fmt.Fprintf(&setters, "\n%s\n        this.%[2]s = %[2]s;\n        return this;\n    }\n", nominal.Style.Render(signature, 1), name)
	}
	if len(t.Of.Fields) == 0 {
		return "final class " + class + " {}\n"
	}
	return fmt.Sprintf("final class %s {\n%s%s}\n", class, &fields, &setters)
}

func (p *printer) component(c *ir.Component) string {
	class, args := p.ComponentClass(c)
	outputs, taken := p.OutputNames(c), []string{"args", "name", "options"}
	if p.isLarge[c] { // Its variables are fields too.
		taken = slices.AppendSeq(taken, maps.Values(outputs))
	}
	b := p.NewBlock(c, c.Body, taken...)
	if p.isLarge[c] {
		b.Self = class + ".this"
	}
	code := p.body(b, c.Body, frame{parameters: "String name, " + p.Spell(args) + " args", arguments: "name, args"})

	var fields string
	for _, output := range c.Outputs {
		t := p.TypeOf(output.Value.Type())
		fields += nominal.Style.Render(source.Cat(comments(output.Comments), "final ", p.Spell(t), " ", outputs[output.Name], ";\n"), 1)
		b.About(output.Name)
		b.Line("this."+outputs[output.Name]+" = ", b.As(output.Value, t).Doc)
	}
	var exports []nominal.Entry
	for _, export := range c.Exports {
		exports = append(exports, nominal.Entry{Key: new(b.Value(export.Key)), Value: p.anyOutput(b, export.Value), IsKeyLiteral: true})
	}
	b.Line(nominal.Call(nil, "registerOutputs", p.Collection(b, nominal.Of(nominal.Map, anyOutput), exports)).Doc)
	if fields != "" {
		fields += "\n"
	}
	if code.statements != "" {
		code.statements += "\n"
	}
	parameters := nominal.Arguments(source.Cat("String name"), source.Cat(p.Spell(args), " args"), source.Cat(p.class(p.Core("ComponentResourceOptions")), " options"))
	return fmt.Sprintf("final class %s extends %s {\n\n%s%s%s\n        super(%s, name, options);\n\n%s%s\n    }\n%s}\n",
		class, p.class(p.Core("ComponentResource")), fields, code.fields, nominal.Style.Render(source.Cat(class, parameters, " {"), 1),
		p.Quote(c.Token).Flat(), code.statements, nominal.Style.Render(b.Flush(nil), 2), code.parts)
}

var anyOutput = nominal.Of(nominal.Output, nominal.Named(source.Symbol{Name: "?"}))
