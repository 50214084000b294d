package conformance

import "strings"

// An exception passes only if the difference matches its failure, a regular expression.
type exception struct{ reason, failure string }

var badSchema = exception{"its schema is invalid on purpose", `^upstream: .*unknown type kind not a type.*\nours: .*unknown type kind not a type`}

var refusedAsBroken = exception{"upstream's code does not work, and we refuse it", `^upstream: <nil>\nours: .*\.pp:\d+:\d+: Pulumi's go generator cannot write`}

// Upstream's Go for these does not compile, or has a TODO in place of an expression.
const (
	mendedInGo = `l1-builtin-list l1-builtin-to-json l1-config-types-optional l1-operator-precedence l2-resource-config-objects l3-component-config-primitives
	l3-component-provider l3-for l3-range l3-range-list-ref l3-resource-keyword-overlap`
	refusedInGo = `l1-builtin-can l1-builtin-object l1-builtin-range l1-builtin-try l1-config-types-object l1-expand-final l2-builtin-object
	l2-call-per-value-deps l2-component-component-resource-ref l2-component-program-resource-ref l2-component-property-deps
	l2-config-default-from-invoke l2-plain l2-quoted-names l2-recover-invoke l2-resource-any l2-resource-array-or-any-object
	l2-resource-array-or-any-primitive l2-resource-primitive-conversions l2-resource-self-reference l3-component-config-objects
	l3-component-nested l3-component-primitive-conversions l3-deferred-outputs l3-for-resource l3-map-keys l3-range-bool-ref
	l3-range-invoke-output-traversal l3-range-map-ref l3-range-resource-output-traversal l3-rewrite-conversions`
)

// exceptions are by <language>/<program>.
var exceptions = func() map[string]exception {
	all := map[string]exception{
		"go/internal-bad-schema": badSchema,
		"go/l2-resource-option-version-sdk": {
			"upstream mixes two versions of one package in the program, and we take one from the label",
			`^main.go has ".*/sdk/go/v26/simple.*" for ".*/sdk/go/v2/simple`,
		},
		"nodejs/internal-bad-schema":                     badSchema,
		"nodejs/l2-name-conflicts":                       {"upstream would take a configured false for true", `^index.ts has .*\?\? true`},
		"nodejs/l3-range-invoke-output-traversal":        {"upstream calls apply on a number", `^index.ts has .*source as any`},
		"python/internal-bad-schema":                     badSchema,
		"python/l2-failed-create-continue-on-error-read": {"upstream would write a bool as True", `^__main__.py has .*str\(_v1\)\.lower\(\)`},
	}
	for name := range strings.FieldsSeq(mendedInGo) {
		all["go/"+name] = exception{"upstream's code does not compile, and we mend it", `^main.go has `}
	}
	for name := range strings.FieldsSeq(refusedInGo) {
		all["go/"+name] = refusedAsBroken
	}
	return all
}()
