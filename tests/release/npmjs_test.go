package release_test

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
)

// The tokens that npmjs knows. An account with two factors also needs oneTimePassword to publish.
const (
	accountToken, twoFactorToken, readToken = "account-token", "two-factor-token", "read-token"
	// A CI system gives identityToken, and the registry gives trustedToken for it, which can only publish.
	identityToken, trustedToken = "identity-token", "trusted-token"
	oneTimePassword             = "123456"
)

// npmjs stands in for the public registry where Verdaccio differs from it: in access, trusted publishing, staging and two factors.
type npmjs struct {
	sync.Mutex
	packages map[string]*packument
	staged   []*packument
	// trustedReadsTags is a permission that a trusted publisher can be given.
	trustedReadsTags bool
}

type packument struct {
	Name     string                    `json:"name"`
	Access   string                    `json:"access"`
	Tags     map[string]string         `json:"dist-tags"`
	Versions map[string]map[string]any `json:"versions"`
}

// add publishes an upload. One that names an access sets it, also for a package that exists.
func (n *npmjs) add(upload *packument) {
	existing := n.packages[upload.Name]
	if existing == nil {
		existing = &packument{upload.Name, "restricted", map[string]string{}, map[string]map[string]any{}}
		n.packages[upload.Name] = existing
	}
	existing.Access = cmp.Or(upload.Access, existing.Access)
	for tag, version := range upload.Tags {
		existing.Versions[version] = upload.Versions[version]
		existing.Tags["latest"] = cmp.Or(existing.Tags["latest"], version)
		existing.Tags[tag] = version
	}
}

func (n *npmjs) has(upload *packument, among ...*packument) bool {
	for version := range upload.Versions {
		for _, other := range among {
			if other != nil && other.Name == upload.Name && other.Versions[version] != nil {
				return true
			}
		}
	}
	return false
}

func (n *npmjs) start(t *testing.T) string {
	n.packages = map[string]*packument{}
	routes := http.NewServeMux()
	answer := func(pattern string, handle func(r *http.Request, token string, known *packument) (int, any)) {
		routes.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			n.Lock()
			defer n.Unlock()
			status, body := handle(r, strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "), n.packages[r.PathValue("name")])
			if text, isError := body.(string); isError {
				body = map[string]string{"error": text}
			}
			if status == http.StatusUnauthorized && r.Method == http.MethodPut {
				w.Header().Set("WWW-Authenticate", "OTP")
			}
			w.Header().Set("Content-Type", "application/json")
			w.WriteHeader(status)
			assert.NoError(t, json.NewEncoder(w).Encode(body))
		})
	}
	reads := func(token string) bool { return token == accountToken || token == twoFactorToken || token == readToken }
	receive := func(r *http.Request, token string, known *packument, take func(*packument)) (int, any) {
		upload := &packument{}
		assert.NoError(t, json.NewDecoder(r.Body).Decode(upload))
		switch {
		case token != accountToken && token != twoFactorToken && token != trustedToken:
			return http.StatusNotFound, "Not found"
		case token == twoFactorToken && r.Method == http.MethodPut && r.Header.Get("Npm-Otp") != oneTimePassword:
			return http.StatusUnauthorized, "You must provide a one-time pass."
		case n.has(upload, known):
			return http.StatusForbidden, "You cannot publish over the previously published versions"
		case n.has(upload, n.staged...):
			return http.StatusConflict, "The version is staged"
		}
		take(upload)
		return http.StatusCreated, map[string]string{"stageId": "1"}
	}
	answer("GET /-/whoami", func(_ *http.Request, token string, _ *packument) (int, any) {
		if !reads(token) {
			return http.StatusUnauthorized, "Unauthorized"
		}
		return http.StatusOK, map[string]string{"username": user}
	})
	answer("POST /-/npm/v1/oidc/token/exchange/package/{name}", func(_ *http.Request, token string, known *packument) (int, any) {
		if token != identityToken || known == nil {
			return http.StatusNotFound, map[string]string{"message": "package not found"}
		}
		return http.StatusCreated, map[string]string{"token": trustedToken}
	})
	answer("GET /{name}", func(_ *http.Request, token string, known *packument) (int, any) {
		if known == nil || known.Access != "public" && !reads(token) {
			return http.StatusNotFound, "Not found"
		}
		return http.StatusOK, known
	})
	answer("GET /-/package/{name}/dist-tags", func(_ *http.Request, token string, known *packument) (int, any) {
		if known == nil || token == trustedToken && !n.trustedReadsTags {
			return http.StatusNotFound, "Not found"
		}
		return http.StatusOK, known.Tags
	})
	answer("PUT /{name}", func(r *http.Request, token string, known *packument) (int, any) {
		return receive(r, token, known, n.add)
	})
	answer("POST /-/stage/package/{name}", func(r *http.Request, token string, known *packument) (int, any) {
		return receive(r, token, known, func(upload *packument) { n.staged = append(n.staged, upload) })
	})
	answer("GET /-/stage", func(_ *http.Request, token string, _ *packument) (int, any) {
		if !reads(token) {
			return http.StatusUnauthorized, "Unauthorized"
		}
		items := []any{}
		for _, upload := range n.staged {
			for version, manifest := range upload.Versions {
				items = append(items, map[string]any{"version": version, "shasum": manifest["dist"].(map[string]any)["shasum"]})
			}
		}
		return http.StatusOK, map[string]any{"items": items, "total": len(items)}
	})
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	return server.URL
}
