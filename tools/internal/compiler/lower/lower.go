// Package lower turns a bound PCL program into the typed tree. All of PCL's meaning is decided here, as
// Pulumi's interpreter has it. The binder says what each name refers to, and the types are worked out anew,
// since the binder's do not tell reliably which values are outputs.
package lower

import (
	"fmt"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

// Target is what lowering must know of a language's SDKs.
type Target struct {
	// Name is the language's, for messages.
	Name string
	// HasOutputForm reports whether a function has a form that takes and gives outputs.
	HasOutputForm func(*schema.Function) bool
	// LiftsResult reports whether a method whose result has one property gives only that.
	LiftsResult func(*schema.Function) bool
	// IsStructural marks a language that has no types when it runs.
	IsStructural bool
	// HasPlainMethods marks one in which a method whose schema says plain gives no output.
	HasPlainMethods bool
	// CallsByToken marks one whose SDKs have no methods, and no result for a function that returns no object of its own.
	CallsByToken bool
	// LosesSecrets marks one whose functions give a plain result for a secret argument, unless the provider marks it.
	LosesSecrets bool
	// HasUnions marks one whose SDKs have a type for each member of a union.
	HasUnions bool
	// KeyOf, if set, is how a property may also be spelt in a map that stands for an object.
	KeyOf func(*schema.Property) string
	// Lacks has what a program cannot do there.
	Lacks []Feature
}

// Feature is something that not all SDKs have, in the words of a refusal.
type Feature string

// These, and every option, may be lacking. So may ImportsOutputs, and then the program waits for the ID.
const (
	Recovery           Feature = "way to recover from a failed output"
	Hooks              Feature = "hooks"
	ResourceExists     Feature = "way to ask whether a resource exists"
	OtherMethodResults Feature = "result for a method that returns no object"
	CustomProviders    Feature = "option providers for a resource that is no component"
	ReadTimeout        Feature = "timeout for reading"
	WideIntegers       Feature = "integer input of more than 32 bits"
	ImportsOutputs     Feature = "way to import by an output"
)

// Option returns the feature that a resource's option is.
func Option(name string) Feature { return Feature("option " + name) }

func (l *lowerer) require(feature Feature) {
	if slices.Contains(l.target.Lacks, feature) {
		l.refuse("Remove it, or generate the program in another language.", "the SDK for %s has no %s", l.target.Name, feature)
	}
}

// compiler is what the folders of one program share.
type compiler struct {
	target Target
	// facts are learnt from a later part of the program. Each new one starts the lowering again.
	facts      map[fact]bool
	learnt     bool
	components map[string]*component
	program    *ir.Program
	warnings   hcl.Diagnostics
}

// fact is something about a declaration that only its uses show.
type fact struct {
	dir, name string
	is        string
}

const (
	givenAnOutput = "given an output"
	givenNull     = "given null"
	leftOut       = "left out"
	readByKey     = "read by key"
)

func (c *compiler) learn(f fact) {
	c.learnt = c.learnt || !c.facts[f]
	c.facts[f] = true
}

// lowerer lowers one folder.
type lowerer struct {
	*compiler
	source *pcl.Program
	// self is nil outside a component.
	self     *component
	comments comments
	body     []ir.Statement

	started map[pcl.Node]bool
	values  map[pcl.Node]ir.Expr
	// isDeferred marks the inputs of components that depend on each other, and deferred has those that still lack a value.
	isDeferred map[*model.Attribute]bool
	deferred   []deferred
	// narrow has each value of a collection as it was before it got the type of the others, and places has where inputs stand.
	narrow map[ir.Expr]ir.Expr
	places map[ir.Expr]hcl.Range
	// bound holds the loops' variables by name, and the items of splats by their binder's variables.
	bound map[any]ir.Expr
	// waited has one variable for each output that is read by a path, so that it is waited for once.
	waited map[string]*ir.Var
	// dynamicRanges are the declarations whose range may be a list or a map, by their variables.
	dynamicRanges  map[*ir.Var]string
	isDynamicRange bool
	// at is the place that is being lowered, and hint is a word for it.
	at   hcl.Range
	hint string
	// tolerant is set inside try and can, where a mistake is a value that fails.
	tolerant bool
	// depth counts the slots that are being fitted.
	depth int
	// converting has the objects that a dynamic value is being converted to.
	converting map[*schema.ObjectType]bool
}

// refusal ends the lowering, as a panic.
type refusal struct{ *hcl.Diagnostic }

func (l *lowerer) refuse(advice, format string, args ...any) ir.Expr {
	at := l.at
	panic(refusal{&hcl.Diagnostic{Severity: hcl.DiagError, Summary: fmt.Sprintf(format, args...), Detail: advice, Subject: &at}})
}

// mistake is for an expression that would fail whenever it ran.
func (l *lowerer) mistake(advice, format string, args ...any) ir.Expr {
	if l.tolerant {
		return call(ir.Fail, ir.Never, text(fmt.Sprintf(format, args...)))
	}
	return l.refuse(advice, format, args...)
}

// warn is for a value that fails if it is ever computed. Converted programs have such values in branches that never run.
func (l *lowerer) warn(format string, args ...any) {
	at := l.at
	if !l.tolerant && !slices.ContainsFunc(l.warnings, func(other *hcl.Diagnostic) bool { return *other.Subject == at }) {
		l.warnings = l.warnings.Append(&hcl.Diagnostic{Severity: hcl.DiagWarning, Summary: fmt.Sprintf(format, args...), Subject: &at})
	}
}

// Program lowers a program that was bound strictly.
func Program(source *pcl.Program, target Target) (program *ir.Program, diags hcl.Diagnostics) {
	c := &compiler{target: target, facts: map[fact]bool{}, learnt: true}
	for c.learnt {
		c.learnt, c.components, c.program, c.warnings = false, map[string]*component{}, &ir.Program{}, nil
		diags = c.attempt(source)
	}
	if diags.HasErrors() {
		return nil, diags
	}
	return c.program, c.warnings.Extend(ir.Verify(c.program))
}

func (c *compiler) attempt(source *pcl.Program) (diags hcl.Diagnostics) {
	defer func() {
		if cause := recover(); cause != nil {
			refused, isRefusal := cause.(refusal)
			if !isRefusal {
				panic(cause)
			}
			diags = hcl.Diagnostics{refused.Diagnostic}
		}
	}()
	c.program.Body = c.newLowerer(source, nil).declarations()
	return nil
}

func (c *compiler) newLowerer(source *pcl.Program, self *component) *lowerer {
	return &lowerer{
		compiler: c, source: source, self: self, comments: readComments(source.Source()),
		started: map[pcl.Node]bool{}, isDeferred: map[*model.Attribute]bool{}, narrow: map[ir.Expr]ir.Expr{}, places: map[ir.Expr]hcl.Range{},
		values: map[pcl.Node]ir.Expr{}, bound: map[any]ir.Expr{}, waited: map[string]*ir.Var{}, dynamicRanges: map[*ir.Var]string{},
		converting: map[*schema.ObjectType]bool{},
	}
}

func (l *lowerer) fact(name, is string) fact {
	if l.self == nil {
		return fact{name: name, is: is}
	}
	return fact{l.self.Dir, name, is}
}

// binding lowers something while a name or a splat's item stands for an expression.
func (l *lowerer) binding(names map[any]ir.Expr, lower func()) {
	hidden := map[any]ir.Expr{}
	for name, value := range names {
		hidden[name], l.bound[name] = l.bound[name], value
	}
	defer func() {
		for name, value := range hidden {
			l.bound[name] = value
		}
	}()
	lower()
}
