package monorepo_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/clients"
)

// Each program uses both SDKs as another rule set would lay them out, with no
// package manager, and prints what the core SDK was asked to register.
func librariesWork(t *testing.T, w *bazeltest.Workspace) {
	const registered = "disk:fs:File\nwebsite:index:Page\n"
	program := func(t *testing.T, name string) clients.Shell {
		shell := clients.Shell{Dir: t.TempDir()}
		source, err := os.ReadFile(filepath.Join("testdata", name))
		require.NoError(t, err)
		shell.Write(t, name, string(source))
		return shell
	}

	t.Run("node", func(t *testing.T) {
		shell := program(t, "program.js")
		shell.Env = []string{"NODE_PATH=" + clients.NodeModules(t, clients.NodeCore)}
		for name, label := range map[string]string{"disk": "//provider:disk", "website": "//website:website"} {
			unpacked := os.DirFS(w.Output(t, label+".nodejs.package"))
			require.NoError(t, os.CopyFS(filepath.Join(shell.Dir, "node_modules", "@pulumi", name), unpacked))
		}
		require.Equal(t, "1.0.0-dev\n"+registered, shell.Run(t, "node", "program.js"))
	})

	t.Run("python", func(t *testing.T) {
		shell := program(t, "program.py")
		trees := []string{w.Output(t, "//provider:disk.python.site_packages"), w.Output(t, "//website:website.python.site_packages")}
		shell.Env = []string{"PYTHONDONTWRITEBYTECODE=1", "PYTHONPATH=" + strings.Join(trees, string(os.PathListSeparator))}
		python := clients.SharedVenv(t, clients.PythonCore...).Bin("python")
		require.Equal(t, "1.0.0-dev\n"+registered, shell.Run(t, python, "program.py"))
	})

	t.Run("javac", func(t *testing.T) {
		shell := program(t, "Program.java")
		srcjars := []string{w.Output(t, "//provider:disk.java.srcjar"), w.Output(t, "//website:website.java.srcjar")}
		join := func(paths ...string) string { return strings.Join(paths, string(os.PathListSeparator)) }
		core := clients.JavaCoreClasspath(t)
		shell.Run(t, "javac", "-proc:none", "-d", "classes", "-cp", core, "-sourcepath", join(srcjars...), "Program.java")
		// The srcjars supply the resources that the SDKs read their versions from.
		got := shell.Run(t, "java", "-cp", join(core, "classes", join(srcjars...)), "Program")
		require.Equal(t, "1.0.0-dev\n"+registered, got)
	})
}
