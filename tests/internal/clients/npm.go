package clients

import (
	"path/filepath"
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
