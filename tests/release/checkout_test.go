package release_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/clients"
)

// newCheckout returns an empty folder for a publisher who can commit.
func newCheckout(t *testing.T, p *publisher) string {
	p.home.Env = append(p.home.Env, "GIT_COMMITTER_DATE=@1700000000 +0000")
	p.home.Write(t, ".gitconfig", "[user]\nname = A\nemail = a@example.com\n")
	return t.TempDir()
}

func TestStatusScript(t *testing.T) {
	t.Parallel()
	p := newPublisher(t)
	dir := newCheckout(t, p)
	script, err := filepath.Abs("../../examples/release/tools/status.sh")
	require.NoError(t, err)
	for _, step := range [][2]string{
		{"git init && git commit --allow-empty -m a", ""},
		{"git tag v0.9.3 && git tag -a -m go sdk/v0.9.3", "0.9.3"},
		{"ln -s /tmp bazel-bin && touch MODULE.bazel.lock", "0.9.3"},
		{"touch schema.yaml", ""},
		{"git add schema.yaml", ""},
		{"git commit -m b && git tag sdk/v0.9.4", "0.10.0-alpha.1700000000"},
		{"git tag v0.10.0-rc.1", "0.10.0-rc.1"},
		{"echo edited >schema.yaml", ""},
	} {
		p.run(t, dir, "sh", "-c", step[0])
		require.Equal(t, step[1], strings.Join(logged(p.run(t, dir, script), "STABLE_VERSION"), ""), step[0])
	}
}

// A status script of the user's own, or the flag, can give a tag's version to any checkout.
func TestChangesAreNotPublishedUnderTheirTag(t *testing.T) {
	t.Parallel()
	p := newPublisher(t)
	dir := newCheckout(t, p)
	p.run(t, dir, "sh", "-c", "git init && touch schema.yaml && git add . && git commit -m a && git tag v1.0.0 && echo edited >schema.yaml")
	publish := func(version string) (string, error) {
		return p.publishDir(t, smallRelease(t, "go", version, "name: a"), []string{"BUILD_WORKSPACE_DIRECTORY=" + dir}, "--go-proxy=proxy", "--dry-run")
	}
	log, _ := publish("1.0.0")
	require.Contains(t, log, "nothing was published:\nversion 1.0.0 would hold changes that the tag v1.0.0 lacks, such as in schema.yaml")
	log, err := publish("1.1.0-dev.1")
	require.NoError(t, err, log)
	p.run(t, dir, "git", "checkout", ".")
	log, err = publish("1.0.0")
	require.NoError(t, err, log)
}

// testCredentialsStayFromBazel runs the script that the manual gives for CI, with a Bazel that writes its build events to a file.
func testCredentialsStayFromBazel(t *testing.T, w *bazeltest.Workspace) {
	const secret = "ACTIONS_ID_TOKEN_REQUEST_TOKEN=" + password
	events := filepath.Join(t.TempDir(), "events.json")
	direct := w.Command("run", "//:release", "--config=release", "--build_event_json_file="+events, "--", "--help")
	direct.Env = append(direct.Env, secret)
	require.NoError(t, direct.Run())
	require.Contains(t, read(t, events), password, "this is why the script is needed")

	// These stand in for the client that tells whether the script passes credentials on, and for the test's own start of Bazel.
	bin, bazel := clients.Shell{Dir: t.TempDir()}, w.Command()
	quoted := func(words []string) (line string) {
		for _, word := range words {
			line += " '" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
		return line
	}
	bin.Write(t, "bazel", "#!/bin/sh\nexec env"+quoted(bazel.Env)+quoted(bazel.Args)+` "$@" --build_event_json_file=`+events+"\n")
	bin.Write(t, "gh", "#!/bin/sh\necho \"gh has a token of ${#ACTIONS_ID_TOKEN_REQUEST_TOKEN} characters\"; exit 1\n")
	bin.Run(t, "chmod", "+x", "bazel", "gh")
	require.NoError(t, os.Remove(events))
	sh := clients.Shell{Dir: w.Dir, Env: []string{secret, "PATH=" + bin.Dir + ":" + os.Getenv("PATH")}}
	log := sh.Run(t, "sh", "-c", `tools/publish.sh --languages=go --go-proxy=out --plugin-github=acme/key --plugins-elsewhere=key 2>&1 || true`)
	require.Contains(t, log, "gh has a token of 10 characters")
	require.Contains(t, read(t, events), "//:release")
	require.NotContains(t, read(t, events), password)
}
