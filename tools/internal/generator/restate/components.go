package restate

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
)

// inputFlow holds the inputs of components, by folder and name, for which some caller passes an output.
type inputFlow map[[2]string]bool

func (f inputFlow) isEventual(folder, input string) bool { return f[[2]string{folder, input}] }

// traceInputs repeats until nothing changes, since a component may pass its own input on.
func traceInputs(sites []Site, dialect *Dialect) inputFlow {
	flow := inputFlow{}
	for known := -1; known < len(flow); {
		known = len(flow)
		w := &writer{Dialect: dialect, flow: flow, locals: map[*pcl.LocalVariable]value{}}
		for _, s := range sites {
			if s.Role == ComponentInput && w.site(s).state != plain {
				flow[[2]string{s.Node.(*pcl.Component).DirPath(), s.name}] = true
			}
		}
	}
	return flow
}

// Defaults visits each input of a component that has a constant default, and what the caller passes for it, or nil.
func Defaults(component *pcl.Component, visit func(input *pcl.ConfigVariable, passed model.Expression)) {
	if component.Program == nil {
		return
	}
	for _, input := range component.Program.ConfigVariables() {
		if input.DefaultValue == nil || len(input.GetDependencies()) > 0 {
			continue
		}
		var passed model.Expression
		if i := slices.IndexFunc(component.Inputs, func(a *model.Attribute) bool { return a.Name == input.Name() }); i >= 0 {
			passed = component.Inputs[i].Value
		}
		visit(input, passed)
	}
}

// PassDefaults moves the defaults of components' inputs to their callers. The generators
// of Go and Python forget them, and TypeScript's also takes them for false, 0 and "".
func PassDefaults(program *pcl.Program) {
	programsOf(program, "", func(program *pcl.Program, _ string) {
		for _, node := range program.Nodes {
			component, ok := node.(*pcl.Component)
			if !ok {
				continue
			}
			Defaults(component, func(input *pcl.ConfigVariable, passed model.Expression) {
				if passed == nil {
					component.Inputs = append(component.Inputs, &model.Attribute{Name: input.Name(), Value: input.DefaultValue})
				}
				input.DefaultValue = nil
			})
		}
	})
}

// markComponents gives the type of each component the URN that it has, so that it passes for a resource.
func markComponents(program *pcl.Program) {
	programsOf(program, "", func(program *pcl.Program, _ string) {
		for _, node := range program.Nodes {
			component, ok := node.(*pcl.Component)
			if !ok {
				continue
			}
			t := component.VariableType
			if RangeOf(component) != nil && ShapeOf(RangeOf(component).Type()) != Bool {
				t = MemberType(t, "")
			}
			for _, alternative := range alternatives(t) {
				if object, ok := alternative.(*model.ObjectType); ok && object.Properties["urn"] == nil {
					object.Properties["urn"] = model.NewOutputType(model.StringType)
				}
			}
		}
	})
}

// hasCycle reports whether some components use each other's outputs.
func hasCycle(program *pcl.Program) (found bool) {
	programsOf(program, "", func(program *pcl.Program, _ string) {
		declared := map[pcl.Node]bool{}
		for _, node := range pcl.Linearize(program) {
			declared[node] = true
			found = found || slices.ContainsFunc(node.GetDependencies(), func(used pcl.Node) bool { return !declared[used] })
		}
	})
	return found
}
