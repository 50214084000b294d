package analysis

import (
	"path"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
)

// label is compared by value, as a key of ctx.toolchains must be.
type label struct{ pkg, name string }

func parseLabel(text string) label {
	pkg, name, found := strings.Cut(strings.TrimPrefix(text, "//"), ":")
	if !found {
		name = path.Base(pkg)
	}
	return label{pkg, name}
}

func (l label) String() string        { return "//" + l.pkg + ":" + l.name }
func (label) Type() string            { return "Label" }
func (label) Freeze()                 {}
func (label) Truth() starlark.Bool    { return true }
func (l label) Hash() (uint32, error) { return starlark.String(l.String()).Hash() }
func (label) AttrNames() []string     { return nil }

func (l label) Attr(name string) (starlark.Value, error) {
	return starlark.StringDict{
		"name":               starlark.String(l.name),
		"package":            starlark.String(l.pkg),
		"same_package_label": function(func(c call) (starlark.Value, error) { return label{l.pkg, c.text(0, "")}, nil }),
		"workspace_name":     starlark.String(""),
	}[name], nil
}

// file is a source, or the output of an action.
type file struct {
	opaque
	path, shortPath string
	directory       bool
	producer        *action
}

func (f *file) String() string { return f.path }

func (f *file) Attr(name string) (starlark.Value, error) {
	return starlark.StringDict{
		"basename":     starlark.String(path.Base(f.path)),
		"is_directory": starlark.Bool(f.directory),
		"extension":    starlark.String(strings.TrimPrefix(path.Ext(f.path), ".")),
		"owner":        label{},
		"path":         starlark.String(f.path),
		"short_path":   starlark.String(f.shortPath),
	}[name], nil
}

// provider makes structs that remember it.
type provider struct{ opaque }

func (*provider) Name() string { return "provider" }

func (p *provider) CallInternal(_ *starlark.Thread, _ starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	return starlarkstruct.FromKeywords(p, kwargs), nil
}

// depset is always in postorder.
type depset struct {
	opaque
	items []starlark.Value
}

func newDepset(c call) (starlark.Value, error) {
	var items []starlark.Value
	for _, transitive := range itemsOf(c.get(-1, "transitive")) {
		items = append(items, itemsOf(transitive)...)
	}
	distinct := starlark.NewSet(0)
	for _, item := range append(items, itemsOf(c.get(0, "direct"))...) {
		if err := distinct.Insert(item); err != nil {
			return nil, err
		}
	}
	return &depset{items: itemsOf(distinct)}, nil
}

func (d *depset) Attr(name string) (starlark.Value, error) {
	return starlark.StringDict{
		"to_list": function(func(call) (starlark.Value, error) { return starlark.NewList(slices.Clone(d.items)), nil }),
	}[name], nil
}

// itemsOf flattens a depset or a list. Anything else has no items.
func itemsOf(value starlark.Value) []starlark.Value {
	switch value := value.(type) {
	case *depset:
		return slices.Clone(value.items)
	case starlark.Iterable:
		return slices.Collect(starlark.Elements(value))
	}
	return nil
}
