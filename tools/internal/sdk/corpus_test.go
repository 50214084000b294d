package sdk_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

var corpus = flag.String("corpus", "", "a folder with schemas/SOURCES.tsv and, in expected/sdks, the sha256sum lists of what `pulumi package gen-sdk` writes")

// TestCorpus compares real schemas' SDKs with upstream's, generated whole and in shards.
func TestCorpus(t *testing.T) {
	if *corpus == "" {
		t.Skip("needs -corpus")
	}
	table, err := os.ReadFile(filepath.Join(*corpus, "schemas", "SOURCES.tsv"))
	require.NoError(t, err)
	unchecked, err := filepath.Glob(filepath.Join(*corpus, "expected", "sdks", "*.sha256"))
	require.NoError(t, err)
	require.NotEmpty(t, unchecked)

	lists := 0
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		columns := strings.Split(row, "\t")
		file, version := columns[0], columns[1]
		stem := filepath.Join(*corpus, "expected", "sdks", strings.TrimSuffix(file, filepath.Ext(file)))
		if _, err := os.Stat(stem + ".go.sha256"); err != nil {
			continue // It refers to other packages, and has no lists.
		}
		lists += len(tooltest.Languages)
		for _, shards := range []int{1, 16} {
			t.Run(fmt.Sprintf("%s/shards=%d", file, shards), func(t *testing.T) {
				t.Parallel()
				sdk := &tooltest.SDK{Schema: &tooltest.Schema{Src: filepath.Join(*corpus, "schemas", file), Version: version, Shards: shards}}
				require.NoError(t, sdk.Schema.Validate(t))
				for _, language := range tooltest.Languages {
					requireListed(t, stem+"."+language+".sha256", sources(t, sdk, language))
					if language != "nodejs" {
						_, _, err := sdk.Pack(t, language)
						require.NoError(t, err)
					}
				}
			})
		}
	}
	require.Len(t, unchecked, lists, "every list belongs to a schema")
}

func requireListed(t *testing.T, list string, files map[string][]byte) {
	t.Helper()
	text, err := os.ReadFile(list)
	require.NoError(t, err)
	var differences []string
	delete(files, "logo.png") // Upstream downloads it.
	for line := range strings.Lines(string(text)) {
		digest, name, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "  ")
		if content, found := files[name]; !found {
			differences = append(differences, "missing: "+name)
		} else if fmt.Sprintf("%x", sha256.Sum256(content)) != digest {
			differences = append(differences, "differs: "+name)
		}
		delete(files, name)
	}
	for name := range files {
		differences = append(differences, "unlisted: "+name)
	}
	require.Empty(t, differences[:min(len(differences), 10)], "%s: %d differences", filepath.Base(list), len(differences))
}
