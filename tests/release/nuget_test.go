package release_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

// useFeed writes the settings of the publisher's folder. more are further sections.
func useFeed(t *testing.T, p *publisher, index, more string) {
	p.home.Write(t, "nuget.config", fmt.Sprintf(`<configuration><packageSources><clear/>
		<add key="ours" value=%q allowInsecureConnections="true"/><add key="other" value="other"/></packageSources>%s</configuration>`, index, more))
	p.home.Write(t, "other/.keep", "")
}

func TestNuGetLooksWhereItUploads(t *testing.T) {
	t.Parallel()
	p, server := newPublisher(t), &feed{}
	index := server.start(t)
	useFeed(t, p, index, `<packageSourceMapping><packageSource key="other"><package pattern="*"/></packageSource></packageSourceMapping>`)
	dir := smallRelease(t, "dotnet", "1.0.0", "name: a", "license: Proprietary")
	publish := func(env ...string) string {
		log, _ := p.publishDir(t, dir, env, "--allow-source-only", "--nuget-source="+index)
		return log
	}
	require.Contains(t, publish("NUGET_API_KEY="), "nothing was published:\ndotnet has no credentials for the NuGet feed; set NUGET_API_KEY")

	server.isValidating.Store(true)
	log := publish()
	require.Len(t, logged(log, "published"), 1, log)
	require.Contains(t, publish(), "the feed has Pulumi.A 1.0.0 already, but does not serve it yet")
	server.isValidating.Store(false)
	log = publish()
	require.Len(t, logged(log, "already published"), 1, log)
}

func TestWhatTheNuGetGalleryRefuses(t *testing.T) {
	t.Parallel()
	// The stand-in is dotnet's proxy, so that it can have the gallery's name.
	const index = "http://api.nuget.org/index.json"
	p := newPublisher(t)
	p.home.Env = append(p.home.Env, "http_proxy="+strings.TrimSuffix(new(feed).start(t), "/index.json"))
	useFeed(t, p, index, "")
	try := func(dir string) (string, error) {
		return p.publishDir(t, dir, nil, "--dry-run", "--allow-source-only", "--nuget-source="+index)
	}
	log, _ := try(smallRelease(t, "dotnet", "1.0.0", "name: a", "license: BUSL-1.1", "homepage: example.com", "description: "+strings.Repeat("a", 4001)))
	for _, want := range []string{"nothing was published", `the licence "BUSL-1.1"`, `the project URL "example.com"`, "4001 characters in its description"} {
		require.Contains(t, log, want)
	}

	schema := tooltest.WriteFile(t, "a.yaml", "name: a\nlicense: BUSL-1.1\npluginDownloadURL: https://example.com")
	log, err := try(release(t, &tooltest.SDK{
		Schema: &tooltest.Schema{Src: schema, Version: "1.0.0"},
		Attrs:  tooltest.Attrs{"languages": []string{"dotnet"}, "license": tooltest.File(tooltest.WriteFile(t, "LICENSE", "Ours."))},
	}))
	require.NoError(t, err, log)
}
