package clients

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Specifiers for npm.
const (
	NodeCore   = "@pulumi/pulumi@" + NodeCoreVersion
	TypeScript = "typescript@5.9.3"
)

// NpmInstall runs `npm install`, with scripts off, for the project in Dir.
// With no packages it installs what package.json lists.
func (s Shell) NpmInstall(t testing.TB, packages ...string) {
	t.Helper()
	flags := []string{"install", "--prefix=.", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"}
	s.Run(t, "npm", append(flags, packages...)...)
}

// NodeModules returns a shared node_modules folder that holds the given
// registry packages. Tests must not change it.
func NodeModules(t testing.TB, packages ...string) string {
	t.Helper()
	dir := shared(t, append([]string{"npm"}, packages...), func(s Shell) { s.NpmInstall(t, packages...) })
	return filepath.Join(dir, "node_modules")
}

// NpmUnpack stands in for NpmInstall where a test runs many projects, and saves most of its time. It
// unpacks the project's own SDKs, and links the core SDK and the compiler into the folder above.
func (s Shell) NpmUnpack(t testing.TB) {
	t.Helper()
	check(t, os.Symlink(NodeModules(t, NodeCore, TypeScript, "@types/node@18"), filepath.Join(s.Dir, "..", "node_modules")))
	content, err := os.ReadFile(filepath.Join(s.Dir, "package.json"))
	check(t, err)
	var manifest struct{ Dependencies map[string]string }
	check(t, json.Unmarshal(content, &manifest))
	for name, specifier := range manifest.Dependencies {
		if strings.HasSuffix(specifier, ".tgz") {
			dir := filepath.Join(s.Dir, "node_modules", name)
			check(t, os.MkdirAll(dir, 0o755))
			s.Run(t, "tar", "-xzf", strings.TrimPrefix(specifier, "file:"), "--strip-components=1", "-C", dir)
		}
	}
}

// NativeTypeScript returns the path of the compiler that the rules pack with.
func NativeTypeScript(t testing.TB) string {
	t.Helper()
	return Only(t, NodeModules(t, "typescript@7.1.2"), "@typescript/typescript-*/lib/tsc")
}
