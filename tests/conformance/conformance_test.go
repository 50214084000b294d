// Package conformance generates the programs of Pulumi's conformance suite through
// the rules, and compares them with what upstream's generators write.
package conformance

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

// manifests are ours: upstream's misname some packages. tests/programs installs them.
var manifests = []string{"go.mod", "package.json", "requirements.txt"}

func TestProgramsEqualUpstreams(t *testing.T) {
	suite := programs(t)
	require.Greater(t, len(suite), 200)
	for key := range exceptions {
		_, name, _ := strings.Cut(key, "/")
		require.Contains(t, suite, name)
	}
	targets := targets(t, suite)
	// Upstream's generators share state, so only our side runs in parallel with another language's.
	var upstream sync.Mutex
	for _, language := range []string{"go", "nodejs", "python"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			equal := 0
			for _, key := range slices.Sorted(maps.Keys(suite)) {
				upstream.Lock()
				want, theirErr := suite[key].direct(t, language)
				upstream.Unlock()
				got, ourErr := targets[key].Generate(t, language)
				found := difference(want, theirErr, got.Files, ourErr)
				if listed, isListed := exceptions[language+"/"+key]; isListed {
					assert.Regexp(t, listed.failure, found, "%s is listed because %s", key, listed.reason)
					if listed == refusedAsBroken {
						lenient := targets[key]
						lenient.Attrs = tooltest.Attrs{"strict": false}
						got, ourErr = lenient.Generate(t, language)
						assert.NoError(t, ourErr, "%s without strict", key)
						assert.Contains(t, got.Warnings, "Pulumi's go generator cannot write", key)
					}
				} else if assert.Empty(t, found, key) {
					equal++
				}
			}
			t.Logf("%d of %d programs are equal", equal, len(suite))
		})
	}
}

func targets(t *testing.T, suite map[string]program) map[string]tooltest.Program {
	all := map[string]tooltest.Program{}
	schemas := map[string]*tooltest.Schema{} // By their text, so that each is built once.
	for key, p := range suite {
		all[key] = p.target(t, schemas)
	}
	return all
}

func (p program) target(t *testing.T, schemas map[string]*tooltest.Schema) tooltest.Program {
	target := tooltest.Program{Name: p.name, Dir: p.dir}
	if p.main != "" {
		require.NoError(t, os.WriteFile(filepath.Join(p.dir, "Pulumi.yaml"), []byte("main: "+p.main), 0o644))
	}
	for name, spec := range p.schemas {
		text, err := json.Marshal(spec)
		require.NoError(t, err)
		if schemas[string(text)] == nil {
			schemas[string(text)] = &tooltest.Schema{Src: tooltest.WriteFile(t, name+".json", string(text))}
			_, err := schemas[string(text)].Build(t)
			require.NoError(t, err)
		}
		target.Deps = append(target.Deps, schemas[string(text)])
	}
	return target
}

// difference describes the first thing in which our project departs from upstream's, or returns "".
func difference(want map[string][]byte, theirErr error, got map[string]string, ourErr error) string {
	if theirErr != nil || ourErr != nil {
		return fmt.Sprintf("upstream: %v\nours: %v", theirErr, ourErr)
	}
	for _, name := range slices.Sorted(maps.Keys(want)) {
		if slices.Contains(manifests, path.Base(name)) {
			continue
		}
		ours, found := got[name]
		if !found {
			return name + " is missing"
		}
		theirLines, ourLines := strings.Split(string(want[name])+"\n<end>", "\n"), strings.Split(ours+"\n<end>", "\n")
		for i := range min(len(theirLines), len(ourLines)) {
			if theirLines[i] != ourLines[i] {
				return fmt.Sprintf("%s has %q for %q", name, ourLines[i], theirLines[i])
			}
		}
	}
	return ""
}
