package terraform_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tests/internal/monitor"
)

const bucketProgram = `resource "site" "google:index:StorageBucket" {
  location = "EU"
  versioning = { enabled = true }
}
output "location" { value = site.location }
`

const bucketTargets = `load("//rules:defs.bzl", "pulumi_deployment", "pulumi_program", "pulumi_schema_subset", "pulumi_sdk")
pulumi_schema_subset(name = "buckets", schema = "//sdk:google_provider", srcs = ["main.pp"])
pulumi_sdk(name = "sdk", schema = ":buckets")
[pulumi_program(name = language + "_program", srcs = ["main.pp"], language = language, local_dependencies = [":sdk"]) for language in ["go", "python"]]
pulumi_program(name = "yaml", srcs = ["main.pp"], language = "yaml", deps = [":buckets"])
pulumi_deployment(name = "dev", program = ":yaml", plugins = [":buckets"], stack_config = "Pulumi.dev.yaml")
`

func TestGooglesProvider(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles the bridge again, and takes minutes")
	}
	w := bazeltest.Root(t, bazeltest.Options{})
	withCLI(t, w)
	warning := w.Bazel(t, "build", "//sdk:google").Stderr
	for _, pack := range []string{"dotnet", "go", "java", "nodejs", "python"} {
		require.DirExists(t, w.Path("bazel-bin/sdk/google."+pack+".pack"))
	}
	subset := regexp.MustCompile(`(?s)the Go package google has \d+ MB.*?    (pulumi_schema_subset\(.*?\n    \))`).FindStringSubmatch(warning)
	require.NotNil(t, subset, warning)

	w.Write(t, "app/main.pp", bucketProgram)
	w.Write(t, "app/BUILD.bazel", bucketTargets+subset[1]+"\n")
	require.NotContains(t, w.Bazel(t, "build", "//app:all").Stderr, "the Go package")
	for _, language := range []string{"go", "python"} {
		t.Run(language, func(t *testing.T) {
			project := clients.Shell{Dir: t.TempDir()}
			require.NoError(t, os.CopyFS(project.Dir, os.DirFS(w.Path("bazel-bin/app/"+language+"_program"))))
			engine := monitor.Start(t, nil)
			require.NoError(t, project.RunProgram(t, language, engine.Address))
			record, err := engine.Record()
			require.NoError(t, err)
			site := record.Resources["site"]
			require.Equal(t, "google:index/storageBucket:StorageBucket", site.Type)
			require.Contains(t, site.Plugin, "terraform-provider")
			require.Equal(t, map[string]any{"location": "EU", "versioning": map[string]any{"enabled": true}}, site.Inputs)
			require.Equal(t, "EU", record.Outputs["location"])
		})
	}

	// The provider asks who the user is, and goes on without an answer.
	nowhere := httptest.NewServer(http.NotFoundHandler())
	defer nowhere.Close()
	settings := []string{"XDG_CACHE_HOME=" + t.TempDir(), "HTTPS_PROXY=" + nowhere.URL, "GOOGLE_OAUTH_ACCESS_TOKEN=none", "GOOGLE_PROJECT=none"}
	dev := []string{"run", "--run_under=env " + strings.Join(settings, " "), "//app:dev", "--"}
	w.Bazel(t, append(dev, "stack", "init")...)
	require.Regexp(t, `(?s)google:index:StorageBucket site create.*2 to create`, w.Bazel(t, append(dev, "preview")...).Stdout)
}
