package differential_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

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
	deeper, err := fs.Glob(folder, "*/*/main.pp")
	require.NoError(t, err)
	components = append(components, deeper...)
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

// smallPrograms are the paragraphs of forms.txt, each of which has one form of PCL.
func smallPrograms(t *testing.T, b bench) (specimens []specimen) {
	content, err := os.ReadFile("testdata/forms.txt")
	require.NoError(t, err)
	paragraphs := strings.Split(regexp.MustCompile(`" (Shelf|Bin)\b`).ReplaceAllString(string(content), `" "shop:index:$1"`), "\n\n")
	config := map[string]string{"project:name": "set", "project:on": "true", "project:weight": "1.5", "project:names": `["a"]`, "project:big": "3000000000"}
	for _, paragraph := range paragraphs[2:] {
		name, code, _ := strings.Cut(paragraph, "\n")
		s, err := b.interpret(t, "form_"+name, source{map[string]string{"main.pp": paragraphs[1] + "\n" + code + "\n", "note.txt": note}, config})
		require.NoError(t, err, name)
		specimens = append(specimens, s)
	}
	return specimens
}

func TestKnownCases(t *testing.T) {
	t.Parallel()
	b := newBench()
	specimens := append(cases(t, b), smallPrograms(t, b)...)
	eachLanguage(t, func(t *testing.T, language string) { b.requireWorking(t, "cases", language, specimens) })
}
