// Package deploy_test runs deployments with real Bazel and the real CLI, on file backends.
package deploy_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/clients"
)

// user is a workspace, and the settings of someone who deploys from it.
type user struct {
	*bazeltest.Workspace
	// notes is the folder that the program writes to.
	notes, state, cache string
}

// The steps share one Bazel server, and each starts from the state that the last one left.
func TestDeployments(t *testing.T) {
	u := user{bazeltest.New(t, "testdata", bazeltest.Options{}), t.TempDir(), t.TempDir(), t.TempDir()}
	clients.Shell{}.Run(t, "go", "build", "-o", u.Path("pulumi-resource-notes"), "../programs/notesprovider")
	clients.Shell{}.Run(t, "go", "build", "-o", u.Path("policy"), "../programs/notespolicy")
	u.Env = append(u.Env, "PATH="+clients.PulumiCLI(t)+":"+os.Getenv("PATH"), "PULUMI_HOME="+t.TempDir(),
		"PULUMI_BACKEND_URL=file://"+u.state, "PULUMI_CONFIG_PASSPHRASE=open sesame", "PULUMI_SKIP_UPDATE_CHECK=true")
	for _, step := range []struct {
		name string
		run  func(*testing.T, user)
	}{
		{"configuration lands in the source tree", testConfiguration},
		{"an interrupted up, a second run beside it, and a good one", testInterruptedUp},
		{"a failing program gives the CLI's exit code", testFailingProgram},
		{"the state outlasts the staged project, or is refused", testState},
		{"a missing plugin gives the line to add, which works", testMissingPlugin},
		{"a pinned CLI", testPinnedCLI},
		{"the test rule", testTestRule},
		{"a test leaves the real stack's resources alone", testOwnStackName},
		{"a test deletes what it created, and nothing else", testCleanUp},
		{"a test's stack file may need a service", testStackFileKeys},
		{"a target leaves another's stack alone", testSharedStack},
		{"a stack that the first release deployed opens", testReleasedStack},
		{"a target's flags reach a command by either route", testTargetFlags},
		{"arguments are read as the CLI reads them", testArguments},
		{"stacks read each other, as a group and under a policy", testReferences},
		{"a project in a folder keeps its configuration and the files above it", testProjectInAFolder},
		{"an executable that is no program deletes nothing", testBinary},
		{"a package manager keeps its lock file, and takes the new SDK", testClients},
		{"Java installs only what changed, and takes the new SDK", testJava},
		{"mistakes are explained", testMistakes},
	} {
		t.Run(step.name, func(t *testing.T) { step.run(t, u) })
	}
}

// running returns Bazel's arguments. The target gets a cache of its own for the staged project.
func (u user) running(target string, args ...string) []string {
	return append([]string{"run", "--run_under=env XDG_CACHE_HOME=" + u.cache, target, "--"}, args...)
}

func (u user) command(target string, args ...string) *exec.Cmd {
	return u.Command(u.running(target, args...)...)
}

// run returns the standard output.
func (u user) run(t *testing.T, target string, args ...string) string {
	t.Helper()
	return u.Bazel(t, u.running(target, args...)...).Stdout
}

func (u user) fail(t *testing.T, target string, args ...string) string {
	t.Helper()
	return u.Fail(t, u.running(target, args...)...)
}

// writePackage writes a YAML program called program, with a deployment called dev, a test and a file for both.
// attributes go to the deployment and testAttributes to the test.
func (u user) writePackage(t *testing.T, name, pcl, attributes, testAttributes string) {
	u.Write(t, name+"/main.pp", pcl)
	u.Write(t, name+"/Pulumi.dev.yaml", "config: {}\n")
	u.Write(t, name+"/BUILD.bazel", `load("@rules_pulumi_codegen//rules:defs.bzl", "pulumi_deployment", "pulumi_deployment_test", "pulumi_program")
pulumi_program(name = "program", srcs = glob(["*.pp", "Pulumi.yaml"], allow_empty = True), language = "yaml", deps = ["//:schema"])
pulumi_deployment(name = "dev", program = ":program", plugins = ["//:plugin"], stack_config = "Pulumi.dev.yaml", `+attributes+`)
pulumi_deployment_test(name = "test", program = ":program", plugins = ["//:plugin"], stack_config = "Pulumi.dev.yaml", `+testAttributes+`)
`)
}

// withBackend returns the same user on another backend.
func (u user) withBackend(url string) user {
	w := *u.Workspace
	w.Env = append(slices.Clip(w.Env), "PULUMI_BACKEND_URL="+url)
	u.Workspace = &w
	return u
}

