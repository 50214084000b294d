package release_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
)

func pythonRelease(t *testing.T, version, description string) string {
	return smallRelease(t, "python", version, "name: a", "description: "+description)
}

func TestOnlyNotFoundMeansAbsentFromThePythonIndex(t *testing.T) {
	t.Parallel()
	dir := pythonRelease(t, "1.0.0", "Things.")
	for _, status := range []int{401, 403, 404, 500, 502} {
		index := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) }))
		defer index.Close()
		p := newPublisher(t)
		p.usePython(index.URL)
		log, err := p.publishDir(t, dir, nil, "--dry-run")
		if status == http.StatusNotFound {
			assert.NoError(t, err, log)
			assert.Len(t, logged(log, "would publish"), 2)
			assert.Contains(t, log, "pulumi_a 1.0.0 goes to "+index.URL+", and pip looked for it at "+index.URL+"\n")
		} else {
			assert.Regexp(t, fmt.Sprint("nothing was published:\n.*pip could not read its index: .*", status), log)
		}
	}
	log, _ := newPublisher(t).publishDir(t, dir, nil, "--dry-run")
	assert.Contains(t, log, "pip could not read its index: connection error")
}

func TestWhatThePublicPythonIndexRefuses(t *testing.T) {
	t.Parallel()
	p := newPublisher(t)
	p.usePython(startPypiserver(t))
	nightly := pythonRelease(t, "1.3.0-nightly", "Things.")
	log, _ := p.publishDir(t, nightly, nil)
	require.Contains(t, log, "nothing was published:\nthe Python SDK of a 1.3.0-nightly has the local version 1.3.0+nightly")
	log, _ = p.publishDir(t, pythonRelease(t, "1.3.0", strings.Repeat("é", 513)), nil)
	require.Regexp(t, "nothing was published:\n.* has a summary of 513 characters", log)

	log, _ = p.publishDir(t, smallRelease(t, "python", "1.3.0", "name: a", "homepage: example.com", "repository: git+https://example.com/a.git"), nil, "--dry-run")
	require.Regexp(t, `nothing was published:\n.* URL "example.com".*\n.* URL "git\+https://example.com/a.git"`, log)

	// One that went out before does not stand in the way of its release.
	p.run(t, "", clients.PythonTools(t).Bin("twine"), "upload", clients.Only(t, nightly, "python/*.whl"))
	dir := pythonRelease(t, "1.3.0", strings.Repeat("é", 512))
	for _, words := range []string{"published", "already published"} {
		log, err := p.publishDir(t, dir, nil)
		require.NoError(t, err, log)
		require.Len(t, logged(log, words), 2)
	}
}

func TestPipLooksElsewhereThanTwineUploads(t *testing.T) {
	t.Parallel()
	p := newPublisher(t)
	p.usePython(startPypiserver(t))
	dir := pythonRelease(t, "1.0.0", "Things.")
	log, err := p.publishDir(t, dir, nil)
	require.NoError(t, err, log)

	empty := httptest.NewServer(http.NotFoundHandler())
	defer empty.Close()
	elsewhere := strings.Replace(empty.URL, "//", "//me:secret@", 1) + "/token/simple"
	for _, env := range []string{"PIP_INDEX_URL=" + elsewhere, "PIP_EXTRA_INDEX_URL=" + elsewhere, "TWINE_REPOSITORY_URL=" + empty.URL + "/token"} {
		log, _ = p.publishDir(t, dir, []string{env}, "--dry-run")
		require.Regexp(t, "nothing was published:\n.*twine uploads to .*, and pip looks at", log)
		require.NotRegexp(t, "secret|token", log)
	}
}

func TestTwineNeedsCredentialsAndAChoice(t *testing.T) {
	t.Parallel()
	// The stand-in is pip's proxy, so that it can have the public index's name. A dry run of twine reaches no server.
	var hasPackage atomic.Bool
	index := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if w.Header().Set("Content-Type", "text/html"); !hasPackage.Load() {
			http.NotFound(w, r)
		}
	}))
	defer index.Close()
	p, dir := newPublisher(t), pythonRelease(t, "1.0.0", "Things.")
	p.home.Env = slices.DeleteFunc(p.home.Env, func(setting string) bool { return strings.HasPrefix(setting, "TWINE_") })
	p.home.Env = append(p.home.Env, "http_proxy="+index.URL, "https_proxy="+index.URL, "PIP_INDEX_URL=http://pypi.org/simple", "PIP_TRUSTED_HOST=pypi.org")
	try := func(env ...string) string {
		log, _ := p.publishDir(t, dir, env, "--dry-run")
		return log
	}
	require.Contains(t, try("TWINE_REPOSITORY=pypi"), "nothing was published:\ntwine is not logged in to https://upload.pypi.org")
	require.Contains(t, try("TWINE_PASSWORD="+password), "nothing was published:\npulumi_a is new to PyPI")
	require.Len(t, logged(try("TWINE_PASSWORD="+password, "TWINE_REPOSITORY=pypi"), "would publish"), 2)
	hasPackage.Store(true)
	require.Len(t, logged(try("TWINE_PASSWORD="+password), "would publish"), 2)
}
