package adoption

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
)

// otherPlatform is one for which the tests' release has no tool.
const otherPlatform = "@rules_pulumi_codegen//rules/platforms:windows_amd64"

// dependenciesOfTheRules lists the modules whose versions the rules could raise.
func dependenciesOfTheRules(t *testing.T, w *bazeltest.Workspace) []string {
	t.Helper()
	type module struct {
		Name         string
		Dependencies []module
	}
	var root module
	require.NoError(t, json.Unmarshal([]byte(w.Bazel(t, "mod", "graph", "--from=rules_pulumi_codegen", "--depth=2", "--output=json").Stdout), &root))
	require.Len(t, root.Dependencies, 1)
	var names []string
	for _, dependency := range root.Dependencies[0].Dependencies {
		names = append(names, dependency.Name)
	}
	return slices.Sorted(slices.Values(names))
}

func addOwnGazelle(t *testing.T, w *bazeltest.Workspace) {
	t.Helper()
	w.Write(t, "MODULE.bazel", w.Read(t, "MODULE.bazel")+`bazel_dep(name = "gazelle", version = "0.54.0")
bazel_dep(name = "rules_go", version = "0.65.0")
`)
	w.Write(t, ".bazelrc", "build --@rules_go//go/config:pure\n")
	w.Write(t, "gazelle/BUILD.bazel", `load("@gazelle//:def.bzl", "gazelle_binary")

gazelle_binary(name = "gazelle", languages = ["@rules_pulumi_codegen//tools/gazelle"], version = 1)
`)
}

// runOwnGazelle uses the two things that need rules_go and Gazelle, from an archive that depends on neither.
func runOwnGazelle(t *testing.T, w *bazeltest.Workspace) {
	addOwnGazelle(t, w)
	w.CompileGoQuickly(t)
	w.Write(t, "clock/schema.yaml", "name: clock\nversion: 1.0.0\nresources: {'clock:index:Alarm': {}}\n")
	w.Bazel(t, "run", "//gazelle", "--", w.Path("clock"))
	require.Equal(t, "//clock:clock_go\n//clock:clock_go/internal\n", w.Bazel(t, "query", "kind(go_library, //clock:all)").Stdout)
	w.Bazel(t, "build", "//clock:clock_go.srcs")
}

// linkOfWriteBackTool shows how the tool is built for `bazel run` on another platform.
func linkOfWriteBackTool(t *testing.T, w *bazeltest.Workspace) string {
	t.Helper()
	w.Replace(t, "BUILD.bazel", `"pulumi_sdk")`, `"pulumi_sdk", "pulumi_write_sources")
pulumi_write_sources(name = "back", srcs = {":greeting.go": "go"})`)
	return w.Bazel(t, "aquery", "--platforms="+otherPlatform, `outputs(".*codegen.exe", deps(//:back))`).Stdout
}
