package restate

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
)

// codePrefix starts the name of a call that our patch prints: the rest is a format for its arguments.
const codePrefix = "__code:"

// state says whether code gives a value at once.
type state int

const (
	plain state = iota
	// output is an output with no other inside it.
	output
	// mixed may be an output, or hold some, or neither.
	mixed
)

// value is a piece of code.
type value struct {
	// format has a verb for each of the leaves, which the generator writes.
	format string
	leaves []model.Expression
	// loops are the variables of loops that it uses.
	loops []*value
	// compound code needs brackets to be an operand.
	compound bool
	// loose code has no type that a compiler could object to.
	loose bool

	state state
	// native says that its objects are as an SDK returned them.
	native bool
	// shape is the one to show the generator.
	shape Shape
}

func verbatim(text string) value { return value{format: strings.ReplaceAll(text, "%", "%%")} }

func leaf(x model.Expression) value { return value{format: "%v", leaves: []model.Expression{x}} }

// quoted returns a string in JSON's syntax, which both languages take.
func quoted(text string) value {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // A string always encodes.
	return verbatim(strings.TrimSpace(buffer.String()))
}

var hole = regexp.MustCompile(`[$#][1-9]`)

// fill completes one of a dialect's forms. The result holds outputs if an argument has any.
func fill(form string, args ...value) (result value) {
	form, result.compound = strings.CutPrefix(form, "~")
	result.format = hole.ReplaceAllStringFunc(verbatim(form).format, func(match string) string {
		arg := args[match[1]-'1']
		result.absorb(arg)
		if match[0] == '#' && arg.compound {
			return "(" + arg.format + ")"
		}
		return arg.format
	})
	return result
}

func (v *value) absorb(part value) {
	v.leaves = append(v.leaves, part.leaves...)
	for _, loop := range part.loops {
		if !slices.Contains(v.loops, loop) {
			v.loops = append(v.loops, loop)
		}
	}
	if part.state != plain {
		v.state = mixed
	}
}

// joined lists values.
func joined(separator string, parts []value) (result value) {
	var formats []string
	for _, part := range parts {
		result.absorb(part)
		formats = append(formats, part.format)
	}
	result.format = strings.Join(formats, separator)
	return result
}

func tuple(elements ...value) value { return fill("[$1]", joined(", ", elements)) }

func (v value) as(s state) value {
	v.state = s
	return v
}

func (v value) loosely() value {
	v.loose = true
	return v
}

// expression returns the code as the generator takes it.
func (v value) expression() model.Expression {
	t := v.shape.standIn()
	if v.state == output && v.shape != Unknown {
		t = model.NewOutputType(t)
	}
	call := &model.FunctionCallExpression{Name: codePrefix + fill("#1", v).format, Signature: model.StaticFunctionSignature{ReturnType: t}}
	_ = call.Typecheck(false) // It sets the type, which arguments would change.
	call.Args = slices.Clone(v.leaves)
	return call
}
