package differential_test

import (
	"flag"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

var update = flag.Bool("update", false, "whether to write the golden files")

// The golden files are for a reviewer to read: a change in the compiler shows there as a change in the code.
func TestTheGoldenProgram(t *testing.T) {
	t.Parallel()
	files := map[string]string{}
	for _, name := range []string{"main.pp", "aisle/main.pp"} {
		content, err := os.ReadFile("testdata/golden/" + name)
		require.NoError(t, err)
		files[name] = string(content)
	}
	b := newBench()
	s, err := b.interpret(t, "golden", source{files: files})
	require.NoError(t, err)
	eachLanguage(t, func(t *testing.T, language string) {
		schema := &tooltest.Schema{Src: b.schema.Src}
		sources := tooltest.Program{Dir: s.dir, Deps: []*tooltest.Schema{schema}, Attrs: tooltest.Attrs{"project": false}}.MustGenerate(t, language).Files
		var text strings.Builder
		for _, name := range slices.Sorted(maps.Keys(sources)) {
			text.WriteString("-- " + name + " --\n" + sources[name])
		}
		golden := path.Join("testdata/golden", language+".txt")
		if *update {
			clients.Shell{}.Write(t, golden, text.String())
		}
		want, err := os.ReadFile(golden)
		require.NoError(t, err)
		require.Equal(t, string(want), text.String(), "run this test with -update, and read the change")
		b.requireWorking(t, "golden", language, []specimen{s})
	})
}
