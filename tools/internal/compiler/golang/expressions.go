package golang

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

// expression returns code for a value. Where the Go type is an interface, the code's own type may be any that implements it.
func (f *function) expression(e ir.Expr) string {
	switch e := e.(type) {
	case *ir.Var:
		return f.names[e]
	case *ir.Literal:
		return f.literal(e)
	case *ir.Argument:
		return "args." + f.inputs[e.Name]
	case *ir.Collection:
		return f.collection(e, f.goType(e.T))
	case *ir.Template:
		parts := make([]string, len(e.Parts))
		for i, part := range e.Parts {
			parts[i] = f.operand(part, additive)
		}
		return strings.Join(parts, " + ")
	case *ir.Operation:
		return f.operation(e)
	case *ir.Member:
		return f.member(e)
	case *ir.Index:
		if e.Of.Type().Is(ir.KindMap) {
			return f.call(f.helper("at"), e.Of, e.Key)
		}
		return fmt.Sprintf("%s[%s]", f.operand(e.Of, primary), f.expression(e.Key))
	case *ir.Let:
		f.let(e)
		return f.expression(e.Body)
	case *ir.Convert:
		return f.convert(e)
	case *ir.Try:
		var alternatives []string
		for _, alternative := range e.Alternatives {
			alternatives = append(alternatives, f.thunk(alternative))
		}
		return f.helper("try") + "(\n" + strings.Join(alternatives, ",\n") + ",\n)"
	case *ir.Call:
		return f.builtin(e)
	case *ir.Apply:
		return f.apply(e)
	case *ir.Known:
		return f.known(e.Value)
	case *ir.All:
		return f.all(e)
	case *ir.Invoke:
		return f.invoke(e)
	case *ir.New, *ir.NewHook:
		return f.fallible(f.registration(e))
	}
	return f.spill(nil, e) // A conditional or a loop.
}

// exactly is expression for a place where Go infers a type from the code.
func (f *function) exactly(e ir.Expr) string {
	code := f.expression(e)
	if _, isVar := e.(*ir.Var); !isVar && (code == "nil" || needsDeclaredType(e.Type())) {
		return fmt.Sprintf("(%s)(%s)", f.goType(e.Type()), code)
	}
	return code
}

func (f *function) call(function string, args ...ir.Expr) string {
	codes := make([]string, len(args))
	for i, arg := range args {
		codes[i] = f.expression(arg)
	}
	return function + "(" + strings.Join(codes, ", ") + ")"
}

// thunk returns a function that computes a value.
func (f *function) thunk(e ir.Expr) string {
	return functionLiteral("() "+f.goType(e.Type()), f.closure(func(f *function) { f.store(destination{returns: true}, e) }))
}

// functionLiteral keeps a short body on the line of its signature.
func functionLiteral(signature, body string) string {
	if strings.Count(body, "\n") == 1 && len(signature)+len(body) < 70 {
		return fmt.Sprintf("func%s { %s }", signature, strings.TrimSpace(body))
	}
	return fmt.Sprintf("func%s {\n%s}", signature, body)
}

// quote writes text of several lines, and with raw any that it can, between backticks.
func quote(text string, raw bool) string {
	if (raw || strings.Count(text, "\n") > 1) && strconv.CanBackquote(strings.ReplaceAll(text, "\n", "")) {
		return "`" + text + "`"
	}
	return strconv.Quote(text)
}

func (f *function) literal(e *ir.Literal) (code string) {
	primitive := e.T
	if e.T.Is(ir.KindEnum) {
		primitive = e.T.Elem
	}
	switch value := e.Value.(type) {
	case nil:
		return "nil"
	case string:
		code = quote(value, false)
	case *big.Float:
		if number, _ := value.Float64(); primitive.Is(ir.KindInt) {
			code = value.Text('f', 0)
		} else if code = strconv.FormatFloat(number, 'f', -1, 64); !strings.Contains(code, ".") {
			code += ".0"
		}
	default:
		code = fmt.Sprint(value)
	}
	if !e.T.Is(ir.KindEnum) {
		return code
	}
	symbol := f.symbol(e.T)
	if member := e.EnumMember(); member != nil {
		symbol.Name = f.sdks.EnumValue(e.T.Enum, member)
		return f.qualified(symbol)
	}
	return fmt.Sprintf("%s(%s)", f.qualified(symbol), code)
}

// collection takes the type to write, which may be empty inside another.
func (f *function) collection(e *ir.Collection, goType string) string {
	return f.composite(goType, e.Items, func(item ir.Item) string {
		switch {
		case item.Property != nil:
			return f.sdks.Field(nil, item.Property)
		case e.T.Is(ir.KindRecord):
			return recordFields(e.T)[item.Name]
		}
		return ""
	}, func(item ir.Item) string {
		if inner, isWritten := item.Value.(*ir.Collection); isWritten && e.T.Is(ir.KindList, ir.KindMap) {
			return f.collection(inner, "")
		}
		return f.expression(item.Value)
	})
}

// composite writes a literal. field names an item that has no key, or returns "" for an element of a list.
func (f *function) composite(goType string, items []ir.Item, field, value func(ir.Item) string) string {
	var entries []string
	isShort := true
	for _, item := range items {
		key, restore := "", func() {}
		if item.Key != nil {
			key = f.expression(item.Key)
		} else {
			key = field(item)
		}
		if name, isText := item.KeyText(); isText {
			restore = f.about(name)
		}
		entry := value(item)
		if restore(); key != "" {
			entry = key + ": " + entry
		}
		entries = append(entries, commentLines(item.Comments)+entry)
		isShort = isShort && key == ""
	}
	if line := strings.Join(entries, ", "); isShort && len(line) < 70 && !strings.Contains(line, "\n") {
		return goType + "{" + line + "}"
	}
	return goType + "{\n" + strings.Join(entries, ",\n") + ",\n}"
}

