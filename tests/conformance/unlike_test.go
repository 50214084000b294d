package conformance

const (
	disabled    = "upstream has switched the test off for YAML, and its snapshot dates from an older generator or program"
	twoVersions = "upstream picks one of two versions of a package for the program, and we take the highest"
	olderSuite  = "the program has changed since the snapshot was made"
)

// unlike lists the snapshots that we do not reproduce, with the reason
// and the exact differences: each file that differs is given with the start of the digest of ours.
var unlike = map[string]struct{ reason, differences string }{
	"l1-stack-reference":                 {disabled, "Main.yaml is 486e7510"},
	"l2-enum":                            {olderSuite, "Main.yaml is 2998b651"},
	"l2-invoke-dependencies":             {olderSuite, "Main.yaml is f887e1e0"},
	"l2-map-keys-adversarial":            {olderSuite, "Main.yaml is bbcc900c"},
	"l2-plain":                           {olderSuite, "Main.yaml is 3fc2e9c9"},
	"l2-proxy-index":                     {olderSuite, "Main.yaml is 00a32fce"},
	"l2-resource-secret":                 {olderSuite, "Main.yaml is 71d2c8ff"},
	"l2-resource-option-version-sdk":     {twoVersions, "simple.yaml is 2266acc4"},
	"l2-resource-option-custom-timeouts": {olderSuite, "Main.yaml is 74e1324a"},
}
