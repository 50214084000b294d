package deploy_test

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

func testTestRule(t *testing.T, u user) {
	notes := t.TempDir()
	// The key is another user's, and guards no secret. The file is as Windows saves it.
	u.Write(t, "app/Pulumi.test.yaml", fmt.Sprintf("\ufeffencryptionsalt: v1:YQ==:v1:YQ==:YQ==\r\nconfig:\r\n  app:folder: %s\r\n  app:text: tested\r\n", notes))
	config := u.Read(t, "app/Pulumi.test.yaml")
	test := []string{"test", "//app:test", "--test_output=all", "--test_env=PULUMI_BACKEND_URL"}
	requireNothingLeft := func() {
		left, err := os.ReadDir(notes)
		require.NoError(t, err)
		require.Empty(t, left)
		require.NoFileExists(t, filepath.Join(u.state, ".pulumi/stacks/app/test.json"))
		require.Equal(t, config, u.Read(t, "app/Pulumi.test.yaml"))
	}
	require.Contains(t, u.Bazel(t, test...).Stdout, "3 deleted")
	requireNothingLeft()

	for want, edit := range map[string][3]string{
		`the output "last" is "after tested", and expected_outputs has "before"`: {"app/BUILD.bazel", `"after tested"`, `"before"`},
		`the stack has no output "size", but ["last" "sizes"]`:                   {"app/BUILD.bazel", `"sizes"`, `"size"`},
		`the output "last" is "[secret]"`:                                        {"app/main.pp", `second.text`, `secret("${second.text}!")`},
		"no such file or directory":                                              {"app/main.pp", `/second"`, `/missing/second"`},
	} {
		restore := u.editing(t, edit[0], edit[1], edit[2])
		output := u.Fail(t, test...)
		require.Contains(t, output, want)
		require.NotContains(t, output, "after tested!")
		requireNothingLeft()
		restore()
	}

	// At a timeout, Bazel sends this signal to the test's group.
	require.Contains(t, interrupt(t, u.Command("run", "//app:test"), filepath.Join(notes, "first"), syscall.SIGTERM, func() {}), "2 deleted")
	requireNothingLeft()

	// Two notes share a file, so the second cannot be deleted.
	restore := u.editing(t, "app/main.pp", `/second"`, `/first"`)
	require.Contains(t, u.Fail(t, append(test, "--nozip_undeclared_test_outputs")...), "resources may be left, so the backend is kept")
	require.Contains(t, u.Read(t, "bazel-testlogs/app/test/test.outputs/state/.pulumi/stacks/app/test.json"), "notes:index:Note")
	restore()

	// The provider rewrites the file that the program reads.
	u.Write(t, "app/counter", "1")
	defer u.editing(t, "app/BUILD.bazel", `srcs = ["main.pp"]`, `srcs = ["main.pp", "counter"]`)()
	defer u.editing(t, "app/main.pp", `output "sizes"`, "resource \"c\" \"notes:index:Note\" {\npath = \"counter\"\ntext = toBase64(readFile(\"counter\"))\n}\n"+`output "sizes"`)()
	require.Contains(t, u.Fail(t, test...), "a second preview must succeed and show no change")
	requireNothingLeft()
}
