package adoption

import (
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
)

// These workspaces open docs/releases.md and docs/components.md.
func TestTheManualsFirstExamples(t *testing.T) {
	t.Run("publish", func(t *testing.T) {
		w := bazeltest.Example(t, "publish", bazeltest.Options{})
		w.Bazel(t, "run", "//:release", "--//:version=1.0.0", "--", "--languages=go", "--go-proxy=out/go")
		require.FileExists(t, w.Path("out/go/example.com/greeting/sdk/@v/v1.0.0.zip"))
	})
	t.Run("component", func(t *testing.T) {
		w := bazeltest.Example(t, "component", bazeltest.Options{})
		w.Bazel(t, "build", "//:motto.python")
		require.Contains(t, w.Read(t, "bazel-bin/motto.python/pulumi_motto/motto.py"), "class Motto(pulumi.ComponentResource)")
	})
}
