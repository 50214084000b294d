// Package tooltest builds targets in plain Go tests. Its types only hold
// attributes: the actions are those that the rules in rules/ declare.
package tooltest

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/tooltest/analysis"
)

// Attrs are more attributes of a target. File and Host make the values of labels.
type Attrs = analysis.Attrs

// Target is a declared target or a source.
type Target = analysis.Target

const (
	defs      = "rules/defs.bzl"
	providers = "rules/private/common/providers.bzl"
)

var rules = sync.OnceValue(func() *analysis.Rules { return analysis.NewRules(Checkout()) })

// File is a source file, which messages call by its path.
func File(path string) *Target { return analysis.Source(path, path) }

// Host is a pulumi_language_host.
func Host(t testing.TB, language, executable string) *Target {
	t.Helper()
	return mustDeclare(t, defs, "pulumi_language_host", Attrs{"binary": File(executable), "language": language})
}

// JavaToolchain compiles with the javac at a path, against some jars.
func JavaToolchain(t testing.TB, javac string, jars []string) *Target {
	t.Helper()
	javadoc := filepath.Join(filepath.Dir(javac), "javadoc")
	return mustDeclare(t, "rules/toolchain.bzl", "pulumi_java_toolchain", Attrs{"compiler": File(javac), "javadoc": File(javadoc), "classpath": files(jars)})
}

// DotnetToolchain compiles with a csc.dll, against some assemblies and NuGet packages.
func DotnetToolchain(t testing.TB, dotnet, compiler string, references []string) *Target {
	t.Helper()
	return mustDeclare(t, "rules/toolchain.bzl", "pulumi_dotnet_toolchain", Attrs{"dotnet": File(dotnet), "compiler": File(compiler), "references": files(references)})
}

func files(paths []string) (targets []*Target) {
	for _, path := range paths {
		targets = append(targets, File(path))
	}
	return targets
}

func mustDeclare(t testing.TB, file, symbol string, attrs Attrs) *Target {
	t.Helper()
	target, err := rules().Declare(analysis.Call{File: file, Symbol: symbol, Label: "//:" + symbol, Attrs: attrs})
	require.NoError(t, err)
	return target
}

// Workspace is what a root module would choose. The zero value chooses nothing.
type Workspace struct {
	// Upstream asks for UpstreamGenerator.
	Upstream bool
	// TypeScript is the path of the compiler, without which nodejs cannot be packed.
	TypeScript string
	// Java is a JavaToolchain, or nil.
	Java *Target
	// Dotnet is a DotnetToolchain, or nil.
	Dotnet *Target
}

// declare calls a public rule, with more attributes over its own.
func (w Workspace) declare(t testing.TB, symbol, label string, attrs, more Attrs) (*Target, error) {
	t.Helper()
	maps.Copy(attrs, more)
	binaryOf := Generator
	if w.Upstream {
		binaryOf = UpstreamGenerator
	}
	const bzl = "rules/toolchain.bzl"
	return rules().Declare(analysis.Call{File: defs, Symbol: symbol, Label: label, Attrs: attrs, Out: t.TempDir(), Toolchains: map[string]*Target{
		"//rules:toolchain_type":            mustDeclare(t, bzl, "pulumi_toolchain", Attrs{"tool": File(Tool(t))}),
		"//rules:generators_toolchain_type": mustDeclare(t, bzl, "pulumi_generators_toolchain", Attrs{"binary": File(binaryOf(t))}),
		"//rules:typescript_toolchain_type": mustDeclare(t, bzl, "pulumi_typescript_toolchain", Attrs{"compiler": File(cmp.Or(w.TypeScript, "no-compiler"))}),
		"//rules:java_toolchain_type":       w.Java,
		"//rules:dotnet_toolchain_type":     w.Dotnet,
	}})
}

// only returns the one output of a build.
func only(built analysis.Built, err error) (string, error) {
	if err != nil {
		return "", err
	}
	return built.Paths[0], nil
}

// WriteFile writes a file into a new temporary directory and returns its path.
func WriteFile(t testing.TB, name, content string) string {
	t.Helper()
	return filepath.Join(WriteFiles(t, map[string]string{name: content}), filepath.FromSlash(name))
}

// WriteFiles writes files into a new temporary directory and returns its path.
func WriteFiles(t testing.TB, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		require.NoError(t, fileset.WriteFile(filepath.Join(dir, filepath.FromSlash(name)), []byte(content)))
	}
	return dir
}

// Checkout returns the root of the repository under test, or its copy among a Bazel test's runfiles.
func Checkout() string {
	dir, _ := os.Getwd() // Without one, the first file that is read fails.
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, defs)); err == nil {
			break
		}
	}
	return dir
}
