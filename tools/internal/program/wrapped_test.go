package program_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/tooltest"
)

func TestWrappedArtifactMustMatchItsSchema(t *testing.T) {
	t.Parallel()
	shop := widgets(t, "shop", "2.1.0-alpha.4", "")
	sdk := &tooltest.SDK{Schema: shop}
	tarball, err := archive.TarGz([]string{"any/package.json"}, func(string) ([]byte, error) {
		return []byte(`{"name": "@pulumi/shop", "version": "2.1.0-alpha.4"}`), nil
	})
	require.NoError(t, err)
	artifacts := map[string]string{
		"nodejs": tooltest.WriteFile(t, "x.tar.gz", string(tarball)),
		"go":     filepath.Join(goProject(t, sdk), "sdks", "shop"),
	}
	for _, language := range []string{"dotnet", "java", "python"} {
		artifacts[language], _, err = sdk.Pack(t, language)
		require.NoError(t, err)
	}

	for language, artifact := range artifacts {
		wrapped := &tooltest.LocalPackage{Schema: shop, Language: language, Artifact: artifact}
		pack, err := wrapped.Pack(t)
		require.NoError(t, err)
		if language == "nodejs" {
			require.FileExists(t, filepath.Join(pack, "pulumi-shop-2.1.0-alpha.4.tgz"))
		} else {
			target := program(t, nil, "main.pp", widget("shop"))
			target.LocalDependencies = []tooltest.Local{sdk}
			want := target.MustGenerate(t, language).Files
			target.LocalDependencies = []tooltest.Local{wrapped}
			require.Equal(t, want, target.MustGenerate(t, language).Files, language)
		}

		otherName, notCore := "//:mall2.1.0-alpha.4 describes", "not the core SDK"
		if language == "java" {
			otherName, notCore = "one version of com.pulumi:mall", "one version of com.pulumi:pulumi"
		}
		err = wrap(t, widgets(t, "mall", "2.1.0-alpha.4", ""), language, artifact)
		require.ErrorContains(t, err, otherName)
		err = wrap(t, nil, language, artifact)
		require.ErrorContains(t, err, notCore)
		if language != "go" { // A module's folder has no version.
			err = wrap(t, widgets(t, "shop", "2.2.0", ""), language, artifact)
			require.ErrorContains(t, err, "but //:shop2.2.0 has 2.2.0")
		}
	}
}

func wrap(t *testing.T, schema *tooltest.Schema, language, artifact string) error {
	_, err := (&tooltest.LocalPackage{Schema: schema, Language: language, Artifact: artifact}).Pack(t)
	return err
}

func goProject(t *testing.T, sdk *tooltest.SDK) string {
	target := program(t, nil, "main.pp", widget("shop"))
	target.LocalDependencies = []tooltest.Local{sdk}
	dir := target.MustGenerate(t, "go").Dir
	// The go command leaves a nested module out of a zip.
	require.NoError(t, os.CopyFS(filepath.Join(dir, "sdks/shop/example"), os.DirFS(tooltest.WriteFiles(t, map[string]string{"go.mod": "module example"}))))
	return dir
}

func TestWrappingSomethingElse(t *testing.T) {
	t.Parallel()
	for language, c := range map[string]struct{ file, want string }{
		"nodejs": {"x.tgz", "x.tgz is not a tarball from `npm pack`"},
		"python": {"x.whl", "x.whl is not a wheel"},
		"dotnet": {"x.nupkg", "x.nupkg is not a NuGet package"},
		"go":     {"x.go", "no go.mod"},
		"java":   {"x.jar", "expected a Maven repository"},
	} {
		err := wrap(t, nil, language, tooltest.WriteFile(t, c.file, "<html>Not found</html>"))
		require.ErrorContains(t, err, "//:wrapped: "+language+": ")
		require.ErrorContains(t, err, c.want)
	}
}
