package snippets

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"
)

var (
	code        = regexp.MustCompile("(?ms)^```.*?^```")
	link        = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation = regexp.MustCompile(`[^\w\- ]`)
)

func prose(root fs.FS, page string) string {
	text, _ := fs.ReadFile(root, page) // A missing page has no headings.
	return code.ReplaceAllString(string(text), "")
}

// deadLinks returns those of a page that name no file, or not exactly one heading in it.
func deadLinks(root fs.FS, page string) (dead []string) {
	for _, match := range link.FindAllStringSubmatch(prose(root, page), -1) {
		target, anchor := page, match[2]
		if match[1] != "" {
			target = path.Join(path.Dir(page), match[1])
		}
		headings := 0
		for _, title := range heading.FindAllStringSubmatch(prose(root, target), -1) {
			if strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-") == anchor {
				headings++
			}
		}
		if _, err := fs.Stat(root, target); err != nil || anchor != "" && headings != 1 {
			dead = append(dead, fmt.Sprintf("%s: %s#%s", page, target, anchor))
		}
	}
	return dead
}

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	root := os.DirFS("../../..")
	for _, page := range pages(t, root) {
		require.Empty(t, deadLinks(root, page))
	}
	require.Equal(t, []string{"a.md: a.md#two", "a.md: b.md#"},
		deadLinks(fstest.MapFS{"a.md": {Data: []byte("# `One`\n[x](#one) [x](#two) [x](b.md) [x](https://example.com)")}}, "a.md"))
}
