// Package java prints the typed tree as a program in Java 11.
//
// Whole numbers are longs, but for those of an SDK and for indexes. A value that may be null is no Optional, unless an SDK gave it so.
package java

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/nominal"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// SDKs says what Pulumi's generator calls the parts of each package. A symbol's path is its Java package.
type SDKs interface {
	nominal.SDKs
	// Function returns the class that has one, and the name of its method.
	Function(*schema.Function) (class source.Symbol, method string)
	FunctionInputs(*schema.Function) source.Symbol
	// Utilities returns the class that knows the version of a function's package, and whether that has a parameter.
	Utilities(*schema.Function) (class source.Symbol, isParameterized bool)
	// Accessor is the name of a property's getter and its setter.
	Accessor(property *schema.Property, isOfResource bool) string
}

// Package is that of a program's classes.
const Package = "generated_program"

// Printed is a program.
type Printed struct {
	Files map[string][]byte
	// NeedsNewCore says that it calls what the core SDK 1.0.0 lacks.
	NeedsNewCore, NeedsGson bool
}

//go:embed Pcl.java
var runtimeSource string

type printer struct {
	*nominal.Printer
	sdks SDKs
	// simpleNames has the classes that files import. Any other is written with its package.
	simpleNames map[source.Symbol]bool
	// isLarge marks the bodies that the first pass found too long for one method. That of the program has no component.
	isLarge      map[*ir.Component]bool
	needsNewCore bool

	// imports are the current file's.
	imports map[string]bool
}

// Print returns the classes of a program, each in a file of its name.
func Print(program *ir.Program, sdks SDKs) Printed {
	p := &printer{sdks: sdks, simpleNames: map[source.Symbol]bool{}, isLarge: map[*ir.Component]bool{}, imports: map[string]bool{}}
	p.Printer = nominal.NewPrinter(p, syntax, sdks, runtimeSource, slices.Concat(keywords, builtInClasses, []string{"com", "java"}))
	for _, usual := range []source.Symbol{utility("List"), utility("Map"), p.Core("Output")} {
		p.class(usual)
	}
	p.NameClasses(program, "App")

	files := map[string][]byte{}
	add := func(name string, write func() string) {
		p.imports = map[string]bool{}
		class := write()
		files[name+".java"] = file(p.importLines(), class)
	}
	for range 2 {
		add("App", func() string { return p.main(program.Body) })
		for _, component := range program.Components {
			name, args := p.ComponentClass(component)
			add(name, func() string { return p.component(component) })
			add(args.Symbol.Name, func() string { return p.record(args, component.Inputs) })
		}
		for i := 0; i < len(p.Records); i++ { // One may name others.
			add(p.OwnClass(p.Records[i]), func() string { return p.record(p.TypeOf(p.Records[i]), nil) })
		}
	}
	imports, helpers := p.Helpers.Picked()
	if helpers != "" {
		class := "/** What PCL has and Java lacks. */\nfinal class Pcl {\n\n    private Pcl() {}\n\n" + helpers + "\n}\n"
		files[nominal.HelpersClass+".java"] = file(imports, class)
	}
	return Printed{files, p.needsNewCore, strings.Contains(imports, "com.google.gson") || p.simpleNames[jsonElement]}
}

func file(imports, class string) []byte {
	parts := slices.DeleteFunc([]string{"package " + Package + ";", imports, class}, func(part string) bool { return part == "" })
	return []byte(strings.Join(parts, "\n\n"))
}

func (p *printer) importLines() string {
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(p.imports)) {
		lines = append(lines, "import "+name+";")
	}
	return strings.Join(lines, "\n")
}

// class imports one unless its name is taken, and returns what to call it.
func (p *printer) class(symbol source.Symbol) string {
	if symbol.Path == "" {
		return symbol.Name
	}
	if !p.Global.Has(symbol.Name) {
		p.Global.Take(symbol.Name)
		p.simpleNames[symbol] = true
	}
	qualified := symbol.Path + "." + symbol.Name
	if p.simpleNames[symbol] {
		p.imports[qualified] = true
		return symbol.Name
	}
	root, _, _ := strings.Cut(symbol.Path, ".")
	p.Global.Take(root) // A variable would hide the package.
	return qualified
}

func (p *printer) main(statements []ir.Statement) string {
	b := p.NewBlock(nil, statements, "config", "ctx")
	code := p.body(b, statements, frame{modifier: "static ", parameters: p.class(p.Core("Context")) + " ctx", arguments: "ctx"})
	return fmt.Sprintf(`public class App {

%s    public static void main(String[] args) {
        %s.run(App::stack);
    }

    public static void stack(%s ctx) {
%s    }
%s}
`, code.fields, p.class(p.Core("Pulumi")), p.class(p.Core("Context")), code.statements, code.parts)
}
