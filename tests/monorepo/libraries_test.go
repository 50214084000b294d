package monorepo_test

import (
	"os"
	"strings"
	"testing"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/clients"
)

// The launcher has no rules_java, so Bazel skips the example's test in Java. Here it runs on the SDKs as that would lay them out.
func javaLibrariesWork(t *testing.T, w *bazeltest.Workspace) {
	shell := clients.Shell{Dir: t.TempDir()}
	shell.Write(t, "SiteTest.java", w.Read(t, "app_java/SiteTest.java"))
	srcjars := []string{w.Output(t, "//provider:disk.java.srcjar"), w.Output(t, "//website:website.java.srcjar")}
	join := func(paths ...string) string { return strings.Join(paths, string(os.PathListSeparator)) }
	core := clients.JavaCoreClasspath(t)
	shell.Run(t, "javac", "-proc:none", "-d", "classes", "-cp", core, "-sourcepath", join(srcjars...), "SiteTest.java")
	// The srcjars supply the resources that the SDKs read their versions from.
	shell.Run(t, "java", "-cp", join(core, "classes", join(srcjars...)), "SiteTest")
}
