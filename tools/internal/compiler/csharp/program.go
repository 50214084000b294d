// Package csharp prints the typed tree as a program in C# 10.
//
// The program's own collections are a List and a Dictionary, and those of SDKs are immutable.
// Whole numbers are longs, but for those of an SDK and for indexes.
package csharp

import (
	_ "embed"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/nominal"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// SDKs says what Pulumi's generator calls the parts of each package. A symbol's path is the package's namespace,
// and its name starts with the namespaces below that.
type SDKs interface {
	nominal.SDKs
	Function(*schema.Function) source.Symbol
	// FunctionInputs takes the resource too if the function is a method.
	FunctionInputs(*schema.Function, *schema.Resource) source.Symbol
	Method(*schema.Method) string
	// Property takes the class that has it.
	Property(*schema.Property, source.Symbol) string
	// HasOptionalOutputs is false for a package whose SDK gives every output the type of a required one.
	HasOptionalOutputs(schema.PackageReference) bool
}

//go:embed Pcl.cs
var runtimeSource string

type printer struct {
	*nominal.Printer
	sdks SDKs
	// aliases has the name of each SDK's namespace, and simpleNames the other classes that are written without theirs.
	aliases     map[string]string
	simpleNames map[source.Symbol]bool

	// usings are the current file's, by their namespaces.
	usings map[string]string
}

// Print returns the files of a program.
func Print(program *ir.Program, sdks SDKs) map[string][]byte {
	p := &printer{sdks: sdks, aliases: map[string]string{}, simpleNames: map[source.Symbol]bool{}, usings: map[string]string{}}
	p.Printer = nominal.NewPrinter(p, syntax, sdks, runtimeSource, reserved)
	for _, usual := range []source.Symbol{generic("List"), generic("Dictionary"), p.Core("Output"), p.Core("Input"), p.Core("Config"), p.Core("Deployment")} {
		p.class(usual)
	}
	p.NameClasses(program, "Program")

	files := map[string][]byte{}
	add := func(name string, write func() string) {
		p.usings = map[string]string{}
		code := write()
		files[name+".cs"] = []byte(p.usingLines() + code)
	}
	for range 2 {
		add("Program", func() string { return p.main(program.Body) })
		for _, component := range program.Components {
			name, _ := p.ComponentClass(component)
			add(name, func() string { return p.component(component) })
		}
		for i := 0; i < len(p.Records); i++ { // One may name others.
			add(p.OwnClass(p.Records[i]), func() string { return p.record(p.TypeOf(p.Records[i]), nil) })
		}
	}
	if _, helpers := p.Helpers.Picked(); helpers != "" {
		files[nominal.HelpersClass+".cs"] = []byte(helperUsings(helpers) + "/// <summary>What PCL has and C# lacks.</summary>\nstatic class Pcl\n{\n" + helpers + "\n}\n")
	}
	return files
}

// signsOfUse has what shows that helpers need each of their namespaces, in the order of the usings.
var signsOfUse = [][2]string{
	{"System", `Exception|Func<|Math\.|StringComparer|FormattableString|Type\b|TimeSpan`}, {"System.Collections", `\bIList\b|\bIDictionary\b`},
	{"System.Collections.Generic", `List<|Dictionary<|IEnumerable<`}, {"System.Collections.Immutable", `Immutable`},
	{"System.Linq", `\.(To(List|Dictionary)|SingleOrDefault|Sum|All)\(|\.ToImmutable`}, {"System.Reflection", `BindingFlags`},
	{"System.Text", `Encoding\.`}, {"System.Text.Json", `JsonElement|JsonSerializer`}, {"System.Threading.Tasks", `\bTask\b`},
	{"Pulumi", `\bOutput[.<T]|\bResource\b|InputList<`},
}

func helperUsings(code string) string {
	var lines string
	for _, row := range signsOfUse {
		if regexp.MustCompile(row[1]).MatchString(code) {
			lines += "using " + row[0] + ";\n"
		}
	}
	return strings.TrimPrefix(lines+"\n", "\n")
}

// usingLines has those of .NET first, and the aliases last.
func (p *printer) usingLines() string {
	var groups [3]string
	for _, namespace := range slices.Sorted(maps.Keys(p.usings)) {
		switch alias := p.usings[namespace]; {
		case alias != "":
			groups[2] += fmt.Sprintf("using %s = %s;\n", alias, namespace)
		case strings.HasPrefix(namespace, "System"):
			groups[0] += "using " + namespace + ";\n"
		default:
			groups[1] += "using " + namespace + ";\n"
		}
	}
	return strings.TrimPrefix(strings.Join(groups[:], "")+"\n", "\n")
}

// class returns what to call one. An SDK's has a Package.
func (p *printer) class(symbol source.Symbol) string {
	switch {
	case symbol.Path == "":
		return symbol.Name
	case symbol.Package != "":
		if p.aliases[symbol.Path] == "" {
			root, _, _ := strings.Cut(symbol.Path, ".")
			p.Global.Take(root) // An alias may not have the name of a namespace.
			p.aliases[symbol.Path] = p.Global.Declare(source.Pascal(symbol.Package), "Sdk")
		}
		p.usings[symbol.Path] = p.aliases[symbol.Path]
		return p.aliases[symbol.Path] + "." + symbol.Name
	case !p.Global.Has(symbol.Name):
		p.Global.Take(symbol.Name)
		p.simpleNames[symbol] = true
	case !p.simpleNames[symbol]:
		return symbol.Path + "." + symbol.Name
	}
	p.usings[symbol.Path] = ""
	return symbol.Name
}

// statements returns the text of some. It gives each export to a function.
func (p *printer) statements(b *nominal.Block, all []ir.Statement, depth int, export func(ir.Statement)) (written []string) {
	for _, statement := range all {
		comments := statement.Comments
		if statement.IsExport {
			export(statement)
			comments = nil
		} else {
			b.Statement(statement)
		}
		if doc := b.Flush(comments); doc.Size() > 0 {
			written = append(written, nominal.Style.Render(doc, depth))
		}
	}
	return written
}

var anyMap = nominal.Of(nominal.Map, nominal.DynamicType)

func (p *printer) main(statements []ir.Statement) string {
	b := p.NewBlock(nil, statements, "config")
	var exports []nominal.Entry
	written := p.statements(b, statements, 1, func(s ir.Statement) {
		defer b.About(s.Export)()
		exports = append(exports, nominal.Entry{Key: new(p.Quote(s.Export)), Value: b.As(s.Value, nominal.DynamicType), Comments: comments(s.Comments)})
	})
	if b.UsesConfig {
		written = slices.Insert(written, 0, "    var config = new "+p.class(p.Core("Config"))+"();")
	}
	if exports != nil {
		written = append(written, nominal.Style.Render(source.Cat("return ", p.Collection(b, anyMap, exports).Doc, ";"), 1))
	}
	return fmt.Sprintf("return await %s.RunAsync(() =>\n{\n%s});\n", p.class(p.Core("Deployment")), source.Paragraphs(written))
}
