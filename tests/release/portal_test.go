package release_test

import (
	"archive/zip"
	"crypto/md5"
	"crypto/sha1"
	"encoding/base64"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

// portal stands in for Maven Central's, as its Publisher API is documented.
type portal struct {
	sync.Mutex
	// states are those that the deployment has yet to pass through.
	states  []string
	bundle  map[string]string
	uploads int
	// name and state are those of the last deployment.
	name, state string
	// verdict ends each deployment.
	verdict string
}

// start returns the portal's URL. What it publishes goes to a folder.
func (c *portal) start(t *testing.T, repository clients.Shell) string {
	routes := http.NewServeMux()
	routes.HandleFunc("POST /api/v1/publisher/upload", func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "AUTOMATIC", r.URL.Query().Get("publishingType"))
		file, header, err := r.FormFile("bundle")
		if !assert.NoError(t, err) {
			return
		}
		assert.Equal(t, "application/octet-stream", header.Header.Get("Content-Type"))
		archive, err := zip.NewReader(file, header.Size)
		assert.NoError(t, err)
		c.uploads++
		c.name = r.URL.Query().Get("name")
		c.bundle, c.states = readTree(t, archive), []string{"PENDING", "outage", "VALIDATING", c.verdict}
		w.WriteHeader(http.StatusCreated)
		fmt.Fprint(w, "deployment-", c.uploads)
	})
	routes.HandleFunc("POST /api/v1/publisher/status", func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, fmt.Sprint("deployment-", c.uploads), r.URL.Query().Get("id"))
		state := c.states[0]
		switch c.states, c.state = c.states[1:], state; state {
		case "outage":
			w.WriteHeader(http.StatusInternalServerError)
			return
		case "PUBLISHED":
			for name, content := range c.bundle {
				repository.Write(t, name, content)
			}
		}
		fmt.Fprintf(w, `{"deploymentState": %q, "errors": {"pkg:maven/com.acme/key": ["Namespace is not allowed"]}}`, state)
	})
	routes.HandleFunc("GET /api/v1/publisher/deployments", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"deployments": [{"deploymentId": "deployment-%d", "deploymentName": %q, "deploymentState": %q}]}`, c.uploads, c.name, c.state)
	})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c.Lock()
		defer c.Unlock()
		if r.Header.Get("Authorization") != "Bearer "+base64.StdEncoding.EncodeToString([]byte(user+":"+password)) {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		routes.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestMavenCentral(t *testing.T) {
	t.Parallel()
	p, central := newPublisher(t), &portal{verdict: "FAILED"}
	repository := clients.Shell{Dir: p.folder("central")}
	address := central.start(t, repository)
	// The agent's socket needs a short path.
	keys, err := os.MkdirTemp("", "gpg")
	require.NoError(t, err)
	p.home.Env = append(p.home.Env, "GNUPGHOME="+keys, "MAVEN_CENTRAL_USERNAME="+user, "MAVEN_CENTRAL_PASSWORD="+password)
	defer os.RemoveAll(keys)
	defer p.run(t, "", "gpgconf", "--kill", "all")
	publish := func(dir string, env []string, flags ...string) string {
		log, _ := p.publishDir(t, dir, env, append(flags, "--maven-portal="+address, "--maven-repository="+repository.Dir)...)
		return log
	}

	w := tooltest.Workspace{Java: clients.JavaToolchain(t)}
	bare := &tooltest.SDK{Schema: &tooltest.Schema{Workspace: w, Src: tooltest.WriteFile(t, "a.yaml", "name: a\npluginDownloadURL: https://example.com"), Version: "1.0.0-SNAPSHOT"}, Attrs: tooltest.Attrs{"languages": []string{"java"}}}
	log := publish(release(t, bare), nil, "--dry-run")
	for _, want := range []string{"nothing was published", "no snapshot", "<description>", "<url>", "<license>", "<developer>", "<scm>"} {
		require.Contains(t, log, want)
	}

	_, cert := exampleSDKs(w, version, "java")
	dir := release(t, cert)
	require.Contains(t, publish(dir, nil, "--dry-run"), "nothing was published:\nsigning for Maven Central: gpg")
	p.run(t, "", "gpg", "--batch", "--pinentry-mode=loopback", "--passphrase=phrase", "--quick-generate-key", "sdks@example.com", "ed25519", "sign")
	p.home.Env = append(p.home.Env, "MAVEN_GPG_PASSPHRASE=phrase")
	require.Len(t, logged(publish(dir, nil, "--dry-run", "--maven-gpg-key=sdks@example.com"), "would publish"), 8)
	require.Contains(t, publish(dir, []string{"MAVEN_CENTRAL_PASSWORD=wrong"}, "--dry-run"), "the portal answered 401")
	require.Zero(t, central.uploads)
	require.Regexp(t, "refused the deployment deployment-1: .*Namespace is not allowed", publish(dir, nil))

	// A run was stopped while it waited.
	central.state = "PUBLISHING"
	require.Regexp(t, "nothing was published:\nthe portal is still processing com.acme:key:.*deployment-1, which is PUBLISHING", publish(dir, nil))
	require.Equal(t, 1, central.uploads)

	central.state, central.verdict = "FAILED", "PUBLISHED"
	require.Len(t, logged(publish(dir, nil), "published"), 8)
	require.Len(t, logged(publish(dir, nil), "already published"), 8)
	require.Equal(t, 3, central.uploads)

	require.Len(t, central.bundle, 16)
	for _, suffix := range []string{".pom", ".jar", "-sources.jar", "-javadoc.jar"} {
		name := strings.ReplaceAll("com/acme/cert/$V/cert-$V", "$V", version) + suffix
		content := read(t, dir, "java", name)
		require.Equal(t, content, central.bundle[name])
		require.Equal(t, fmt.Sprintf("%x", md5.Sum([]byte(content))), central.bundle[name+".md5"])
		require.Equal(t, fmt.Sprintf("%x", sha1.Sum([]byte(content))), central.bundle[name+".sha1"])
		require.True(t, strings.HasPrefix(central.bundle[name+".asc"], "-----BEGIN PGP SIGNATURE-----"))
		p.run(t, repository.Dir, "gpg", "--batch", "--verify", filepath.FromSlash(name)+".asc", filepath.FromSlash(name))
	}
	require.Contains(t, unpack(t, repository.Dir)["com/acme/cert/"+version+"/cert-"+version+"-javadoc.jar!com/acme/cert/web/Certificate.html"], "A certificate for a web server.")
}
