package python

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

func (f function) expression(e ir.Expr) code {
	switch e := e.(type) {
	case *ir.Var:
		return atom(f.names[e])
	case *ir.Literal:
		return f.literal(e)
	case *ir.Argument:
		return entryOf(atom("args"), e.Name, e.T)
	case *ir.Collection:
		return f.collection(e, func(item ir.Item) code { return f.expression(item.Value) })
	case *ir.Template:
		return f.template(e.Parts)
	case *ir.Operation:
		return f.operation(e)
	case *ir.Conditional:
		return f.conditional(e, function.expression)
	case *ir.Member:
		return f.member(e)
	case *ir.Index:
		if _, isLiteral := e.Key.(*ir.Literal); e.Of.Type().Is(ir.KindList) && !isLiteral {
			return f.call(f.helper("item"), e.Of, e.Key)
		}
		return atom(f.expression(e.Of).at(primary), "[", f.expression(e.Key).Doc, "]")
	case *ir.For:
		return f.loop(e, function.expression)
	case *ir.Let:
		return f.let(e, function.expression)
	case *ir.Convert:
		return f.convert(e)
	case *ir.Try:
		var alternatives []code
		for _, alternative := range e.Alternatives {
			alternatives = append(alternatives, lambda(nil, f.nested().expression(alternative)))
		}
		return call(f.helper("attempt"), alternatives...)
	case *ir.Call:
		return f.builtin(e)
	case *ir.Apply:
		return f.apply(e)
	case *ir.Recover:
		return f.recovery(e)
	case *ir.Known:
		return f.known(e.Value)
	case *ir.All:
		if e.T.Holds(ir.KindObject) {
			return f.call(f.helper("together"), e.Outputs)
		}
		return f.call(f.pulumi("Output.from_input"), e.Outputs)
	case *ir.Invoke:
		return f.invoke(e)
	case *ir.New:
		return f.registration(e)
	}
	return f.hook(e.(*ir.NewHook))
}

func (f function) call(function string, args ...ir.Expr) code {
	codes := make([]code, len(args))
	for i, arg := range args {
		codes[i] = f.expression(arg)
	}
	return call(function, codes...)
}

func (f function) literal(e *ir.Literal) code {
	if member := e.EnumMember(); member != nil {
		return atom(f.qualified(f.sdks.EnumValue(e.T.Enum, member)))
	}
	switch value := e.Value.(type) {
	case string:
		return atom(source.Lines(quote(value)))
	case *big.Float:
		number, _ := value.Float64()
		return code{Doc: source.Cat(strconv.FormatFloat(number, 'f', -1, 64)), precedence: unary}
	case bool:
		return atom(source.Pascal(strconv.FormatBool(value)))
	}
	return atom("None")
}

func (f function) collection(e *ir.Collection, value func(ir.Item) code) code {
	var items []source.Doc
	for _, item := range e.Items {
		written := value(item)
		if item.Key != nil {
			written = atom(f.expression(item.Key).at(choosing+1), ": ", written.alone())
		} else if !e.T.Is(ir.KindList) {
			written = atom(quote(item.Name), ": ", written.alone())
		}
		items = append(items, source.Cat(comments(item.Comments), written.Doc))
	}
	if e.T.Is(ir.KindList) {
		return list(items...)
	}
	return atom(source.List("{", "}", source.Soft, items...))
}

