package gazelle_test

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bazel-contrib/bazel-gazelle/v2/cmd/gazelle/update"
	"github.com/bazelbuild/bazel-gazelle/language"
	golang "github.com/bazelbuild/bazel-gazelle/language/go"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/tools/txtar"

	"rules_pulumi_codegen/tools/gazelle"
	"rules_pulumi_codegen/tools/internal/base/fileset"
)

// runGazelle returns what Gazelle logged.
func runGazelle(t *testing.T, dir string, args ...string) string {
	t.Helper()
	var logged strings.Builder
	log.SetFlags(0)
	log.SetOutput(&logged)
	defer log.SetOutput(os.Stderr)
	languages := []language.Language{golang.NewLanguage(), gazelle.NewLanguage()}
	require.NoError(t, update.Run(t.Context(), languages, dir, append([]string{"-repo_root=" + dir, "-external=static"}, args...)))
	return strings.ReplaceAll(logged.String(), dir+string(filepath.Separator), "")
}

// A scenario is a workspace in a txtar archive. After Gazelle, each file must
// equal its ".want" twin or else be unchanged, and the log must equal "log.want".
type scenario struct {
	before, after fileset.Files
	log           string
}

func readScenario(t *testing.T, path string) scenario {
	t.Helper()
	archive, err := txtar.ParseFile(path)
	require.NoError(t, err)
	s := scenario{before: fileset.Files{"REPO.bazel": nil}, after: fileset.Files{}}
	for _, file := range archive.Files {
		if name, isWanted := strings.CutSuffix(file.Name, ".want"); !isWanted {
			s.before[name] = file.Data
		} else if name == "log" {
			s.log = string(file.Data)
		} else {
			s.after[name] = file.Data
		}
	}
	return s
}

func (s scenario) check(t *testing.T, dir string) {
	t.Helper()
	got, err := fileset.ReadDir(dir)
	require.NoError(t, err)
	want := fileset.Files{}
	for _, files := range []fileset.Files{s.before, s.after} {
		for name, data := range files {
			want[name] = data
		}
	}
	require.Equal(t, want.Names(), got.Names())
	for _, name := range want.Names() {
		require.Equal(t, string(want[name]), string(got[name]), name)
	}
}

func (s scenario) run(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, s.before.WriteTo(dir))
	for range 2 { // The second run must change nothing.
		require.Equal(t, s.log, runGazelle(t, dir))
		s.check(t, dir)
	}
	return dir
}

func TestScenarios(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.txtar")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) { readScenario(t, path).run(t) })
	}
}

func TestRunOnOneDirectorySeesTheOthers(t *testing.T) {
	s := readScenario(t, "testdata/create.txtar")
	dir := s.run(t)
	for _, name := range []string{"app", "site"} {
		require.NoError(t, os.Remove(filepath.Join(dir, name, "BUILD.bazel")))
		require.Empty(t, runGazelle(t, dir, filepath.Join(dir, name)))
	}
	s.check(t, dir)
}

func TestFilesSavedOnWindows(t *testing.T) {
	for name, format := range map[string]encoding.Encoding{
		"UTF-8 with a mark": unicode.UTF8BOM,
		"UTF-16LE":          unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":          unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		t.Run(name, func(t *testing.T) {
			s := readScenario(t, "testdata/create.txtar")
			for _, file := range []string{"tls/schema.json", "cert/cert ü.YAML", "site/main.pp"} {
				require.Contains(t, s.before, file)
				encoded, err := format.NewEncoder().String(strings.ReplaceAll(string(s.before[file]), "\n", "\r\n"))
				require.NoError(t, err)
				s.before[file] = []byte(encoded)
			}
			s.run(t)
		})
	}
}

func TestLargeSchemaGetsShards(t *testing.T) {
	dir := t.TempDir()
	schema := func(size int) []byte {
		text := `{"name": "a", "resources": {"a:index:A": {}}}`
		return []byte(text + strings.Repeat(" ", size-len(text)))
	}
	require.NoError(t, fileset.Files{
		"small/a.json":       schema(7_999_999),
		"large/a.json":       schema(8_000_000),
		"chosen/a.json":      schema(8_000_000),
		"chosen/BUILD.bazel": []byte(`pulumi_schema(name = "a_schema", src = "a.json", shards = 4)`),
	}.WriteTo(dir))
	runGazelle(t, dir)
	got, err := fileset.ReadDir(dir)
	require.NoError(t, err)
	require.Contains(t, string(got["small/BUILD.bazel"]), "pulumi_schema(")
	require.NotContains(t, string(got["small/BUILD.bazel"]), "shards")
	require.Contains(t, string(got["large/BUILD.bazel"]), "shards = 16,")
	require.Contains(t, string(got["chosen/BUILD.bazel"]), "shards = 4,")
}

func TestRulesThatWouldNotBuild(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, fileset.Files{
		"REPO.bazel":      nil,
		"BUILD.bazel":     []byte("# gazelle:pulumi_languages python"),
		"tls/schema.json": []byte(`{"name": "tls", "resources": {"tls:index:Key": {}}}`),
		"app/main.pp":     []byte(`package "tls" { baseProviderName = "tls" }`),
	}.WriteTo(dir))
	require.Contains(t, runGazelle(t, dir), `//tls:tls_schema: the schema has no version, and its SDK cannot be packed without one; add version = "0.1.0"`)
	written, err := fileset.ReadDir(dir)
	require.NoError(t, err)
	require.Contains(t, string(written["app/BUILD.bazel"]), `local_dependencies = ["//tls"]`, "a package block alone names a package")
}

func TestFilesThatGitIgnoresAreNoSources(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, fileset.Files{
		"REPO.bazel": nil, "BUILD.bazel": []byte("# gazelle:pulumi_library python @pypi//pulumi"), ".gitignore": []byte("credentials.json"),
		"a/PulumiPlugin.yaml": []byte("runtime: python"), "a/credentials.json": nil, "a/data.json": nil,
		"a/__main__.py": []byte(`component_provider_host([Note], name="team-notes")`),
	}.WriteTo(dir))
	require.NoError(t, exec.Command("git", "init", dir).Run())
	require.Empty(t, runGazelle(t, dir))
	written, err := os.ReadFile(filepath.Join(dir, "a", "BUILD.bazel"))
	require.NoError(t, err)
	require.Contains(t, string(written), `"team-notes_schema"`)
	require.Contains(t, string(written), "data.json")
	require.NotContains(t, string(written), "credentials.json")
}
