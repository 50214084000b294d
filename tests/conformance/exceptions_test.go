package conformance

// An exception passes only if the difference matches its failure, a regular expression.
type exception struct{ reason, failure string }

var (
	// The interpreter leaves that to the engine, which the monitor does not copy.
	inherited = exception{"the core SDK passes a parent's options on itself", `\A((\S+'s (provider|protect) is .*, and should be <nil>|call of .*)\n?)+\z`}
	notServed = exception{"it reads a value that only the real provider gives", `^both fail: `}

	onChildren    = exception{"the core SDK depends on a component's children in its place", `\Ares depends on \S+::componentRes is <nil>.*\z`}
	exportedWhole = exception{"the core SDK exports a resource's outputs in place of a reference", `\A(output \w+ is .*"value":true}, and should be .*\n?)+\z`}
	unionWithAny  = exception{"the core SDK takes no list for a union of a list and Any", `Unexpected type. Expected 'list' got 'typing.Union`}
)

// exceptions are the programs that cannot be shown to agree, by <program> or by <language>/<program>.
var exceptions = map[string]exception{
	"internal-bad-schema":           {"its schema is invalid on purpose", `^refused: .*unknown type kind not a type`},
	"l2-quoted-names":               {"its schema has no SDK", `^refused: .*quoted-names.json: `},
	"go/l2-resource-self-reference": {"its schema has no Go SDK", `^refused: .*selfref.json: `},
	"go/l2-recover-invoke":          {"the core SDK lacks the feature", `^refused: .*main.pp:6:13: .*cannot recover`},
	"l2-resource-asset-archive":     {"it needs the network", `^only compiled: <nil>$`},
	"l3-deferred-outputs":           {"the interpreter takes no cycle", `(?s)^only the interpreter fails: .*Cycle found`},
	"l1-stack-reference":            {"the interpreter registers what core SDKs read", `\Aread .*\nref is <nil>.*\nref.name is <nil>.*\z`},
	"l2-call-per-value-deps":        {"the core SDK does not make a method's result depend on its resource", `\Ag depends on \S+::c is <nil>.*\z`},
	"l2-resource-secret":            {"the SDK does not mark a secret inside an object", `\Ares.publicData should be a secret\z`},

	"nodejs/l2-namespaced-provider":              onChildren,
	"python/l2-namespaced-provider":              onChildren,
	"nodejs/l2-resource-keyword-overlap":         exportedWhole,
	"python/l2-resource-keyword-overlap":         exportedWhole,
	"python/l2-resource-array-or-any-object":     unionWithAny,
	"python/l2-resource-array-or-any-primitive":  unionWithAny,
	"nodejs/l2-resource-option-alias/1":          {"the core SDK adds the present parent to an alias", `\A(alias\w+'s aliases is .*pulumi:pulumi:Stack::.*\n?){2}\z`},
	"python/l1-builtin-to-json":                  {"json.dumps gives a whole number a fraction", `\Aoutput numberOutput is "42.0", and should be "42"\z`},
	"python/l2-component-call-plain":             {notServed.reason, `(?s)^only the interpreter fails: .*attribute named "provider"`},
	"python/l2-kebab-names":                      {"the SDK gives a dict no defaults", `\Acall of .*default-value:defaulted.* is <nil>.*\ncall of .*\z`},
	"python/l2-resource-invoke-dynamic-function": {"the SDK takes only a dict for a result of any type", `Expected argument 'result' to be a dict`},

	"l2-explicit-providers":            inherited,
	"l2-invoke-provider-inheritance":   inherited,
	"l2-resource-parent-inheritance":   inherited,
	"l2-resource-provider-inheritance": inherited,
	"l3-component-invoke":              inherited,

	"l2-component-call-plain":             notServed,
	"l2-component-component-resource-ref": notServed,
	"l2-component-program-resource-ref":   notServed,
	"l2-id-type":                          notServed,
	"l2-nested-collections":               notServed,
	"l2-resource-elide-unknowns":          notServed,
	"l2-snake-names":                      notServed,
}
