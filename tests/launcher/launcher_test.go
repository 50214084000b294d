// Package launcher tests tools/bazel on a machine that has next to nothing installed.
package launcher

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tools/tooltest"
)

// basicPrograms are on every Linux and macOS machine.
var basicPrograms = strings.Fields("bash cat chmod cksum cp cut dirname env find head ln mkdir mktemp readlink rm sed sh sleep sort touch tr uname")

// machine returns an empty cache, and an environment with that cache and few programs on PATH.
func machine(t *testing.T, programs ...string) (cache string, env []string) {
	t.Helper()
	bin := t.TempDir()
	for _, name := range append(programs, basicPrograms...) {
		path, err := exec.LookPath(name)
		require.NoError(t, err)
		require.NoError(t, os.Symlink(path, filepath.Join(bin, name)))
	}
	cache = filepath.Join(t.TempDir(), "a cache")
	return cache, []string{"PATH=" + bin, "RULES_PULUMI_CODEGEN_CACHE=" + cache, "BAZEL_REAL=", "USE_BAZEL_VERSION="}
}

// launch runs the launcher in dir, through a link, and returns its output and exit code.
func launch(t *testing.T, dir string, env []string, args ...string) (string, int) {
	t.Helper()
	link := filepath.Join(t.TempDir(), "bazel")
	require.NoError(t, os.Symlink(filepath.Join(tooltest.Checkout(), "tools", "bazel"), link))
	cmd := exec.Command(link, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), env...)
	output, _ := cmd.CombinedOutput()
	return string(output), cmd.ProcessState.ExitCode()
}

func TestUnderBazeliskItOnlyHandsOver(t *testing.T) {
	cache, env := machine(t)
	bazel := filepath.Join(t.TempDir(), "real bazel")
	require.NoError(t, os.WriteFile(bazel, []byte("#!/bin/sh\nprintf '[%s]' \"$@\"\nexit 7\n"), 0o755))
	output, code := launch(t, t.TempDir(), append(env, "BAZEL_REAL="+bazel, "USE_BAZEL_VERSION=8.0.0"), "build", "two words", "")
	require.Equal(t, "[build][two words][]", output)
	require.Equal(t, 7, code)
	require.NoDirExists(t, cache)
}

func TestACopyWithoutItsFolderSaysSo(t *testing.T) {
	_, env := machine(t)
	script, err := os.ReadFile(filepath.Join(tooltest.Checkout(), "tools", "bazel"))
	require.NoError(t, err)
	cmd := exec.Command("bash", tooltest.WriteFile(t, "bazel", string(script)), "version")
	cmd.Env = append(cmd.Environ(), env...)
	output, err := cmd.CombinedOutput()
	require.Error(t, err)
	require.Contains(t, string(output), "run it from a clone of the rules, or through a link")
}

func TestChoosesTheVersionOfTheEnclosingWorkspace(t *testing.T) {
	_, env := machine(t)
	workspace := t.TempDir()
	below := filepath.Join(workspace, "a", "b")
	require.NoError(t, os.MkdirAll(below, 0o755))
	require.NoError(t, os.WriteFile(filepath.Join(workspace, "MODULE.bazel"), nil, 0o644))
	// With no micromamba, the one line of output tells which version it wanted.
	wants := func(want string, env ...string) {
		t.Helper()
		output, code := launch(t, below, env, "version")
		require.Regexp(t, `\Atools/bazel: `+want+`.*\n\z`, output)
		require.Equal(t, 1, code)
	}
	wants("needs micromamba to install bazel=9.0.0: see https://", env...)
	require.NoError(t, os.WriteFile(filepath.Join(workspace, ".bazelversion"), []byte("7.7.1\r\n"), 0o644))
	wants("needs micromamba to install bazel=7.7.1", env...)
	wants("can install Bazel 9.0.0, 8.7.0 or 7.7.1, not 8.1.0", append(env, "USE_BAZEL_VERSION=8.1.0")...)
}

