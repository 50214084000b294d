package adoption

import (
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"gopkg.in/yaml.v3"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/clients"
)

// runPresubmit does what .bcr/presubmit.yml asks of the central registry, in a release's archive and with no program on PATH.
func runPresubmit(t *testing.T, archive string) {
	w := bazeltest.Empty(t, bazeltest.Options{OwnRules: true})
	require.NoError(t, os.Remove(w.Path("MODULE.bazel")))
	clients.Shell{Dir: w.Dir}.Run(t, "tar", "-xzf", archive)
	var presubmit struct {
		Module struct {
			Path  string `yaml:"module_path"`
			Tasks map[string]struct {
				Targets []string `yaml:"build_targets"`
			}
		} `yaml:"bcr_test_module"`
	}
	require.NoError(t, yaml.Unmarshal([]byte(w.Read(t, ".bcr/presubmit.yml")), &presubmit))
	require.NotEmpty(t, presubmit.Module.Tasks)
	w.Dir = w.Path(presubmit.Module.Path)
	nothing := t.TempDir()
	// Bazel's own cache may have the compiler that npm would fetch.
	build := []string{"build", "--repository_cache=", "--repo_env=PATH=" + nothing, "--action_env=PATH=" + nothing, "--host_action_env=PATH=" + nothing}
	for _, task := range presubmit.Module.Tasks {
		require.NotEmpty(t, task.Targets)
		w.Bazel(t, slices.Concat(build, task.Targets)...)
	}
	require.Contains(t, w.Fail(t, append(build, "//:greeting.nodejs.pack")...), "give `urls` for the TypeScript compiler", "the build has found npm")
}
