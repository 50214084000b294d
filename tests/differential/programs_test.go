package differential_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

var (
	names        = strings.Fields("north south backRoom cellar attic frontDesk depot annex stall corner aisle kiosk pantry crate loadingBay")
	loopNames    = strings.Fields("x item k v each entry oneItem name value label")
	awkwardNames = strings.Fields("list len str type lambda class default index config shop pulumi args json err ctx string new self label items fs min")
)

// source is a program and the configuration that it runs with.
type source struct {
	files  map[string]string
	config map[string]string
}

// depths are those of a program's expressions.
var depths = []int{0, 1, 1, 1, 2, 2, 3}

// note is the text of a file that every program has.
const note = "a note\n"

// author writes one folder of PCL.
type author struct {
	*rand.Rand
	source
	body  strings.Builder
	scope []value
	taken map[string]bool
}

func pick[T any](a *author, list []T) T { return list[a.IntN(len(list))] }

func (a *author) chance(p float64) bool { return a.Float64() < p }

func (a *author) printf(format string, args ...any) { fmt.Fprintf(&a.body, format+"\n", args...) }

// name returns one that nothing in the folder has.
func (a *author) name(plain []string) string {
	name := pick(a, plain)
	if a.chance(0.04) {
		name = pick(a, awkwardNames)
	}
	for a.taken[name] {
		name += fmt.Sprint(a.IntN(10))
	}
	a.taken[name] = true
	return name
}

func (a *author) any(of kind) string { return a.expression(of, pick(a, depths)) }

// randomProgram returns a well-typed program on the package shop.
func randomProgram(seed uint64) source {
	a := &author{Rand: rand.New(rand.NewPCG(seed, 2)), taken: map[string]bool{}}
	a.source = source{files: map[string]string{"note.txt": note}, config: map[string]string{}}
	for range a.IntN(3) {
		a.writeConfig()
	}
	for range 1 + a.IntN(4) {
		pick(a, []func(){a.writeLocal, a.writeLocal, a.writeInvoke, a.writeShelf, a.writeShelf, a.writeShelf, a.writeRanged, a.writeRanged, a.writeComponent})()
	}
	pick(a, []func(){a.writeShelf, a.writeRanged})()
	for range a.IntN(3) {
		a.printf("output %q {\n  value = %s\n}\n", a.name(names), a.any(pick(a, kinds)))
	}
	// A secret goes no further, since the interpreter also marks what merely stands beside one.
	if a.chance(0.2) {
		a.printf("output %q {\n  value = %s\n}", a.name(names), a.expand(pick(a, []string{`secret(<text>)`, `"${secret(<text>)}!"`, `join("+", [secret(<text>), <text>])`}), 1))
	}
	a.files["main.pp"] = a.body.String()
	return a.source
}

var settings = map[kind]any{
	text: "set", integer: 4, number: 1.25, boolean: true, texts: []string{"c", "a"}, table: map[string]string{"b": "B", "a": "A"},
	slot: map[string]any{"slotName": "set", "depth": 5}, slots: []map[string]any{{"slotName": "set", "depth": 5}},
}

var emptySettings = map[kind]any{text: "", integer: 0, number: 0, boolean: false}

func (a *author) writeConfig() {
	name, of := a.name(names), pick(a, kinds)
	hasDefault := a.chance(0.5)
	if hasDefault {
		a.printf("config %q %q {\n  default = %s\n}\n", name, of, a.literal(of))
	} else {
		a.printf("config %q %q {}\n", name, of)
	}
	if !hasDefault || a.chance(0.5) {
		setting := settings[of]
		if empty, found := emptySettings[of]; found && a.chance(0.5) {
			setting = empty
		}
		encoded, _ := json.Marshal(setting) // These are all plain values.
		a.config["project:"+name] = strings.Trim(string(encoded), `"`)
	}
	a.scope = append(a.scope, members(of, name)...)
}

