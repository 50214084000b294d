package typescript

import (
	"fmt"
	"strings"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

func outputFields(c *ir.Component) map[string]string {
	taken := source.NewScope("constructor", "getData", "getProvider", "initialize", "registerOutputs", "urn")
	names := map[string]string{}
	for _, output := range c.Outputs {
		names[output.Name] = taken.Declare(strings.TrimLeft(source.Camel(output.Name), "_"), "Output")
	}
	return names
}

// component writes the interface of its inputs, and its class.
func (p *printer) component(c *ir.Component) string {
	name, fields := p.classes[c].name, outputFields(c)
	var inputs, outputs strings.Builder
	for _, input := range c.Inputs {
		inputs.WriteString(style.Render(source.Cat(comments(input.Comments), p.field(input.Name, input.Value.Type(), c.IsLeftOut[input.Name]), ";\n"), 1))
	}
	f := p.newFunction(2)
	f.scope.Take("args", "name", "opts")
	given := f.sentInputs(c)
	f.line(source.Cat(call("super", atom(quote(c.Token)), atom("name"), given, atom("opts")).Doc, ";"))
	f.statements(c.Body)
	for _, output := range c.Outputs {
		declared := ": " + p.typeOf(output.Value.Type())
		if output.Value.Type().Holds(ir.KindObject) {
			declared = "" // TypeScript infers it from the constructor.
		}
		outputs.WriteString(style.Render(source.Cat(comments(output.Comments), "readonly ", fields[output.Name], declared, ";\n"), 1))
		f.line(source.Cat("this.", fields[output.Name], " = ", f.expression(output.Value).Doc, ";"))
	}
	f.line(source.Cat(call("this.registerOutputs", f.fields(c.Exports, f.dynamic)).Doc, ";"))
	if len(c.Outputs) > 0 {
		outputs.WriteString("\n")
	}
	parameters := source.List("(", ")", source.Soft,
		source.Cat("name: string"), source.Cat("args: ", name, "Args"), source.Cat("opts?: ", p.pulumi("ComponentResourceOptions")))
	declaration := "{}"
	if len(c.Inputs) > 0 {
		declaration = "{\n" + inputs.String() + "}"
	}
	return fmt.Sprintf("export interface %[1]sArgs %s\n\nexport class %[1]s extends %[3]s {\n%s%s\n%s  }\n}\n",
		name, declaration, p.pulumi("ComponentResource"), &outputs, style.Render(source.Cat("constructor", parameters, " {"), 1), f.text())
}

// sentInputs returns those that the engine keeps. Pulumi's generator sends them with their defaults, so a stack would show a change without them.
func (f function) sentInputs(c *ir.Component) code {
	var entries []source.Doc
	for _, input := range c.Inputs {
		if fallback := c.ConstantDefault(input); fallback != nil && !ir.IsNull(fallback) {
			entries = append(entries, entry(input.Name, f.asInput(fallback).Doc))
		}
	}
	entries = append(entries, source.Cat("...args"))
	for _, input := range c.Deferred {
		entries = append(entries, entry(input, source.Cat("undefined")))
	}
	if len(entries) == 1 {
		return atom("args")
	}
	return atom(object(entries...))
}
