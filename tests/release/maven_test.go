package release_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// The publisher's mirror stands for every repository, and has the release. The server asks for a password, and lacks one file.
func TestMavenServerBehindAMirror(t *testing.T) {
	t.Parallel()
	const pom = "com/acme/a/1.0.0/a-1.0.0.pom"
	p, root := newPublisher(t), t.TempDir()
	dir := smallRelease(t, "java", "1.0.0", "name: a", "namespace: acme")
	require.NoError(t, os.CopyFS(root, os.DirFS(filepath.Join(dir, "java"))))
	mirror := serve(t, webDAV(filepath.Join(dir, "java")))
	settings := strings.Replace(read(t, p.home.Dir, ".m2/settings.xml"), "</mirrors>",
		"<mirror><id>all</id><mirrorOf>*</mirrorOf><url>"+mirror+"</url></mirror></mirrors>", 1)
	p.home.Write(t, ".m2/settings.xml", settings)
	require.NoError(t, os.Remove(filepath.Join(root, pom)))
	publish := func(server http.Handler, flags ...string) (string, error) {
		return p.publishDir(t, dir, nil, append(flags, "--allow-source-only", "--maven-repository="+serve(t, server))...)
	}

	log, _ := publish(webDAV(root), "--dry-run", "--maven-server-id=unknown")
	require.Regexp(t, "nothing was published:\nmvn has no credentials for .*<id>unknown</id>", log)
	forbidden := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusForbidden) })
	log, _ = publish(forbidden, "--dry-run")
	require.Contains(t, log, "nothing was published:\nlooking for")

	log, err := publish(withPassword(webDAV(root)))
	require.NoError(t, err, log)
	require.NotEmpty(t, logged(log, "already published"))
	require.Equal(t, []string{"java/" + pom}, logged(log, "published"))
	require.Equal(t, read(t, dir, "java", pom), read(t, root, pom))
}
