package driver

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/stretchr/testify/require"
)

var plainProse = []string{
	"The name.", "The name.\n", "Two lines\nof text (e.g., projects/{project}).\n\nAnd `a_b`, _c_ and __d__ in é.\n", "`A` is \"quoted\", it's #1 > 2!",
}

func TestMostDescriptionsArePlain(t *testing.T) {
	for _, text := range plainProse {
		require.True(t, isPlainProse(text), text)
	}
}

func TestRandomPlainProseIsRenderedAsItIs(t *testing.T) {
	parts := strings.Split("a|Word| | |\n|\n\n|`|_|__|(|)|]|'|\"|!|#|-|=|>|1.|{|}}|%|:|~~~|\u00a0|é|http://a.b|a@b.c", "|")
	random, plain := rand.New(rand.NewPCG(1, 1)), 0
	for range 100_000 {
		text := "A"
		for range random.IntN(12) {
			text += parts[random.IntN(len(parts))]
		}
		if source := []byte(text); isPlainProse(text) {
			plain++
			require.Equal(t, text, schema.RenderDocsToString(source, schema.ParseDocs(source)))
		}
	}
	require.Greater(t, plain, 30_000)
}

func FuzzPlainProseIsRenderedAsItIs(f *testing.F) {
	for _, text := range append(plainProse, "A ` b ` c", "A\n===", "A  \nb", "A\n\n\nb", "A\n\n", "1. A\n1. B", "[a](<b>)", "A `b\nc`", "A\n  b") {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if source := []byte(text); isPlainProse(text) {
			require.Equal(t, text, schema.RenderDocsToString(source, schema.ParseDocs(source)))
		}
	})
}
