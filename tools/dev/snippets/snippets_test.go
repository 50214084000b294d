// Package snippets checks the manual's code against the files that it is taken from.
//
// A fenced block under a line `<!-- from: path -->` quotes that file. It may leave lines out
// between its paragraphs.
package snippets

import (
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"
)

var quotation = regexp.MustCompile("(?s)<!-- from: (\\S+) -->(?:\\s*```\\w*\n(.*?\n)```)?")

// check returns how many blocks a page quotes, or the first that its file does not hold.
func check(root fs.FS, page string) (int, error) {
	text, err := fs.ReadFile(root, page)
	if err != nil {
		return 0, err
	}
	if strings.Contains(quotation.ReplaceAllString(string(text), ""), "```starlark") {
		return 0, fmt.Errorf("%s: a block of Starlark names no file that it is from", page)
	}
	blocks := quotation.FindAllStringSubmatch(string(text), -1)
	for _, block := range blocks {
		path, code := block[1], block[2]
		if code == "" {
			return 0, fmt.Errorf("%s: no code follows %s", page, block[0])
		}
		file, err := fs.ReadFile(root, path)
		if err != nil {
			return 0, fmt.Errorf("%s: %w", page, err)
		}
		rest := string(file)
		for paragraph := range strings.SplitSeq(strings.TrimSpace(code), "\n\n") {
			var found bool
			if _, rest, found = strings.Cut(rest, paragraph); !found {
				return 0, fmt.Errorf("%s: %s does not hold, in this order:\n%s", page, path, paragraph)
			}
		}
	}
	return len(blocks), nil
}

func pages(t *testing.T, root fs.FS) (all []string) {
	for _, pattern := range []string{"*.md", "docs/*.md", "examples/*/*.md"} {
		found, err := fs.Glob(root, pattern)
		require.NoError(t, err)
		all = append(all, found...)
	}
	return all
}

func TestManualQuotesItsSources(t *testing.T) {
	root := os.DirFS("../../..")
	total := 0
	for _, page := range pages(t, root) {
		count, err := check(root, page)
		if err != nil {
			t.Error(err)
		}
		total += count
	}
	require.NotZero(t, total, "no page quotes a file")
}

func TestDriftIsFound(t *testing.T) {
	for block, want := range map[string]string{
		"```starlark\na()\n\nc()\n```":                 "",
		"```starlark\nc()\n\na()\n```":                 "page.md: BUILD does not hold, in this order:\na()",
		"```starlark\na()\nc()\n```":                   "page.md: BUILD does not hold, in this order:\na()\nc()",
		"```starlark\na()\n```\n```starlark\nb()\n```": "page.md: a block of Starlark names no file that it is from",
		"Prose.": "page.md: no code follows <!-- from: BUILD -->",
	} {
		_, err := check(fstest.MapFS{
			"BUILD":   {Data: []byte("a()\nb()\nc()\n")},
			"page.md": {Data: []byte("<!-- from: BUILD -->\n" + block)},
		}, "page.md")
		if want == "" {
			require.NoError(t, err)
		} else {
			require.EqualError(t, err, want)
		}
	}
}