// Go's levels of precedence.
const (
	additive = 4
	unary    = 6
	primary  = 7
)

var precedences = map[string]int{"||": 1, "&&": 2, "==": 3, "!=": 3, "<": 3, "<=": 3, ">": 3, ">=": 3, "+": additive, "-": additive, "*": 5, "/": 5, "%": 5}

func precedenceOf(e ir.Expr) int {
	switch e := e.(type) {
	case *ir.Template:
		return additive
	case *ir.Operation:
		if len(e.Operands) == 1 {
			return unary
		}
		return precedences[e.Operator]
	case *ir.Let:
		return precedenceOf(e.Body)
	case *ir.Convert:
		if isPointer(e.From.Type()) && e.T.Equal(e.From.Type().Elem) {
			return unary
		} else if isAssignable(e.From.Type(), e.T) {
			return precedenceOf(e.From)
		}
	case *ir.Call:
		if e.Function == ir.IsGiven {
			return precedences["!="]
		}
	case *ir.Literal:
		if number, isNumber := e.Value.(*big.Float); isNumber && number.Sign() < 0 {
			return unary
		}
	}
	return primary
}

// operand is expression for a place that binds at least so tightly.
func (f *function) operand(e ir.Expr, precedence int) string {
	if precedenceOf(e) < precedence {
		return "(" + f.expression(e) + ")"
	}
	return f.expression(e)
}

func (f *function) operation(e *ir.Operation) string {
	if len(e.Operands) == 1 {
		return e.Operator + f.operand(e.Operands[0], primary)
	}
	if e.Operator == "%" && e.T.Is(ir.KindNumber) {
		return f.call(f.library("math", "Mod"), e.Operands...)
	}
	precedence := precedences[e.Operator]
	left := f.operand(e.Operands[0], precedence)
	if ir.IsNull(e.Operands[1]) && e.Operands[0].Type().Is(ir.KindAny) {
		left = f.helper("untyped") + "(" + left + ")" // An interface that holds a nil pointer is not nil.
	}
	var right string
	// The second operand of && or || must not be computed early.
	if before := f.closure(func(f *function) { right = f.operand(e.Operands[1], precedence+1) }); before != "" {
		if precedence > precedences["&&"] {
			right = f.operand(e.Operands[1], precedence+1)
		} else {
			right = fmt.Sprintf("func() bool {\n%sreturn %s\n}()", before, right)
		}
	}
	return left + " " + e.Operator + " " + right
}

func (f *function) member(e *ir.Member) string {
	of, t := e.Of, e.Of.Type()
	if convert, isConvert := of.(*ir.Convert); isConvert && convert.From.Type().Required().Equal(t) {
		of = convert.From // Go follows the pointer.
	}
	code := f.operand(of, primary) + "."
	switch {
	case t.Is(ir.KindRecord):
		return code + recordFields(t)[e.Name]
	case t.Is(ir.KindObject):
		property, _ := t.Object.Property(e.Name)
		return code + f.sdks.Field(nil, property)
	case identityOf(e) != "":
		return code + identityOf(e) + ".ToStringOutput()"
	case t.Component != nil:
		return code + outputFields(t.Component)[e.Name]
	}
	for _, property := range t.Resource.Properties {
		if property.Name == e.Name {
			code += f.sdks.Field(t.Resource, property)
		}
	}
	return code
}

// identityOf returns the call that gives a resource's ID or URN, or "" for any other expression. Their outputs have types of their own.
func identityOf(e ir.Expr) string {
	member, isMember := e.(*ir.Member)
	switch {
	case !isMember || !member.Of.Type().Is(ir.KindResource):
		return ""
	case member.Name == "urn":
		return "URN()"
	case member.Name == "id" && member.Of.Type().IsCustom:
		return "ID()"
	}
	return ""
}

// isAssignable reports whether Go takes a value of one type for another as it is.
func isAssignable(from, to *ir.Type) bool {
	if isPointer(from) || isPointer(to) {
		return to.Is(ir.KindAny)
	}
	mayBeNil := from.HoldsNull()
	from, to = from.Required(), to.Required()
	return to.Is(ir.KindAny) || from.Equal(to) || from.Is(ir.KindArchive) && to.Is(ir.KindAsset) ||
		from.Is(ir.KindResource) && to.Is(ir.KindResource) && to.IsBaseOf(from) && !mayBeNil
}

func (f *function) convert(e *ir.Convert) string {
	from, to := e.From.Type(), e.T
	switch {
	case isAssignable(from, to):
		return f.expression(e.From)
	case isPointer(from) && to.Equal(from.Elem):
		return "*" + f.operand(e.From, primary)
	case isPointer(to) && from.Equal(to.Elem):
		return f.call(f.helper("ptr"), e.From)
	case from.Is(ir.KindInt) && to.Is(ir.KindNumber), from.Is(ir.KindEnum) && to.IsPrimitive(), from.IsPrimitive() && to.Is(ir.KindEnum):
		return f.call(f.goType(to), e.From)
	case from.Is(ir.KindInt) && to.Is(ir.KindString):
		return f.call(f.library("strconv", "Itoa"), e.From)
	case from.Is(ir.KindBool) && to.Is(ir.KindString):
		return f.call(f.library("strconv", "FormatBool"), e.From)
	case from.Is(ir.KindNumber) && to.Is(ir.KindString):
		return fmt.Sprintf("%s(%s, 'f', -1, 64)", f.library("strconv", "FormatFloat"), f.expression(e.From))
	}
	return f.call(fmt.Sprintf("%s[%s]", f.helper("convert"), f.goType(to)), e.From)
}
