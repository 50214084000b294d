package release_test

import (
	"encoding/base64"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
)

// A publisher is a user whose clients know only this test's servers and folders.
// Nothing of the real user's environment or home reaches them.
type publisher struct {
	// script does what `bazel run //:release` does.
	script string
	home   clients.Shell
	// registries holds the folders go, maven and nuget.
	registries string
}

// Maven takes its plugins and the core SDK from a folder, in place of every server but this machine.
const mavenSettings = `<settings>
  <mirrors><mirror><id>folder</id><mirrorOf>external:*</mirrorOf><url>file://%s</url></mirror></mirrors>
  <servers><server><id>releases</id><username>` + user + `</username><password>` + password + `</password></server></servers>
</settings>`

func newPublisher(t *testing.T, script string) *publisher {
	p := &publisher{script: script, home: clients.Shell{Dir: t.TempDir()}, registries: t.TempDir()}
	npm, pypi := startVerdaccio(t), startPypiserver(t)
	p.home.Write(t, ".npmrc", fmt.Sprintf("registry=%s/\n%s/:_auth=%s\nupdate-notifier=false\n",
		npm, strings.TrimPrefix(npm, "http:"), base64.StdEncoding.EncodeToString([]byte(user+":"+password))))
	p.home.Write(t, ".m2/settings.xml", fmt.Sprintf(mavenSettings, clients.MavenRepository(t)))
	p.home.Write(t, ".nuget/NuGet/NuGet.Config", "<configuration><packageSources><clear/></packageSources></configuration>")
	p.home.Env = []string{
		"PATH=" + os.Getenv("PATH") + ":" + clients.PythonTools(t).Bin(""),
		"HOME=" + p.home.Dir,
		"JAVA_HOME=" + os.Getenv("JAVA_HOME"),
		"MAVEN_OPTS=-XX:TieredStopAtLevel=1 -Duser.home=" + p.home.Dir,
		"MAVEN_SKIP_RC=1",
		"PIP_CONFIG_FILE=" + os.DevNull,
		"PIP_INDEX_URL=" + pypi + "/simple/",
		"TWINE_REPOSITORY_URL=" + pypi,
		"TWINE_USERNAME=" + user,
		"TWINE_PASSWORD=" + password,
		"DOTNET_CLI_TELEMETRY_OPTOUT=1",
		"DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1",
		"DOTNET_NOLOGO=1",
		"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1",
	}
	return p
}

// try runs a program in dir as the publisher, with env on top, and returns all that it printed.
func (p *publisher) try(t *testing.T, dir string, env []string, program string, args ...string) (string, error) {
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Env = dir, append(append([]string{}, p.home.Env...), env...)
	output, err := cmd.CombinedOutput()
	require.NotContains(t, string(output), password)
	return string(output), err
}

func (p *publisher) run(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	output, err := p.try(t, dir, nil, program, args...)
	require.NoError(t, err, output)
	return output
}

func (p *publisher) folder(name string) string {
	return filepath.Join(p.registries, name)
}

func (p *publisher) publish(t *testing.T, env []string, flags ...string) (string, error) {
	folders := []string{"--go-proxy=" + p.folder("go"), "--maven-repository=" + p.folder("maven"), "--nuget-source=" + p.folder("nuget")}
	return p.try(t, p.home.Dir, env, p.script, append(folders, flags...)...)
}
