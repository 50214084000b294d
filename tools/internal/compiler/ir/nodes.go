package ir

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// Expr is an expression. Unless its comment says otherwise, a node's operands are no outputs.
type Expr interface {
	Type() *Type
	// operands returns the expressions directly below it. Some may be nil.
	operands() []Expr
}

// Typed gives a node its type.
type Typed struct{ T *Type }

// Type implements Expr.
func (t Typed) Type() *Type { return t.T }

// Var is a variable, and the expression that reads it. Its name is a wish, which need be neither unique nor valid.
type Var struct {
	Typed
	Name string
}

// Literal is null, a bool, a string, or a number as a *big.Float.
type Literal struct {
	Typed
	Value any
}

// Item is an element of a list, an entry of a map, or a field.
type Item struct {
	// Key is a map's, and Name is a field's.
	Key   Expr
	Name  string
	Value Expr
	// Property and Slot are set for a field of a schema.
	Property *schema.Property
	Slot     Slot
	Comments []string
}

// KeyText returns a field's name, or the key of a map if that is a literal.
func (i Item) KeyText() (string, bool) {
	if key, isLiteral := i.Key.(*Literal); isLiteral {
		return key.Value.(string), true
	}
	return i.Name, i.Name != ""
}

// Collection is a list, a map, a record or an object that is written out. Its values may be outputs.
type Collection struct {
	Typed
	Items []Item
	// IsFitted marks one that has the type of its Slot, and whose values each fit the slot below.
	IsFitted bool
}

// Template joins strings.
type Template struct {
	Typed
	Parts []Expr
}

// Operation is one of ! - + * / % < <= > >= == != && ||, with one operand or two.
// Those of == and != have one primitive type, or else the second is null.
type Operation struct {
	Typed
	Operator string
	Operands []Expr
}

// Conditional evaluates one of two expressions, which may be outputs.
type Conditional struct {
	Typed
	If, Then, Else Expr
	// IsFitted is as for a Collection.
	IsFitted bool
}

// Member reads a field of a record, an object or a component, or a resource's output.
type Member struct {
	Typed
	Of   Expr
	Name string
}

// Index reads a list or a map, and fails if the key is missing.
type Index struct {
	Typed
	Of, Key Expr
}

// For makes a list, or with NewKey a map, from a list or from a map in the order of its keys. Result may be an output.
// Without Groups, a repeated key fails.
type For struct {
	Typed
	Key, Value       *Var
	Over, If, NewKey Expr
	Result           Expr
	// IsFitted is as for a Collection.
	Groups, IsFitted bool
}

// Let names a value, which may be an output, for the length of Body.
type Let struct {
	Typed
	Var         *Var
	Value, Body Expr
}

// Convert changes a value's type as PCL does, and fails where PCL would. Neither type has outputs.
type Convert struct {
	Typed
	From Expr
}

// Try gives the first alternative that does not fail. They may be outputs, which it does not wait for.
type Try struct {
	Typed
	Alternatives []Expr
}

// Call is one of the functions in builtins.go.
type Call struct {
	Typed
	Function Builtin
	Args     []Expr
}

// Wait gives an output's value a name.
type Wait struct {
	Var    *Var
	Output Expr
}

// Apply is the output of Body, which may be an output itself, once some outputs are known.
type Apply struct {
	Typed
	Waits []Wait
	Body  Expr
}

// Recover is an output, or if that fails Fallback, which may read the Error's text and may be an output.
type Recover struct {
	Typed
	Output, Fallback Expr
	Error            *Var
}

// Known makes an output of a value that has none.
type Known struct {
	Typed
	Value Expr
}

// All makes one output of a list or a map of outputs.
type All struct {
	Typed
	Outputs Expr
}

// Invoke calls a package's function, or with Self a resource's method. The result is an output unless the SDK has no such form.
type Invoke struct {
	Typed
	Function *schema.Function
	Self     Expr
	// Method is that of Self.
	Method  *schema.Method
	Args    []Item
	Options []Item
	// IsByToken marks a call that goes straight to the core SDK, and gives the engine's answer as a map.
	IsByToken bool
}

// New registers a resource or a component, which its type tells, or with ID reads a resource.
// A component that has no program has a Token.
//
// Its options have PCL's names. One whose type is optional applies unless it is null.
type New struct {
	Typed
	Name, ID        Expr
	Token           string
	Inputs, Options []Item
}

// NewHook registers a hook that runs a command, which may read Args.
type NewHook struct {
	Typed
	Name                            Expr
	Args                            *Var
	Command, OnDryRun, IgnoreErrors Expr
	OnError                         bool
}

// Settings returns those that are given, as the fields of the hook's options.
func (e *NewHook) Settings() (settings []Item) {
	for _, setting := range []Item{{Name: "onDryRun", Value: e.OnDryRun}, {Name: "ignoreErrors", Value: e.IgnoreErrors}} {
		if setting.Value != nil {
			settings = append(settings, setting)
		}
	}
	return settings
}

// Argument is what a component was given for an input.
type Argument struct {
	Typed
	Name string
}

// Statement is one step of a program.
type Statement struct {
	// Var gets the value, if it is set.
	Var   *Var
	Value Expr
	// IsExport marks a stack's output, whose name is Export. Its value fits AnySlot.
	IsExport bool
	Export   string
	Comments []string
	Source   hcl.Range
}

// Component is a folder of PCL that component blocks name.
type Component struct {
	// Dir tells it from others. Name is a word for it, and Token is its resources' type.
	Dir, Name, Token string
	// Inputs hold an Argument each, and Outputs a path. Exports has the outputs again, as a map that fits AnySlot.
	Inputs, Outputs, Exports []Item
	// IsLeftOut marks the inputs that some caller does not pass.
	IsLeftOut map[string]bool
	// Deferred are the inputs that some caller knows only after the component's outputs. Its registration must not wait for them.
	Deferred []string
	Body     []Statement
}

// Program is a whole program, with its components in the order of their first use.
type Program struct {
	Body       []Statement
	Components []*Component
}
