package release_test

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"

	"rules_pulumi_codegen/tools/tooltest"
)

// feed stands in for a NuGet server, by the documented resources for pushing and for downloading.
type feed struct {
	// isValidating hides what has been pushed, as nuget.org does for some minutes.
	isValidating atomic.Bool
}

// start returns the URL of its index.
func (f *feed) start(t *testing.T) string {
	var mutex sync.Mutex
	packages, versions := map[string][]byte{}, map[string][]string{}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /index.json", func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `{"version": "3.0.0", "resources": [
			{"@id": "http://%s/push", "@type": "PackagePublish/2.0.0"}, {"@id": "http://%[1]s/flat/", "@type": "PackageBaseAddress/3.0.0"}]}`, r.Host)
	})
	routes.HandleFunc("GET /flat/{id}/index.json", func(w http.ResponseWriter, r *http.Request) {
		if known := versions[r.PathValue("id")]; known == nil || f.isValidating.Load() {
			http.NotFound(w, r)
		} else {
			assert.NoError(t, json.NewEncoder(w).Encode(map[string]any{"versions": known}))
		}
	})
	routes.HandleFunc("GET /flat/{id}/{version}/{file}", func(w http.ResponseWriter, r *http.Request) {
		_, _ = w.Write(packages[r.PathValue("file")]) // The client checks it.
	})
	routes.HandleFunc("PUT /push/", func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("X-NuGet-ApiKey") != password {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		file, _, err := r.FormFile("package")
		if err != nil {
			return // Its sender was killed.
		}
		content, err := io.ReadAll(file)
		assert.NoError(t, err)
		id, version := identify(t, content)
		name := id + "." + version + ".nupkg"
		if packages[name] != nil {
			assert.True(t, f.isValidating.Load(), "%s was pushed again", name)
			w.WriteHeader(http.StatusConflict)
			return
		}
		packages[name], versions[id] = content, append(versions[id], version)
		w.WriteHeader(http.StatusCreated)
	})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mutex.Lock()
		defer mutex.Unlock()
		routes.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL + "/index.json"
}

// identify returns a package's id and version as a feed spells them.
func identify(t *testing.T, nupkg []byte) (id, version string) {
	var nuspec struct {
		ID      string `xml:"metadata>id"`
		Version string `xml:"metadata>version"`
	}
	for name, content := range unpack(t, tooltest.WriteFiles(t, map[string]string{"a.nupkg": string(nupkg)})) {
		if strings.HasSuffix(name, ".nuspec") {
			assert.NoError(t, xml.Unmarshal([]byte(content), &nuspec))
		}
	}
	return strings.ToLower(nuspec.ID), strings.ToLower(nuspec.Version)
}
