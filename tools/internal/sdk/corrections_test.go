package sdk_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/internal/protocol"
	"rules_pulumi_codegen/tools/internal/schema/ties"
)

// A correction is how we depart from upstream's text for one feature of a schema.
type correction struct {
	// pattern matches our text. Its group "name" is a property that must have the feature.
	pattern, upstream string
	// feature is a key of that property in the schema.
	feature string
}

const awaitedArguments = `	outputArgs := pulumi.ToOutputWithContext(ctx.Context(), args).
		ApplyT(func(v interface{}) *${2}Args {
			args := v.(${2}Args)
			return args.Defaults()
		})
`

var corrections = map[string][]correction{
	".ts": {
		{`_values\.complete\((state\?\.(?P<name>\w+)), \{secret: true\}, _shapes\)`, `$1`, "secret"},
		{`_values\.complete\((.*), \{[^\n]*?\}, _shapes\)`, `$1`, ""},
		{`(?s)\nconst _shapes: .*`, ``, ""},
		{` +_values\.unwrapSecrets\(this, .*\n`, ``, ""},
		{`_values\.unwrapping\(([\w.]+)\)`, `$1`, ""},
		{`import \* as _values from .*\n`, ``, ""},
		{`\(\(args\?\.(?P<name>\w+)\) \?\? (.*)\) != null \? pulumi\.secret\(.*\) : undefined`, `(args?.$name ? pulumi.secret(args.$name) : undefined) ?? $2`, "secret"},
		{`args\?\.(?P<name>\w+) != null \? `, `args?.$name ? `, "secret"},
		{`(\(utilities\.getEnv(?:Boolean|Number)\([^)]*\)) \?\? ([\w.]+\))`, `$1 || $2`, ""},
	},
	".py": {
		{` +(\w+) = _values\.complete\(.*\n`, ``, ""},
		{`_values\.complete\((\w+), .*, _shapes\)`, `$1`, ""},
		{`(?s)\n_shapes: .*`, ``, ""},
		{`from \.+ import _values\n| +@_values\.(untyped|converted)\n`, ``, ""},
		{`\((\S+) if (_utilities\.get_env\w+\([^)]*\)) is None else _utilities\.get_env\w+\([^)]*\)\)`, `($2 or $1)`, ""},
		{`(return __config__\.\w+\('(?P<name>\w+)'), (.*)\)\n`, "$1) or $3\n", "default"},
	},
	".go": {
		{`(?s)(func (\w+)Output\([^\n]*\n)\targs = internal\.Complete\(.*?\n\t\}\)\n(\toptions := .*?ctx\.InvokeOutput\("[^"]*", )args(, .*)`, "$1" + awaitedArguments + "${3}outputArgs$4", ""},
		{`(?s)\t(args|state) = internal\.Complete\(.*?\n\t\}\)\n`, ``, ""},
		{`(?s)\tif args := state; args != nil \{\n.*?\n\t\}\n`, ``, ""},
		{`\topts = append\(opts, pulumi\.AdditionalSecretOutputs\(\[\]string\{"(?P<name>[^"]+)".*\n`, ``, "secret"},
	},
	".java": {
		{`(    private .*;\n)(    @Import\(name="(?P<name>[^"]+)".*)\)\n    private \S+ \S+\$json;\n`, "$2, json=true)\n$1", "structured setting"},
		{` +\$\.\S+\$json = .*\n`, ``, ""},
		{` +if \(\$\.(?P<name>\w+) != null\) \{\n +\S+ = \S+\.asSecret\(\);\n +\}\n`, ``, "secret"},
		{`(public static final (\w+) Empty = )builder\(\)\.build\(\)`, `${1}new $2()`, ""},
		{`(@CustomType\.Setter)\("\w+"\)\n +private Builder \w+\$read.*\n.*\n +\}`, `$1`, ""},
		{`( +)public double toDouble\(\) \{\n.*\n.*\n\n`, ``, ""},
	},
	".cs": {
		{`(.*\n)( +\[Input\("(?P<name>[^"]+)".*\n) +private \S+ Flattened_.*\n`, "$2$1", "structured setting"},
		{`get \{ if \((?P<name>_\w+) == null\) \w+ = (new .*\(\)); return \w+!; \}`, `get => $name ?? ($name = $2);`, "secret"},
		{`\[OutputConstructorParameter\("[^"]*"\)\] `, ``, ""},
		{`(?s)\n        private sealed class PositionalArgs .*?\n        \}\n`, ``, ""},
		{` +\[global::System\.Text\.Json\.Serialization\.JsonPropertyName\(.*\n`, ``, ""},
		{`new PositionalArgs\(`, `new global::Pulumi.DictionaryInvokeArgs(`, ""},
	},
}

var patterns = map[string]*regexp.Regexp{}

func init() {
	for _, list := range corrections {
		for _, c := range list {
			patterns[c.pattern] = regexp.MustCompile(c.pattern)
		}
	}
}

// features has, for each key such as "secret", the names of the properties that have it.
type features map[string]map[string]bool

