// Package property_test holds the rules to their promise on random schemas: an SDK that builds sends and
// reads the right values, one that does not build names the member at fault, and shards change no byte.
package property_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

var (
	first     = flag.Uint64("first", 0, "the first seed")
	seeds     = flag.Uint64("seeds", 12, "how many seeds")
	generated = flag.String("generate", strings.Join(tooltest.Languages, ","), "the languages to generate")
	loaded    = flag.String("load", strings.Join(tooltest.Languages, ","), "those to install and run as well; dotnet is only compiled")
	sharded   = flag.Bool("shards", true, "whether to compare with a sharded build")
	keep      = flag.String("keep", "", "a folder to write the schemas to")
)

// batch is how many SDKs share one installation of a core SDK.
const batch = 50

// leastBuilt is the percentage of the valid schemas that must build, so that refusing them all does not pass.
const leastBuilt = 95

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// tally counts the outcomes, by language.
type tally struct {
	sync.Mutex
	counts map[string]int
}

func (c *tally) add(language, outcome string) {
	c.Lock()
	defer c.Unlock()
	c.counts[fmt.Sprintf("%-6s %s", language, outcome)]++
}

func (c *tally) count(language, outcome string) int {
	c.Lock()
	defer c.Unlock()
	return c.counts[fmt.Sprintf("%-6s %s", language, outcome)]
}

const invalid = "refused: Pulumi calls the schema invalid"

func TestAnSDKThatBuildsHasTheRightValues(t *testing.T) {
	outcomes := &tally{counts: map[string]int{}}
	t.Cleanup(func() {
		for _, outcome := range sortedKeys(outcomes.counts) {
			t.Logf("%4d %s", outcomes.counts[outcome], outcome)
		}
	})
	workspace := tooltest.Workspace{TypeScript: clients.NativeTypeScript(t)}
	for language := range strings.SplitSeq(*generated, ",") {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			built := 0
			for start := *first; start < *first+*seeds; start += batch {
				built += testBatch(t, workspace, language, start, min(start+batch, *first+*seeds), outcomes)
			}
			assert.LessOrEqual(t, outcomes.count(language, invalid), 1+int(*seeds)/8, "too many schemas are not valid")
			assert.GreaterOrEqual(t, built, (int(*seeds)-outcomes.count(language, invalid))*leastBuilt/100, "too many schemas are refused")
		})
	}
}

// testBatch returns how many SDKs were built.
func testBatch(t *testing.T, workspace tooltest.Workspace, language string, start, end uint64, outcomes *tally) int {
	only := tooltest.Attrs{"languages": []string{language}}
	base := &tooltest.SDK{Attrs: only, Schema: &tooltest.Schema{Workspace: workspace, Src: tooltest.WriteFile(t, "blue-cloud.yaml", dependency), Version: dependencyVersion}}
	var green []*tooltest.SDK
	for seed := start; seed < end; seed++ {
		name := fmt.Sprintf([]string{"seed%d", "seed%d", "seed-%dx"}[seed%3], seed)
		text, err := json.MarshalIndent(randomSchema(seed, name), "", " ")
		require.NoError(t, err)
		if *keep != "" {
			require.NoError(t, os.WriteFile(filepath.Join(*keep, fmt.Sprint(seed, ".json")), text, 0o644))
		}
		declare := func(shards int) *tooltest.SDK {
			schema := &tooltest.Schema{Workspace: workspace, Src: tooltest.WriteFile(t, name+".json", string(text)), Version: "1.2.3", Shards: shards, Deps: []*tooltest.Schema{base.Schema}}
			return &tooltest.SDK{Attrs: only, Schema: schema, LocalDependencies: []tooltest.Local{base}}
		}
		whole := declare(1)
		files, err := build(t, whole, language)
		if *sharded {
			shardedFiles, shardedErr := build(t, declare(2+int(seed%5)), language)
			if assert.Equal(t, err == nil, shardedErr == nil, "%s in %s: whole: %v; sharded: %v", name, language, err, shardedErr) {
				assert.True(t, maps.EqualFunc(files, shardedFiles, slices.Equal), "%s in %s differs when sharded", name, language)
			}
		}
		if err != nil {
			t.Logf("%s in %s is refused: %s", name, language, strings.ReplaceAll(err.Error(), whole.Schema.Src, "schema"))
			assert.Regexp(t, `(the (resource|type|function|module of) |#/\w+/)`+name+`:|the (config|provider): |#/(config|provider)/`, err.Error(), "%s in %s: a refusal names its member", name, language)
			outcomes.add(language, "refused: "+reason(err))
			continue
		}
		outcomes.add(language, "built")
		green = append(green, whole)
	}
	built := len(green)
	if start == *first {
		green = append(green, reportedSDKs(t, workspace, language)...)
		// These have passed the check. Running them takes minutes, but only the compiler finds a hidden name in C#.
		if namesakes := namesakeSDKs(t, workspace, language); !testing.Short() || language == "dotnet" {
			green = append(green, namesakes...)
		}
	}
	requireRightValues(t, language, green)
	return built
}

func build(t *testing.T, sdk *tooltest.SDK, language string) (map[string][]byte, error) {
	if err := sdk.Schema.Validate(t); err != nil {
		return nil, err
	}
	return sdk.Sources(t, language) // It waits for the check.
}

var cure = regexp.MustCompile(`(?m)^(Rename one|Give it a name|Take out one|Pulumi's generator cannot write this)|never uses it|: #/`)

func reason(err error) string {
	return map[string]string{
		"Rename one":                           "two things get one name",
		"Give it a name":                       "a name that the language cannot take",
		"Take out one":                         "a cycle",
		"Pulumi's generator cannot write this": "a fault of the generator",
		": #/":                                 "Pulumi calls the schema invalid",
		"never uses it":                        "a type that a dependency's SDK lacks",
	}[cure.FindString(err.Error())]
}
