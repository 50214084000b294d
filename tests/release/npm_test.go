package release_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

const npm10, npm11, npm12 = "npm@10.9.11", "npm@11.21.3", "npm@12.2.3"

// npmUser publishes @acme/a to a registry of their own.
type npmUser struct {
	*publisher
	registry *npmjs
	address  string
}

func newNpmUser(t *testing.T, npm string) npmUser {
	u := npmUser{publisher: newPublisher(t), registry: &npmjs{}}
	u.address = u.registry.start(t)
	u.home.Env = append(u.home.Env, "PATH="+filepath.Join(clients.NodeModules(t, npm), ".bin")+":"+os.Getenv("PATH"))
	u.logIn(t, accountToken)
	return u
}

// logIn takes "" to log out.
func (u npmUser) logIn(t *testing.T, token string) {
	settings := "update-notifier=false\nregistry=" + u.address + "/\n"
	if token != "" {
		settings += strings.TrimPrefix(u.address, "http:") + "/:_authToken=" + token
	}
	u.home.Write(t, ".npmrc", settings)
}

// inCI adds what GitLab gives a job that has an identity.
func (u npmUser) inCI() {
	u.home.Env = append(u.home.Env, "GITLAB_CI=true", "NPM_ID_TOKEN="+identityToken)
}

func npmRelease(t *testing.T, version string) string {
	return smallRelease(t, "nodejs", version, "name: a", "namespace: acme")
}

func (u npmUser) publishes(t *testing.T, version string, flags ...string) string {
	t.Helper()
	log, err := u.publishDir(t, npmRelease(t, version), nil, flags...)
	require.NoError(t, err, log)
	return log
}

// isRefused returns the reasons that a dry run gives.
func (u npmUser) isRefused(t *testing.T, version string, flags ...string) string {
	t.Helper()
	log, _ := u.publishDir(t, npmRelease(t, version), nil, append(flags, "--dry-run")...)
	require.Contains(t, log, "nothing was published:\n")
	return log
}

// requirePackage takes the package's access and then its tags.
func (u npmUser) requirePackage(t *testing.T, want string) {
	t.Helper()
	u.registry.Lock()
	defer u.registry.Unlock()
	found := u.registry.packages["@acme/a"]
	require.Equal(t, want, fmt.Sprint(found.Access, " ", found.Tags))
}

func TestNpmTagsAndAccess(t *testing.T) {
	t.Parallel()
	for _, npm := range []string{npm10, npm11, npm12} {
		t.Run(npm, func(t *testing.T) {
			u := newNpmUser(t, npm)
			require.Contains(t, u.isRefused(t, "4.21.1"), "say who may install it with --npm-access=public or --npm-access=restricted")
			require.Contains(t, u.publishes(t, "4.21.1", "--npm-access=restricted"), "@4.21.1 goes to "+u.address+", gets the tag latest")

			// These settings are there for other packages.
			u.home.Env = append(u.home.Env, "npm_config_access=public", "npm_config_dry_run=true")
			u.publishes(t, "4.20.5", "--npm-access=public")
			require.Contains(t, u.publishes(t, "4.20.5"), "already published")
			u.requirePackage(t, "restricted map[latest:4.21.1 release-4.20:4.20.5]")
		})
	}
}

func TestNpmPrereleasesAndSettings(t *testing.T) {
	t.Parallel()
	u := newNpmUser(t, npm12)
	unscoped := smallRelease(t, "nodejs", "1.0.0", "name: a", "language: {nodejs: {packageName: plain}}")
	log, _ := u.publishDir(t, unscoped, nil, "--npm-access=restricted", "--dry-run")
	require.Regexp(t, "nothing was published:\nplain is new to .*, and has no scope", log)

	u.home.Env = append(u.home.Env, "npm_config_access=public", "npm_config_@acme:registry="+u.address, "npm_config_registry=http://"+clients.FreeAddress(t))
	require.Contains(t, u.publishes(t, "4.0.0"), "goes to "+u.address+",")
	u.publishes(t, "5.0.0-alpha.1")
	u.publishes(t, "5.0.0-alpha.2", "--npm-prerelease-tags=pulumi")
	u.publishes(t, "5.0.0-rc.1", "--npm-prerelease-tags=pulumi")
	u.requirePackage(t, "public map[dev:5.0.0-alpha.2 latest:4.0.0 next:5.0.0-alpha.1 rc:5.0.0-rc.1]")
}