func featuresOf(t *testing.T, schemaFile string) features {
	text, err := os.ReadFile(schemaFile)
	require.NoError(t, err)
	var root any
	require.NoError(t, json.Unmarshal(text, &root))
	found := features{"secret": {}, "default": {}, "structured setting": {}}
	var visit func(name string, value any)
	visit = func(name string, value any) {
		object, _ := value.(map[string]any)
		for key, inner := range object {
			if names := found[strings.TrimSuffix(key, "Info")]; names != nil && inner != false {
				names[ties.Fold(name)] = true
			}
			visit(key, inner)
		}
	}
	visit("", root)
	var settings struct {
		Provider struct {
			InputProperties map[string]struct{ Type string }
		}
	}
	require.NoError(t, json.Unmarshal(text, &settings))
	for name, input := range settings.Provider.InputProperties {
		found["structured setting"][ties.Fold(name)] = input.Type != "string"
	}
	return found
}

// undone returns a file as upstream writes it, provided that each correction in it is called for.
func undone(t *testing.T, name, text string, has func() features) string {
	for _, c := range corrections[path.Ext(name)] {
		pattern := patterns[c.pattern]
		for _, match := range pattern.FindAllStringSubmatch(text, -1) {
			if c.feature != "" {
				require.True(t, has()[c.feature][ties.Fold(match[pattern.SubexpIndex("name")])], "%s is corrected needlessly: %s", name, match[0])
			}
		}
		text = pattern.ReplaceAllString(text, c.upstream)
	}
	switch base := path.Base(name); {
	case base == "Provider.cs":
		return withJSON(text, `(\[Input\("(\w+)"[^)]*)(\))`, ", json: true", has())
	case base == "ProviderArgs.java":
		return withJSON(text, `(@Import\(name="(\w+)"[^)]*)(\))`, ", json=true", has())
	case strings.HasSuffix(base, "Functions.java"):
		return withVoidResults(text)
	case path.Ext(base) == ".cs":
		class := strings.TrimSuffix(base, ".cs")
		return regexp.MustCompile(`\b`+regexp.QuoteMeta(class)+`Value\b`).ReplaceAllString(text, class) // No member may have its class's name.
	case path.Ext(base) == ".go":
		return genericSecret.ReplaceAllStringFunc(text, func(found string) string {
			return map[bool]string{true: found}[has()["secret"][ties.Fold(genericSecret.FindStringSubmatch(found)[1])]]
		})
	case path.Ext(base) == ".py":
		return withDictChecks(text)
	}
	return text
}

// genericSecret is how an SDK with generics marks an input. We add it to those that only hold a secret.
var genericSecret = regexp.MustCompile(`\tif args\.(\w+) != nil \{\n\t\tuntypedSecretValue := .*\n.*\n\t\}\n`)

// withJSON is for a provider's settings that hold a secret, which would lose its mark in JSON text.
func withJSON(text, attribute, flag string, has features) string {
	pattern := regexp.MustCompile(attribute)
	return pattern.ReplaceAllStringFunc(text, func(found string) string {
		if match := pattern.FindStringSubmatch(found); has["structured setting"][ties.Fold(match[2])] && len(has["secret"]) > 0 && !strings.Contains(found, flag) {
			return match[1] + flag + match[3]
		}
		return found
	})
}

var (
	otherResult  = regexp.MustCompile(`TypeShape\.map\(java\.lang\.String\.class, java\.lang\.Object\.class\)(.*)\.(?:applyValue|thenApply)\(\$ -> .*`)
	scalarMethod = regexp.MustCompile(`(public static (?:Output|CompletableFuture))<(?:String|Integer|Double|Boolean|Object|(?:List|Map)<.*>)> `)
	javaImports  = regexp.MustCompile(`(import java\..*\n)+`)
)

// withVoidResults is for functions whose result is no object, which upstream drops.
func withVoidResults(text string) string {
	if !otherResult.MatchString(text) {
		return text
	}
	text = scalarMethod.ReplaceAllString(otherResult.ReplaceAllString(text, `TypeShape.of(Void.class)$1;`), `$1<Void> `)
	return javaImports.ReplaceAllString(text, "import java.lang.Void;\nimport java.util.concurrent.CompletableFuture;\n")
}

var resultField = regexp.MustCompile(`^        pulumi\.set\(__self__, "(\w+)", \w+\)`)

// withDictChecks is for results of any type, which upstream takes only as a dict.
func withDictChecks(text string) string {
	lines := strings.SplitAfter(text, "\n")
	inResult := false
	for i := 1; i < len(lines); i++ {
		inResult = strings.HasPrefix(lines[i], "    def __init__(__self__, ") && strings.HasSuffix(lines[i], "=None):\n") || inResult && lines[i] != "\n"
		if match := resultField.FindStringSubmatch(lines[i]); inResult && match != nil && !strings.HasPrefix(lines[i-1], "            raise TypeError") {
			lines[i] = fmt.Sprintf("        if %[1]s and not isinstance(%[1]s, dict):\n            raise TypeError(\"Expected argument '%[1]s' to be a dict\")\n", match[1]) + lines[i]
		}
	}
	return strings.Join(lines, "")
}

// requireHelperIsUsed takes the helper out of an SDK, which has one only if a member calls it.
func requireHelperIsUsed(t *testing.T, files map[string][]byte) {
	call := regexp.MustCompile(`_values\.|PulumiValues\.|internal\.Complete\(`)
	for helper := range files {
		if !protocol.IsHelper(helper) {
			continue
		}
		delete(files, helper)
		for _, content := range files {
			if call.Match(content) {
				return
			}
		}
		require.Fail(t, "nothing calls "+helper)
	}
}
