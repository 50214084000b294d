package restate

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

// replace also changes an option in its block, where the generators look for the helpers that the code needs.
func (s Site) replace(x model.Expression) {
	if s.Role == Range || s.Role == Option {
		var definition *model.Block
		switch node := s.Node.(type) {
		case *pcl.Resource:
			definition = node.Definition
		case *pcl.Component:
			definition = node.Definition
		default:
			definition = &model.Block{Body: &model.Body{}}
		}
		for _, options := range definition.Body.Blocks("options") {
			for _, item := range options.Body.Items {
				if attribute, ok := item.(*model.Attribute); ok && attribute.Value == *s.expression {
					attribute.Value = x
				}
			}
		}
	}
	*s.expression = x
}

// RangeOf returns nil for a declaration that makes one thing.
func RangeOf(node model.Traversable) model.Expression {
	if options := optionsOf(node); options != nil {
		return options.Range
	}
	return nil
}

// followsOthers reports whether the site must be rewritten along with any other. What the program passes
// around is then all held in one way, and only what is local to a site is still the generator's.
func (s Site) followsOthers() bool {
	if s.Role != Input && s.Role != Output && s.Role != Option && s.Role != Default || IsRanged(s.Node) {
		return true
	}
	return Contains(*s.expression, func(x model.Expression) bool {
		reference, ok := x.(*model.ScopeTraversalExpression)
		if !ok {
			return false
		}
		switch root := reference.Parts[0].(type) {
		case *pcl.LocalVariable, *pcl.Component:
			return true
		case *pcl.ConfigVariable:
			return s.InComponent
		default:
			return reference.RootName == "range" || RangeOf(root) != nil
		}
	})
}

// IsRanged reports whether a declaration has a range.
func IsRanged(node pcl.Node) bool { return RangeOf(node) != nil }
