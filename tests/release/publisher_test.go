package release_test

import (
	"encoding/base64"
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

// A publisher is a user whose clients know only this test's servers and folders.
// Nothing of the real user's environment or home reaches them.
type publisher struct {
	// script does what `bazel run //:release` does.
	script string
	// flags name the destinations of that release.
	flags []string
	home  clients.Shell
	// registries holds the folders go, maven, nuget and plugins.
	registries string
}

// Maven takes its plugins and the core SDK from a folder, in place of every server but this machine.
const mavenSettings = `<settings>
  <mirrors><mirror><id>folder</id><mirrorOf>external:*</mirrorOf><url>file://%s</url></mirror></mirrors>
  <servers><server><id>releases</id><username>` + user + `</username><password>` + password + `</password></server></servers>
</settings>`

// newPublisher has no npm registry or Python index yet: each points at a port where nothing listens.
func newPublisher(t *testing.T) *publisher {
	p := &publisher{home: clients.Shell{Dir: t.TempDir()}, registries: t.TempDir()}
	p.home.Write(t, ".m2/settings.xml", fmt.Sprintf(mavenSettings, clients.MavenRepository(t)))
	p.home.Write(t, ".nuget/NuGet/NuGet.Config", "<configuration><packageSources><clear/></packageSources></configuration>")
	p.home.Env = []string{
		"PATH=" + os.Getenv("PATH") + ":" + clients.PythonTools(t).Bin(""),
		"HOME=" + p.home.Dir,
		"JAVA_HOME=" + os.Getenv("JAVA_HOME"),
		"MAVEN_OPTS=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Duser.home=" + p.home.Dir,
		"MAVEN_SKIP_RC=1",
		"PIP_CONFIG_FILE=" + os.DevNull,
		"PIP_RETRIES=0",
		"GIT_CONFIG_NOSYSTEM=1",
		"TWINE_USERNAME=" + user,
		"TWINE_PASSWORD=" + password,
		"NUGET_API_KEY=" + password,
		"DOTNET_CLI_TELEMETRY_OPTOUT=1",
		"DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1",
		"DOTNET_NOLOGO=1",
		"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1",
	}
	nowhere := "http://" + clients.FreeAddress(t)
	p.useNpm(t, nowhere)
	p.usePython(nowhere)
	return p
}

func (p *publisher) useNpm(t *testing.T, registry string) {
	p.home.Write(t, ".npmrc", fmt.Sprintf("registry=%s/\n%s/:_auth=%s\nupdate-notifier=false\n",
		registry, strings.TrimPrefix(registry, "http:"), base64.StdEncoding.EncodeToString([]byte(user+":"+password))))
}

func (p *publisher) usePython(index string) {
	p.home.Env = append(p.home.Env, "PIP_INDEX_URL="+index+"/simple/", "TWINE_REPOSITORY_URL="+index)
}

// publishDir publishes a release that was built without Bazel.
func (p *publisher) publishDir(t *testing.T, release string, env []string, flags ...string) (string, error) {
	env = append(env, "PULUMI_RELEASE_DIRECTORY="+release, "BUILD_WORKING_DIRECTORY="+p.home.Dir)
	return p.try(t, p.home.Dir, env, tooltest.Tool(t), append([]string{"publish"}, flags...)...)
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
	return p.try(t, p.home.Dir, env, p.script, slices.Concat(p.flags, flags)...)
}
