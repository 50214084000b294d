package release_test

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

// recordAccess stands before a registry, and keeps the access of the last upload, which Verdaccio ignores.
func recordAccess(t *testing.T, registry string, access *atomic.Value) string {
	target, err := url.Parse(registry)
	require.NoError(t, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPut {
			body, err := io.ReadAll(r.Body)
			var upload struct{ Access string }
			assert.NoError(t, err)
			assert.NoError(t, json.Unmarshal(body, &upload))
			access.Store(upload.Access)
			r.Body = io.NopCloser(bytes.NewReader(body))
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestNpmTagsAndAccess(t *testing.T) {
	t.Parallel()
	var access atomic.Value
	registry := recordAccess(t, startVerdaccio(t), &access)
	w := tooltest.Workspace{TypeScript: clients.NativeTypeScript(t)}
	for major, npm := range map[string]string{"10": "npm@10.9.11", "11": "npm@11.21.3", "12": "npm@12.2.3"} {
		t.Run(npm, func(t *testing.T) {
			p := newPublisher(t)
			p.useNpm(t, registry)
			env := []string{"PATH=" + filepath.Join(clients.NodeModules(t, npm), ".bin") + ":" + os.Getenv("PATH")}
			publish := func(name, version string, flags ...string) string {
				schema := tooltest.WriteFile(t, "a.yaml", "namespace: acme\nname: "+name+major)
				sdk := &tooltest.SDK{Schema: &tooltest.Schema{Workspace: w, Src: schema, Version: version}, Attrs: tooltest.Attrs{"languages": []string{"nodejs"}}}
				log, err := p.publishDir(t, release(t, sdk), env, flags...)
				require.NoError(t, err, log)
				return log
			}
			require.Contains(t, publish("open", "4.21.1"), "@4.21.1 goes to "+registry+", gets the tag latest")
			require.Equal(t, "public", access.Load())
			publish("open", "4.20.5")
			require.Empty(t, access.Load(), "an existing package keeps its access")
			require.Contains(t, publish("open", "4.20.5"), "already published")
			want := "latest: 4.21.1 release-4.20: 4.20.5"

			if major == "12" {
				publish("open", "5.0.0-alpha.1")
				publish("open", "5.0.0-alpha.2", "--npm-prerelease-tags=pulumi")
				publish("open", "5.0.0-rc.1", "--npm-prerelease-tags=pulumi")
				want = "dev: 5.0.0-alpha.2 latest: 4.21.1 next: 5.0.0-alpha.1 rc: 5.0.0-rc.1 release-4.20: 4.20.5"
				env = append(env, "npm_config_access=restricted")
				publish("closed", "1.0.0")
				require.Equal(t, "restricted", access.Load())

				scoped := recordAccess(t, registry, &access)
				env = append(env, "npm_config_@acme:registry="+scoped)
				require.Contains(t, publish("scoped", "1.0.0", "--dry-run"), "goes to "+scoped+",")
			}
			require.Equal(t, want, strings.Join(strings.Fields(p.run(t, p.home.Dir, "npm", "dist-tag", "ls", "@acme/open"+major)), " "))
		})
	}
}