func (a *author) writeLocal() {
	name, of := a.name(names), pick(a, kinds)
	a.printf("%s = %s\n", name, a.any(of))
	a.scope = append(a.scope, members(of, name)...)
}

func (a *author) writeInvoke() {
	name := a.name(names)
	a.printf("%s = %s\n", name, a.invoke(1))
	a.declareShelf(name)
}

func (a *author) declareShelf(code string) {
	for _, of := range slices.Compact(slices.Clone(kinds)) {
		a.scope = append(a.scope, members(of, code+"."+properties[of])...)
	}
}

func (a *author) writeShelf() {
	name := a.name(names)
	a.printf("resource %q \"shop:index:Shelf\" {", name)
	a.writeInputs()
	a.declareShelf(name)
}

func (a *author) writeInputs() {
	written := map[kind]bool{}
	for range 1 + a.IntN(3) {
		if of := pick(a, kinds); !written[of] {
			written[of] = true
			a.printf("  %s = %s", properties[of], a.any(of))
		}
	}
	if a.chance(0.1) {
		a.printf("  document = toJSON({ first = %s, secondOne = %s })", a.any(pick(a, kinds)), a.any(pick(a, kinds)))
	} else if a.chance(0.1) {
		a.printf("  document = toJSON(%s)", a.any(pick(a, kinds)))
	}
	a.printf("}\n")
}

func (a *author) writeRanged() {
	name, over := a.name(names), pick(a, []kind{integer, boolean, texts, texts, someTexts, table, slots})
	collection := a.expression(over, min(1, pick(a, depths)))
	if over == integer {
		collection = "min(" + collection + ", 3)"
	}
	a.printf("resource %q \"shop:index:Shelf\" {\n  options {\n    range = %s\n  }", name, collection)
	outer := a.scope
	a.scope = slices.Concat(outer, map[kind][]value{
		integer:   {{integer, "range.value"}},
		texts:     {{integer, "range.key"}, {text, "range.value"}},
		someTexts: {{integer, "range.key"}, {text, "range.value"}},
		table:     {{text, "range.key"}, {text, "range.value"}},
		slots:     members(slot, "range.value"),
	}[over])
	a.writeInputs()
	a.scope = outer
	switch over {
	case integer, someTexts:
		a.scope = append(a.scope, value{text, fmt.Sprintf(`join("+", [for s in %s : s.label])`, name)}, value{integer, "length(" + name + ")"})
	case texts, slots:
		a.declareShelf(name + "[0]")
		a.scope = append(a.scope, value{texts, name + "[*].label"}, value{texts, fmt.Sprintf(`[for s in %s : "${s.label}?"]`, name)})
	case table:
		a.declareShelf(name + `["a"]`)
		a.scope = append(a.scope, value{table, fmt.Sprintf(`{ for key, s in %s : key => s.label }`, name)})
	}
}

func (a *author) writeComponent() {
	name, folder := a.name(names), fmt.Sprint("part", len(a.files))
	inner := &author{Rand: a.Rand, source: a.source, taken: map[string]bool{}}
	a.printf("component %q \"./%s\" {", name, folder)
	for range 1 + a.IntN(2) {
		input, of := inner.name(names), pick(a, kinds)
		inner.printf("config %q %q {}\n", input, of)
		inner.scope = append(inner.scope, members(of, input)...)
		a.printf("  %s = %s", input, a.any(of))
	}
	a.printf("}\n")
	for range 1 + a.IntN(2) {
		pick(a, []func(){inner.writeLocal, inner.writeShelf, inner.writeShelf, inner.writeRanged})()
	}
	output, of := inner.name(names), pick(a, kinds)
	inner.printf("output %q {\n  value = %s\n}", output, inner.any(of))
	a.files[folder+"/main.pp"] = inner.body.String()
	a.scope = append(a.scope, members(of, name+"."+output)...)
}
