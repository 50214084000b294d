package differential_test

import (
	"errors"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

// Java's generator can write so few random programs that they would miss most of its forms.
func TestJavaRefusesOnlyWhatWouldFail(t *testing.T) {
	t.Parallel()
	content, err := os.ReadFile("testdata/java.txt")
	require.NoError(t, err)
	paragraphs := strings.Split(regexp.MustCompile(`" Shelf\b`).ReplaceAllString(string(content), `" "shop:index:Shelf"`), "\n\n")
	config := map[string]string{"project:name": "set", "project:on": "true", "project:weight": "1.5", "project:names": `["a"]`}

	b := newBench(t)
	verdicts := map[string]string{}
	var all, refused []specimen
	for _, paragraph := range paragraphs[2:] {
		header, code, _ := strings.Cut(paragraph, "\n")
		verdict, name, _ := strings.Cut(header, ": ")
		s, err := b.interpret(t, name, source{map[string]string{"main.pp": paragraphs[1] + "\n" + code + "\n", "note.txt": note}, config})
		require.NoError(t, err, name)
		if all, verdicts[name] = append(all, s), verdict; verdict == "refused" {
			refused = append(refused, s)
		}
	}
	for name, o := range b.try(t, "strict", "java", all, nil) {
		switch verdicts[name] {
		case "refused":
			assert.Regexp(t, `main\.pp:\d+:\d+: Pulumi's java generator cannot write`, o.refusal, name)
		case "newer":
			assert.ErrorIs(t, o.failure, errNewerCore, name)
		default:
			assert.NoError(t, errors.Join(o.refusal, o.failure), name)
			assert.Empty(t, o.warnings, name)
		}
	}
	tried := 0
	for name, o := range b.try(t, "lenient", "java", refused, tooltest.Attrs{"strict": false}) {
		assert.True(t, o.failure != nil || o.refusal != nil, "%s works, and should not be refused", name)
		if o.failure != nil && !errors.Is(o.failure, errNewerCore) {
			tried++
		}
	}
	assert.GreaterOrEqual(t, tried, len(refused)*9/10, "without strict, nearly all are generated and seen to fail")
}
