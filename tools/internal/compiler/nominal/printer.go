// Package nominal has what the printers for Java and C# share. Both languages have classes, lambdas and C's operators,
// and their SDKs have one class for an object as an input and another for it as an output.
//
// Each piece of code knows its type in the target language. An expression is printed for the type that its place wants,
// and is converted only if its own differs. Loops are statements, which go before the one that needs their value.
package nominal

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// SDKs says what Pulumi's generator calls the parts of each package.
type SDKs interface {
	// Object also returns the shape of the object that the class is for.
	Object(*schema.ObjectType, Role) (source.Symbol, *schema.ObjectType)
	Enum(*schema.EnumType) source.Symbol
	EnumValue(*schema.EnumType, *schema.Enum) string
	Resource(*schema.Resource) source.Symbol
	// ResourceInputs takes AsInput or AsState.
	ResourceInputs(*schema.Resource, Role) source.Symbol
	// Result takes the resource too if the function is a method.
	Result(*schema.Function, *schema.Resource) source.Symbol
}

// Syntax has what differs between the languages only in spelling.
type Syntax struct {
	// Arrow is a lambda's, ForEach takes a variable and stands before a collection, and TupleItem a number from 1.
	Arrow, ForEach, TupleItem string
	// ApplyValue is the method for a callback that gives no output.
	ApplyValue string
	// AfterCast and BeforeBrace are the spaces there.
	AfterCast   string
	BeforeBrace source.Doc
	// BreaksAfterOperator says that an operator ends a line, and does not start the next.
	BreaksAfterOperator bool
	// Member spells the name of a method or a field, which is given in camel case.
	Member func(string) string
	// NoMembers are the names that no field can have.
	NoMembers []string
	// Math is the class that has max and min.
	Math source.Symbol
	// Primitives has the names of the types that are no classes.
	Primitives map[Form]string
	// SDKList and SDKMap are the forms that SDKs have.
	SDKList, SDKMap Form
	// Comments returns a user's.
	Comments func([]string) source.Doc
}

// Language prints what the languages do not share. Its functions take the block that the code is for.
type Language interface {
	Spell(*Type) string
	// Core returns a class of the core SDK.
	Core(name string) source.Symbol
	// IsValueType reports whether the type that also holds null is another one.
	IsValueType(*Type) bool

	Quote(text string) Code
	Null(*Type) Code
	Template(b *Block, parts []ir.Expr) Code
	// Format is Template for parts of which some are outputs.
	Format(b *Block, parts []ir.Expr) Code
	// Equal compares two primitives of one type.
	Equal(b *Block, x, y Code, operator string) Code

	// Collection writes a list or a map, and Empty declares a variable with one that is to be filled.
	Collection(b *Block, t *Type, entries []Entry) Code
	Empty(name string, t *Type) source.Doc
	// Put adds to a map, and fails on a second entry for a key that may be repeated.
	Put(b *Block, entries, key, value Code, mayRepeat bool) Code
	Size(Code) Code
	Index(b *Block, of, key Code) Code
	// Fields writes an instance of a record's class, of a class of inputs, or of an option's.
	Fields(b *Block, items []ir.Item, t *Type) Code
	// Member reads one of an SDK's object or resource. isRequired says that null would be a failure.
	Member(b *Block, of Code, e *ir.Member, isRequired bool) Code

	// Required takes null out of a value's type, and fails on it unless a test has ruled it out.
	Required(b *Block, value Code, isTested bool) Code
	// Convert is the last resort of Coerce.
	Convert(b *Block, value Code, to *Type) Code
	// Gathering returns the type in which to build a list or a map that has outputs among its elements.
	Gathering(*Type) *Type
	// Gathered takes such a collection, or a Dynamic one, for an input of a type. ToOutput takes any input.
	Gathered(b *Block, parts Code, of *Type) Code
	ToOutput(b *Block, input Code, of *Type) Code

	// ConfigOr reads a string of the configuration, or gives a literal if it is missing.
	ConfigOr(b *Block, key ir.Expr, fallback Code) Code
	// Builtin writes those that this package does not.
	Builtin(b *Block, e *ir.Call, want *Type) Code
	New(b *Block, e *ir.New) Code
	Invoke(b *Block, e *ir.Invoke) Code
	Hook(b *Block, e *ir.NewHook) Code
}

// Entry is an element of a list, or with Key an entry of a map.
type Entry struct {
	Key      *Code
	Value    Code
	Comments source.Doc
	// IsKeyLiteral says that no other entry with that mark has the key.
	IsKeyLiteral bool
}

// HelpersClass holds what PCL has and the language lacks.
const HelpersClass = "Pcl"