// template writes an f-string if every Python takes its parts in one, and otherwise a sum.
func (f function) template(parts []ir.Expr) code {
	var texts string
	var codes []code
	fits := true
	for _, part := range parts {
		if text, isLiteral := part.(*ir.Literal); isLiteral {
			texts += text.Value.(string)
		}
		codes = append(codes, f.expression(part))
		if _, isLiteral := part.(*ir.Literal); !isLiteral {
			fits = fits && !codes[len(codes)-1].IsLong() && !strings.ContainsAny(codes[len(codes)-1].Flat(), "\"'\\\n#{}:!")
		}
	}
	if !fits {
		var terms []source.Doc
		for _, c := range codes {
			terms = append(terms, c.at(additive))
		}
		return operators(additive, source.Join(terms, source.Space, "+ "))
	}
	delimiter := delimiterFor(texts)
	written := "f" + delimiter
	for i, part := range parts {
		switch text, isLiteral := part.(*ir.Literal); {
		case isLiteral:
			written += strings.NewReplacer("{", "{{", "}", "}}").Replace(escape(text.Value.(string), delimiter))
		case isIntAsText(part):
			written += "{" + strings.TrimSuffix(strings.TrimPrefix(codes[i].Flat(), "str("), ")") + "}"
		default:
			written += "{" + codes[i].Flat() + "}"
		}
	}
	return atom(source.Lines(written + delimiter))
}

func isIntAsText(e ir.Expr) bool {
	convert, isConvert := e.(*ir.Convert)
	return isConvert && convert.From.Type().Is(ir.KindInt) && convert.T.Is(ir.KindString)
}

var words = map[string]string{"&&": "and", "||": "or"}

func (f function) operation(e *ir.Operation) code {
	switch {
	case e.Operator == "%" && e.T.Is(ir.KindInt):
		return f.call(f.helper("remainder"), e.Operands...)
	case e.Operator == "%":
		return f.call(f.library("math", "fmod"), e.Operands...)
	case e.Operator == "!":
		return operators(negation, "not ", f.expression(e.Operands[0]).at(negation))
	case len(e.Operands) == 1:
		return code{Doc: source.Cat("-", f.expression(e.Operands[0]).at(primary)), precedence: unary}
	}
	precedence, left := precedences[e.Operator], precedences[e.Operator]
	if precedence == comparison { // Python would chain them.
		left++
	}
	chain := e.Chain(func(inner *ir.Operation) bool { return precedences[inner.Operator] == left && left == precedence })
	parts := []any{f.expression(chain[0].Operands[0]).at(left)}
	for _, link := range chain {
		operator := cmp.Or(words[link.Operator], link.Operator)
		if ir.IsNull(link.Operands[1]) {
			operator = map[string]string{"==": "is", "!=": "is not"}[operator]
		}
		parts = append(parts, source.Space, operator+" ", f.nested().expression(link.Operands[1]).at(precedence+1))
	}
	return operators(precedence, parts...)
}

// conditional takes the way to write its results.
func (f function) conditional(e *ir.Conditional, write func(function, ir.Expr) code) code {
	if config := e.AsConfig(); config != nil && !config.T.Is(ir.KindAny) && isWritten(e.Else) {
		if ir.IsNull(e.Else) {
			return f.config(config, "get")
		}
		return f.config(config, "get", named("default", write(f, e.Else)))
	}
	condition, then := f.expression(e.If), f.nested()
	then.notNull = append(slices.Clip(then.notNull), e.NotNull())
	return ternary(condition, write(then, e.Then), write(f.nested(), e.Else))
}

// isWritten reports whether an expression is all literals, so that it cannot fail.
func isWritten(e ir.Expr) bool {
	for part := range ir.Walk(e) {
		switch part.(type) {
		case *ir.Literal, *ir.Collection, *ir.Var:
		default:
			return false
		}
	}
	return true
}

// entryOf reads a dict that may lack the key if the value may be null.
func entryOf(of code, key string, t *ir.Type) code {
	if t.HoldsNull() {
		return method(of, "get", atom(quote(key)))
	}
	return atom(of.at(primary), "["+quote(key)+"]")
}

func (f function) member(e *ir.Member) code {
	of, t := f.expression(e.Of), e.Of.Type()
	switch {
	case e.Of == ir.Expr(f.hookArgs):
		return atom(of.Doc, "."+source.Snake(e.Name))
	case t.Is(ir.KindRecord):
		return entryOf(of, e.Name, e.T)
	case t.Component != nil && e.Name != "urn":
		return atom(of.at(primary), "."+outputFields(t.Component)[e.Name])
	}
	return atom(of.at(primary), "."+f.attribute(e))
}