func TestNpmTrustedPublishing(t *testing.T) {
	t.Parallel()
	u := newNpmUser(t, npm12)
	for _, token := range []string{"", "expired"} {
		u.logIn(t, token)
		require.Contains(t, u.isRefused(t, "2.0.0", "--npm-access=public"), "npm is not logged in to "+u.address)
	}
	u.logIn(t, accountToken)
	u.publishes(t, "2.0.0", "--npm-access=restricted")

	u.logIn(t, "")
	u.inCI()
	require.Contains(t, u.isRefused(t, "1.0.1", "--npm-access=public"), "could move its latest tag backwards")
	u.publishes(t, "2.1.0", "--npm-access=public", "--npm-tag=latest")
	u.requirePackage(t, "restricted map[latest:2.1.0]")
	log, _ := u.publishDir(t, npmRelease(t, "2.1.0"), nil, "--npm-tag=latest")
	require.Contains(t, log, "The registry has @acme/a@2.1.0, and did not show it")

	u.logIn(t, readToken)
	u.publishes(t, "1.0.1")
	u.logIn(t, "")
	u.registry.trustedReadsTags = true
	u.publishes(t, "1.1.1")
	u.requirePackage(t, "restricted map[latest:2.1.0 release-1.0:1.0.1 release-1.1:1.1.1]")
}

func TestNpmStaging(t *testing.T) {
	t.Parallel()
	require.Contains(t, newNpmUser(t, npm10).isRefused(t, "1.0.0", "--npm-stage"), "--npm-stage needs npm 11.15.0 or later")
	u := newNpmUser(t, npm11)
	u.publishes(t, "1.0.0", "--npm-access=public")
	u.logIn(t, twoFactorToken)
	require.Len(t, logged(u.publishes(t, "1.1.0", "--npm-stage"), "staged"), 1)
	require.Len(t, logged(u.publishes(t, "1.1.0", "--npm-stage"), "already staged"), 1)

	u.logIn(t, "")
	u.inCI()
	u.publishes(t, "1.2.0", "--npm-stage")
	require.Contains(t, u.publishes(t, "1.2.0", "--npm-stage"), "@acme/a@1.2.0 was staged or published before")
	require.Len(t, u.registry.staged, 2)
	u.requirePackage(t, "public map[latest:1.0.0]")
}

func TestNpmOneTimePassword(t *testing.T) {
	t.Parallel()
	u, dir := newNpmUser(t, npm12), npmRelease(t, "1.0.0")
	u.logIn(t, twoFactorToken)
	log, _ := u.publishDir(t, dir, nil, "--npm-access=public")
	require.Contains(t, log, "npm asks for a one-time password only at a terminal")

	const atTerminal = "import pty, sys; sys.exit(pty.spawn(sys.argv[1:]) != 0)"
	cmd := exec.CommandContext(t.Context(), "python3", "-c", atTerminal, tooltest.Tool(t), "publish", "--npm-access=public")
	cmd.Env = append(slices.Clone(u.home.Env), "PULUMI_RELEASE_DIRECTORY="+dir, "BUILD_WORKING_DIRECTORY="+u.home.Dir)
	keyboard, err := cmd.StdinPipe()
	require.NoError(t, err)
	screen, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	log = ""
	for words := bufio.NewReader(screen); err == nil; {
		var shown string
		shown, err = words.ReadString(':')
		if log += shown; strings.HasSuffix(shown, "Enter OTP:") {
			fmt.Fprint(keyboard, oneTimePassword+"\r")
		}
	}
	require.NoError(t, cmd.Wait(), log)
	u.requirePackage(t, "public map[latest:1.0.0]")
}
