package differential_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

const (
	jsonOfObjects = " json-of-nested-object json-of-object json-of-objects"
	beyondGo      = "absent-resource component-default grouping join-over-resources range-bool range-count range-for-map range-for-one range-list range-map " +
		"range-split range-then-output template-loop" + jsonOfObjects
)

// refused lists the cases that do not build, by version and language. Every other one must do what it means.
var refused = map[string]string{
	"3.246/go": beyondGo + " arithmetic computed-twice length-as-input lookup range-plain-bool",
	"3.246/nodejs": "absent-resource component-default computed-into-component grouping join-over-resources json-of-element json-of-member output-into-component " +
		"provider-in-component range-for-map range-split range-then-output template-loop" + jsonOfObjects,
	"3.246/python": "component-default component-no-inputs component-some-inputs computed-into-component computed-twice grouping join-over-resources length-as-input " +
		"named-list output-into-component provider-in-component range-count range-for-map range-for-one range-literal range-object range-split range-text-length range-then-output " +
		"template-loop template-values" + jsonOfObjects,
	"3.280/go": beyondGo,
}

// cases are the files of testdata/cases. Each is a program with first.pp, and its first line lists the labels that it adds.
func cases(t *testing.T, b bench) (specimens []specimen) {
	folder := os.DirFS("testdata/cases")
	read := func(name string) string {
		content, err := fs.ReadFile(folder, name)
		require.NoError(t, err)
		return string(content)
	}
	programs, err := fs.Glob(folder, "*.pp")
	require.NoError(t, err)
	components, err := fs.Glob(folder, "*/main.pp")
	require.NoError(t, err)
	for _, file := range slices.DeleteFunc(programs, func(name string) bool { return name == "first.pp" }) {
		files := map[string]string{"first.pp": read("first.pp"), "main.pp": read(file)}
		for _, name := range components {
			if strings.Contains(files["main.pp"], `"./`+path.Dir(name)+`"`) {
				files[name] = read(name)
			}
		}
		s, err := b.interpret(t, strings.ReplaceAll(strings.TrimSuffix(file, ".pp"), "-", "_"), source{files: files, config: map[string]string{}})
		require.NoError(t, err, file)

		var want, labels []any
		header, _, _ := strings.Cut(strings.TrimPrefix(files["main.pp"], "// labels: "), "\n")
		require.NoError(t, json.Unmarshal([]byte(header), &want), file)
		values, _ := facts(s.meant)
		for place, value := range values {
			if strings.HasSuffix(place, ".label") && place != "first.label" {
				labels = append(labels, value)
			}
		}
		require.ElementsMatch(t, want, labels, "the interpreter on %s", file)
		specimens = append(specimens, s)
	}
	return specimens
}

func TestKnownCases(t *testing.T) {
	t.Parallel()
	specimens := cases(t, newBench(t, tooltest.Newest()))
	for _, version := range tooltest.Versions {
		for _, language := range []string{"go", "nodejs", "python"} {
			t.Run(version+"/"+language, func(t *testing.T) {
				t.Parallel()
				var got []string
				for name, o := range newBench(t, version).try(t, version+"-"+language, language, specimens, nil) {
					assert.NoError(t, o.failure, name)
					if o.refusal == nil {
						continue
					}
					got = append(got, strings.ReplaceAll(name, "_", "-"))
					assert.Regexp(t, `main\.pp:\d+:\d+: Pulumi's `+language+` generator cannot write`, o.refusal, name)
					if language != "go" {
						assert.ErrorContains(t, o.refusal, `add pulumi.generators(version = "3.280")`, name)
					}
				}
				slices.Sort(got)
				assert.ElementsMatch(t, strings.Fields(refused[version+"/"+language]), got, "%s", got)
			})
		}
	}
}
