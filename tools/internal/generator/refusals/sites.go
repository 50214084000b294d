package refusals

import (
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
)

// A Role is what an expression is for.
type Role int

// The roles.
const (
	Input Role = iota
	Option
	Range
	Local
	Default
	Output
	ComponentInput
	ComponentOutput
)

// A Site is a whole expression of a declaration.
type Site struct {
	Role Role
	Node pcl.Node
	// InComponent says that the declaration is in a component's folder.
	InComponent bool

	// name is an input's.
	name       string
	expression *model.Expression
	// want is the type that its place asks for.
	want model.Type
	// folder is that of the component that holds it, or empty.
	folder string
}

// Expression returns the site's own.
func (s Site) Expression() model.Expression { return *s.expression }

// Want returns the type that the site's place asks for.
func (s Site) Want() model.Type { return s.want }

// programsOf visits a program and its components, by folder. The same folder can occur twice.
func programsOf(program *pcl.Program, folder string, visit func(program *pcl.Program, folder string)) {
	visit(program, folder)
	for _, node := range program.Nodes {
		if component, ok := node.(*pcl.Component); ok && component.Program != nil {
			programsOf(component.Program, component.DirPath(), visit)
		}
	}
}

// sitesOf lists a program's expressions, in the same order for each copy of it.
func sitesOf(program *pcl.Program) (sites []Site) {
	programsOf(program, "", func(program *pcl.Program, folder string) {
		for _, node := range program.Nodes {
			add := func(role Role, name string, expression *model.Expression, want model.Type) {
				if *expression != nil {
					sites = append(sites, Site{role, node, folder != "", name, expression, want, folder})
				}
			}
			role, inputs, inputType := inputsOf(node)
			for _, input := range inputs {
				add(role, input.Name, &input.Value, MemberType(inputType, input.Name))
			}
			if options := optionsOf(node); options != nil {
				add(Range, "", &options.Range, model.DynamicType)
				for _, option := range []*model.Expression{&options.Protect, &options.RetainOnDelete, &options.DeleteBeforeReplace, &options.ImportID, &options.DependsOn, &options.Parent} {
					add(Option, "", option, model.DynamicType)
				}
			}
			switch node := node.(type) {
			case *pcl.LocalVariable:
				add(Local, "", &node.Definition.Value, model.DynamicType)
			case *pcl.ConfigVariable:
				add(Default, "", &node.DefaultValue, node.Type())
			case *pcl.OutputVariable:
				add(map[bool]Role{false: Output, true: ComponentOutput}[folder != ""], "", &node.Value, node.Type())
			}
		}
	})
	return sites
}

func inputsOf(node model.Traversable) (Role, []*model.Attribute, model.Type) {
	switch node := node.(type) {
	case *pcl.Resource:
		return Input, node.Inputs, node.InputType
	case *pcl.ReadResource:
		return Input, node.Inputs, node.InputType
	case *pcl.Component:
		return ComponentInput, node.Inputs, node.InputType
	}
	return Input, nil, nil
}

func optionsOf(node model.Traversable) *pcl.ResourceOptions {
	switch node := node.(type) {
	case *pcl.Resource:
		return node.Options
	case *pcl.ReadResource:
		return node.Options
	case *pcl.Component:
		return node.Options
	}
	return nil
}

// RangeOf returns nil for a declaration that makes one thing.
func RangeOf(node model.Traversable) model.Expression {
	if options := optionsOf(node); options != nil {
		return options.Range
	}
	return nil
}

// IsRanged reports whether a declaration has a range.
func IsRanged(node pcl.Node) bool { return RangeOf(node) != nil }
