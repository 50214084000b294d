package analysis

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
)

// Attrs are the arguments of a rule or a macro: strings, bools, ints and
// targets, and slices and maps of those.
type Attrs = map[string]any

// Package holds the targets that one call of a rule or a macro declares.
type Package struct {
	rules      *Rules
	name, out  string
	toolchains map[string]*Target
	targets    map[string]*Target
}

// Call is one call in a BUILD file.
type Call struct {
	// File and Symbol name the rule or macro, as "rules/defs.bzl" and "pulumi_sdk" do.
	File, Symbol string
	// Label gives the name, and the package that messages show.
	Label string
	Attrs Attrs
	// Out is the folder for the outputs.
	Out string
	// Toolchains are by the label of their type.
	Toolchains map[string]*Target
}

// Declare makes a call, and returns the target that is named after it.
func (r *Rules) Declare(c Call) (*Target, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	module, err := r.load(c.File)
	if err != nil {
		return nil, err
	}
	own := parseLabel(c.Label)
	pkg := &Package{rules: r, name: own.pkg, out: c.Out, toolchains: c.Toolchains, targets: map[string]*Target{}}
	kwargs := []starlark.Tuple{{starlark.String("name"), starlark.String(own.name)}}
	for _, name := range slices.Sorted(maps.Keys(c.Attrs)) {
		kwargs = append(kwargs, starlark.Tuple{starlark.String(name), toStarlark(c.Attrs[name])})
	}
	thread := &starlark.Thread{}
	thread.SetLocal(packageKey, pkg)
	_, err = starlark.Call(thread, module[c.Symbol], nil, kwargs)
	return pkg.targets[own.name], err
}

const packageKey = "package"

// declare adds a target, whose implementation runs when something needs its providers.
func declare(c call, implementation func(*Target) ([]starlark.Value, error)) {
	pkg := c.thread.Local(packageKey).(*Package)
	t := &Target{pkg: pkg, label: label{pkg.name, c.text(-1, "name")}, providers: map[starlark.Value]starlark.Value{}}
	t.analyse = sync.OnceValue(func() error {
		providers, err := implementation(t)
		for _, instance := range providers {
			t.providers[instance.(*starlarkstruct.Struct).Constructor()] = instance
		}
		return err
	})
	pkg.targets[t.label.name] = t
}

// resolve analyses a target, which is given as such or by its name in the package.
func (p *Package) resolve(value starlark.Value) (*Target, error) {
	target, _ := value.(*Target)
	if name, isName := value.(starlark.String); isName {
		target = p.targets[strings.TrimPrefix(string(name), ":")]
	}
	if target == nil {
		return nil, fmt.Errorf("no such target: %s", value)
	}
	return target, target.analyse()
}

// Target is a rule's target or a source.
type Target struct {
	opaque
	pkg       *Package
	label     label
	analyse   func() error
	providers map[starlark.Value]starlark.Value
	printed   transcript
}

// Source is a file or a directory on disk. Its place is its path in the workspace.
func Source(path, place string) *Target {
	source := &file{path: path, shortPath: place}
	info := newDefaultInfo([]starlark.Value{source}, record(starlark.StringDict{"executable": source}))
	return &Target{label: label{name: place}, analyse: func() error { return nil }, providers: map[starlark.Value]starlark.Value{defaultInfo: info}}
}

func newDefaultInfo(files []starlark.Value, filesToRun starlark.Value) starlark.Value {
	return starlarkstruct.FromStringDict(defaultInfo, starlark.StringDict{
		"default_runfiles": starlark.None, "files": &depset{items: files}, "files_to_run": filesToRun,
	})
}

// Attr implements starlark.HasAttrs.
func (t *Target) Attr(name string) (starlark.Value, error) {
	return starlark.StringDict{"label": t.label}[name], nil
}

// Get implements starlark.Mapping, for target[Provider].
func (t *Target) Get(provider starlark.Value) (starlark.Value, bool, error) {
	instance, found := t.providers[provider]
	return instance, found, nil
}

// files returns an output group, or the default outputs for "".
func (t *Target) files(group string) []starlark.Value {
	if group == "" {
		return itemsOf(field(t.providers[defaultInfo], "files"))
	}
	return itemsOf(field(t.providers[outputGroupInfo], group))
}

// Sibling returns the target of the same macro call whose name has this suffix, or nil.
func (t *Target) Sibling(suffix string) *Target { return t.pkg.targets[t.label.name+suffix] }

// Built is the result of a build.
type Built struct {
	Paths []string
	// Printed is what the target's own actions wrote to their standard streams.
	Printed string
}

// Build runs the actions behind an output group, or behind the default outputs for "".
// The error of a failed action is what it printed.
func (t *Target) Build(group string) (Built, error) {
	return t.build(func() []starlark.Value { return t.files(group) })
}

// BuildField is Build for the files in a provider's field. Further names descend into structs.
func (t *Target) BuildField(bzl, provider string, fields ...string) (Built, error) {
	return t.build(func() []starlark.Value {
		value := t.providers[t.pkg.rules.modules[bzl][provider]]
		for _, name := range fields {
			value = field(value, name)
		}
		if _, isFile := value.(*file); isFile {
			return []starlark.Value{value}
		}
		return itemsOf(value)
	})
}

func (t *Target) build(choose func() []starlark.Value) (built Built, err error) {
	t.pkg.rules.mutex.Lock()
	var files []starlark.Value
	if err = t.analyse(); err == nil {
		files = choose()
	}
	t.pkg.rules.mutex.Unlock()

	for _, value := range files {
		f := value.(*file)
		built.Paths = append(built.Paths, f.path)
		if err = f.build(); err != nil {
			break
		}
	}
	built.Printed = t.printed.String()
	return built, err
}
