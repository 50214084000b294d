package conformance

// An exception passes only if the difference matches its failure, a regular expression.
type exception struct{ reason, failure string }

var badSchema = exception{"its schema is invalid on purpose", `^upstream: .*unknown type kind not a type.*\nours: .*unknown type kind not a type`}

const writesAPanic = "upstream writes the text of a panic into main.go, and we fail"

// exceptions are by <language>/<program>.
var exceptions = map[string]exception{
	"go/internal-bad-schema":    badSchema,
	"go/l1-config-types-object": {writesAPanic, `^upstream: <nil>\nours: .*failed on an expression: .*unlowered function toJSON`},
	"go/l3-deferred-outputs":    {writesAPanic, `^upstream: <nil>\nours: .*failed on an expression: .*unlowered conditional expression`},
	"go/l2-resource-option-version-sdk": {
		"upstream mixes two versions of one package in the program, and we take one from the label",
		`^main.go has ".*/sdk/go/v26/simple.*" for ".*/sdk/go/v2/simple`,
	},
	"nodejs/internal-bad-schema": badSchema,
	"python/internal-bad-schema": badSchema,
}
