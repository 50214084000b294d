// Package typescript prints the typed tree as a TypeScript program.
//
// A value that may be null is undefined where its type is known, since SDKs have it so, and null where it is not.
package typescript

import (
	_ "embed"
	"fmt"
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
	Enum(*schema.EnumType) source.Symbol
	EnumValue(*schema.EnumType, *schema.Enum) string
	Method(*schema.Method) string
}

//go:embed runtime.ts
var runtimeSource string

const helpersFile = "pcl-helpers"

var style = source.Style{Width: 100, Indent: "  "}

var reserved = strings.Fields(`Array Buffer Error JSON Math Object Promise Record String __dirname __filename __proto__ arguments await break case
	catch class config const continue debugger default delete do else enum eval export exports extends false finally for fs function if implements
	import in instanceof interface let module new null package private process protected public pulumi require return static super switch this throw
	true try typeof undefined var void while with yield`)

// printer holds what the files of a program share.
type printer struct {
	sdks SDKs
	// global has every name that any file imports. It outlives a pass, and so do the names below.
	global  *source.Scope
	aliases map[string]string
	classes map[*ir.Component]class
	helpers *source.Helpers

	// imports are the current file's.
	imports source.Imports
}

// class is a component's.
type class struct{ name, file string }

// Print returns the files of a program.
func Print(program *ir.Program, sdks SDKs) map[string][]byte {
	p := &printer{
		sdks: sdks, global: source.NewScope(reserved...), helpers: source.NewHelpers(runtimeSource, "\n\n"),
		aliases: map[string]string{corePath: "pulumi", "node:fs": "fs"}, classes: map[*ir.Component]class{},
	}
	stems := source.NewScope("index", helpersFile)
	for _, component := range program.Components {
		name := p.global.Declare(source.Pascal(component.Name), "Component")
		p.global.Take(name + "Args")
		// With only lower case, the files differ on every file system.
		p.classes[component] = class{name, stems.Declare(strings.ReplaceAll(source.Snake(path.Base(component.Dir)), "_", "-"), "")}
	}
	files := map[string][]byte{}
	add := func(stem string, write func() string) {
		p.imports = source.Imports{}
		body := write()
		files[stem+".ts"] = []byte(p.importLines() + body)
	}
	// The first pass finds the imports, so that no variable of the second hides one.
	for range 2 {
		add("index", func() string { return p.main(program.Body) })
		for _, component := range program.Components {
			add(p.classes[component].file, func() string { return p.component(component) })
		}
	}
	if code := p.helpers.File(); code != "" {
		files[helpersFile+".ts"] = []byte("/// <reference lib=\"es2022\" />\n" + code) // A user's tsconfig.json may ask for less.
	}
	return files
}

func (p *printer) main(body []ir.Statement) string {
	f := p.newFunction(0)
	// Only an identifier can be exported by name, and a default export would stand for all the outputs.
	f.exportsAtEnd = slices.ContainsFunc(body, func(s ir.Statement) bool {
		return s.IsExport && (!isIdentifier(s.Export) || s.Export == "default" || strings.HasPrefix(s.Export, "__"))
	})
	f.statements(body)
	if f.exportsAtEnd {
		f.line(source.Cat("export = ", object(f.exports...), ";"))
	}
	return f.text()
}

const corePath = "@pulumi/pulumi"

// qualified imports a package, and returns a name in it.
func (p *printer) qualified(symbol source.Symbol) string {
	if p.aliases[symbol.Path] == "" {
		p.aliases[symbol.Path] = p.global.Declare(source.Camel(symbol.Package), "Sdk")
	}
	p.imports.Take(symbol.Path, source.Whole)
	return p.aliases[symbol.Path] + "." + symbol.Name
}

func (p *printer) pulumi(name string) string {
	return p.qualified(source.Symbol{Path: corePath, Name: name})
}

func (p *printer) helper(name string) string {
	p.helpers.Use(name)
	if p.aliases[name] == "" {
		p.aliases[name] = p.global.Declare(name, "Helper")
	}
	return p.imports.TakeAs("./"+helpersFile, name, p.aliases[name])
}

func (p *printer) class(c *ir.Component) string {
	return p.imports.Take("./"+p.classes[c].file, p.classes[c].name)
}

// importLines has the project's own files last.
func (p *printer) importLines() string {
	var packages, own string
	for _, from := range slices.Sorted(maps.Keys(p.imports)) {
		if p.imports[from][source.Whole] {
			packages += fmt.Sprintf("import * as %s from %s;\n", p.aliases[from], quote(from))
			continue
		}
		own += style.Render(source.Cat("import ", source.List("{", "}", source.Space, p.imports.Names(from)...), " from ", quote(from), ";\n"), 0)
	}
	if len(p.imports) == 0 {
		return ""
	}
	return packages + own + "\n"
}
