package release_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

func pythonRelease(t *testing.T, version, description string) string {
	schema := tooltest.WriteFile(t, "a.yaml", "name: a\ndescription: "+description)
	return release(t, &tooltest.SDK{Schema: &tooltest.Schema{Src: schema, Version: version}, Attrs: tooltest.Attrs{"languages": []string{"python"}}})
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
	log, err = p.publishDir(t, dir, []string{"PIP_INDEX_URL=" + strings.Replace(empty.URL, "//", "//me:secret@", 1) + "/token/simple"})
	require.Error(t, err)
	require.Contains(t, log, "If the file is there already, point pip at that index: it looked at "+empty.URL+"\n")
	require.NotRegexp(t, "secret|token", log)
}
