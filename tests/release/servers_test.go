package release_test

import (
	"crypto/sha1"
	"encoding/base64"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/net/webdav"

	"rules_pulumi_codegen/tests/internal/clients"
)

// The account on every server.
const (
	user     = "publisher"
	password = "opensesame"
)

func htpasswd() string {
	digest := sha1.Sum([]byte(password))
	return user + ":{SHA}" + base64.StdEncoding.EncodeToString(digest[:]) + "\n"
}

// webDAV serves root, and stores what is PUT.
func webDAV(root string) http.Handler {
	files := &webdav.Handler{FileSystem: webdav.Dir(root), LockSystem: webdav.NewMemLS()}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPut {
			// Neither Bazel nor Maven creates folders. If this fails, so does the request.
			_ = os.MkdirAll(filepath.Join(root, path.Dir(path.Clean(r.URL.Path))), 0o755)
		}
		files.ServeHTTP(w, r)
	})
}

// withPassword turns away everybody but the account.
func withPassword(handler http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if name, given, _ := r.BasicAuth(); name != user || given != password {
			w.Header().Set("WWW-Authenticate", `Basic realm="releases"`)
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		handler.ServeHTTP(w, r)
	})
}

// serve returns the URL of a server that lasts as long as the test.
func serve(t *testing.T, handler http.Handler) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// With no uplinks, Verdaccio never turns to another registry.
const verdaccioConfig = `storage: storage
auth: {htpasswd: {file: htpasswd}}
uplinks: {}
packages: {"**": {access: $all, publish: $authenticated}}
web: {enable: false}
log: {type: stdout, level: error}
`

func startVerdaccio(t *testing.T) string {
	sh, address := clients.Shell{Dir: t.TempDir()}, clients.FreeAddress(t)
	sh.Write(t, "config.yaml", verdaccioConfig)
	sh.Write(t, "htpasswd", htpasswd())
	verdaccio := filepath.Join(clients.NodeModules(t, "verdaccio@6.10.4"), ".bin/verdaccio")
	return sh.Serve(t, address, verdaccio, "--config", "config.yaml", "--listen", address)
}

func startPypiserver(t *testing.T) string {
	sh, address := clients.Shell{Dir: t.TempDir()}, clients.FreeAddress(t)
	sh.Write(t, "htpasswd", htpasswd())
	require.NoError(t, os.Mkdir(filepath.Join(sh.Dir, "packages"), 0o755))
	host, port, err := net.SplitHostPort(address)
	require.NoError(t, err)
	return sh.Serve(t, address, clients.PythonTools(t).Bin("pypi-server"),
		"run", "--host", host, "--port", port, "--passwords", "htpasswd", "--disable-fallback", "packages")
}
