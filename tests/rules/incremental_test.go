package rules_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
)

func testIncrementalBuilds(t *testing.T, w *bazeltest.Workspace) {
	build := func() map[string]int { return countByMnemonic(w.Actions(t, "build", "//:garden.go.pack")) }

	w.Replace(t, "garden.yaml", "name: garden", "# A comment.\nname: garden")
	require.Equal(t, map[string]int{"PulumiSplit": 1}, build())

	w.Replace(t, "garden.yaml", "An outdoor tap.", "A brass tap.")
	require.Equal(t, map[string]int{"PulumiSplit": 1, "PulumiValidate": 1, "PulumiGenerateShard": 1, "PulumiCheck": 1, "PulumiPack": 1}, build())

	w.Replace(t, "garden.yaml", "Beds, and the taps", "Beds, and taps")
	require.Zero(t, build()["PulumiGenerateShard"], "the package's own description is in no shard")

	w.Replace(t, "BUILD.bazel", `"1.4.0"`, `"v1.5.0"`)
	require.Equal(t, map[string]int{"PulumiSetVersion": 1, "PulumiDescribe": 1, "PulumiGenerate": 1, "PulumiCheck": 1, "PulumiPack": 1}, build())
	require.FileExists(t, w.Path("bazel-bin/garden.go.pack/example.com/pulumi-garden/sdk/@v/v1.5.0.zip"))
}

func testIncrementalCompiling(t *testing.T, w *bazeltest.Workspace) {
	w.Write(t, "plain/schema.yaml", w.Read(t, "garden.yaml"))
	w.Write(t, "plain/BUILD.bazel", load+`pulumi_schema(name = "schema", src = "schema.yaml", shards = 4, version = "1.0.0")
pulumi_sdk(name = "plain", schema = ":schema", languages = ["nodejs"])`)
	build := func() map[string]int { return countByMnemonic(w.Actions(t, "build", "//plain")) }
	require.Greater(t, build()["PulumiTsc"], 4)

	w.Replace(t, "plain/schema.yaml", "A patch of ground.", "A raised bed.")
	edited := build()
	require.Equal(t, []int{1, 1}, []int{edited["PulumiGenerateShard"], edited["PulumiTsc"]})

	w.Replace(t, "plain/BUILD.bazel", `"1.0.0"`, `"1.1.0"`)
	require.Equal(t, map[string]int{"PulumiSetVersion": 1, "PulumiDescribe": 1, "PulumiGenerate": 1, "PulumiCheck": 1, "PulumiSelectCode": 1, "PulumiPack": 1}, build())
}

func testSubset(t *testing.T, w *bazeltest.Workspace) {
	w.Bazel(t, "build", "//:taps", "//:taps.python")
	require.FileExists(t, w.Path("bazel-bin/taps.python/pulumi_garden/water/tap.py"))
	require.NoDirExists(t, w.Path("bazel-bin/taps.python/pulumi_garden/beds"))

	w.Replace(t, "garden.yaml", "A patch of ground.", "A patch of earth.")
	var own []string
	for _, action := range w.Actions(t, "build", "//:taps") {
		if action.TargetLabel != "//:garden_schema" {
			own = append(own, action.Mnemonic)
		}
	}
	require.Equal(t, []string{"PulumiSubset"}, own)
}
