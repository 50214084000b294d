package conformance

// An exception passes only if the difference matches its failure, a regular expression.
type exception struct{ reason, failure string }

var (
	// The interpreter leaves that to the engine, which the monitor does not copy.
	inherited = exception{"the core SDK passes a parent's options on itself", `\A((\S+'s (provider|protect) is .*, and should be <nil>|call of .*)\n?)+\z`}
	notServed = exception{"it reads a value that only the real provider gives", `^both fail: `}

	onChildren    = exception{"the core SDK depends on a component's children in its place", `\Ares depends on \S+::componentRes is <nil>.*\z`}
	exportedWhole = exception{"the core SDK exports a resource's outputs in place of a reference", `\A(output \w+ is .*"value":true}, and should be .*\n?)+\z`}
	lacking       = exception{"the core SDK lacks the feature", `^refused: .*main.pp:\d+:\d+: the SDK for \w+ has no `}
	noExtensions  = exception{"the generator of SDKs knows no extensions", `^refused: .*has extensionParameterization`}
	newerCore     = exception{"the tests have only the oldest core SDK", `needs a newer core SDK$`}
	coreClass     = exception{"its package has the name of a class of the core SDK", `error CS0434|error CS0118`}
	hiddenKeys    = exception{"the core SDK drops a key that starts with two underscores", `\A(output .* should be .*"__type".*\n?)+\z`}
	agrees        = exception{}
)

// exceptions are the programs that cannot be shown to agree, by <program> or by <language>/<program>.
var exceptions = map[string]exception{
	"internal-bad-schema":       {"its schema is invalid on purpose", `^refused: .*unknown type kind not a type`},
	"l2-quoted-names":           {"its schema has no SDK", `^refused: .*quoted-names.json: `},
	"go/l2-recover-invoke":      {"the core SDK lacks the feature", `^refused: .*main.pp:6:13: .*no way to recover`},
	"l2-resource-asset-archive": {"it needs the network", `^only compiled: <nil>$`},
	"l3-deferred-outputs":       {"the interpreter takes no cycle", `(?s)^only the interpreter fails: .*Cycle found`},
	"l1-stack-reference":        {"the interpreter registers what core SDKs read", `\Aread .*\nref is <nil>.*\nref.name is <nil>.*\z`},
	"l2-call-per-value-deps":    {"the core SDK does not make a method's result depend on its resource", `\Ag depends on \S+::c is <nil>.*\z`},

	"nodejs/l2-namespaced-provider":      onChildren,
	"python/l2-namespaced-provider":      onChildren,
	"nodejs/l2-resource-keyword-overlap": exportedWhole,
	"python/l2-resource-keyword-overlap": exportedWhole,
	"nodejs/l2-resource-option-alias/1":  {"the core SDK adds the present parent to an alias", `\A(alias\w+'s aliases is .*pulumi:pulumi:Stack::.*\n?){2}\z`},
	"python/l1-builtin-to-json":          {"json.dumps gives a whole number a fraction", `\Aoutput numberOutput is "42.0", and should be "42"\z`},
	"python/l2-component-call-plain":     {notServed.reason, `(?s)^only the interpreter fails: .*attribute named "provider"`},

	"dotnet/l2-recover-invoke":                        lacking,
	"dotnet/l2-resource-exists":                       lacking,
	"dotnet/l2-resource-option-custom-timeouts":       lacking,
	"dotnet/l2-explicit-extension-provider":           noExtensions,
	"dotnet/l2-extension-and-base-resource":           noExtensions,
	"dotnet/l2-extension-borrowed-type":               noExtensions,
	"dotnet/l2-extension-parameterized-resource":      noExtensions,
	"dotnet/l2-builtin-object":                        coreClass,
	"dotnet/l2-resource-asset-archive":                coreClass,
	"dotnet/l2-resource-config":                       coreClass,
	"dotnet/l2-resource-elide-unknowns":               coreClass,
	"dotnet/l2-resource-option-replacement-trigger/0": coreClass,
	"dotnet/l2-resource-option-replacement-trigger/1": coreClass,
	"dotnet/l2-resource-schema-secret":                coreClass,
	"dotnet/l2-secret-unknown":                        coreClass,
	"dotnet/l3-component-invoke":                      coreClass,
	"dotnet/l3-component-provider":                    coreClass,
	"dotnet/policy-unknowns":                          coreClass,
	"dotnet/l2-component-call-plain":                  {"the SDK has no class for a result that is no object", `ConfigurerPlainValueResult`},

	"java/l2-recover-invoke":                        lacking,
	"java/l2-resource-exists":                       lacking,
	"java/l2-resource-hook-after-failure":           lacking,
	"java/l2-resource-hook-ignore-errors":           lacking,
	"java/l2-resource-hook-on-error":                lacking,
	"java/l2-resource-hook-panic":                   lacking,
	"java/l2-resource-option-deleted-with":          lacking,
	"java/l2-resource-option-env-var-mappings":      lacking,
	"java/l2-resource-option-hooks":                 lacking,
	"java/l2-explicit-extension-provider":           noExtensions,
	"java/l2-extension-and-base-resource":           noExtensions,
	"java/l2-extension-borrowed-type":               noExtensions,
	"java/l2-extension-parameterized-resource":      noExtensions,
	"java/l1-builtin-project-root":                  newerCore,
	"java/l1-builtin-project-root-main":             newerCore,
	"java/l1-builtin-require-pulumi-version":        newerCore,
	"java/l1-builtin-stash/0":                       newerCore,
	"java/l1-builtin-stash/1":                       newerCore,
	"java/l1-elide-index":                           newerCore,
	"java/l2-invoke-options":                        newerCore,
	"java/l2-resource-option-custom-timeouts":       newerCore,
	"java/l2-resource-option-hide-diffs":            newerCore,
	"java/l2-resource-option-replace-with":          newerCore,
	"java/l2-resource-option-replacement-trigger/0": newerCore,
	"java/l2-resource-option-replacement-trigger/1": newerCore,
	"java/provider-replacement-trigger-component/0": newerCore,
	"java/provider-replacement-trigger-component/1": newerCore,
	"java/l2-map-keys-adversarial":                  hiddenKeys,
	"java/l2-map-keys-invoke-call":                  hiddenKeys,
	"java/l3-map-keys":                              hiddenKeys,
	"java/l2-call-per-value-deps":                   agrees,
	"java/l2-explicit-providers":                    agrees,
	"java/l2-quoted-names":                          agrees,
	"java/l2-namespaced-provider":                   onChildren,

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
