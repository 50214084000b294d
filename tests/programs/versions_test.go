package programs

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tests/internal/monitor"
)

const flag = "--@rules_pulumi_codegen//rules:pulumi_version="

// meant is what each program in testdata/versions must register, as summary words it.
var meant = map[string][]string{
	"box":     {"box by adapter@0.9.0: map[owner:ann]"},
	"call":    {"north: map[town:North]", "tea-shelf by north: map[label:north tea]"},
	"counted": {"shelves-0: map[label:same]", "shelves-1: map[label:same]"},
	"keyed":   {"copy: map[label:tea]", "shelves-a: map[label:tea]", "shelves-b: map[label:jam]"},
	"late":    {"first: map[label:top]", "shelves-0: map[label:top-0]", "shelves-1: map[label:top-1]"},
	"own":     {"north-here: map[town:North]", "north-shelf by north-here: map[label:tea]"},
	"sdks": {
		"block: map[cells:[[[map[colour:red]]]]]",
		"box by adapter@0.9.0: map[owner:ann]",
		"fridge: map[limits:map[degrees:4]]",
		"line: map[kind:slow row:seven size:map[litres:two]]",
		"route by cluster@4.0.0: map[host:example.com]",
	},
}

// refused are the targets that do not build, by version, each with what it cannot write.
var refused = map[string]map[string]string{
	"3.246": {
		"call_nodejs":  "an invoke that uses its component's providers",
		"call_python":  "an invoke that uses its component's providers",
		"call_go":      "an invoke that uses its component's providers",
		"keyed_go":     "not enough arguments in call to cfg.GetObject",
		"keyed_nodejs": "a use of a range over a map by its keys",
		"keyed_python": "a use of a range over a map by its keys",
		"late_python":  "together with the range's",
		"own_nodejs":   "a provider in a component",
		"own_python":   "a provider in a component",
	},
	"3.280": {"keyed_go": "shelves.A undefined"},
}

// summary leaves out components, whose inputs only some languages send.
func summary(resources map[string]monitor.Registration) (lines []string) {
	for name, resource := range resources {
		if by := resource.Provider + resource.Plugin; by != "" {
			name += " by " + by
		}
		if !strings.HasPrefix(resource.Type, "components:") {
			lines = append(lines, fmt.Sprintf("%s: %v", name, resource.Inputs))
		}
	}
	slices.Sort(lines)
	return lines
}

func TestBothVersionsOfTheGenerators(t *testing.T) {
	w := bazeltest.New(t, "testdata/versions", bazeltest.Options{})
	const pulumi, java = "github.com/pulumi/pulumi/pkg/v3", "github.com/pulumi/pulumi-java"

	t.Run("the module chooses 3.280", func(t *testing.T) {
		printed := w.Fail(t, "build", "//...", "--keep_going")
		require.NotContains(t, printed, "DEBUG")
		require.Equal(t, map[string]string{pulumi: "v3.280.0", java: "v1.30.0"}, recordedGenerators(t, w))
		runAll(t, w, "3.280", printed, slices.Collect(maps.Keys(meant)))
	})
	t.Run("a second deployment in one process registers its own package", func(t *testing.T) {
		require.Equal(t, meant["box"], secondDeployment(t, w))
	})
	t.Run("the flag chooses 3.246", func(t *testing.T) {
		printed := w.Fail(t, "build", "//...", "--keep_going", flag+"3.246")
		for _, schema := range []string{"addon", "cube", "farm", "well"} {
			require.Regexp(t, `error: `+schema+`\.yaml: .*add pulumi\.generators\(version = "3\.280"\)`, printed)
		}
		require.Equal(t, map[string]string{pulumi: "v3.246.0", java: "v1.30.0"}, recordedGenerators(t, w))
		require.NotEqual(t, meant["box"], secondDeployment(t, w), "docs/install.md lists this fault")
		runAll(t, w, "3.246", printed, []string{"box", "call", "counted", "keyed", "late", "own"})
	})
	t.Run("an unknown version lists the known ones", func(t *testing.T) {
		const want = `no generators of version "3.280.0"; choose one of 3.246, 3.280`
		require.Contains(t, w.Fail(t, "build", "//:shop", flag+"3.280.0"), want)
		w.Replace(t, "MODULE.bazel", `"3.280"`, `"3.280.0"`)
		require.Contains(t, w.Fail(t, "build", "//:shop"), want)
	})
}

func recordedGenerators(t *testing.T, w *bazeltest.Workspace) map[string]string {
	var manifest struct{ Generators map[string]string }
	require.NoError(t, json.Unmarshal([]byte(w.Read(t, "bazel-bin/release/manifest.json")), &manifest))
	return manifest.Generators
}

func runAll(t *testing.T, w *bazeltest.Workspace, version, printed string, programs []string) {
	for _, program := range programs {
		for _, language := range []string{"go", "nodejs", "python"} {
			target := program + "_" + language
			t.Run(target, func(t *testing.T) {
				t.Parallel()
				if what, isRefused := refused[version][target]; isRefused {
					require.Regexp(t, program+`/\S*main\.pp:\d+:\d+: Pulumi's `+language+` generator cannot write .*`+what, printed)
					return
				}
				shell := copyOut(t, w.Path("bazel-bin/"+target))
				if target == "sdks_nodejs" {
					shell.NpmInstall(t)
				}
				resources, err := tryRun(t, language, shell)
				require.NoError(t, err)
				require.Equal(t, meant[program], summary(resources))
			})
		}
	}
}

// secondDeployment runs a parameterized package's Python program twice, as the Automation API would.
func secondDeployment(t *testing.T, w *bazeltest.Workspace) []string {
	shell, venv := copyOut(t, w.Path("bazel-bin/box_python")), clients.NewVenv(t)
	shell.PipInstall(t, venv, "--requirement", "requirements.txt")
	first, second := monitor.Start(t, nil), monitor.Start(t, nil)
	shell.Run(t, venv.Bin("python"), "-c", runPython, first.Address, second.Address)
	record, err := second.Record()
	resources := record.Resources
	require.NoError(t, err)
	return summary(resources)
}
