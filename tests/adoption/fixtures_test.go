// Package adoption takes the rules into outside workspaces, in each way that docs/install.md shows.
package adoption

import (
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/clients"
)

const hostPlatform = runtime.GOOS + "_" + runtime.GOARCH

// commitCheckout makes a git repository of the checkout as it is now.
func commitCheckout(t *testing.T) (dir, commit string) {
	t.Helper()
	git := clients.Shell{Dir: t.TempDir(), Env: []string{"GIT_CONFIG_GLOBAL=" + os.DevNull}}
	bazeltest.CopyCheckout(t, git.Dir)
	git.Run(t, "git", "init", "--quiet")
	git.Run(t, "git", "add", "--all")
	git.Run(t, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--quiet", "--message=Test")
	return git.Dir, strings.TrimSpace(git.Run(t, "git", "rev-parse", "HEAD"))
}

// site serves a folder on loopback, and remembers what it was asked for.
type site struct {
	dir, url string

	mutex    sync.Mutex
	requests []string
}

func newSite(t *testing.T) *site {
	s := &site{dir: t.TempDir()}
	files := http.FileServer(http.Dir(s.dir))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mutex.Lock()
		s.requests = append(s.requests, r.URL.Path)
		s.mutex.Unlock()
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	s.url = server.URL
	return s
}

// put publishes a file and returns its integrity.
func (s *site) put(t *testing.T, name, content string) string {
	t.Helper()
	clients.Shell{Dir: s.dir}.Write(t, name, content)
	return integrity(content)
}

func (s *site) requested() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return append([]string(nil), s.requests...)
}

func integrity(content string) string {
	digest := sha256.Sum256([]byte(content))
	return "sha256-" + base64.StdEncoding.EncodeToString(digest[:])
}

func readFile(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return string(content)
}

// fetched lists the repositories that a workspace has fetched whose names hold part.
func fetched(t *testing.T, w *bazeltest.Workspace, part string) []string {
	t.Helper()
	entries, err := os.ReadDir(filepath.Join(w.OutputBase, "external"))
	require.NoError(t, err)
	var names []string
	for _, entry := range entries {
		if start := strings.Index(entry.Name(), part); start >= 0 && !strings.HasSuffix(entry.Name(), ".marker") {
			names = append(names, entry.Name()[start:])
		}
	}
	return names
}
