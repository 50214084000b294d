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
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// forge stands in for the part of GitHub's API that gh's release commands use, with the one repository acme/key.
type forge struct {
	sync.Mutex
	tags []string
	// releases are by tag.
	releases map[string]*forgeRelease
	latest   string
	// isImmutable is the repository's setting, by which a release takes no files once it is published.
	isImmutable bool
	// refusesChecksums makes the last upload of a run fail.
	refusesChecksums bool
}

type forgeRelease struct {
	Tag        string `json:"tag_name"`
	Body       string
	Draft      bool
	Prerelease bool
	MakeLatest string `json:"make_latest"`
	// assets holds nil for an upload that was cut off.
	assets map[string][]byte
}

// id is the place of a tag, counted from 1.
func (f *forge) id(tag string) int { return slices.Index(f.tags, tag) + 1 }

func (f *forge) describe(r *forgeRelease) map[string]any {
	base := fmt.Sprint("http://api.github.localhost/repos/acme/key/releases/", f.id(r.Tag))
	assets := []any{}
	for name, content := range r.assets {
		state := map[bool]string{true: "starter", false: "uploaded"}[content == nil]
		assets = append(assets, map[string]any{"name": name, "url": base + "/assets/" + name, "state": state})
	}
	return map[string]any{
		"id": f.id(r.Tag), "tag_name": r.Tag, "body": r.Body, "draft": r.Draft, "immutable": f.isImmutable && !r.Draft,
		"url": base, "upload_url": base + "/assets{?name,label}", "assets": assets,
	}
}

// save takes a request that creates or edits a release. One that is published becomes the latest, unless it says otherwise.
func (f *forge) save(t *testing.T, release *forgeRelease, r *http.Request) (int, any) {
	assert.NoError(t, json.NewDecoder(r.Body).Decode(release))
	f.releases[release.Tag] = release
	if !release.Draft && !release.Prerelease && release.MakeLatest != "false" {
		f.latest = release.Tag
	}
	return http.StatusOK, f.describe(release)
}

func (f *forge) routes(t *testing.T) http.Handler {
	routes := http.NewServeMux()
	answer := func(pattern string, handle func(r *http.Request, release *forgeRelease) (int, any)) {
		method, path, _ := strings.Cut(pattern, " ")
		if path != "/graphql" {
			path = "/repos/acme/key" + path
		}
		routes.HandleFunc(method+" "+path, func(w http.ResponseWriter, r *http.Request) {
			f.Lock()
			defer f.Unlock()
			var release *forgeRelease
			for tag := range f.releases {
				if fmt.Sprint(f.id(tag)) == r.PathValue("id") {
					release = f.releases[tag]
				}
			}
			status, body := handle(r, release)
			if content, isFile := body.([]byte); isFile {
				_, _ = w.Write(content)
				return
			} else if message, isError := body.(string); isError {
				body = map[string]any{"message": message}
			}
			w.Header().Set("Content-Type", "application/json")
			w.WriteHeader(status)
			assert.NoError(t, json.NewEncoder(w).Encode(body))
		})
	}
	published := func(tag string) (int, any) {
		if release := f.releases[tag]; release != nil && !release.Draft {
			return http.StatusOK, f.describe(release)
		}
		return http.StatusNotFound, "Not Found"
	}
	answer("GET /git/ref/tags/{tag}", func(r *http.Request, _ *forgeRelease) (int, any) {
		if f.id(r.PathValue("tag")) == 0 {
			return http.StatusNotFound, "Not Found"
		}
		return http.StatusOK, map[string]any{"ref": "refs/tags/" + r.PathValue("tag")}
	})
	answer("GET /releases/tags/{tag}", func(r *http.Request, _ *forgeRelease) (int, any) { return published(r.PathValue("tag")) })
	answer("GET /releases/latest", func(*http.Request, *forgeRelease) (int, any) { return published(f.latest) })
	answer("GET /releases/{id}", func(_ *http.Request, release *forgeRelease) (int, any) { return http.StatusOK, f.describe(release) })
	answer("PATCH /releases/{id}", func(r *http.Request, release *forgeRelease) (int, any) { return f.save(t, release, r) })
	answer("POST /releases", func(r *http.Request, _ *forgeRelease) (int, any) {
		return f.save(t, &forgeRelease{assets: map[string][]byte{}}, r)
	})
	answer("GET /releases/{id}/assets/{name}", func(r *http.Request, release *forgeRelease) (int, any) {
		return http.StatusOK, release.assets[r.PathValue("name")]
	})
	answer("DELETE /releases/{id}/assets/{name}", func(r *http.Request, release *forgeRelease) (int, any) {
		assert.True(t, release.Draft || release.assets[r.PathValue("name")] == nil, "a published asset was deleted")
		delete(release.assets, r.PathValue("name"))
		return http.StatusOK, struct{}{}
	})
	answer("POST /releases/{id}/assets", func(r *http.Request, release *forgeRelease) (int, any) {
		name := r.URL.Query().Get("name")
		if _, taken := release.assets[name]; taken || f.isImmutable && !release.Draft || f.refusesChecksums && strings.HasSuffix(name, ".txt") {
			return http.StatusUnprocessableEntity, "Cannot upload this asset"
		}
		release.assets[name], _ = io.ReadAll(r.Body) // The test compares it.
		return http.StatusCreated, map[string]any{"name": name}
	})
	answer("POST /graphql", func(r *http.Request, _ *forgeRelease) (int, any) {
		var request struct{ Variables struct{ TagName string } }
		assert.NoError(t, json.NewDecoder(r.Body).Decode(&request))
		data := map[string]any{"release": nil}
		if tag, isRef := strings.CutPrefix(request.Variables.TagName, "refs/tags/"); isRef && f.id(tag) > 0 {
			data = map[string]any{"ref": map[string]any{"id": "1"}}
		} else if release := f.releases[tag]; release != nil {
			data["release"] = map[string]any{"databaseId": f.id(tag), "isDraft": release.Draft}
		}
		return http.StatusOK, map[string]any{"data": map[string]any{"repository": data}}
	})
	return routes
}

// startForge has the publisher's real gh send all its requests to a socket of this test's.
func startForge(t *testing.T, p *publisher) *forge {
	dir, err := os.MkdirTemp("", "gh") // A socket needs a short path.
	require.NoError(t, err)
	t.Cleanup(func() { os.RemoveAll(dir) })
	listener, err := net.Listen("unix", filepath.Join(dir, "socket"))
	require.NoError(t, err)
	github := &forge{releases: map[string]*forgeRelease{}}
	server := &httptest.Server{Listener: listener, Config: &http.Server{Handler: github.routes(t)}}
	server.Start()
	t.Cleanup(server.Close)
	p.home.Write(t, ".config/gh/config.yml", fmt.Sprintf("version: 1\nhttp_unix_socket: %s\n", listener.Addr()))
	p.home.Env = append(p.home.Env, "GH_HOST=github.localhost", "GH_TOKEN="+password, "GH_TELEMETRY=0")
	return github
}
