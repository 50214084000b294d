package nodejs

import (
	"regexp"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/generator/restate"
)

// keywords are those that the generator puts an underscore before.
var keywords = strings.Fields(`await break case catch class const continue debugger default delete do else enum export extends false finally for function if
	implements import in instanceof interface new null package private protected public return super switch this throw true try typeof var void while with yield`)

// ownNames are those that generated code uses, or that a module cannot declare.
var ownNames = strings.Fields("Array Buffer JSON Math Number Object String args arguments config crypto eval exports fs let name opts process pulumi range require static undefined")

var notInName = regexp.MustCompile(`[^\pL\pN_$]`)

func variableName(name string) string {
	if name = notInName.ReplaceAllString(name, "_"); slices.Contains(keywords, name) || name != "" && name[0] >= '0' && name[0] <= '9' {
		return "_" + name
	}
	return name
}

// dialect is the language as package restate writes it.
var dialect = &restate.Dialect{
	Null: "null", True: "true", False: "false",
	Operators:    map[string]string{"!": "~!#1", "negate": "~-#1"},
	SameContents: `require("util").isDeepStrictEqual($1, $2)`,
	Conditional:  "~#1 ? #2 : #3",
	ToString:     map[restate.Shape]string{restate.Int: "String($1)", restate.Number: "String($1)", restate.Bool: "String($1)", restate.Unknown: "String($1)"},
	ToNumber:     "Number($1)", ToBool: `~#1 == "true"`, Whole: "#1",
	Loosen: "~#1 as any",
	Declare: func(shape restate.Shape, isOutput bool) string {
		name := map[restate.Shape]string{restate.List: "any[]", restate.Map: "Record<string, any>", restate.Object: "Record<string, any>", restate.Bool: "boolean"}[shape]
		if name == "" {
			name = "number"
		}
		if isOutput {
			name = "pulumi.Output<" + name + ">"
		}
		return "~#1 as " + name
	},

	ToOutput: "pulumi.output($1)", Apply: "#1.apply(($2: any): any => #3)",

	ComputedKey: "[$1]", Index: "#1[$2]", Member: "#1?.[$2]",
	Attribute: "#1[$3]", MaybeAttribute: "#1?.[$3]", AttributeName: func(name string) string { return name }, OutputName: variableName,

	Pairs: map[restate.Shape]string{
		restate.List:    "#1.map((v: any, k: number) => [k, v])",
		restate.Map:     "(Object.entries($1).sort(([a], [b]) => a < b ? -1 : 1) as any)",
		restate.Unknown: "((c: any): any => Array.isArray(c) ? c.map((v, k) => [k, v]) : Object.entries(c).sort(([a], [b]) => a < b ? -1 : 1))($1)",
	},
	Each: "#1.map(($2: any) => #3)", EachIf: "#1.filter(($2: any) => #4).map(($2: any) => #3)",
	Flatten: "[].concat(...#1)", ToMap: "#1.reduce((o: any, [k, v]: any) => ({...o, [k]: v}), {})",
	ToGroups: "#1.reduce((o: any, [k, v]: any) => ({...o, [k]: [...o[k] ?? [], v]}), {})",
	Functions: map[string]string{
		"join": "#2.join($1)", "lookup": "((m: any, k: any, d: any) => Object.keys(m).includes(k) ? m[k] : d)($1, $2, $3)",
		"range":   "((from: number, to: number): any => Array.from({length: to - from}, (_, i) => from + i))($1, $2)",
		"element": "((v: any, i: number) => v[i % v.length])($1, $2)",
	},
	IsAwkward: func(name string) bool { return slices.Contains(ownNames, name) || slices.Contains(keywords, name) },
}
