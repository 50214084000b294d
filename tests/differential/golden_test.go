package differential_test

import (
	"errors"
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
	s, err := newBench(t).interpret(t, "golden", source{files: files})
	require.NoError(t, err)
	for _, language := range []string{"go", "nodejs", "python"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			b := newBench(t)
			sources := tooltest.Program{Dir: s.dir, Deps: []*tooltest.Schema{b.schema}, Attrs: tooltest.Attrs{"project": false}}.MustGenerate(t, language).Files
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

			o := b.try(t, "golden-"+language, language, []specimen{s}, nil)[s.name]
			require.NoError(t, errors.Join(o.refusal, o.failure))
		})
	}
}
