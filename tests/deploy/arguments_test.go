package deploy_test

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func testTargetFlags(t *testing.T, u user) {
	path := t.TempDir() + "/note"
	u = u.withBackend("file://" + t.TempDir())
	u.writePackage(t, "ruled", note("n", path, "forbidden"), `args = ["--policy-pack", "policy", "-yp1", "--exclude-protected"]`, "")
	u.run(t, "//ruled:dev", "stack", "init")
	for _, route := range [][]string{{"//ruled:dev", "up", "--yes"}, {"//ruled:dev.up"}, {"//ruled:dev", "pre"}} {
		require.Contains(t, u.fail(t, route[0], route[1:]...), "This note breaks the policy.")
		require.NoFileExists(t, path)
	}
	u.Replace(t, "ruled/main.pp", "forbidden", "allowed")
	u.run(t, "//ruled:dev", "up")
	requireNote(t, path, "allowed")
	u.run(t, "//ruled:dev.destroy")
	require.NoFileExists(t, path)

	// -y is for those commands alone.
	require.Contains(t, u.fail(t, "//ruled:dev", "stack", "rm"), "--yes")

	u.Replace(t, "ruled/BUILD.bazel", "--policy-pack", "--policy-pak")
	require.Contains(t, u.fail(t, "//ruled:dev.up"), "//ruled:dev: args has --policy-pak, which is not a flag of up, preview or destroy")
}

func testArguments(t *testing.T, u user) {
	backend := t.TempDir()
	u = u.withBackend("file://" + backend)
	u.writePackage(t, "typed", note("n", "note", "a"), "", "")
	u.run(t, "//typed:dev", "--color", "never", "stack", "init", "--secrets-provider", "passphrase")
	require.FileExists(t, backend+"/.pulumi/stacks/program/dev.json")
	u.run(t, "//typed:dev", "stack", "init", "--no-select", "other")
	require.FileExists(t, backend+"/.pulumi/stacks/program/other.json")

	// The help of --show-secrets reads as if it took a value.
	u.run(t, "//typed:dev", "stack", "export", "--show-secrets", "--file", "typed/exported.json")
	require.FileExists(t, u.Path("typed/exported.json"))
	u.run(t, "//typed:dev", "--message", "destroy", "up", "-yf")
	require.Contains(t, u.run(t, "//typed:dev", "stack", "history"), "Message: destroy")
	require.Contains(t, u.fail(t, "//typed:dev", "up", "--no-such-flag"), "unknown flag: --no-such-flag")
	require.Contains(t, u.run(t, "//typed:dev", "up", "-h"), "--policy-pack")
}
