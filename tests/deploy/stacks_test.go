package deploy_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

func testSharedStack(t *testing.T, u user) {
	notes := t.TempDir()
	u = u.withBackend("file://" + t.TempDir())
	u.writePackage(t, "east", note("a", notes+"/east", "east"), "", "")
	u.writePackage(t, "west", note("b", notes+"/west", "west"), "", "")
	u.run(t, "//east:dev", "stack", "init")
	u.run(t, "//east:dev.up", "--yes", "--skip-preview")
	u.Write(t, "west/Pulumi.dev.yaml", u.Read(t, "east/Pulumi.dev.yaml"))

	for _, args := range [][]string{{"update", "--yes"}, {"down", "-ys", "dev"}, {"stack", "rm", "--force", "--yes", "dev"}} {
		output := u.fail(t, "//west:dev", args...)
		requireNote(t, notes+"/east", "east")
		require.Contains(t, output, "the stack dev of the project program was last deployed by //east:dev")
	}
	require.Contains(t, u.run(t, "//west:dev.preview"), "1 to delete")
	require.Contains(t, u.run(t, "//west:dev.destroy", "--preview-only"), "2 to delete")

	// A new name for the same deployment is no other target.
	u.Replace(t, "east/BUILD.bazel", `name = "dev"`, `name = "renamed"`)
	u.run(t, "//east:renamed.up", "--yes", "--skip-preview")

	require.Contains(t, u.fail(t, "//west:dev.destroy", "--target", "**::a"), "    bazel run //west:dev -- destroy --target '**::a' --take-over\n")
	u.run(t, "//west:dev", "up", "--take-over", "--yes", "--skip-preview")
	require.NoFileExists(t, notes+"/east")
	require.Contains(t, u.fail(t, "//east:renamed.destroy", "--yes"), "was last deployed by //west:dev")

	// A stack without resources has nothing to lose.
	u.run(t, "//west:dev.destroy", "--yes", "--skip-preview")
	u.run(t, "//east:renamed.up", "--yes", "--skip-preview")
}

// released/ has a backend and a stack's file as commit 792c160 wrote them, for the program below.
func testReleasedStack(t *testing.T, u user) {
	backend := t.TempDir()
	require.NoError(t, os.CopyFS(backend+"/.pulumi", os.DirFS("released/backend")))
	config, err := os.ReadFile("released/Pulumi.dev.yaml")
	require.NoError(t, err)
	u = u.withBackend("file://" + backend)
	for name, text := range map[string]string{"old": "released", "copy": "copied"} {
		u.writePackage(t, name, note("kept", "note", text), "", "")
		u.Write(t, name+"/Pulumi.dev.yaml", string(config))
	}
	require.Contains(t, u.run(t, "//old:dev.preview", "--expect-no-changes"), "2 unchanged")
	require.Contains(t, u.fail(t, "//copy:dev.up", "--yes"), "has no record of which target deployed it, and a preview does not show")

	require.Contains(t, u.run(t, "//old:dev.up", "--yes", "--skip-preview"), "2 unchanged")
	require.Contains(t, u.fail(t, "//copy:dev.up", "--yes"), "was last deployed by //old:dev")
	u.Replace(t, "old/main.pp", "released", "edited")
	require.Contains(t, u.run(t, "//old:dev.up", "--yes", "--skip-preview"), "1 updated")
}
