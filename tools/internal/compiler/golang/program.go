// Package golang prints the typed tree as a Go program.
//
// Outputs have the types of the core SDK and of the generated ones, such as pulumi.StringOutput, and are combined with
// ApplyT and pulumi.All. One whose value has no such type is a pulumix.Output. The functions of pulumix that wait are not
// used, since they panic on a null and do not keep the program running.
package golang

import (
	"fmt"
	"go/format"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// printer holds what the files of a program share.
type printer struct {
	sdks SDKs
	// global has every name at the top of any file. It outlives a pass, and so do the names below.
	global     *source.Scope
	imports    map[string]string
	records    map[string]string
	components map[*ir.Component]string
	helpers    map[string]bool

	// declared has the records that this pass has written.
	declared map[string]bool
	file     *file
}

// file is the one that is being written.
type file struct {
	// imports has each package's own name, by its path.
	imports map[string]string
	types   []string
}

// Print returns the files of a program.
func Print(program *ir.Program, sdks SDKs) (map[string][]byte, error) {
	p := &printer{
		sdks: sdks, global: newGlobalScope(),
		imports: map[string]string{}, records: map[string]string{}, components: map[*ir.Component]string{}, helpers: map[string]bool{},
	}
	for _, component := range program.Components {
		p.components[component] = p.global.Declare(source.Pascal(component.Name), "Component")
		p.global.Take(p.components[component]+"Args", "New"+p.components[component])
	}
	// The first pass finds the imports, the types and the helpers, so that no variable of the second hides one.
	p.pass(program)
	files := map[string][]byte{}
	for name, text := range p.pass(program) {
		formatted, err := format.Source([]byte(text))
		if err != nil {
			return nil, fmt.Errorf("the compiler has a bug, and wrote %s wrongly: %w", name, err)
		}
		files[name] = formatted
	}
	return files, nil
}

func (p *printer) pass(program *ir.Program) map[string]string {
	p.declared = map[string]bool{}
	files := map[string]string{}
	add := func(stem string, write func() string) {
		p.file = &file{imports: map[string]string{}}
		body := write()
		// The go command reads a meaning into underscores and leading dots.
		stem = strings.Trim(strings.ReplaceAll(stem, "_", "-"), ".")
		for files[stem+".go"] != "" {
			stem += "-"
		}
		files[stem+".go"] = "package main\n\n" + p.importBlock() + strings.Join(p.file.types, "") + body
	}
	add("main", func() string { return p.main(program.Body) })
	for _, component := range program.Components {
		add(path.Base(component.Dir), func() string { return p.component(component) })
	}
	if len(p.helpers) > 0 {
		add("pcl-helpers", p.helperCode)
	}
	return files
}

func (p *printer) main(body []ir.Statement) string {
	f := p.newFunction("return err")
	f.statements(body)
	return fmt.Sprintf("func main() {\n%s(func(ctx *%s) error {\n%sreturn nil\n})\n}\n", p.pulumi("Run"), p.pulumi("Context"), f.text())
}

const (
	corePath    = "github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	genericPath = "github.com/pulumi/pulumi/sdk/v3/go/pulumix"
)

// qualified imports a package, and returns a name in it.
func (p *printer) qualified(symbol source.Symbol) string {
	name := p.imports[symbol.Path]
	if name == "" {
		name = source.Camel(symbol.Package)
		if p.global.Has(name) || helperFile().reserves(name, symbol.Path) || slices.Contains(constructorNames, name) {
			name = longerName(symbol.Path, name)
		}
		name = p.global.Declare(name, "")
		p.imports[symbol.Path] = name
	}
	p.file.imports[symbol.Path] = path.Base(symbol.Path)
	return name + "." + symbol.Name
}

var meaninglessFolder = regexp.MustCompile(`^(go|v\d+)$`)

// longerName is for a package whose own name is taken.
func longerName(importPath, name string) string {
	if parent := path.Base(path.Dir(importPath)); !meaninglessFolder.MatchString(parent) {
		return source.Camel(parent) + name
	}
	return name + "sdk"
}

// library returns a name in the standard library or in the core SDK.
func (p *printer) library(importPath, name string) string {
	return p.qualified(source.Symbol{Path: importPath, Package: path.Base(importPath), Name: name})
}

func (p *printer) pulumi(name string) string { return p.library(corePath, name) }

// importBlock has the standard library's packages first.
func (p *printer) importBlock() string {
	var groups [2]string
	for _, importPath := range slices.Sorted(maps.Keys(p.file.imports)) {
		line := fmt.Sprintf("%q\n", importPath)
		if name := p.imports[importPath]; name != p.file.imports[importPath] {
			line = name + " " + line
		}
		if first, _, _ := strings.Cut(importPath, "/"); strings.Contains(first, ".") {
			groups[1] += line
		} else {
			groups[0] += line
		}
	}
	if len(p.file.imports) == 0 {
		return ""
	}
	return "import (\n" + groups[0] + "\n" + groups[1] + ")\n\n"
}

// commentLines keeps a user's text from ending a comment, and from being a directive.
func commentLines(lines []string) string {
	var text strings.Builder
	for _, line := range lines {
		line = strings.NewReplacer("\x00", "", "\ufeff", "", "\r", "", "\n", " ").Replace(line)
		if strings.HasPrefix(strings.TrimSpace(line), "+build") {
			line = "`" + line + "`"
		}
		text.WriteString(strings.TrimRight("// "+line, " ") + "\n")
	}
	return text.String()
}
