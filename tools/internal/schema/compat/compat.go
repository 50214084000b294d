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

// Changes holds one line for each change, sorted. Each starts with a token and ": ". Users copy
// the first two kinds into BUILD files to accept them, so their wording must stay as it is.
type Changes struct {
	Breaking []string
	// Warnings keep a program's meaning, and change a signature in some languages.
	Warnings          []string
	Added, Deprecated []string
}

// Compare returns all changes to declarations.
func Compare(before, after *Package) Changes {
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

	for _, lines := range []*[]string{&c.Breaking, &c.Warnings, &c.Added, &c.Deprecated} {
		*lines = slices.Compact(slices.Sorted(slices.Values(*lines)))
	}
	return c.Changes
}

type comparison struct {
	before, after *Package
	Changes
}

func (c *comparison) report(token, format string, args ...any) {
	note(&c.Breaking, token, format, args...)
}

func note(lines *[]string, token, format string, args ...any) {
	*lines = append(*lines, token+": "+fmt.Sprintf(format, args...))
}

// warn takes the languages in which a program may stop compiling.
func (c *comparison) warn(token, change, languages string) {
	note(&c.Warnings, token, "%s (%s)", change, languages)
}

// A member may have a deprecation message.
type member interface{ isDeprecated() bool }

func (c *comparison) deprecation(token, what string, was, is member) {
	if is.isDeprecated() && !was.isDeprecated() {
		note(&c.Deprecated, token, "%s", what)
	}
}

func compareMembers[T member](c *comparison, kind string, before, after map[string]T, compare func(token string, was, is T)) {
	for token, was := range before {
		if is, ok := after[token]; ok {
			compare(token, was, is)
			c.deprecation(token, kind, was, is)
		} else {
			c.report(token, "%s was removed", kind)
		}
	}
	for token := range after {
		if _, ok := before[token]; !ok {
			note(&c.Added, token, "%s", kind)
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
	for name := range is.Methods {
		if _, ok := was.Methods[name]; !ok {
			note(&c.Added, token, "method %s", name)
		}
	}
}

// optionsMove is for a new parameter, which goes before the call's options.
const optionsMove = "go; in other languages, calls that pass options by position"

func (c *comparison) function(token string, was, is functionSpec) {
	c.properties(token, "input", sent, was.Inputs, is.Inputs)

	// Positional arguments may grow at the end, and nowhere else.
	old, current := was.MultiArgumentInputs, is.MultiArgumentInputs
	tookObject := len(old) == 0 && len(was.Inputs.Properties) > 0
	if len(current) < len(old) || !slices.Equal(old, current[:len(old)]) || tookObject && len(current) > 0 {
		c.report(token, "positional arguments changed")
	} else if !was.takesInputs() && is.takesInputs() {
		c.warn(token, "gained its first input", optionsMove)
	} else if len(current) > len(old) {
		c.warn(token, "gained a positional argument", optionsMove)
	}

	if was.Outputs.isEmpty() && !is.Outputs.isEmpty() {
		c.warn(token, "gained its first result", "go")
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
	for _, member := range is.Enum {
		if !slices.ContainsFunc(was.Enum, func(old enumMember) bool { return fmt.Sprint(old.Value) == fmt.Sprint(member.Value) }) {
			note(&c.Added, token, "enum value %v", member.Value)
		}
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
		c.deprecation(token, noun+" "+name, was, is)
		switch wasRequired, isRequired := slices.Contains(before.Required, name), slices.Contains(after.Required, name); {
		case wasRequired && !isRequired && flow&received != 0:
			c.report(token, "%s %s is no longer guaranteed", noun, name)
		case wasRequired && !isRequired:
			c.warn(token, noun+" "+name+" became optional", typedByPresence(is))
		case !wasRequired && isRequired && flow&sent == 0:
			c.warn(token, noun+" "+name+" became required", typedByPresence(is))
		}
	}
	for name := range after.Properties {
		if _, ok := before.Properties[name]; !ok {
			note(&c.Added, token, "%s %s", noun, name)
		}
	}
	for _, name := range after.Required {
		if flow&sent != 0 && !slices.Contains(before.Required, name) {
			c.report(token, "%s %s is newly required", noun, name)
		}
	}
}

// typedByPresence names the languages that give an optional value of this type another type than a required one.
func typedByPresence(t typeSpec) string {
	switch {
	case t.Ref == "" && (t.Type == "array" || t.Type == "object"), len(t.OneOf) > 0, t.Ref == "pulumi.json#/Any":
		return "java"
	case t.Type == "boolean", t.Type == "integer", t.Type == "number":
		return "dotnet, go, java"
	}
	return "go, java"
}
