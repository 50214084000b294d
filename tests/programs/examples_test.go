package programs

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/bazeltest"
	"rules_pulumi_codegen/tests/internal/monitor"
)

// signature is the key that marks an asset in Pulumi's wire format.
const signature = "4dabf18193072939515e22adb298388d"

func TestExample(t *testing.T) {
	w := bazeltest.Example(t, "programs", bazeltest.Options{})
	w.Bazel(t, "build", "//...", "--output_groups=+requirements")

	for _, language := range []string{"nodejs", "python", "go"} {
		t.Run("site in "+language, func(t *testing.T) {
			shell := copyOut(t, w.Path("bazel-bin/site/"+language))
			resources := run(t, language, shell)
			if language == "nodejs" {
				// Packing checks no types, so compile the SDK against its dependency here.
				for name, content := range readTree(t, w.Output(t, "//cert:cert.nodejs")) {
					shell.Write(t, "cert/"+name, content)
				}
				shell.Run(t, "node", "node_modules/typescript/bin/tsc", "--noEmit", "--skipLibCheck", "--project", "cert")
			}
			require.Len(t, resources, 2)
			require.Equal(t, monitor.Registration{
				Type: "tls:index/privateKey:PrivateKey", Version: "4.11.0", Inputs: map[string]any{"algorithm": "ED25519"},
			}, resources["key"])
			require.Equal(t, monitor.Registration{
				Type: "cert:index:SiteCertificate", Version: "1.4.0",
				Inputs: map[string]any{"key": "key-id", "days": 90.0, "subject": map[string]any{"commonName": "www.example.com"}},
			}, resources["certificate"])
		})

		t.Run("bucket in "+language, func(t *testing.T) {
			project := w.Path("bazel-bin/bucket/" + language)
			resources := run(t, language, copyOut(t, project))
			require.Len(t, resources, 3)
			require.Equal(t, "gcp:storage/bucket:Bucket", resources["bucket"].Type)
			require.Equal(t, map[string]any{"location": "EU", "website": map[string]any{"mainPageSuffix": "index.html"}}, resources["bucket"].Inputs)
			require.Equal(t, "components:index:Page", resources["home"].Type)

			object := resources["home-object"]
			require.Equal(t, "gcp:storage/bucketObject:BucketObject", object.Type)
			require.Equal(t, "home", object.Parent)
			require.Equal(t, "bucket-name", object.Inputs["bucket"])
			require.Subset(t, object.Inputs["source"], map[string]any{signature: "c44067f5952c0a294b673a41bacd8c17", "path": "www/index.html"})
			require.FileExists(t, filepath.Join(project, "www/index.html"))
		})
	}

	t.Run("requirements", func(t *testing.T) {
		require.JSONEq(t, `{
			"packages": [{"name": "cert", "version": "1.4.0", "local": true}, {"name": "tls", "version": "4.11.0", "local": true}],
			"plugins": [{"name": "cert", "version": "1.4.0"}, {"name": "tls", "version": "4.11.0"}]
		}`, w.Read(t, "bazel-bin/site/yaml.requirements.json"))
	})
	t.Run("rules", func(t *testing.T) { testRules(t, w) })

	// The projects that ran above hold the same archives, so both builds install elsewhere.
	t.Run("another output base", func(t *testing.T) {
		w.Shutdown(t)
		other := bazeltest.Example(t, "programs", bazeltest.Options{})
		other.Bazel(t, "build", "//site:all", "--disk_cache=")
		for _, language := range []string{"nodejs", "python", "go", "dotnet", "java", "yaml"} {
			project := "bazel-bin/site/" + language
			files := readTree(t, w.Path(project))
			require.Equal(t, files, readTree(t, other.Path(project)), language)
			for name, content := range files {
				require.NotContains(t, content, os.TempDir()+"/", name)
				require.NotContains(t, content, "bazel-out", name)
			}
		}
	})
}
