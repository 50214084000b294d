// Package analysis evaluates the real rules in rules/ and runs the actions that
// they declare, without Bazel. Plain Go tests thus exercise the one action graph
// there is, in milliseconds.
//
// It implements only as much of Bazel's Starlark API as those rules use. It has
// no sandbox, cache or transition, and a select takes its default: the tests with real Bazel cover those.
package analysis

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"go.starlark.net/lib/json"
	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
	"go.starlark.net/syntax"
)

// Rules are the .bzl files of one checkout.
type Rules struct {
	root string
	// mutex serialises all evaluation. Only actions run in parallel.
	mutex   sync.Mutex
	modules map[string]starlark.StringDict
}

// NewRules reads .bzl files from under root, as they are needed.
func NewRules(root string) *Rules {
	return &Rules{root: root, modules: map[string]starlark.StringDict{}}
}

func (r *Rules) load(file string) (starlark.StringDict, error) {
	if module, loaded := r.modules[file]; loaded {
		return module, nil
	}
	source, err := os.ReadFile(filepath.Join(r.root, file))
	if err != nil {
		return nil, err
	}
	thread := &starlark.Thread{Load: func(_ *starlark.Thread, label string) (starlark.StringDict, error) {
		dir, name, _ := strings.Cut(label, ":")
		if dir == "" {
			dir = path.Dir(file)
		}
		return r.load(path.Join(strings.TrimPrefix(dir, "//"), name))
	}}
	module, err := starlark.ExecFileOptions(&syntax.FileOptions{}, thread, file, source, predeclared)
	if err == nil {
		r.modules[file] = module
	}
	return module, err
}

var (
	defaultInfo     = &provider{}
	outputGroupInfo = &provider{}
	toolchainInfo   = &provider{}
)

var predeclared = starlark.StringDict{
	"DefaultInfo":        defaultInfo,
	"Label":              function(func(c call) (starlark.Value, error) { return parseLabel(c.text(0, "input")), nil }),
	"OutputGroupInfo":    outputGroupInfo,
	"RunEnvironmentInfo": &provider{},
	"aspect":             ignored,
	"attr":               attrModule(),
	"config":             record(starlark.StringDict{"bool": ignored, "string": ignored, "string_list": ignored}),
	"config_common":      record(starlark.StringDict{"toolchain_type": function(func(c call) (starlark.Value, error) { return c.get(0, "name"), nil })}),
	"depset":             function(newDepset),
	"exec_group":         ignored,
	"json":               json.Module,
	"native":             record(starlark.StringDict{"filegroup": filegroup}),
	"platform_common":    record(starlark.StringDict{"PlatformInfo": &provider{}, "ToolchainInfo": toolchainInfo}),
	"provider":           function(func(call) (starlark.Value, error) { return &provider{}, nil }),
	"rule":               function(newRule),
	"select":             function(selectDefault),
	"struct":             starlark.NewBuiltin("struct", starlarkstruct.Make),
	"transition":         function(func(call) (starlark.Value, error) { return &transition{}, nil }),
}

// transition changes nothing here, but for making a list of a label attribute.
type transition struct{ opaque }

var ignored = function(func(call) (starlark.Value, error) { return starlark.None, nil })

func selectDefault(c call) (starlark.Value, error) {
	value, found, err := c.get(0, "x").(*starlark.Dict).Get(starlark.String("//conditions:default"))
	if !found {
		return nil, errors.New("a select without a default needs real Bazel")
	}
	return value, err
}

// call holds the arguments of a call from Starlark.
type call struct {
	thread *starlark.Thread
	args   starlark.Tuple
	kwargs []starlark.Tuple
}

func function(body func(call) (starlark.Value, error)) *starlark.Builtin {
	return starlark.NewBuiltin("builtin", func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		return body(call{thread, args, kwargs})
	})
}

// get returns an argument, or None. The position is -1 for one that is only given by name.
func (c call) get(position int, name string) starlark.Value {
	if position >= 0 && position < len(c.args) {
		return c.args[position]
	}
	for _, pair := range c.kwargs {
		if pair[0] == starlark.String(name) {
			return pair[1]
		}
	}
	return starlark.None
}

func (c call) text(position int, name string) string {
	text, _ := starlark.AsString(c.get(position, name))
	return text
}

func record(fields starlark.StringDict) *starlarkstruct.Struct {
	return starlarkstruct.FromStringDict(starlarkstruct.Default, fields)
}

// field returns a value's attribute, or None.
func field(value starlark.Value, name string) starlark.Value {
	if holder, ok := value.(starlark.HasAttrs); ok {
		if found, err := holder.Attr(name); err == nil && found != nil {
			return found
		}
	}
	return starlark.None
}

// opaque completes starlark.Value for a type that is compared by identity.
type opaque struct{ _ byte }

func (*opaque) String() string          { return "<opaque>" }
func (*opaque) Type() string            { return "opaque" }
func (*opaque) Freeze()                 {}
func (*opaque) Truth() starlark.Bool    { return true }
func (o *opaque) Hash() (uint32, error) { return starlark.String(fmt.Sprintf("%p", o)).Hash() }
func (*opaque) AttrNames() []string     { return nil }
