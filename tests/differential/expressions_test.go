package differential_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// kind is a type, spelt as in a config block. The plain collections have a first element or the key "a".
type kind string

const (
	text    kind = "string"
	integer kind = "int"
	number  kind = "number"
	boolean kind = "bool"
	texts   kind = "list(string)"
	table   kind = "map(string)"
	slot    kind = "object({slotName = string, depth = int})"
	slots   kind = "list(" + slot + ")"
	// someTexts may be empty.
	someTexts kind = "list( string )"
)

var kinds = []kind{text, text, text, integer, number, boolean, texts, texts, table, slot, slots}

// properties are a shelf's, by kind.
var properties = map[kind]string{text: "label", integer: "height", number: "maxLoad", boolean: "open", texts: "items", table: "prices", slot: "topSlot", slots: "slots"}

var literals = map[kind][]string{
	text:    {`"a"`, `"b"`, `"pear"`, `"a,b"`, `"x y"`, `"it's"`, `"say \"hi\""`, `"{b}"`, `"a\\b"`, `"é"`, `"50%"`},
	integer: {"1", "2", "3", "7"},
	number:  {"0.5", "2.25", "4"},
	boolean: {"true", "false"},
	texts:   {`["a", "b"]`, `["x"]`, `["pear", "fig", "a"]`},
	table:   {`{ a = "1", b = "2" }`, `{ zed = "z", a = "first", "two words" = "w" }`, `{ a = "x", camelKey = "y" }`},
	slot:    {`{ slotName = "top", depth = 3 }`},
	slots:   {`[{ slotName = "a", depth = 1 }, { slotName = "b", depth = 2 }]`},
}

// forms are the ways to compute each kind. <kind> is an operand, and a bracket after it shields an operator.
var forms = map[kind][]string{
	text: {
		`"${<text>}-${<text>}"`, `"n${<integer>}"`, `"${<text>}!"`, `"is ${<flag>}"`, `"${<number>}kg"`, `<(flag> ? <(text> : <(text>`,
		"\"`${<text>}\\\\n$${x}\"",
		`join(<separator>, <someTexts>)`, `join(<separator>, <texts>)`, `<(texts>[0]`, `element(<texts>, 0)`, `<(table>["a"]`, `lookup(<table>, <key>, <text>)`,
		`<(slot>.slotName`, `<(slots>[0].slotName`, `toBase64(<text>)`, `fromBase64(toBase64(<text>))`, `sha1(<text>)`, `split(",", <text>)[0]`,
		`stack()`, `project()`, `unsecret(secret(<text>))`, `readFile("note.txt")`, `<invoke>.label`, `entries(<table>)[0].value`,
	},
	integer: {
		`<(integer> + <(integer>`, `<(integer> * 2 - <(integer>`, `<(integer> % 3`, `length(<someTexts>)`, `length(<table>)`, `length(<text>)`, `<(slot>.depth`,
		`max(<integer>, <integer>)`, `min(<integer>, 5)`, `<(flag> ? <(integer> : <(integer>`, `<invoke>.height`, `-<(integer>`,
	},
	number: {`<(number> * 2`, `<(number> + <(integer>`, `<(integer> / 2`, `<(flag> ? <(number> : 1.5`, `max(<number>, 1.5)`},
	boolean: {
		`<(integer> > <(integer>`, `<(number> <= 2`, `<(text> == <(text>`, `<(text> != "a"`, `<(flag> && <(flag>`, `<(flag> || <(flag>`, `!<(flag>`, `<invoke>.open`,
	},
	texts: {
		`[<text>, <text>]`, `split(",", <text>)`, `[for $text in <texts> : <text>]`, `[for $integer, $text in <texts> : <text>]`, `[for $text, $text in <table> : <text>]`,
		`[for $text in <table> : <text>]`, `[for $slot in <slots> : <text>]`, `<(slots>[*].slotName`, `<(flag> ? <(texts> : <(texts>`, `<invoke>.items`,
		`[for $entry in entries(<table>) : <text>]`,
	},
	someTexts: {`<texts>`, `[for $text in <texts> : <text> if <flag>]`},
	table: {
		`{ a = <text>, other = <text> }`, `{ for $text, $text in <table> : $0 => <text> }`, `{ for $text in ["a", "b"] : $0 => <text> }`, `<invoke>.prices`,
	},
	slot:  {`{ slotName = <text>, depth = <integer> }`, `<(slots>[0]`},
	slots: {`[<slot>, <slot>]`, `[for $text in <texts> : { slotName = $0, depth = <integer> }]`},
}