// note declares one in PCL. options are the lines of its options block.
func note(name, path, text string, options ...string) string {
	return fmt.Sprintf("resource %q \"notes:index:Note\" {\npath = %q\ntext = %q\noptions {\n%s\n}\n}\n", name, path, text, strings.Join(options, "\n"))
}

func requireNote(t *testing.T, path, want string) {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Equal(t, want, string(text))
}

// editing returns the function that puts a file back.
func (u user) editing(t *testing.T, name, old, replacement string) func() {
	before := u.Read(t, name)
	u.Replace(t, name, old, replacement)
	return func() { u.Write(t, name, before) }
}

func testConfiguration(t *testing.T, u user) {
	require.Contains(t, u.fail(t, "//app:prod.destroy", "--yes"), "no stack named 'prod' found")
	u.run(t, "//app:prod", "stack", "init")
	u.run(t, "//app:prod", "config", "set", "folder", u.notes)
	u.run(t, "//app:prod", "config", "set", "text", "it's $5 & more")
	u.run(t, "//app:prod", "config", "set", "--secret", "token", "hunter2")
	config := u.Read(t, "app/Pulumi.prod.yaml")
	require.Contains(t, config, "app:text: it's $5 & more")
	require.Regexp(t, `app:token:\s+secure: v1:`, config)
	require.Equal(t, "hunter2\n", u.run(t, "//app:prod", "config", "get", "token"))

	restore := u.editing(t, "app/Pulumi.prod.yaml", "config:\n", "config:\n  shop:text: a\n  pulumi:tags: {a: b}\n")
	preview := u.Bazel(t, u.running("//app:prod.preview")...)
	restore()
	require.Contains(t, preview.Stdout, "3 to create")
	require.Contains(t, preview.Stderr, "sets shop:text, and shop is neither the project nor a package that it uses; the program's own key is app:text")
	require.Equal(t, 1, strings.Count(preview.Stderr, "is neither the project"))
	require.NoFileExists(t, filepath.Join(u.notes, "first"))
	require.NotRegexp(t, `Inputs: .*Pulumi\.prod\.yaml`, u.Bazel(t, "aquery", "deps(//app:prod.up)").Stdout)
	require.NoFileExists(t, u.Path("bazel-bin/app/prod.preview.run.runfiles/_main/app/Pulumi.prod.yaml"))
}

// interrupt starts a command, and signals its whole group while it creates the note at path.
// meanwhile runs before the signal. The command must fail, and its output is returned.
func interrupt(t *testing.T, cmd *exec.Cmd, path string, signal syscall.Signal, meanwhile func()) string {
	require.NoError(t, os.WriteFile(path+".hold", nil, 0o644))
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	require.NoError(t, err)
	printed := func() string {
		content, _ := os.ReadFile(log.Name())
		return string(content)
	}
	cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = log, log, &syscall.SysProcAttr{Setpgid: true}
	require.NoError(t, cmd.Start())
	require.Eventually(t, func() bool { _, err := os.Stat(path); return err == nil }, 5*time.Minute, 50*time.Millisecond)
	meanwhile()

	// The CLI must see the signal once, and finish the step.
	require.NoError(t, syscall.Kill(-cmd.Process.Pid, signal))
	require.Eventually(t, func() bool { return strings.Contains(printed(), "^C received; cancelling") }, 5*time.Minute, 50*time.Millisecond)
	require.NoError(t, os.Remove(path+".hold"))
	require.Error(t, cmd.Wait())
	require.NotContains(t, printed(), "received; terminating")
	return printed()
}

func testInterruptedUp(t *testing.T, u user) {
	interrupt(t, u.command("//app:prod.up", "--yes", "--skip-preview"), filepath.Join(u.notes, "first"), syscall.SIGINT, func() {
		require.Contains(t, u.fail(t, "//app:prod.destroy", "--yes"), "//app:prod is running already")
	})
	require.NoFileExists(t, filepath.Join(u.notes, "second"))

	require.Contains(t, u.run(t, "//app:prod.up", "--yes"), "1 created")
	require.Equal(t, "after it's $5 & more\n", u.run(t, "//app:prod", "stack", "output", "last"))
}

