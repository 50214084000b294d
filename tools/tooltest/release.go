package tooltest

import (
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"
)

// Release builds a pulumi_release, and returns its directory.
func Release(t testing.TB, sdks ...*SDK) (string, error) {
	t.Helper()
	target, err := Workspace{}.declare(t, "pulumi_release", "//:release", Attrs{"sdks": targets(t, sdks)}, nil)
	require.NoError(t, err)
	return only(target.Build(""))
}

// TestSDKs does what a pulumi_sdk_test does, for several SDKs at once, and returns all that it printed.
func TestSDKs(t testing.TB, sdks ...*SDK) (string, error) {
	t.Helper()
	dir, err := Release(t, sdks...)
	require.NoError(t, err)
	cmd := exec.CommandContext(t.Context(), Tool(t), "test-sdk")
	cmd.Env = append(cmd.Environ(), "PULUMI_RELEASE_DIRECTORY="+dir)
	output, err := cmd.CombinedOutput()
	return string(output), err
}