// edgeLiterals and edgeForms have the values that languages are apt to treat in a way of their own.
var edgeLiterals = map[kind][]string{
	text:    {`""`, `"a,,"`, `"0"`, `"false"`},
	integer: {"0", "(-4)", "1000000", "3000000000"},
	number:  {"0", "(-0.5)", "1000000", "12345678.5", "0.0000152587890625"},
	boolean: {"false"},
	texts:   {`[""]`, `["", "a", ""]`},
	table:   {`{ a = "" }`, `{ "10" = "ten", "9" = "nine", a = "", B = "b" }`},
	slot:    {`{ slotName = "", depth = 0 }`},
}

var edgeForms = map[kind][]string{
	text: {
		`try(<(table>["missing"], <text>)`, `try(<(texts>[2], <(table>["a"], "none")`, `element(<texts>, 5)`, `lookup(<table>, "constructor", <text>)`,
		`"%{ if <flag> }yes%{ else }no%{ endif }"`, `"%{ for v in <texts> }${v};%{ endfor }"`,
	},
	integer: {`lookup({ a = 0, b = <integer> }, <key>, 9)`, `(<(integer> - 8) % 5`},
	number:  {`<(integer> / 4`, `(<(number> - 3) % 2`},
	boolean: {`can(<(table>["b"])`, `lookup({ a = false }, <key>, true)`},
}

var operands = map[string]kind{
	"text": text, "integer": integer, "number": number, "flag": boolean, "texts": texts, "someTexts": someTexts, "table": table, "slot": slot, "slots": slots,
}

var (
	placeholder = regexp.MustCompile(`<\(?\w+>|\$\w+| : `)
	operator    = regexp.MustCompile(` [-+*/%?<>=!&|]+ `)
)

// value is an expression that is in scope.
type value struct {
	kind kind
	code string
}

// expression writes one of a kind, which nests at most depth forms.
func (a *author) expression(want kind, depth int) string {
	if depth > 0 && a.chance(0.7) || want == someTexts {
		return a.expand(a.from(forms[want], edgeForms[want]), depth-1)
	}
	var known []string
	for _, v := range a.scope {
		if v.kind == want {
			known = append(known, v.code)
		}
	}
	if len(known) == 0 || a.chance(0.2) {
		return a.literal(want)
	}
	// The latest are the variables of a loop, which would seldom be used otherwise.
	if a.chance(0.5) {
		known = known[max(0, len(known)-2):]
	}
	return pick(a, known)
}

func (a *author) literal(of kind) string { return a.from(literals[of], edgeLiterals[of]) }

func (a *author) from(usual, edges []string) string { return pick(a, slices.Concat(usual, edges)) }

// expand fills in a form. $kind declares a variable, which is in scope after the colon, and $0 is the first of them.
func (a *author) expand(form string, depth int) string {
	outer := a.scope
	defer func() { a.scope = outer }()
	var declared []value
	var names []string
	return placeholder.ReplaceAllStringFunc(form, func(match string) string {
		word := strings.Trim(match, "<(>$")
		switch {
		case match == " : ":
			a.scope, declared = slices.Concat(a.scope, declared), nil
			return match
		case match == "$0":
			return names[0]
		case match[0] == '$':
			name := a.name(loopNames)
			names = append(names, name)
			if word == "entry" {
				declared = append(declared, value{text, name + ".key"}, value{text, name + ".value"})
			} else {
				declared = append(declared, members(operands[word], name)...)
			}
			return name
		case word == "separator":
			return pick(a, []string{`","`, `"+"`, `""`})
		case word == "key":
			return pick(a, []string{`"a"`, `"missing"`})
		case word == "invoke":
			return a.invoke(depth)
		}
		code := a.expression(operands[word], depth)
		if match[1] == '(' && hasOperator(code) {
			return "(" + code + ")"
		}
		return code
	})
}

func members(of kind, code string) []value {
	if of == slot {
		return []value{{slot, code}, {integer, code + ".depth"}, {text, code + ".slotName"}}
	}
	return []value{{of, code}}
}

func (a *author) invoke(depth int) string {
	argument := pick(a, []kind{text, text, integer, texts, table, boolean})
	return fmt.Sprintf(`invoke("shop:index:getShelf", { `+pick(a, []string{"%s", "%s", "%s", "%q"})+` = %s })`, properties[argument], a.expression(argument, depth))
}

// hasOperator reports whether code has an operator or a splat.
func hasOperator(code string) bool {
	if strings.ContainsAny(code[:1], "-!") || strings.Contains(code, "[*]") {
		return true
	}
	return operator.MatchString(code)
}
