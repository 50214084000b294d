package sdk_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

var corpus = flag.String("corpus", "", "a folder with schemas/SOURCES.tsv and, in expected/sdks*, the sha256sum lists of what `pulumi package gen-sdk` writes")

// TestCorpus compares real schemas' SDKs with upstream's, generated whole and in shards.
func TestCorpus(t *testing.T) {
	if *corpus == "" {
		t.Skip("needs -corpus")
	}
	table, err := os.ReadFile(filepath.Join(*corpus, "schemas", "SOURCES.tsv"))
	require.NoError(t, err)
	// The dotnet and java generators are those that made the lists in sdks.
	folders := []string{filepath.Join(*corpus, "expected", "sdks-3.280"), filepath.Join(*corpus, "expected", "sdks")}
	var unchecked []string
	for _, pattern := range []string{folders[0] + "/*.sha256", folders[1] + "/*.dotnet.sha256", folders[1] + "/*.java.sha256"} {
		lists, err := filepath.Glob(pattern)
		require.NoError(t, err)
		require.NotEmpty(t, lists, pattern)
		unchecked = append(unchecked, lists...)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		columns := strings.Split(row, "\t")
		file, version := columns[0], columns[1]
		stem := strings.TrimSuffix(file, filepath.Ext(file))
		schema := tooltest.Schema{Src: filepath.Join(*corpus, "schemas", file), Version: version}
		lists := compareWithLists(t, schema, func(language string) string {
			if language == "dotnet" || language == "java" {
				return filepath.Join(folders[1], stem)
			}
			return filepath.Join(folders[0], stem)
		})
		unchecked = slices.DeleteFunc(unchecked, func(list string) bool { return slices.Contains(lists, list) })
	}
	require.Empty(t, unchecked, "every list belongs to a schema")
}

// compareWithLists starts a test for the lists <stem>.<language>.sha256 that exist, and returns them.
func compareWithLists(t *testing.T, schema tooltest.Schema, stem func(language string) string) (lists []string) {
	var languages []string
	for _, language := range tooltest.Languages {
		if list := stem(language) + "." + language + ".sha256"; fileExists(list) {
			lists, languages = append(lists, list), append(languages, language)
		}
	}
	if lists == nil {
		return nil
	}
	info, err := os.Stat(schema.Src)
	require.NoError(t, err)
	// Most of 16 shards would be empty in a small schema.
	for _, shards := range []int{1, min(16, 3+int(info.Size()>>18))} {
		t.Run(fmt.Sprintf("%s/shards=%d", filepath.Base(schema.Src), shards), func(t *testing.T) {
			t.Parallel()
			if info.Size() > 8<<20 && shards == 1 && testing.Short() {
				t.Skip("a schema of this size is built in shards")
			}
			sdk := &tooltest.SDK{Schema: new(schema)}
			sdk.Schema.Shards = shards
			require.NoError(t, sdk.Schema.Validate(t))
			has := sync.OnceValue(func() features {
				path, err := sdk.Schema.Build(t)
				require.NoError(t, err)
				return featuresOf(t, path)
			})
			for i, language := range languages {
				requireListed(t, lists[i], sources(t, sdk, language), has)
				switch {
				case shards == 1: // The same bytes need checking once.
				case language == "nodejs":
					require.NoError(t, sdk.Check(t, language))
				default:
					_, _, err := sdk.Pack(t, language) // It checks too.
					require.NoError(t, err)
				}
			}
		})
	}
	return lists
}

func digestOf(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

func fileExists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// requireListed proves that every byte outside our corrections is upstream's.
func requireListed(t *testing.T, list string, files map[string][]byte, has func() features) {
	t.Helper()
	text, err := os.ReadFile(list)
	require.NoError(t, err)
	var differences []string
	delete(files, "logo.png") // Upstream downloads it.
	requireHelperIsUsed(t, files)
	for line := range strings.Lines(string(text)) {
		digest, name, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "  ")
		if content, found := files[name]; !found {
			differences = append(differences, "missing: "+name)
		} else if digestOf(content) != digest && digestOf([]byte(undone(t, name, string(content), has))) != digest {
			differences = append(differences, "differs: "+name)
		}
		delete(files, name)
	}
	for name := range files {
		differences = append(differences, "unlisted: "+name)
	}
	assert.Empty(t, differences[:min(len(differences), 10)], "%s: %d differences", filepath.Base(list), len(differences))
}
