package terraform_test

import (
	"archive/zip"
	"bytes"
	"encoding/pem"
	"fmt"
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

const (
	hostPlatform = runtime.GOOS + "_" + runtime.GOARCH
	token        = "open sesame"
)

// internet stands for GitHub and two public registries, each in a folder of its name, and is itself a private registry.
// The registries follow Terraform's provider registry protocol.
type internet struct {
	*httptest.Server
	dir string

	mutex    sync.Mutex
	requests []string
}

// connect sends the workspace's downloads to a new internet.
func connect(t *testing.T, w *bazeltest.Workspace) *internet {
	site := &internet{dir: t.TempDir()}
	site.Server = httptest.NewTLSServer(site)
	t.Cleanup(site.Close)

	settings := clients.Shell{Dir: t.TempDir()}
	settings.Write(t, "site.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: site.Certificate().Raw})))
	settings.Run(t, "keytool", "-importcert", "-noprompt", "-file", "site.pem", "-keystore", "trusted", "-storepass", "unused")
	settings.Write(t, "downloader", `rewrite (github\.com|registry\.opentofu\.org|registry\.terraform\.io)/(.*) `+site.host()+"/$1/$2\n")
	w.Write(t, ".bazelrc", fmt.Sprintf(`startup --host_jvm_args=-Djavax.net.ssl.trustStore=%[1]s/trusted
startup --host_jvm_args=-Djavax.net.ssl.trustStorePassword=unused
common --downloader_config=%[1]s/downloader --repository_cache=%[1]s/cache --repo_contents_cache=
`, settings.Dir))
	return site
}

func (site *internet) host() string { return site.Listener.Addr().String() }

func (site *internet) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	site.mutex.Lock()
	site.requests = append(site.requests, r.URL.Path)
	site.mutex.Unlock()
	if isPrivate := strings.HasPrefix(r.URL.Path, "/v1/"); isPrivate && r.Header.Get("Authorization") != "Bearer "+token {
		http.Error(w, "no token", http.StatusUnauthorized)
		return
	}
	http.ServeFile(w, r, filepath.Join(site.dir, r.URL.Path))
}

// requested returns the paths that were asked for since the last call.
func (site *internet) requested() []string {
	site.mutex.Lock()
	defer site.mutex.Unlock()
	requests := site.requests
	site.requests = nil
	return requests
}

// publishProvider puts a provider for this platform into a registry, which is "" for the private one, and returns its zip file.
func (site *internet) publishProvider(t *testing.T, registry, source, version string, files map[string]string) string {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for name, file := range files {
		header := &zip.FileHeader{Name: name}
		header.SetMode(0o755)
		entry, err := writer.CreateHeader(header)
		require.NoError(t, err)
		content, err := os.ReadFile(file)
		require.NoError(t, err)
		_, err = entry.Write(content)
		require.NoError(t, err)
	}
	require.NoError(t, writer.Close())

	root := clients.Shell{Dir: filepath.Join(site.dir, registry)}
	name := fmt.Sprintf("files/terraform-provider-%s_%s_%s.zip", filepath.Base(source), version, hostPlatform)
	root.Write(t, name, archive.String())
	root.Write(t, ".well-known/terraform.json", `{"providers.v1": "/v1/providers/"}`)
	// The protocol allows a URL that is relative to the answer's own.
	root.Write(t, fmt.Sprintf("v1/providers/%s/%s/download/%s/%s", source, version, runtime.GOOS, runtime.GOARCH),
		fmt.Sprintf(`{"download_url": "../../../../../../../%s"}`, name))
	return filepath.Join(root.Dir, name)
}

// publishBridge puts the bridge where Pulumi releases it.
func (site *internet) publishBridge(t *testing.T) {
	const name = "pulumi-resource-terraform-provider"
	release := filepath.Join(site.dir, "github.com/pulumi/pulumi-terraform-provider/releases/download/v"+clients.BridgeVersion)
	require.NoError(t, os.MkdirAll(release, 0o755))
	archive := fmt.Sprintf("%s/%s-v%s-%s-%s.tar.gz", release, name, clients.BridgeVersion, runtime.GOOS, runtime.GOARCH)
	clients.Shell{Dir: clients.Bridged(t)}.Run(t, "tar", "-I", "gzip -1", "-cf", archive, name)
}
