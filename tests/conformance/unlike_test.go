package conformance

const (
	disabled    = "upstream has switched the test off for this language, and its snapshot dates from an older generator or program"
	noProgram   = "the suite has no program of this name; the snapshot is a leftover"
	twoVersions = "upstream mixes two versions of one package in the program; we take one from the label, and so leave out its version option"
	olderSuite  = "the snapshot was made with the suite of v3.245.0, whose program is shorter"
)

// unlike lists the snapshots that we do not reproduce, as <language>/<program>, with the reason.
var unlike = map[string]string{
	"dotnet/l2-keywords":                    disabled,
	"dotnet/l2-resource-option-version-sdk": twoVersions,

	"go/l1-builtin-stash":               noProgram,
	"go/l1-builtin-string":              disabled,
	"go/l2-resource-option-version-sdk": twoVersions,
	"go/l2-resource-schema-secret":      disabled,

	"java/l1-builtin-project-root-main":           disabled,
	"java/l1-builtin-require-pulumi-version":      disabled,
	"java/l1-keyword-overlap":                     disabled,
	"java/l2-component-call-simple":               disabled,
	"java/l2-component-property-deps":             disabled,
	"java/l2-namespaced-provider":                 disabled,
	"java/l2-parameterized-resource":              disabled,
	"java/l2-resource-asset-archive":              disabled,
	"java/l2-resource-names":                      disabled,
	"java/l2-resource-option-alias/0":             disabled,
	"java/l2-resource-option-alias/1":             disabled,
	"java/l2-resource-option-deleted-with":        disabled,
	"java/l2-resource-option-replace-with":        disabled,
	"java/l2-resource-option-replacement-trigger": noProgram,
	"java/l2-union":                               disabled,
	"java/policy-config-schema":                   disabled,
	"java/policy-config/0":                        disabled,
	"java/policy-dryrun":                          disabled,
	"java/policy-enforcement-config":              disabled,
	"java/policy-remediate":                       disabled,
	"java/policy-simple":                          disabled,
	"java/policy-stack-config/0":                  disabled,

	"nodejs/l1-builtin-stash":                       noProgram,
	"nodejs/l1-tuple-of-outputs":                    noProgram,
	"nodejs/l2-resource-option-replacement-trigger": noProgram,
	"nodejs/l2-resource-option-version-sdk":         twoVersions,
	"nodejs/l2-tuple-of-outputs":                    noProgram,
	"nodejs/provider-depends-on-component":          noProgram,

	"python/l1-builtin-stash":                       noProgram,
	"python/l2-resource-option-replacement-trigger": noProgram,
	"python/l2-resource-option-version-sdk":         twoVersions,
	"python/provider-depends-on-component":          noProgram,

	"yaml/l1-stack-reference":                 disabled,
	"yaml/l2-resource-option-custom-timeouts": olderSuite,
}
