// Package released_test holds the rules to their first release: its examples, which
// choose no generators, build and pass unchanged, and give the bytes that they gave.
// tests/adoption does the same for the three examples that fetch the rules.
package released_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/mod/sumdb/dirhash"

	"rules_pulumi_codegen/tests/internal/bazeltest"
)

func TestExamplesPass(t *testing.T) {
	for _, name := range []string{"monorepo", "release"} {
		t.Run(name, func(t *testing.T) {
			if name == "monorepo" && testing.Short() {
				t.Skip("compiles an older core SDK in Bazel")
			}
			w := bazeltest.Example(t, name, bazeltest.Options{Released: true, DiskCache: name == "monorepo"})
			printed := w.Bazel(t, "test", "//...").Stderr
			require.Equal(t, 1, strings.Count(printed, `pulumi.generators(version = "3.280")`), printed)
		})
	}
}

// corrected replaces the outputs that the first release got wrong.
var corrected = strings.NewReplacer(
	// Its nuspec lacked the licenseUrl without which the gallery refuses it. Without that element, it has the old hash.
	"garden.dotnet.pack h1:9CX8IGxpO+k6OXR1VVexf6y5xvdoeLVJlJZ+wW/lD2s=", "garden.dotnet.pack h1:vCBYY0rkKoO8b9jhqME9tFXBVGQ1ajCkHA98CKrVajA=",
)

// Each list in testdata holds what outputs gave with the rules of commit a81fb0c. It is never made again.
func TestExamplesGiveTheSameBytes(t *testing.T) {
	for _, name := range []string{"programs", "sdk"} {
		t.Run(name, func(t *testing.T) {
			want, err := os.ReadFile(filepath.Join("testdata", name+".sum"))
			require.NoError(t, err)
			require.Equal(t, corrected.Replace(string(want)), outputs(t, bazeltest.Example(t, name, bazeltest.Options{Released: true})))
		})
	}
}

// outputs builds everything, and lists each folder of sources, artifacts or a project with its hash, as go.sum does.
func outputs(t *testing.T, w *bazeltest.Workspace) string {
	const targets = `kind("sdk_sources|sdk_pack|pulumi_program", //...)`
	w.Bazel(t, "build", "//...")
	w.Bazel(t, append([]string{"build"}, strings.Fields(w.Bazel(t, "query", targets).Stdout)...)...)
	var lines []string
	for dir := range strings.FieldsSeq(w.Bazel(t, "cquery", "--output=files", targets).Stdout) {
		hash, err := dirhash.HashDir(w.Path(dir), "", dirhash.Hash1)
		require.NoError(t, err)
		_, name, _ := strings.Cut(dir, "/bin/")
		lines = append(lines, name+" "+hash+"\n")
	}
	slices.Sort(lines)
	return strings.Join(lines, "")
}
