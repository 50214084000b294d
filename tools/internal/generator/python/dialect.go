package python

import (
	"bytes"
	"slices"
	"strings"

	gen "github.com/pulumi/pulumi/pkg/v3/codegen/python"

	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/generator/restate"
)

// ownNames are those that generated code uses.
var ownNames = strings.Fields(`args base64 bool config dict enumerate float getattr hashlib int isinstance json len list max min name open opts os pulumi
	range self sorted str subprocess super type unicodedata vars`)

const numberText = `str($1).removesuffix(".0")`

// dialect is the language as package restate writes it.
var dialect = &restate.Dialect{
	Null: "None", True: "True", False: "False",
	Operators: map[string]string{
		"&&": "~#1 and #2", "||": "~#1 or #2", "!": "~not #1", "negate": "~-#1",
		"%": "(lambda a, b: a - b * int(a / b))($1, $2)", // It takes the sign of the first.
	},
	SameContents: "~#1 == #2",
	Conditional:  "~#2 if #1 else #3",
	ToString: map[restate.Shape]string{
		restate.Int: numberText, restate.Number: numberText, restate.Bool: "str($1).lower()",
		restate.Unknown: `(lambda v: v if isinstance(v, str) else str(v).lower().removesuffix(".0"))($1)`,
	},
	ToNumber: "float($1)", ToBool: `~#1 == "true"`, Whole: "int($1)",
	Declare: func(restate.Shape, bool) string { return "#1" },

	ToOutput: "pulumi.Output.from_input($1)", Apply: "#1.apply(lambda $2$4: $3)", Capture: ", $1=$1",

	ComputedKey: "#1", Index: "#1[$2]", Member: "(#1 or {}).get($2)",
	Attribute: "#1.$2", MaybeAttribute: "getattr($1, $3, None)", AttributeName: gen.PyName, OutputName: gen.PyName,
	Unwrap: "_as_dict($1, {$2})", RangeMember: "$1[$2]", PromisesAreValues: true,

	Pairs: map[restate.Shape]string{
		restate.List: "enumerate($1)", restate.Map: "sorted(#1.items())",
		restate.Unknown: "(lambda v: sorted(v.items()) if isinstance(v, dict) else enumerate(v))($1)",
	},
	Each: "[$3 for $2 in #1]", EachIf: "[$3 for $2 in #1 if #4]",
	Flatten: "[v for row in #1 for v in row]", ToMap: "dict($1)",
	ToGroups: "(lambda pairs: {k: [v for other, v in pairs if other == k] for k, _ in pairs})($1)",
	Functions: map[string]string{
		"join": "#1.join($2)", "lookup": "#1.get($2, $3)", "range": "list(range(int($1), int($2)))",
		"element": "(lambda v, i: v[int(i) % len(v)])($1, $2)",
	},
	IsAwkward: func(name string) bool {
		return slices.Contains(ownNames, gen.PyName(name)) || isKeyword(name)
	},
}

const asDict = `def _as_dict(value, names):
    """Turns the objects that an SDK returns into dictionaries, with the names of the schema."""
    if isinstance(value, list):
        return [_as_dict(v, names) for v in value]
    if type(value) is dict:
        return {k: _as_dict(v, names) for k, v in value.items()}
    if isinstance(value, dict) or getattr(value, "_pulumi_output_type", False):
        members = value if isinstance(value, dict) else vars(value)
        return {names.get(k, k): _as_dict(v, names) for k, v in members.items() if v is not None}
    return value

`

// defineHelpers adds what the dialect's code calls, after a program's imports.
func defineHelpers(files driver.Files, _ []string) {
	for name, content := range files {
		if !strings.Contains(name, "/") && bytes.HasPrefix(content, []byte("import pulumi\n")) && bytes.Contains(content, []byte("_as_dict(")) {
			files[name] = bytes.Replace(content, []byte("\n\n"), []byte("\n\n"+asDict), 1)
		}
	}
}
