package release_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const onGitHub = "pluginDownloadURL: github://api.github.localhost/acme/key"

func publishToGitHub(t *testing.T, p *publisher, dir string, flags ...string) string {
	log, err := p.publishDir(t, dir, nil, append(flags, "--go-proxy=proxy", "--plugin-github=acme/key")...)
	require.Equal(t, err != nil, strings.Contains(log, "error: "), log)
	return log
}

func TestImmutableReleases(t *testing.T) {
	t.Parallel()
	p, dir := newPublisher(t), pluginRelease(t, "4.21.1", onGitHub, nil)
	github := startForge(t, p)
	github.isImmutable = true
	require.Contains(t, publishToGitHub(t, p, dir), "nothing was published:\nacme/key has no tag v4.21.1")

	github.tags, github.refusesChecksums = []string{"v4.21.1", "v4.20.5", "v5.0.0-rc.1", "v4.22.0"}, true
	require.Contains(t, publishToGitHub(t, p, dir), "Run the same command again")
	made := github.releases["v4.21.1"]
	require.True(t, made.Draft)
	require.NoDirExists(t, filepath.Join(p.home.Dir, "proxy"), "an SDK went out before its plugin")

	github.refusesChecksums = false
	log := publishToGitHub(t, p, dir)
	require.NotContains(t, log, "error: ")
	require.False(t, made.Draft, log)
	require.DirExists(t, filepath.Join(p.home.Dir, "proxy"))
	require.Len(t, made.assets, 2)
	for name, content := range made.assets {
		require.Equal(t, read(t, dir, "plugins", name), string(content))
	}
	log = publishToGitHub(t, p, dir)
	require.NotContains(t, log, "error: ")
	require.Empty(t, logged(log, "published"))

	for _, step := range [][2]string{{"4.20.5", "v4.21.1"}, {"5.0.0-rc.1", "v4.21.1"}, {"4.22.0", "v4.22.0"}} {
		log := publishToGitHub(t, p, pluginRelease(t, step[0], onGitHub, nil))
		require.NotContains(t, log, "error: ")
		require.False(t, github.releases["v"+step[0]].Draft, log)
		require.Equal(t, step[1], github.latest)
	}
	require.True(t, github.releases["v5.0.0-rc.1"].Prerelease)
}

func TestAReleaseThatAPersonMade(t *testing.T) {
	t.Parallel()
	p, dir := newPublisher(t), pluginRelease(t, "1.0.0", onGitHub, nil)
	github := startForge(t, p)
	archive := "pulumi-resource-key-v1.0.0-" + hostPlatform + ".tar.gz"
	made := &forgeRelease{Tag: "v1.0.0", Body: "Notes.", Draft: true, assets: map[string][]byte{archive: nil}}
	github.tags, github.releases["v1.0.0"] = []string{"v1.0.0"}, made
	require.Contains(t, publishToGitHub(t, p, dir, "--dry-run"), "is a draft that this command did not make")

	made.Draft, github.isImmutable = false, true
	require.Contains(t, publishToGitHub(t, p, dir, "--dry-run"), "nothing was published:\nthe release v1.0.0 of acme/key is immutable")

	github.isImmutable = false
	log := publishToGitHub(t, p, dir)
	require.Equal(t, read(t, dir, "plugins", archive), string(made.assets[archive]), log)
	made.assets[archive] = []byte("other")
	require.Contains(t, publishToGitHub(t, p, dir), archive+" is already published with different bytes")
}

func TestAnSDKMustFindItsPlugin(t *testing.T) {
	t.Parallel()
	p := newPublisher(t)
	startForge(t, p).tags = []string{"v1.0.0"}
	for _, c := range []struct{ url, flag, want string }{
		{`""`, "--plugin-folder=plugins", "the schema has no pluginDownloadURL"},
		{`""`, "--plugin-github=acme/key", "set it to github://github.localhost/acme/key"},
		{"github://api.github.localhost/acme", "--plugin-github=acme/key", "and the plugin goes to github://api.github.localhost/acme/key"},
		{"https://example.com/plugins", "--plugin-github=acme/key", "the pluginDownloadURL is https://example.com/plugins"},
		{"github://api.github.localhost/acme/key", "--plugin-folder=plugins", "is not the address of a folder"},
		{"github://api.github.localhost/Acme/Key/", "--plugin-github=acme/key", ""},
		{"https://github.localhost/acme/key/releases/download/v${VERSION}", "--plugin-github=acme/key", ""},
	} {
		dir, flags := pluginRelease(t, "1.0.0", "pluginDownloadURL: "+c.url, nil), []string{"--dry-run", "--go-proxy=proxy", c.flag}
		if c.want != "" {
			log, _ := p.publishDir(t, dir, nil, flags...)
			require.Contains(t, log, "nothing was published:\nthe SDKs of key would not find their plugin")
			require.Contains(t, log, c.want)
			flags = append(flags, "--plugins-elsewhere=key")
		}
		log, err := p.publishDir(t, dir, nil, flags...)
		require.NoError(t, err, log)
	}
	log, _ := p.publishDir(t, smallRelease(t, "go", "1.0.0", "name: a", `pluginDownloadURL: ""`), nil, "--dry-run", "--go-proxy=proxy")
	require.Contains(t, log, "if users get it in another way, add --plugins-elsewhere=a")
}
