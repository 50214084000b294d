package differential_test

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/monitor"
)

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
		values, _ := monitor.Facts(s.meant)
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
	specimens := cases(t, newBench(t))
	for _, language := range []string{"go", "nodejs", "python"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			for name, o := range newBench(t).try(t, language, language, specimens, nil) {
				assert.NoError(t, errors.Join(o.refusal, o.failure), name)
			}
		})
	}
}
