package programs

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tests/internal/monitor"
)

const flag = "--@rules_pulumi_codegen//rules:pulumi_version="

// meant is what each program in testdata/features must register, as summary words it.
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

func TestWhatTodaysProvidersHaveWorks(t *testing.T) {
	t.Parallel()
	w := bazeltest.New(t, "testdata/features", bazeltest.Options{})

	t.Run("the programs run", func(t *testing.T) {
		require.NotContains(t, w.Bazel(t, "build", "//...").Stderr, "DEBUG")
		want := map[string]string{"github.com/pulumi/pulumi/pkg/v3": "v3.280.0", "github.com/pulumi/pulumi-java": "v1.30.0"}
		require.Equal(t, want, recordedGenerators(t, w))
		runAll(t, w)
	})
	t.Run("a second deployment in one process registers its own package", func(t *testing.T) {
		require.Equal(t, meant["box"], secondDeployment(t, w))
	})
	t.Run("a workspace can guard the generators' version", func(t *testing.T) {
		const want = `asks for the generators of Pulumi "3.246", and these rules have those of "3.280". ` +
			`Follow the upgrade step under "Generators" in their CHANGELOG.md`
		w.Bazel(t, "build", "//:shop", flag+"3.280")
		require.Contains(t, w.Fail(t, "build", "//:shop", flag+"3.246"), want)
		w.Replace(t, "MODULE.bazel", `"3.280"`, `"3.246"`)
		require.Contains(t, w.Fail(t, "build", "//:shop"), want)
	})
}

func recordedGenerators(t *testing.T, w *bazeltest.Workspace) map[string]string {
	var manifest struct{ Generators map[string]string }
	require.NoError(t, json.Unmarshal([]byte(w.Read(t, "bazel-bin/release/manifest.json")), &manifest))
	return manifest.Generators
}

func runAll(t *testing.T, w *bazeltest.Workspace) {
	for program := range meant {
		for _, language := range []string{"go", "nodejs", "python"} {
			target := program + "_" + language
			t.Run(target, func(t *testing.T) {
				t.Parallel()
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
	shell.Run(t, venv.Bin("python"), "-c", clients.RunPython, first.Address, second.Address)
	record, err := second.Record()
	resources := record.Resources
	require.NoError(t, err)
	return summary(resources)
}