func TestTwoFirstRunsAtOnce(t *testing.T) {
	cache, env := machine(t, "micromamba", "flock")
	var runs sync.WaitGroup
	results, errs := make([]bazeltest.Result, 2), make([]error, 2)
	for i := range results {
		w := bazeltest.Empty(t, bazeltest.Options{OwnRules: true})
		w.Env = append(w.Env, env...)
		w.Write(t, "MODULE.bazel", "")
		w.Write(t, "BUILD.bazel", `filegroup(name = "two words")`)
		runs.Go(func() { results[i], errs[i] = w.Try("query", `"//:two words"`) })
	}
	runs.Wait()

	for i, result := range results {
		require.NoError(t, errs[i], result.Stderr)
		require.Equal(t, "//:two words\n", result.Stdout)
	}
	said := results[0].Stderr + results[1].Stderr
	for _, step := range []string{"installing bazel=", "installing go-nocgo=", "installing nodejs=", "fetching github.com/bazelbuild/rules_go@"} {
		require.Equal(t, 1, strings.Count(said, step), "%s in\n%s", step, said)
	}
	require.FileExists(t, filepath.Join(cache, "nodejs-24.16.0", "bin", "npm"))

	t.Run("its Go fetches the generators, whose modules name a later one", func(t *testing.T) {
		if testing.Short() {
			t.Skip("compiles Gazelle with a second Go")
		}
		w := bazeltest.Empty(t, bazeltest.Options{OwnRules: true})
		w.Env = append(w.Env, env...)
		w.Write(t, "MODULE.bazel", fmt.Sprintf(`bazel_dep(name = "rules_pulumi_codegen")
local_path_override(module_name = "rules_pulumi_codegen", path = %q)`, tooltest.Checkout()))
		w.Bazel(t, "build", "--nobuild", "@rules_pulumi_codegen//tools/cmd/generator")
	})
}

// cachedCommand prints the content of the cache entry that a bash function `fill` makes.
func cachedCommand(t *testing.T, env []string, fill string) *exec.Cmd {
	script := `set -euo pipefail; source tools/offline/cache.sh; fill() { mkdir "$1"; ` + fill + `; }; cached thing fill; cat "$entry/content"`
	cmd := exec.Command("bash", "-c", script)
	cmd.Dir = tooltest.Checkout()
	cmd.Env = append(cmd.Environ(), env...)
	return cmd
}

func TestWithoutFlockOneOfTwoInstallsWins(t *testing.T) {
	cache, env := machine(t)
	// Neither install ends before both have begun.
	const fill = `echo "$1" >"$1/content"; touch "$cache/began.$$"
		for _ in {1..600}; do set -- "$cache"/began.*; [[ $# == 2 ]] && return; sleep 0.1; done; false`
	var runs sync.WaitGroup
	outputs, errs := make([][]byte, 2), make([]error, 2)
	for i := range outputs {
		cmd := cachedCommand(t, env, fill)
		runs.Go(func() { outputs[i], errs[i] = cmd.CombinedOutput() })
	}
	runs.Wait()

	require.Equal(t, []error{nil, nil}, errs, "%s", outputs)
	require.Equal(t, string(outputs[0]), string(outputs[1]))
	kept, err := filepath.Glob(filepath.Join(cache, "store", "*", "thing"))
	require.NoError(t, err)
	require.Equal(t, []string{strings.TrimSpace(string(outputs[0]))}, kept)
}

func TestAnInterruptedInstallIsRepeated(t *testing.T) {
	_, env := machine(t, "flock")
	for _, interruption := range []string{"false; true", "sh -c 'kill -KILL $PPID'"} {
		require.Error(t, cachedCommand(t, env, `echo half >"$1/content"; `+interruption).Run())
	}
	output, err := cachedCommand(t, env, `echo whole >"$1/content"`).CombinedOutput()
	require.NoError(t, err, "%s", output)
	require.Equal(t, "whole\n", string(output))
}
