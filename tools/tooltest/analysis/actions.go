package analysis

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"go.starlark.net/starlark"
)

// action is a call of ctx.actions.run. It runs at most once.
type action struct{ run func() error }

func (f *file) build() error {
	if f.producer == nil {
		return nil
	}
	return f.producer.run()
}

// transcript gathers what a target's actions print.
type transcript struct {
	mutex sync.Mutex
	text  string
}

func (t *transcript) add(output []byte) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.text += string(output)
}

func (t *transcript) String() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.text
}

// actions returns ctx.actions.
func (t *Target) actions() starlark.Value {
	declareOutput := func(directory bool) starlark.Value {
		return function(func(c call) (starlark.Value, error) {
			name := c.text(0, "filename")
			return &file{path: filepath.Join(t.pkg.out, name), shortPath: path.Join(t.pkg.name, name), directory: directory}, nil
		})
	}
	return record(starlark.StringDict{
		"args":              function(func(call) (starlark.Value, error) { return &args{}, nil }),
		"declare_directory": declareOutput(true),
		"declare_file":      declareOutput(false),
		"symlink":           function(func(call) (starlark.Value, error) { return starlark.None, nil }), // Only for a runnable target's executable.
		"run":               function(t.declareAction),
	})
}

func (t *Target) declareAction(c call) (starlark.Value, error) {
	cmd := exec.Command(field(c.get(-1, "executable"), "executable").String())
	for _, arguments := range itemsOf(c.get(-1, "arguments")) {
		cmd.Args = append(cmd.Args, arguments.(*args).values...)
	}
	cmd.Env = []string{}
	for name, value := range c.get(-1, "env").(*starlark.Dict).Entries() {
		cmd.Env = append(cmd.Env, spell(name)+"="+spell(value))
	}
	inputs, outputs := itemsOf(c.get(-1, "inputs")), itemsOf(c.get(-1, "outputs"))

	producer := &action{sync.OnceValue(func() error {
		for _, input := range inputs {
			if err := input.(*file).build(); err != nil {
				return err
			}
		}
		printed, err := cmd.CombinedOutput()
		t.printed.add(printed)
		if err != nil {
			return fmt.Errorf("%s (%w)", bytes.TrimSpace(printed), err)
		}
		for _, output := range outputs {
			if _, err := os.Stat(output.String()); err != nil {
				return fmt.Errorf("an output was not created: %w", err)
			}
		}
		return nil
	})}
	for _, output := range outputs {
		output.(*file).producer = producer
	}
	return starlark.None, nil
}

// args is the result of ctx.actions.args().
type args struct {
	opaque
	values []string
}

func (a *args) Attr(name string) (starlark.Value, error) {
	ignore := function(func(call) (starlark.Value, error) { return a, nil })
	return starlark.StringDict{
		"add": function(a.add), "add_all": function(a.addAll),
		"set_param_file_format": ignore, "use_param_file": ignore,
	}[name], nil
}

func (a *args) add(c call) (starlark.Value, error) {
	if len(c.args) == 2 {
		a.values = append(a.values, spell(c.args[0]))
	}
	a.values = append(a.values, format(c.text(-1, "format"), c.args[len(c.args)-1]))
	return a, nil
}

func (a *args) addAll(c call) (starlark.Value, error) {
	items := itemsOf(c.args[len(c.args)-1])
	if mapEach := c.get(-1, "map_each"); mapEach != starlark.None {
		var mapped []starlark.Value
		for _, item := range items {
			result, err := starlark.Call(c.thread, mapEach, starlark.Tuple{item}, nil)
			if err != nil {
				return nil, err
			}
			mapped = slices.Concat(mapped, itemsOf(result))
		}
		items = mapped
	}
	if len(c.args) == 2 && len(items) > 0 {
		a.values = append(a.values, spell(c.args[0]))
	}
	for _, item := range items {
		if before := c.text(-1, "before_each"); before != "" {
			a.values = append(a.values, before)
		}
		a.values = append(a.values, format(c.text(-1, "format_each"), item))
	}
	return a, nil
}

func format(template string, value starlark.Value) string {
	return strings.Replace(cmp.Or(template, "%s"), "%s", spell(value), 1)
}

// spell returns a value as a command line has it.
func spell(value starlark.Value) string {
	if text, isText := starlark.AsString(value); isText {
		return text
	}
	return value.String()
}
