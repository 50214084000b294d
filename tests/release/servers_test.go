package release_test

import (
	"crypto/sha1"
	"encoding/base64"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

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

const nginxConfig = `daemon off;
master_process off;
pid nginx.pid;
events {}
http {
  access_log off;
  client_body_temp_path temp; fastcgi_temp_path temp; proxy_temp_path temp; scgi_temp_path temp; uwsgi_temp_path temp;
  server {
    listen %s;
    root %s;
    dav_methods PUT;
    create_full_put_path on;
    client_max_body_size 0;
    %s
  }
}`

// startWebDAV serves root with nginx, which also stores what is PUT.
func startWebDAV(t *testing.T, root, directives string) string {
	sh, address := clients.Shell{Dir: t.TempDir()}, clients.FreeAddress(t)
	sh.Write(t, "nginx.conf", fmt.Sprintf(nginxConfig, address, root, directives))
	sh.Write(t, "htpasswd", htpasswd())
	return sh.Serve(t, address, "nginx", "-e", "stderr", "-p", sh.Dir, "-c", "nginx.conf")
}

func startCache(t *testing.T) string {
	return startWebDAV(t, t.TempDir(), "")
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
