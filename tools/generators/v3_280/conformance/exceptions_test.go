package conformance

// An exception passes only if the difference matches its failure, a regular expression.
type exception struct{ reason, failure string }

var badSchema = exception{"its schema is invalid on purpose", `^upstream: .*unknown type kind not a type.*\nours: .*unknown type kind not a type`}

// exceptions are by <language>/<program>.
var exceptions = map[string]exception{
	"go/internal-bad-schema": badSchema,
	"go/l2-resource-option-version-sdk": {
		"upstream mixes two versions of one package in the program, and we take one from the label",
		`^main.go has ".*/sdk/go/v26/simple.*" for ".*/sdk/go/v2/simple`,
	},
	"nodejs/internal-bad-schema": badSchema,
	"python/internal-bad-schema": badSchema,
}
