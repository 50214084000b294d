package python

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

func outputFields(c *ir.Component) map[string]string {
	taken := source.NewScope("get_provider", "id", "pulumi_resource_name", "pulumi_resource_type", "register_outputs", "urn")
	taken.Take(keywords...)
	names := map[string]string{}
	for _, output := range c.Outputs {
		names[output.Name] = taken.Declare(source.Snake(output.Name), "_output")
	}
	return names
}

var plainTypes = map[ir.Kind]string{ir.KindBool: "bool", ir.KindInt: "int", ir.KindNumber: "float", ir.KindString: "str"}

// typeOf takes a type that a config block can declare.
func (p *printer) typeOf(t *ir.Type) string {
	switch t.Kind {
	case ir.KindList:
		return "list[" + p.typeOf(t.Elem) + "]"
	case ir.KindMap:
		return "dict[str, " + p.typeOf(t.Elem) + "]"
	case ir.KindRecord:
		return p.record(t)
	case ir.KindOptional:
		return p.imports.Take("typing", "Optional") + "[" + p.typeOf(t.Elem) + "]"
	case ir.KindOutput:
		return p.pulumi("Output") + "[" + p.typeOf(t.Elem) + "]"
	case ir.KindBool, ir.KindInt, ir.KindNumber, ir.KindString:
		return plainTypes[t.Kind]
	}
	return p.imports.Take("typing", "Any")
}

// record declares a TypedDict before the current file's other classes.
func (p *printer) record(t *ir.Type) string {
	key := t.String()
	if p.records[key] == "" {
		p.records[key] = p.global.Declare(source.Pascal(cmp.Or(t.Name, "object")), "Fields")
	}
	if !p.declared[key] {
		p.declared[key] = true
		var fields []ir.Item
		for _, field := range t.Fields {
			fields = append(fields, ir.Item{Name: field.Name, Value: &ir.Argument{Typed: ir.Typed{T: field.Type}}})
		}
		class := p.typedDict(p.records[key], fields, func(field ir.Item) bool { return t.MayLack(field.Name) })
		p.types = append(p.types, class, "", "")
	}
	return p.records[key]
}

// typedDict has its keys under PCL's names, since the engine keeps a component's inputs so.
func (p *printer) typedDict(name string, items []ir.Item, mayBeLeftOut func(ir.Item) bool) string {
	typedDict := p.imports.Take("typing", "TypedDict")
	var total []code
	if slices.ContainsFunc(items, mayBeLeftOut) {
		total = []code{named("total", atom("False"))}
	}
	isClass := !slices.ContainsFunc(items, func(input ir.Item) bool { return !isName(input.Name) })
	var fields []source.Doc
	for _, input := range items {
		key := input.Name
		if !isClass {
			key = quote(key)
		}
		fields = append(fields, source.Cat(comments(input.Comments), key, ": ", p.typeOf(input.Value.Type())))
	}
	if !isClass {
		args := append([]code{atom(quote(name)), atom(source.List("{", "}", source.Soft, fields...))}, total...)
		return style.Render(source.Cat(name, " = ", call(typedDict, args...).Doc), 0)
	}
	if fields == nil {
		fields = []source.Doc{source.Cat("pass")}
	}
	head := call("class "+name, append([]code{atom(typedDict)}, total...)...)
	return style.Render(source.Cat(head.Doc, ":", source.Indent(source.Newline, source.Join(fields, source.Newline))), 0)
}

// component writes the type of its inputs, and its class.
func (p *printer) component(c *ir.Component) string {
	name, fields := p.classes[c].name, outputFields(c)
	f := p.newFunction(2)
	f.scope.Take("args", "name", "opts")
	// The engine keeps the inputs, and would show a change without them.
	given := atom("args")
	if entries := []source.Doc{source.Cat("**args")}; c.Deferred != nil {
		for _, input := range c.Deferred {
			entries = append(entries, source.Cat(quote(input), ": None"))
		}
		given = atom(source.List("{", "}", source.Soft, entries...))
	}
	f.line(call("super().__init__", atom(quote(c.Token)), atom("name"), given, atom("opts")).Doc)
	f.statements(c.Body)
	for _, output := range c.Outputs {
		f.line(source.Cat(comments(output.Comments), "self.", fields[output.Name], " = ", f.expression(output.Value).alone()))
	}
	f.line(call("self.register_outputs", f.dict(c.Exports, f.dynamic)).Doc)

	options := fmt.Sprintf("opts: %s[%s] = None", p.imports.Take("typing", "Optional"), p.pulumi("ResourceOptions"))
	head := call("def __init__", atom("self"), atom("name: str"), atom("args: "+name+"Args"), atom(options))
	p.declared, p.types = map[string]bool{}, []string{""}
	args := p.typedDict(name+"Args", c.Inputs, func(input ir.Item) bool { return c.IsLeftOut[input.Name] })
	class := "class " + name + "(" + p.pulumi("ComponentResource") + "):"
	return strings.Join(append(p.types, args, "", "", class, style.Render(source.Cat(head.Doc, " -> None:"), 1), f.text()), "\n")
}
