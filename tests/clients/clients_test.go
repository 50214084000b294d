// Package clients_test hands what Bazel packs to the programs that users install it with.
package clients_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/clients"
)

// What the extra file of testdata/clock answers, in every language.
const chime = "chime 1.2.3-alpha.4"

// packs maps a target's name, such as gcp.nodejs.pack, to its directory.
type packs map[string]string

func TestClientsAcceptThePacks(t *testing.T) {
	w := bazeltest.Root(t, bazeltest.Options{})
	require.NoError(t, os.CopyFS(w.Path("clock"), os.DirFS("testdata/clock")))
	targets := []string{"//sdk:gcp", "//clock", "//sdk:kubernetes.nodejs.pack", "//sdk:kubernetes.python.pack"}
	w.Bazel(t, append([]string{"build"}, targets...)...)
	built := packs{}
	for dir := range strings.FieldsSeq(w.Bazel(t, "cquery", "--output=files", strings.Join(targets, " + ")).Stdout) {
		built[filepath.Base(dir)] = w.Path(dir)
	}

	tried := w.Bazel(t, "test", "//sdk:gcp_test", "--test_output=all").Stdout
	for _, language := range []string{"go", "java", "nodejs", "python"} {
		require.Regexp(t, `(?m)^`+language+`: .* 5 resources `, tried)
	}

	clash := w.Fail(t, "build", "//clock:clash")
	require.Contains(t, clash, `extra_files: "alarm.ts" is also a generated file`)
	require.NotContains(t, clash, "panic")
	w.Shutdown(t)

	for name, test := range map[string]func(*testing.T, packs){
		"declarations": testDeclarations,
		"dotnet":       testDotnet,
		"go":           testGo,
		"maven":        testMaven,
		"npm":          testNpm,
		"sdist":        testSdist,
		"wheel":        testWheel,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, built)
		})
	}
}

// project returns a copy of a program in testdata.
func project(t *testing.T, name string) clients.Shell {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(filepath.Join("testdata", name))))
	return clients.Shell{Dir: dir}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return string(content)
}

// requireCluster checks what a program's mocks printed.
func requireCluster(t *testing.T, registered string) {
	t.Helper()
	require.JSONEq(t, read(t, "testdata/cluster.json"), registered)
}