func testFailingProgram(t *testing.T, u user) {
	defer u.editing(t, "app/main.pp", `text = text`, `text = fromBase64("!${text}")`)()
	output, err := u.command("//app:prod.up", "--yes").CombinedOutput()
	require.Contains(t, string(output), "base64")

	staged, _ := filepath.Glob(filepath.Join(u.cache, "rules_pulumi_codegen/deployments/*/project"))
	require.Len(t, staged, 1)
	direct := exec.Command(filepath.Join(clients.PulumiCLI(t), "pulumi"), "up", "--yes", "--stack=prod")
	direct.Dir, direct.Env = staged[0], append(os.Environ(), u.Env...)
	want := direct.Run()
	require.Error(t, want)
	require.EqualError(t, err, want.Error())
}

func testState(t *testing.T, u user) {
	require.NoError(t, os.RemoveAll(u.cache))
	u.run(t, "//app:prod", "stack", "export", "--file", "exported.json")
	require.Contains(t, u.Read(t, "exported.json"), "notes:index:Note")
	u.run(t, "//app:prod.destroy", "--yes")
	require.NoFileExists(t, filepath.Join(u.notes, "first"))

	require.Contains(t, u.withBackend("file://./state").fail(t, "//app:prod.up"), "give it an absolute path")
	require.Contains(t, u.withBackend("file://"+u.Path("bazel-bin")).fail(t, "//app:prod.up"), "which is not kept")

	u.Write(t, "app/Pulumi.yaml", "backend: {url: 'file://.'}")
	defer u.editing(t, "app/BUILD.bazel", `srcs = ["main.pp"]`, `srcs = ["main.pp", "Pulumi.yaml"]`)()
	u.withBackend("").run(t, "//app:prod", "stack", "init", "other")
	require.FileExists(t, u.Path("app/.pulumi/stacks/app/other.json"))
}

func testJava(t *testing.T, u user) {
	deploy := func() (installed bool, text string) {
		u.run(t, "//java:dev.up", "--yes", "--skip-preview")
		targets, _ := filepath.Glob(filepath.Join(u.cache, "rules_pulumi_codegen/deployments/*/project/target"))
		require.Len(t, targets, 1)
		// Installing starts from an empty folder.
		return os.Mkdir(filepath.Join(targets[0], "mark"), 0o755) == nil, u.run(t, "//java:dev", "stack", "output", "text")
	}
	u.run(t, "//java:dev", "stack", "init", "dev")
	_, text := deploy()
	require.Equal(t, "First edition\n", text)

	u.Replace(t, "java/main.pp", `path = "note"`, `path = "other"`)
	installed, _ := deploy()
	require.False(t, installed, "only the program changed")

	u.Replace(t, "notes.yaml", "First edition", "Second edition")
	installed, text = deploy()
	require.True(t, installed)
	require.Equal(t, "Second edition\n", text, "the SDK holds the default, and its version is the same")
}

func testMistakes(t *testing.T, u user) {
	u.Write(t, "wrong/BUILD.bazel", `load("@rules_pulumi_codegen//rules:defs.bzl", "pulumi_deployment", "pulumi_plugin", "pulumi_program", "pulumi_schema")
pulumi_program(name = "app", srcs = ["main.pp"], language = "yaml", deps = ["//:schema"])
pulumi_program(name = "code", srcs = ["main.pp"], language = "yaml", deps = ["//:schema"], project = False)
pulumi_schema(name = "old_schema", src = "//:schema", version = "1.1.0")
pulumi_plugin(name = "old", binary = "//:pulumi-resource-notes", platforms = ["@platforms//host"], schema = ":old_schema")
[pulumi_deployment(
    name = name,
    program = attrs.get("program", ":app"),
    plugins = attrs.get("plugins", ["//:plugin"]),
    stack = attrs.get("stack", ""),
    stack_config = attrs.get("stack_config", "Pulumi.a.yaml"),
) for name, attrs in {
    "config": {"stack_config": "prod.yaml"},
    "stack": {"stack": "acme/b"},
    "schema": {"plugins": ["//:schema"]},
    "twice": {"plugins": ["//:plugin", "//:pulumi-resource-notes"]},
    "version": {"plugins": [":old"]},
    "sources": {"program": ":code"},
}.items()]`)
	u.Write(t, "wrong/main.pp", u.Read(t, "java/main.pp"))
	output := u.Fail(t, "build", "--keep_going", "//wrong:all")
	for _, want := range []string{
		"must be called Pulumi.<stack>.yaml, not prod.yaml", "reads the stack acme/b from Pulumi.b.yaml", "//:schema is none of them",
		"are both the plugin notes", "needs the plugin notes 1.2.0, and plugins has only 1.1.0", "remove project = False",
	} {
		require.Contains(t, output, want)
	}
}
