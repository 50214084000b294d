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

// The launcher has none of the three rule sets, so Bazel skips these tests of the example. Here each
// runs on the SDKs as its rule set would lay them out, with no package manager.
func librariesWork(t *testing.T, w *bazeltest.Workspace) {
	program := func(t *testing.T, name string) clients.Shell {
		shell := clients.Shell{Dir: t.TempDir()}
		shell.Write(t, filepath.Base(name), w.Read(t, name))
		return shell
	}

	t.Run("node", func(t *testing.T) {
		shell := program(t, "app_js/site_test.js")
		shell.Env = []string{"NODE_PATH=" + clients.NodeModules(t, clients.NodeCore)}
		for name, label := range map[string]string{"disk": "//provider:disk", "website": "//website:website"} {
			unpacked := os.DirFS(w.Output(t, label+".nodejs.package"))
			require.NoError(t, os.CopyFS(filepath.Join(shell.Dir, "node_modules", "@pulumi", name), unpacked))
		}
		require.Contains(t, shell.Run(t, "node", "--test-reporter=tap", "site_test.js"), "# pass 2\n")
	})

	t.Run("python", func(t *testing.T) {
		shell := program(t, "app_py/site_test.py")
		trees := []string{w.Output(t, "//provider:disk.python.site_packages"), w.Output(t, "//website:website.python.site_packages")}
		shell.Env = []string{"PYTHONDONTWRITEBYTECODE=1", "PYTHONPATH=" + strings.Join(trees, string(os.PathListSeparator))}
		python := clients.SharedVenv(t, clients.PythonCore...).Bin("python")
		shell.Run(t, python, "site_test.py")
	})

	t.Run("javac", func(t *testing.T) {
		shell := program(t, "app_java/SiteTest.java")
		srcjars := []string{w.Output(t, "//provider:disk.java.srcjar"), w.Output(t, "//website:website.java.srcjar")}
		join := func(paths ...string) string { return strings.Join(paths, string(os.PathListSeparator)) }
		core := clients.JavaCoreClasspath(t)
		shell.Run(t, "javac", "-proc:none", "-d", "classes", "-cp", core, "-sourcepath", join(srcjars...), "SiteTest.java")
		// The srcjars supply the resources that the SDKs read their versions from.
		shell.Run(t, "java", "-cp", join(core, "classes", join(srcjars...)), "SiteTest")
	})
}
