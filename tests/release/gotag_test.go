package release_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

func goRelease(t *testing.T, importPath, version, description string) string {
	return smallRelease(t, "go", version, "name: a", "language: {go: {importBasePath: "+importPath+"}}", "resources: {a:index:Box: {description: "+description+"}}")
}

func TestGoByGitTag(t *testing.T) {
	t.Parallel()
	const module = "example.com/a.git/sdk/v2"
	p := newPublisher(t)
	remote, checkout := p.folder("remote"), p.home.Dir
	git := func(dir string, args ...string) string { return strings.TrimSpace(p.run(t, dir, "git", args...)) }
	git("", "init", "--bare", "--initial-branch=main", remote)
	// Settings that must not reach the module. The last sends go to the folder.
	for _, setting := range [][2]string{
		{"user.name", "A"}, {"user.email", "a@example.com"}, {"core.autocrlf", "true"}, {"push.followTags", "true"}, {"url." + remote + ".insteadOf", "https://example.com/a"},
	} {
		git("", "config", "--global", setting[0], setting[1])
	}
	p.home.Write(t, "sdk/mine.txt", "committed")
	git(checkout, "init", "--initial-branch=main")
	git(checkout, "remote", "add", "origin", remote)
	git(checkout, "add", "sdk")
	git(checkout, "commit", "--message=First")
	git(checkout, "push", "origin", "main")
	p.home.Write(t, "sdk/mine.txt", "edited")
	state := func() string {
		return git(checkout, "status", "--short", "sdk") + git(checkout, "show-ref", "--head") + git(checkout, "ls-files", "--stage")
	}
	before := state()

	dir := goRelease(t, module+"/go/a", "2.1.0", "First.")
	publish := func(dir string, flags ...string) string {
		log, _ := p.publishDir(t, dir, nil, append(flags, "--go-git-remote=origin")...)
		return log
	}
	require.Contains(t, publish(dir, "--dry-run"), module+" gets the tag sdk/v2.1.0\nwould publish")
	require.Empty(t, git(remote, "tag"))
	require.Len(t, logged(publish(dir), "published"), 1)
	require.Len(t, logged(publish(dir), "already published"), 1)
	tagged := git(remote, "rev-parse", "sdk/v2.1.0")
	require.Contains(t, publish(goRelease(t, module+"/go/a", "2.1.0", "Second.")), "is already published with different bytes")
	require.Equal(t, tagged, git(remote, "rev-parse", "sdk/v2.1.0"))

	// The same files on another commit, as an earlier workflow would have tagged them.
	git(remote, "tag", "--force", "sdk/v2.1.0", git(remote, "commit-tree", "-p", "main", "-m", "By hand", "sdk/v2.1.0^{tree}"))
	require.Len(t, logged(publish(dir), "already published"), 1)
	git(remote, "tag", "--force", "sdk/v2.1.0", tagged)
	require.Equal(t, before, state())

	download := func(env ...string) (got struct{ Dir, Sum string }) {
		output, err := p.try(t, t.TempDir(), append(env, "GOSUMDB=off", "GOFLAGS=-modcacherw", "GOMODCACHE="+t.TempDir()), "go", "mod", "download", "-json", module+"@latest")
		require.NoError(t, err, output)
		require.NoError(t, json.Unmarshal([]byte(output), &got))
		return got
	}
	fromGit := download("GOPROXY=direct", "GIT_ALLOW_PROTOCOL=file:https")
	require.Equal(t, download("GOPROXY=file://"+filepath.Join(dir, "go")).Sum, fromGit.Sum)
	require.Contains(t, read(t, fromGit.Dir, "go/a/pulumi-plugin.json"), `"version": "2.1.0"`)

	elsewhere := goRelease(t, "example.com/mono/providers/a/sdk/go/a", "1.0.0", "First.")
	require.Contains(t, publish(elsewhere), "as --go-git-root")
	require.Contains(t, publish(elsewhere, "--go-git-root=example.com/other"), "is not in the repository example.com/other")
	require.Contains(t, publish(elsewhere, "--go-git-root=example.com/mono"), "gets the tag providers/a/sdk/v1.0.0\npublished")
	require.Contains(t, publish(goRelease(t, "example.com/mono/a", "1.0.0", "First."), "--go-git-root=example.com/mono/a"), "gets the tag v1.0.0\npublished")
}

func TestFoldersAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	p := newPublisher(t)
	for _, version := range []string{"1.0.0", "1.1.0"} {
		key, _ := exampleSDKs(tooltest.Workspace{}, version, "dotnet", "go", "java")
		log, err := p.publishDir(t, release(t, key), nil, "--allow-source-only", "--go-proxy=~/proxy", "--maven-repository=my repo é", "--nuget-source=~/my feed é")
		require.NoError(t, err, log)
	}
	require.FileExists(t, filepath.Join(p.home.Dir, "proxy/example.com/key/sdk/@v/v1.1.0.zip"))
	require.FileExists(t, filepath.Join(p.home.Dir, "my feed é/Acme.Key.1.1.0.nupkg"))
	require.Regexp(t, `(?s)<release>1.1.0<.*<version>1.0.0<.*<version>1.1.0<`, read(t, p.home.Dir, "my repo é/com/acme/key/maven-metadata.xml"))
	require.NoDirExists(t, filepath.Join(p.home.Dir, "~"))
}
