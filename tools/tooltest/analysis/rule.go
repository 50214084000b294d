package analysis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

// attribute is the result of attr.<kind>(...).
type attribute struct {
	opaque
	kind     string
	fallback starlark.Value
	inList   bool
}

func attrModule() starlark.Value {
	kinds := starlark.StringDict{}
	for kind, zero := range (starlark.StringDict{
		"bool": starlark.False, "int": starlark.MakeInt(0),
		"label": starlark.None, "label_keyed_string_dict": starlark.NewDict(0), "label_list": starlark.NewList(nil),
		"string": starlark.String(""), "string_dict": starlark.NewDict(0), "string_list": starlark.NewList(nil),
	}) {
		kinds[kind] = function(func(c call) (starlark.Value, error) {
			// A label's default is a target of the rules' own, such as a build setting, and is left out.
			if given := c.get(-1, "default"); given != starlark.None && kind != "label" {
				return &attribute{kind: kind, fallback: given}, nil
			}
			_, moves := c.get(-1, "cfg").(*transition)
			return &attribute{kind: kind, fallback: zero, inList: moves && kind == "label"}, nil
		})
	}
	return record(kinds)
}

// newRule returns a function that declares a target in the thread's package.
func newRule(definition call) (starlark.Value, error) {
	attributes := map[string]*attribute{
		"exec_compatible_with": {kind: "string_list", fallback: starlark.NewList(nil)},
		"exec_properties":      {kind: "string_dict", fallback: starlark.NewDict(0)},
	}
	if declared, ok := definition.get(-1, "attrs").(*starlark.Dict); ok {
		for name, value := range declared.Entries() {
			attributes[string(name.(starlark.String))] = value.(*attribute)
		}
	}
	return function(func(c call) (starlark.Value, error) {
		for _, pair := range c.kwargs {
			if name := string(pair[0].(starlark.String)); attributes[name] == nil && !slices.Contains([]string{"args", "name", "tags", "target_compatible_with", "visibility"}, name) {
				return nil, fmt.Errorf("no such attribute: %s", name)
			}
		}
		declare(c, func(t *Target) ([]starlark.Value, error) {
			ctx, err := t.context(c, attributes, definition.get(-1, "toolchains"))
			if err != nil {
				return nil, err
			}
			providers, err := starlark.Call(&starlark.Thread{}, definition.get(0, "implementation"), starlark.Tuple{ctx}, nil)
			return itemsOf(providers), err
		})
		return starlark.None, nil
	}), nil
}

var filegroup = function(func(c call) (starlark.Value, error) {
	declare(c, func(t *Target) ([]starlark.Value, error) {
		var files []starlark.Value
		for _, src := range itemsOf(c.get(-1, "srcs")) {
			source, err := t.pkg.resolve(src)
			if err != nil {
				return nil, err
			}
			files = append(files, source.files(c.text(-1, "output_group"))...)
		}
		return []starlark.Value{newDefaultInfo(files, starlark.None)}, nil
	})
	return starlark.None, nil
})

// context returns the ctx of a rule's implementation.
func (t *Target) context(given call, attributes map[string]*attribute, toolchainTypes starlark.Value) (starlark.Value, error) {
	attr, single, files := starlark.StringDict{}, starlark.StringDict{}, starlark.StringDict{}
	for name, attribute := range attributes {
		if attr[name] = given.get(-1, name); attr[name] == starlark.None {
			attr[name] = attribute.fallback
		}
		if !strings.HasPrefix(attribute.kind, "label") {
			continue
		}
		var held []starlark.Value
		var err error
		if attr[name], held, err = t.pkg.resolveAll(attr[name]); err != nil {
			return nil, err
		}
		if attribute.inList {
			attr[name] = starlark.NewList([]starlark.Value{attr[name]})
		}
		files[name], single[name] = starlark.NewList(held), starlark.None
		if len(held) == 1 {
			single[name] = held[0]
		}
	}

	toolchains := starlark.NewDict(0)
	for _, toolchainType := range itemsOf(toolchainTypes) {
		var info starlark.Value = starlark.None
		if toolchain := t.pkg.toolchains[toolchainType.String()]; toolchain != nil {
			if err := toolchain.analyse(); err != nil {
				return nil, err
			}
			info = toolchain.providers[toolchainInfo]
		}
		if err := toolchains.SetKey(toolchainType, info); err != nil {
			return nil, err
		}
	}
	groups := starlark.NewDict(0)
	if err := groups.SetKey(cmp.Or(attr["_exec_group"], starlark.Value(starlark.None)), record(starlark.StringDict{"toolchains": toolchains})); err != nil {
		return nil, err
	}
	return record(starlark.StringDict{
		"actions":     t.actions(),
		"attr":        record(attr),
		"exec_groups": groups,
		"executable":  record(single),
		"file":        record(single),
		"files":       record(files),
		"info_file":   starlark.None, // Nothing is stamped.
		"label":       t.label,
		"runfiles":    function(func(call) (starlark.Value, error) { return record(starlark.StringDict{"merge_all": ignored}), nil }),
		"toolchains":  toolchains,
	}), nil
}

// resolveAll turns the labels in an attribute into targets, and lists their files.
func (p *Package) resolveAll(value starlark.Value) (resolved starlark.Value, files []starlark.Value, err error) {
	if value == starlark.None {
		return value, nil, nil
	}
	labels := []starlark.Value{value}
	if _, many := value.(starlark.Iterable); many {
		labels = itemsOf(value)
	}
	var targets []starlark.Value
	for _, label := range labels {
		target, err := p.resolve(label)
		if err != nil {
			return nil, nil, err
		}
		targets, files = append(targets, target), append(files, target.files("")...)
	}

	switch value := value.(type) {
	case *starlark.Dict:
		byTarget := starlark.NewDict(0)
		for i, item := range value.Items() {
			if err := byTarget.SetKey(targets[i], item[1]); err != nil {
				return nil, nil, err
			}
		}
		return byTarget, files, nil
	case starlark.Iterable:
		return starlark.NewList(targets), files, nil
	}
	return targets[0], files, nil
}
