package conformance

const (
	disabled    = "upstream has switched the test off for this language, and its snapshot dates from an older generator or program"
	noProgram   = "the suite has no program of this name; the snapshot is a leftover"
	twoVersions = "upstream picks one of two versions of a package for the program, and we take the highest"
	olderSuite  = "the program has changed since the snapshot was made"
)

const absent = "the suite has no such program"

// unlike lists the snapshots that we do not reproduce, as <language>/<program>, with the reason
// and the exact differences: each file that differs is given with the start of the digest of ours.
var unlike = map[string]struct{ reason, differences string }{
	"dotnet/l2-enum":                        {olderSuite, "Program.cs is d226d8ab"},
	"dotnet/l2-invoke-dependencies":         {olderSuite, "Program.cs is 392e6611"},
	"dotnet/l2-resource-option-version-sdk": {twoVersions, "l2-resource-option-version-sdk.csproj has the reference bb0c1cd7"},
	"dotnet/l2-keywords":                    {disabled, "Program.cs is 2370ad5d"},

	"java/l1-builtin-project-root-main":           {disabled, "App.java is f287a428"},
	"java/l1-builtin-require-pulumi-version":      {disabled, "App.java is 2e21d367"},
	"java/l1-keyword-overlap":                     {disabled, "App.java is f31146f8"},
	"java/l2-component-call-simple":               {disabled, "App.java is 9ebb4568"},
	"java/l2-component-property-deps":             {disabled, "App.java is 159654e5"},
	"java/l2-invoke-dependencies":                 {olderSuite, "App.java is 67cd45e9"},
	"java/l2-plain":                               {olderSuite, "App.java is 76ff13d4"},
	"java/l2-namespaced-provider":                 {disabled, "App.java is 08dda052; pom.xml has the reference f5017e36"},
	"java/l2-parameterized-resource":              {disabled, "App.java is 694e1201"},
	"java/l2-resource-asset-archive":              {disabled, "App.java is c3b8cf60"},
	"java/l2-resource-names":                      {disabled, "App.java is 698d94fe"},
	"java/l2-resource-option-alias/0":             {disabled, "App.java is 65315578; pom.xml has the reference f5017e36"},
	"java/l2-resource-option-alias/1":             {disabled, "App.java is f0cea134"},
	"java/l2-resource-option-deleted-with":        {disabled, "App.java is 960442f0"},
	"java/l2-resource-option-replace-with":        {disabled, "App.java is e2e1b5f7"},
	"java/l2-resource-option-replacement-trigger": {noProgram, absent},
	"java/l2-union":                               {disabled, "App.java is 5408cdbb"},
	"java/policy-config-schema":                   {disabled, "App.java is 5991f400"},
	"java/policy-config/0":                        {disabled, "App.java is 10282e62"},
	"java/policy-dryrun":                          {disabled, "App.java is 1439fc36"},
	"java/policy-enforcement-config":              {disabled, "App.java is 10282e62"},
	"java/policy-remediate":                       {disabled, "App.java is 10282e62"},
	"java/policy-simple":                          {disabled, "App.java is 1439fc36"},
	"java/policy-stack-config/0":                  {disabled, "App.java is 10282e62"},

	"yaml/l1-stack-reference":                 {disabled, "Main.yaml is 486e7510"},
	"yaml/l2-enum":                            {olderSuite, "Main.yaml is 2998b651"},
	"yaml/l2-invoke-dependencies":             {olderSuite, "Main.yaml is f887e1e0"},
	"yaml/l2-map-keys-adversarial":            {olderSuite, "Main.yaml is bbcc900c"},
	"yaml/l2-plain":                           {olderSuite, "Main.yaml is 3fc2e9c9"},
	"yaml/l2-proxy-index":                     {olderSuite, "Main.yaml is 00a32fce"},
	"yaml/l2-resource-secret":                 {olderSuite, "Main.yaml is 71d2c8ff"},
	"yaml/l2-resource-option-version-sdk":     {twoVersions, "simple.yaml is 2266acc4"},
	"yaml/l2-resource-option-custom-timeouts": {olderSuite, "Main.yaml is 74e1324a"},
}

// broken lists the programs for which upstream writes code that does not work, with the cause that a strict build gives.
var broken = map[string]string{

	"java/l1-builtin-require-pulumi-version": "a required version of Pulumi",
	"java/l1-keyword-overlap":                "a variable called class",
	"java/l2-resource-option-alias/1":        "cannot write this option",
	"java/l2-resource-option-deleted-with":   "cannot write this option",
	"java/l2-resource-option-replace-with":   "cannot write this option",
	"java/l2-component-call-simple":          "not yet implemented: call call",
	"java/l2-component-property-deps":        "not yet implemented: call call",
	"java/l2-resource-asset-archive":         "not yet implemented: call remoteArchive",
}
