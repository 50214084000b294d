package release_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// forge stands in for the part of GitHub's API that gh's release commands use, with one repository and one tag.
type forge struct {
	sync.Mutex
	hasTag bool
	// created is the request that made the release, or nil.
	created map[string]any
	// assets holds nil for an upload that was cut off.
	assets map[string][]byte
}

func (f *forge) describe() map[string]any {
	const base = "http://api.github.localhost/repos/acme/key/releases/"
	assets := []any{}
	for name, content := range f.assets {
		assets = append(assets, map[string]any{"name": name, "url": base + "assets/" + name, "state": map[bool]string{true: "starter", false: "uploaded"}[content == nil]})
	}
	return map[string]any{"id": 1, "tag_name": "v" + version, "url": base + "1", "upload_url": base + "1/assets{?name,label}", "assets": assets}
}

func (f *forge) routes(t *testing.T) http.Handler {
	routes := http.NewServeMux()
	answer := func(pattern string, handle func(*http.Request) (body any, found bool)) {
		routes.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			f.Lock()
			defer f.Unlock()
			body, found := handle(r)
			if content, isFile := body.([]byte); isFile {
				_, _ = w.Write(content)
				return
			}
			w.Header().Set("Content-Type", "application/json")
			if !found {
				w.WriteHeader(http.StatusNotFound)
				body = map[string]any{"message": "Not Found"}
			}
			assert.NoError(t, json.NewEncoder(w).Encode(body))
		})
	}
	const repository = "/repos/acme/key"
	answer("GET "+repository+"/git/ref/tags/v"+version, func(*http.Request) (any, bool) { return struct{}{}, f.hasTag })
	answer("GET "+repository+"/releases/tags/v"+version, func(*http.Request) (any, bool) { return f.describe(), f.created != nil })
	answer("GET "+repository+"/releases/assets/{name}", func(r *http.Request) (any, bool) { return f.assets[r.PathValue("name")], true })
	answer("DELETE "+repository+"/releases/assets/{name}", func(r *http.Request) (any, bool) {
		assert.Nil(t, f.assets[r.PathValue("name")], "a whole asset was deleted")
		delete(f.assets, r.PathValue("name"))
		return struct{}{}, true
	})
	answer("POST "+repository+"/releases", func(r *http.Request) (any, bool) {
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&f.created))
		return f.describe(), true
	})
	answer("POST "+repository+"/releases/1/assets", func(r *http.Request) (any, bool) {
		name := r.URL.Query().Get("name")
		assert.NotContains(t, f.assets, name)
		f.assets[name], _ = io.ReadAll(r.Body) // The test compares it.
		return map[string]any{"name": name}, true
	})
	answer("POST /graphql", func(r *http.Request) (any, bool) {
		var request struct{ Variables struct{ TagName string } }
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&request))
		data := map[string]any{"release": nil}
		if request.Variables.TagName == "refs/tags/v"+version {
			data = map[string]any{"ref": map[string]any{"id": "1"}}
		}
		return map[string]any{"data": map[string]any{"repository": data}}, true
	})
	return routes
}

// testGitHub has the real gh send all its requests to a socket of this test's.
func testGitHub(t *testing.T, p *publisher, release string) {
	dir, err := os.MkdirTemp("", "gh") // A socket needs a short path.
	require.NoError(t, err)
	defer os.RemoveAll(dir)
	listener, err := net.Listen("unix", filepath.Join(dir, "socket"))
	require.NoError(t, err)
	github := &forge{assets: map[string][]byte{}}
	server := &httptest.Server{Listener: listener, Config: &http.Server{Handler: github.routes(t)}}
	server.Start()
	defer server.Close()
	p.home.Write(t, ".config/gh/config.yml", fmt.Sprintf("version: 1\nhttp_unix_socket: %s\n", listener.Addr()))
	publish := func() string {
		env := []string{"GH_HOST=github.localhost", "GH_TOKEN=" + password, "GH_TELEMETRY=0"}
		log, _ := p.publish(t, env, "--languages=go", "--plugin-folder=", "--plugin-github=acme/key")
		return log
	}

	require.Contains(t, publish(), "nothing was published:\nacme/key has no tag v"+version)
	github.hasTag = true
	log := publish()
	require.Equal(t, pluginFiles(), logged(log, "published"), log)
	require.Equal(t, true, github.created["prerelease"])

	first := filepath.Base(pluginFiles()[0])
	github.assets[first] = nil
	log = publish()
	require.Equal(t, pluginFiles()[:1], logged(log, "published"), log)
	for _, name := range pluginFiles() {
		require.Equal(t, read(t, release, name), string(github.assets[filepath.Base(name)]))
	}
	github.assets[first] = []byte("other")
	require.Contains(t, publish(), first+" is already published with different bytes")
}
