package csharp

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/nominal"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// record writes a class with a property for each of a record's fields. A component's arguments have its inputs too.
func (p *printer) record(t *nominal.Type, inputs []ir.Item) string {
	attribute := func(name string) string {
		return "[" + p.class(source.Symbol{Path: "System.Text.Json.Serialization", Name: name})
	}
	names := p.FieldNames(t)
	var properties []string
	for i, field := range t.Of.Fields {
		name, declared := names[field.Name], p.TypeOf(field.Type)
		var above source.Doc
		if first := []rune(name)[0]; inputs != nil {
			above = comments(inputs[i].Comments)
		} else if string(unicode.ToLower(first))+name[len(string(first)):] != field.Name {
			above = source.Cat(attribute("JsonPropertyName"), "(", p.Quote(field.Name).Doc, ")]", source.Newline)
		}
		if field.MayBeMissing {
			condition := strings.TrimPrefix(attribute("JsonIgnoreCondition"), "[")
			above = source.Cat(above, attribute("JsonIgnore"), "(Condition = ", condition, ".WhenWritingNull)]", source.Newline)
		}
		property := source.Cat(above, "public ", p.Spell(declared), " ", name, " { get; init; }")
		if !declared.IsNullable && !p.IsValueType(declared) {
			property = source.Cat(property, " = null!;")
		}
		properties = append(properties, nominal.Style.Render(property, 1))
	}
	if properties == nil {
		return "sealed class " + p.Spell(t) + " { }\n"
	}
	return fmt.Sprintf("sealed class %s\n{\n%s}\n", p.Spell(t), source.Paragraphs(properties))
}

func (p *printer) component(c *ir.Component) string {
	class, args := p.ComponentClass(c)
	b, outputs := p.NewBlock(c, c.Body, "name", "options"), p.OutputNames(c)
	base := source.Cat(": base", nominal.Arguments(p.Quote(c.Token).Doc, source.Cat("name"), p.sentInputs(b, c).Doc, source.Cat("options")))
	written := p.statements(b, c.Body, 2, nil)

	var properties []string
	var exports []nominal.Entry
	for i, output := range c.Outputs {
		t := p.TypeOf(output.Value.Type())
		properties = append(properties, nominal.Style.Render(source.Cat(comments(output.Comments), "public ", p.Spell(t), " ", outputs[output.Name], " { get; }"), 1))
		b.About(output.Name)
		b.Line("this."+outputs[output.Name]+" = ", b.As(output.Value, t).Doc)
		exports = append(exports, nominal.Entry{Key: new(b.Value(c.Exports[i].Key)), Value: b.As(c.Exports[i].Value, nominal.DynamicType)})
	}
	b.Line(nominal.Call(nil, "RegisterOutputs", p.Collection(b, anyMap, exports)).Doc)
	written = append(written, nominal.Style.Render(b.Flush(nil), 2))

	parameters := nominal.Arguments(source.Cat("string name"), source.Cat(p.Spell(args), " args"), source.Cat(p.class(p.Core("ComponentResourceOptions")), "? options = null"))
	constructor := nominal.Style.Render(source.Cat("public ", class, parameters, source.Indent(source.Newline, base)), 1)
	members := append(properties, fmt.Sprintf("%s\n    {\n%s    }", constructor, source.Paragraphs(written)))
	return fmt.Sprintf("%s\nsealed class %s : %s\n{\n%s}\n", p.record(args, c.Inputs), class, p.class(p.Core("ComponentResource")), source.Paragraphs(members))
}

// sentInputs returns those that the engine keeps. Pulumi's generator sends them with their defaults, so a stack would show a change without them.
func (p *printer) sentInputs(b *nominal.Block, c *ir.Component) nominal.Code {
	var entries []nominal.Entry
	for _, input := range c.Inputs {
		if slices.Contains(c.Deferred, input.Name) {
			continue
		}
		value := b.As(input.Value, nominal.DynamicType)
		if fallback := c.ConstantDefault(input); fallback != nil {
			value = coalesce(p.Exactly(value, nominal.DynamicType), b.As(fallback, nominal.DynamicType))
		}
		entries = append(entries, nominal.Entry{Key: new(p.Quote(input.Name)), Value: value})
	}
	return p.untypedInputs(b, entries)
}
