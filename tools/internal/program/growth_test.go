package program_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

// BenchmarkGrowth generates a chain of resources, each of which reads the one before.
func BenchmarkGrowth(b *testing.B) {
	schema := &tooltest.Schema{Version: "1.0.0", Src: tooltest.WriteFile(b, "w.yaml", `name: w
resources:
  w:index:Widget: {inputProperties: &p {text: {type: string}, size: {type: integer}}, properties: *p, required: [text, size]}`)}
	_, err := schema.Build(b) // Here it outlives the first run.
	require.NoError(b, err)
	for _, language := range []string{"dotnet", "go", "java", "nodejs", "python"} {
		for _, count := range []int{200, 2000} {
			b.Run(fmt.Sprint(language, "/", count), func(b *testing.B) {
				var main strings.Builder
				main.WriteString("resource r0 \"w:index:Widget\" {}\n")
				for i := 1; i < count; i++ {
					fmt.Fprintf(&main, "resource r%d \"w:index:Widget\" {\n  text = \"${r%d.text}!\"\n  size = r%[2]d.size + 1\n}\n", i, i-1)
				}
				for b.Loop() {
					tooltest.Program{Dir: tooltest.WriteFiles(b, map[string]string{"main.pp": main.String()}), Deps: []*tooltest.Schema{schema}}.MustGenerate(b, language)
				}
			})
		}
	}
}