// Style is that of both languages.
var Style = source.Style{Width: 120, Indent: "    "}

// Printer holds what the files of a program share. Its names outlive a pass over the program, and a
// first pass finds the classes, so that no variable of the second hides one.
type Printer struct {
	Language
	Syntax  Syntax
	SDKs    SDKs
	Helpers *source.Helpers
	// Global has the words of the language, and every class and package that a file names.
	Global *source.Scope
	// Records are those that the program names, in the order of their first use.
	Records []*ir.Type

	// files has the program's own classes in lower case, since each names a file, and the names that they must leave to libraries.
	files      *source.Scope
	records    map[string]string
	components map[*ir.Component]string
}

var capitalized = regexp.MustCompile(`\b[A-Z]\w*`)

// NewPrinter takes the source of the class of helpers, and the names that nothing in a program may have.
func NewPrinter(language Language, syntax Syntax, sdks SDKs, helpers string, reserved []string) *Printer {
	p := &Printer{
		Language: language, Syntax: syntax, SDKs: sdks, Helpers: source.NewHelpers(helpers, "\n\n"), Global: source.NewScope(reserved...),
		files: source.NewScope(), records: map[string]string{}, components: map[*ir.Component]string{},
	}
	p.Global.Take(HelpersClass)
	// A class of the program's own would hide one that the helpers name.
	for line := range strings.Lines(helpers) {
		if !strings.HasPrefix(strings.TrimSpace(line), "/") {
			p.files.Take(capitalized.FindAllString(line, -1)...)
		}
	}
	p.files.Take(strings.ToLower(HelpersClass))
	return p
}

// NameClasses takes that of the program itself, and names those of the components.
func (p *Printer) NameClasses(program *ir.Program, main string) {
	p.declareClass(main, "")
	for _, component := range program.Components {
		name := p.declareClass(source.Pascal(component.Name), "Component")
		p.components[component] = name
		p.records[argsKey+name] = p.declareClass(name+"Args", "")
	}
}

// PartClass returns the name of the class for a part of a large body.
func (p *Printer) PartClass(number int) string {
	wish := fmt.Sprint("Part", number)
	if p.records[wish] == "" {
		p.records[wish] = p.declareClass(wish, "Code")
	}
	return p.records[wish]
}

const argsKey = "the arguments of "

func (p *Printer) declareClass(wish, suffix string) string {
	name := p.Global.Declare(wish, suffix)
	for p.files.Has(name) || p.files.Has(strings.ToLower(name)) {
		name = p.Global.Declare(wish, suffix)
	}
	p.files.Take(strings.ToLower(name))
	return name
}

// OwnClass returns the name of a component's class or a record's.
func (p *Printer) OwnClass(t *ir.Type) string {
	if t.Component != nil {
		return p.components[t.Component]
	}
	key := t.String()
	if p.records[key] == "" {
		p.records[key], p.Records = p.declareClass(source.Pascal(cmp.Or(t.Name, "object")), "Fields"), append(p.Records, t)
	}
	return p.records[key]
}

// ComponentClass returns the name of a component's class, and the type of its arguments.
func (p *Printer) ComponentClass(c *ir.Component) (string, *Type) {
	args := &ir.Type{Kind: ir.KindRecord}
	for _, input := range c.Inputs {
		args.Fields = append(args.Fields, ir.Field{Name: input.Name, Type: input.Value.Type()})
	}
	name := p.components[c]
	return name, &Type{Form: Class, Symbol: source.Symbol{Name: p.records[argsKey+name]}, Of: args}
}

// FieldNames returns those of a record's class, by their names in PCL.
func (p *Printer) FieldNames(record *Type) map[string]string {
	var texts []string
	for _, field := range record.Of.Fields {
		texts = append(texts, field.Name)
	}
	slices.Sort(texts) // Equal records may have their fields in another order.
	return p.memberNames(texts, p.Spell(record.OrNull(false)))
}

// OutputNames returns those of the fields of a component's class, which hide nothing that its code names.
func (p *Printer) OutputNames(c *ir.Component) map[string]string {
	var texts []string
	for _, output := range c.Outputs {
		texts = append(texts, output.Name)
	}
	names, taken := p.memberNames(texts, p.Syntax.Member("urn"), p.Syntax.Member("registerOutputs")), p.Global.Inner()
	for _, text := range texts {
		names[text] = taken.Declare(names[text], "Output")
	}
	return names
}

func (p *Printer) memberNames(texts []string, taken ...string) map[string]string {
	declared, names := source.NewScope(append(taken, p.Syntax.NoMembers...)...), map[string]string{}
	for _, text := range texts {
		names[text] = declared.Declare(p.Syntax.Member(source.Camel(text)), "Value")
	}
	return names
}