// attribute returns the name of an object's property or of a resource's output.
func (f function) attribute(e *ir.Member) string {
	var properties []*schema.Property
	if owner := e.Of.Type().Resolved().Required(); owner.Object != nil {
		properties = owner.Object.Properties
	} else if owner.Resource != nil {
		properties = owner.Resource.Properties
	}
	if i := slices.IndexFunc(properties, func(p *schema.Property) bool { return p.Name == e.Name }); i >= 0 {
		return f.sdks.Property(properties[i])
	}
	return f.sdks.Name(e.Name)
}

// loop takes the way to write its result.
func (f function) loop(e *ir.For, write func(function, ir.Expr) code) code {
	inner := f.nested()
	inner.changing = append(slices.Clip(inner.changing), e.Key, e.Value)
	key, value := inner.declare(e.Key, e.If, e.NewKey, e.Result), inner.declare(e.Value, e.If, e.NewKey, e.Result)
	var over code
	if count := ir.AsCall(e.Over, ir.Count); count != nil && count.Args[0].Type().Is(ir.KindInt) {
		over = f.call("range", count.Args...)
	} else {
		over = f.expression(e.Over)
	}
	switch {
	case e.Over.Type().Is(ir.KindMap) && value == "_":
		over, value = call("sorted", over), key
	case e.Over.Type().Is(ir.KindMap):
		over, value = call("sorted", method(over, "items")), key+", "+value
	case key != "_":
		over, value = call("enumerate", over), key+", "+value
	}
	clauses := source.Cat(source.Space, "for ", value, " in ", over.at(choosing+1))
	if e.If != nil {
		clauses = source.Cat(clauses, source.Space, "if ", inner.expression(e.If).at(choosing+1))
	}
	comprehension := func(open string, result source.Doc, end string) code {
		return atom(source.Group(open, source.Indent(source.Soft, source.Group(result, clauses)), source.Soft, end))
	}
	result := write(inner, e.Result)
	switch {
	case e.NewKey == nil:
		return comprehension("[", result.at(choosing), "]")
	case e.NewKey == ir.Expr(e.Key) && !e.Groups:
		return comprehension("{", source.Cat(key, ": ", result.alone()), "}")
	}
	pairs := comprehension("[", call("", inner.expression(e.NewKey), result).Doc, "]")
	if e.Groups {
		return call(f.helper("groups_of"), pairs)
	}
	return call(f.helper("map_of"), pairs)
}

var converters = map[ir.Kind]string{
	ir.KindBool: "to_bool", ir.KindInt: "to_int", ir.KindNumber: "to_number", ir.KindString: "to_text", ir.KindList: "to_list", ir.KindMap: "to_map",
}

func (f function) convert(e *ir.Convert) code {
	from, to, value := e.From.Type(), e.T, f.expression(e.From)
	v, _ := e.From.(*ir.Var)
	switch {
	case from.Is(ir.KindOptional) && from.Elem.Equal(to):
		if v != nil && slices.Contains(f.notNull, v) {
			return value
		}
		return call(f.helper("required"), value)
	case !slices.Equal(classesIn(from), classesIn(to)) && classesIn(from) != nil:
		return call(f.helper("untyped"), value)
	case ir.Alike(from, to):
		return value
	case isIntAsText(e):
		return call("str", value)
	case converters[to.Kind] != "":
		return call(f.helper(converters[to.Kind]), value)
	}
	return value
}

// classesIn lists the objects and enums of SDKs that a value may hold.
func classesIn(t *ir.Type) (classes []string) {
	switch {
	case t.Is(ir.KindObject, ir.KindEnum):
		return []string{t.String()}
	case t.Elem != nil:
		return classesIn(t.Elem)
	}
	for _, f := range t.Fields {
		classes = append(classes, classesIn(f.Type)...)
	}
	slices.Sort(classes)
	return classes
}
