// Package compat finds the changes between two versions of a schema that would
// break programs written against the older one.
//
// It compares declarations, and follows no reference into another package:
// that package has a compatibility test of its own.
package compat

import (
	"fmt"
	"slices"
)

// BreakingChanges returns one line for each change, sorted. Users copy these
// lines into BUILD files to accept them, so their wording must stay as it is.
func BreakingChanges(before, after *Package) []string {
	c := comparison{before: before, after: after}
	if before.Name != after.Name {
		c.report(before.Name, "package was renamed to %s", after.Name)
	}
	c.properties(before.Name+":config", "variable", sent,
		objectSpec{before.Config.Variables, before.Config.Required},
		objectSpec{after.Config.Variables, after.Config.Required})
	c.resource("pulumi:providers:"+before.Name, before.Provider, after.Provider)
	compareMembers(&c, "resource", before.Resources, after.Resources, c.resource)
	compareMembers(&c, "function", before.Functions, after.Functions, c.function)

	flows := typeFlows(before)
	compareMembers(&c, "type", before.Types, after.Types, func(token string, was, is namedTypeSpec) {
		c.namedType(token, flows[token], was, is)
	})

	slices.Sort(c.changes)
	return slices.Compact(c.changes)
}

type comparison struct {
	before, after *Package
	changes       []string
}

func (c *comparison) report(token, format string, args ...any) {
	c.changes = append(c.changes, token+": "+fmt.Sprintf(format, args...))
}

func compareMembers[T any](c *comparison, kind string, before, after map[string]T, compare func(token string, was, is T)) {
	for token, was := range before {
		if is, ok := after[token]; ok {
			compare(token, was, is)
		} else {
			c.report(token, "%s was removed", kind)
		}
	}
}

func (c *comparison) resource(token string, was, is resourceSpec) {
	if was.IsComponent != is.IsComponent {
		c.report(token, "changed between a custom resource and a component")
	}
	c.properties(token, "input", sent,
		objectSpec{was.InputProperties, was.RequiredInputs}, objectSpec{is.InputProperties, is.RequiredInputs})
	c.properties(token, "output", received, was.objectSpec, is.objectSpec)
	c.properties(token, "state input", sent, was.StateInputs, is.StateInputs)
	for name := range was.Methods {
		if _, ok := is.Methods[name]; !ok {
			c.report(token, "method %s was removed", name)
		}
	}
}

func (c *comparison) function(token string, was, is functionSpec) {
	c.properties(token, "input", sent, was.Inputs, is.Inputs)

	// Positional arguments may grow at the end, and nowhere else.
	old, current := was.MultiArgumentInputs, is.MultiArgumentInputs
	tookObject := len(old) == 0 && len(was.Inputs.Properties) > 0
	if len(current) < len(old) || !slices.Equal(old, current[:len(old)]) || tookObject && len(current) > 0 {
		c.report(token, "positional arguments changed")
	}

	if was.Outputs.isNothing() {
		return
	}
	if from, to := spellResult(c.before, was.Outputs), spellResult(c.after, is.Outputs); from != to {
		c.report(token, "result changed type from %s to %s", from, to)
		return
	}
	c.properties(token, "output", received, was.Outputs.objectSpec, is.Outputs.objectSpec)
}

func (c *comparison) namedType(token string, flow flow, was, is namedTypeSpec) {
	if from, to := spellKind(was), spellKind(is); from != to {
		c.report(token, "changed type from %s to %s", from, to)
		return
	}
	c.properties(token, "property", flow, was.objectSpec, is.objectSpec)

	names := map[string][]string{}
	for _, member := range is.Enum {
		value := fmt.Sprint(member.Value)
		names[value] = append(names[value], constantName(member))
	}
	for _, member := range was.Enum {
		switch current, ok := names[fmt.Sprint(member.Value)]; {
		case !ok:
			c.report(token, "enum value %v was removed", member.Value)
		case !slices.Contains(current, constantName(member)):
			c.report(token, "enum value %v is no longer named %s", member.Value, constantName(member))
		}
	}
}

func constantName(member enumMember) string {
	if member.Name != "" {
		return member.Name
	}
	return fmt.Sprint(member.Value)
}

func (c *comparison) properties(token, noun string, flow flow, before, after objectSpec) {
	for name, was := range before.Properties {
		is, ok := after.Properties[name]
		if !ok {
			c.report(token, "%s %s was removed", noun, name)
			continue
		}
		if from, to := spell(c.before, &was), spell(c.after, &is); from != to {
			c.report(token, "%s %s changed type from %s to %s", noun, name, from, to)
		}
		if flow&received != 0 && slices.Contains(before.Required, name) && !slices.Contains(after.Required, name) {
			c.report(token, "%s %s is no longer guaranteed", noun, name)
		}
	}
	for _, name := range after.Required {
		if flow&sent != 0 && !slices.Contains(before.Required, name) {
			c.report(token, "%s %s is newly required", noun, name)
		}
	}
}
