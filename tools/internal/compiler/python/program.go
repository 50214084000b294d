// Package python prints the typed tree as a Python program.
//
// An object that the program writes is a dict, and one that an SDK gives is an instance of the SDK's class.
package python

import (
	_ "embed"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// SDKs says what Pulumi's generator calls the parts of each package. A symbol's name starts with its modules.
type SDKs interface {
	Resource(*schema.Resource) source.Symbol
	Function(*schema.Function) source.Symbol
	EnumValue(*schema.EnumType, *schema.Enum) source.Symbol
	// InputClass returns that of an object, if its package asks programs for classes instead of dicts.
	InputClass(*schema.ObjectType) (source.Symbol, bool)
	// Name is that of a method, or of a member that no schema has.
	Name(string) string
	// Property is a property's name, and Parameter the one that it has in a resource's constructor.
	Property(*schema.Property) string
	Parameter(*schema.Property) string
}

//go:embed runtime.py
var runtimeSource string

const helpersModule = "pcl_helpers"

var style = source.Style{Width: 88, Indent: "    "}

var keywords = strings.Fields(`False None True and as assert async await break class continue def del elif else except finally for from global if
	import in is lambda nonlocal not or pass raise return try while with yield`)

// used are the names that the code may need for something else than a variable.
var used = strings.Fields("Any Optional TypedDict bool config dict enumerate float int len list max min pulumi range self sorted str super")

// printer holds what the files of a program share.
type printer struct {
	sdks SDKs
	// global has every name that any file imports. It outlives a pass, and so do the names below.
	global  *source.Scope
	aliases map[string]string
	classes map[*ir.Component]class
	records map[string]string
	helpers *source.Helpers

	// These are the current file's. types has the lines that declare its records.
	imports  source.Imports
	declared map[string]bool
	types    []string
}

// class is a component's.
type class struct{ name, module string }

// Print returns the files of a program.
func Print(program *ir.Program, sdks SDKs) map[string][]byte {
	p := &printer{
		sdks: sdks, global: source.NewScope(slices.Concat(keywords, used)...), helpers: source.NewHelpers(runtimeSource, "\n\n\n"),
		aliases: map[string]string{"pulumi": "pulumi"}, classes: map[*ir.Component]class{}, records: map[string]string{},
	}
	modules := source.NewScope()
	for _, component := range program.Components {
		name := p.global.Declare(source.Pascal(component.Name), "Component")
		p.global.Take(name + "Args")
		// Without a suffix, a folder such as random would hide a module of Python's own.
		p.classes[component] = class{name, modules.Declare(strings.TrimSuffix(source.Snake(path.Base(component.Dir)), "_component")+"_component", "")}
	}
	files := map[string][]byte{}
	add := func(module string, write func() string) {
		p.imports = source.Imports{}
		body := write()
		files[module+".py"] = []byte(strings.TrimLeft(p.importLines()+body, "\n"))
	}
	// The first pass finds the imports, so that no variable of the second hides one.
	for range 2 {
		add("__main__", func() string {
			f := p.newFunction(0)
			f.statements(program.Body)
			return f.text()
		})
		for _, component := range program.Components {
			add(p.classes[component].module, func() string { return p.component(component) })
		}
	}
	if code := p.helpers.File(); code != "" {
		files[helpersModule+".py"] = []byte(code)
	}
	return files
}

// qualified imports a module, and returns a name in it.
func (p *printer) qualified(symbol source.Symbol) string {
	if p.aliases[symbol.Path] == "" {
		p.aliases[symbol.Path] = p.global.Declare(source.Snake(symbol.Package), "_module")
	}
	p.imports.Take(symbol.Path, source.Whole)
	return p.aliases[symbol.Path] + "." + symbol.Name
}

func (p *printer) library(module, name string) string {
	return p.qualified(source.Symbol{Path: module, Package: module, Name: name})
}

func (p *printer) pulumi(name string) string { return p.library("pulumi", name) }

func (p *printer) helper(name string) string {
	p.helpers.Use(name)
	key := helpersModule + "." + name
	if p.aliases[key] == "" {
		p.aliases[key] = p.global.Declare(name, "_helper")
	}
	return p.imports.TakeAs(helpersModule, name, p.aliases[key])
}

// importLines has the standard library first, and the project's own files last.
func (p *printer) importLines() string {
	var groups [3]string
	for _, from := range slices.Sorted(maps.Keys(p.imports)) {
		line, group := source.Cat("import ", from), 1
		if !p.imports[from][source.Whole] {
			line, group = source.Cat("from ", from, " import ", bracketed(source.Join(p.imports.Names(from), ",", source.Space), source.IfBroken(","))), 2
		} else if p.aliases[from] != from {
			line = source.Cat(line, " as ", p.aliases[from])
		}
		if slices.Contains([]string{"json", "math", "os", "typing"}, from) {
			group = 0
		}
		groups[group] += style.Render(line, 0) + "\n"
	}
	return strings.Join(slices.DeleteFunc(groups[:], func(lines string) bool { return lines == "" }), "\n") + "\n"
}
