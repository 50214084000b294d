// Package released_test holds the rules to their last release: its examples build and pass unchanged.
// tests/adoption does the same for the examples that fetch the rules.
package released_test

import (
	"testing"

	"rules_pulumi_codegen/tests/internal/bazeltest"
)

func TestExamplesPass(t *testing.T) {
	for name, args := range map[string][]string{
		"bridged":  {"build", "//..."},
		"monorepo": {"test", "//..."},
		"programs": {"build", "//..."},
		// Compiling C# needs a NuGet feed, and compiling the provider for six platforms takes many minutes.
		"release": {"test", "--only=go,java,nodejs,python", "//:cert", "//:key", "//:cert_compatibility_test"},
		"sdk":     {"build", "//..."},
	} {
		t.Run(name, func(t *testing.T) {
			if name == "monorepo" && testing.Short() {
				t.Skip("compiles a core SDK in Bazel")
			}
			bazeltest.Example(t, name, bazeltest.Options{Released: true, DiskCache: name == "monorepo"}).Bazel(t, args...)
		})
	}
}
