package golang

import (
	"fmt"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

func namesOf(items []ir.Item) (names []string) {
	for _, item := range items {
		names = append(names, item.Name)
	}
	return names
}

func inputFields(c *ir.Component) map[string]string { return fieldNames(namesOf(c.Inputs)) }

func outputFields(c *ir.Component) map[string]string {
	return fieldNames(namesOf(c.Outputs), "ResourceState", "URN", "GetProvider", "PulumiResourceName", "PulumiResourceType")
}

// constructorNames are those that every component's constructor declares.
var constructorNames = []string{"args", "component", "name", "opts"}

// component writes its two structs and its constructor.
func (p *printer) component(c *ir.Component) string {
	name, outputs := p.components[c], outputFields(c)
	fields := func(items []ir.Item, names map[string]string) string {
		var text strings.Builder
		for _, item := range items {
			fmt.Fprintf(&text, "%s%s %s\n", commentLines(item.Comments), names[item.Name], p.goType(item.Value.Type()))
		}
		return text.String()
	}

	f := p.newFunction("return nil, err")
	f.inputs = inputFields(c)
	f.scope.Take(constructorNames...)
	f.linef("component := &%s{}", name)
	f.linef("if err := ctx.RegisterComponentResource(%q, name, component, opts...); err != nil {\n%s\n}\n", c.Token, f.onError)
	var read []ir.Expr
	for _, output := range slices.Concat(c.Outputs, c.Exports) {
		read = append(read, output.Value)
	}
	f.statements(c.Body, read...)
	for _, output := range c.Outputs {
		f.linef("component.%s = %s", outputs[output.Name], f.expression(output.Value))
	}
	f.linef("return component, ctx.RegisterResourceOutputs(component, %s)", f.inputMap(c.Exports))

	return fmt.Sprintf(`// %[1]sArgs holds the component's inputs.
type %[1]sArgs struct {
%[2]s}

// %[1]s is a component.
type %[1]s struct {
%[3]s

%[4]s}

// New%[1]s registers the component and its resources.
func New%[1]s(ctx *%[5]s, name string, args *%[1]sArgs, opts ...%[6]s) (*%[1]s, error) {
%[7]s}
`, name, fields(c.Inputs, f.inputs), p.pulumi("ResourceState"), fields(c.Outputs, outputs), p.pulumi("Context"), p.pulumi("ResourceOption"), f.text())
}
