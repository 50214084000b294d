package release_test

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

// withExtraFiles declares an SDK with a file of the user's in each language, given by its destination and its text.
func withExtraFiles(t *testing.T, files map[string][2]string) *tooltest.SDK {
	var languages []string
	extra := map[string]any{}
	for language, file := range files {
		languages = append(languages, language)
		extra[language] = map[*tooltest.Target]string{tooltest.File(tooltest.WriteFile(t, "file", file[1])): file[0]}
	}
	schema := tooltest.WriteFile(t, "a.yaml", "name: a\npluginDownloadURL: https://example.com\nresources: {a:deep:Box: {}}")
	return &tooltest.SDK{
		Schema: &tooltest.Schema{Workspace: tooltest.Workspace{TypeScript: clients.NativeTypeScript(t)}, Src: schema, Version: "1.0.0"},
		Attrs:  tooltest.Attrs{"languages": languages, "extra_files": extra},
	}
}

func TestWhatOnlyRunningShows(t *testing.T) {
	t.Parallel()
	output, err := tooltest.TestSDKs(t, withExtraFiles(t, map[string][2]string{
		"java":   {"src/main/java/mine/Mine.java", `package mine; class Mine { static int n = Integer.parseInt("java broke"); }`},
		"nodejs": {"deep/mine.ts", `export const mine = 1; throw new Error("nodejs broke");`},
		"python": {"deep/mine.py", `raise RuntimeError("python broke")`},
	}))
	require.Error(t, err)
	for _, language := range []string{"java", "nodejs", "python"} {
		require.Contains(t, output, language+" broke")
	}
}

// publishVerified releases an SDK in Go to a new folder.
func publishVerified(t *testing.T, sdk *tooltest.SDK) (output string, published map[string]string, err error) {
	dir, err := tooltest.Release(t, sdk)
	require.NoError(t, err)
	proxy := t.TempDir()
	cmd := exec.CommandContext(t.Context(), tooltest.Tool(t), "publish", "--verify", "--go-proxy="+proxy)
	schema, err := sdk.Schema.Build(t)
	require.NoError(t, err)
	schemas := fmt.Sprintf(`{"checked": {"go": [%q]}}`, schema)
	cmd.Env = append(cmd.Environ(), "PULUMI_RELEASE_DIRECTORY="+dir, "PULUMI_RELEASE_SCHEMAS="+schemas, "BUILD_WORKING_DIRECTORY="+proxy)
	printed, err := cmd.CombinedOutput()
	return string(printed), readTree(t, os.DirFS(proxy)), err
}

func TestVerifyStandsBeforePublishing(t *testing.T) {
	t.Parallel()
	publish := func(body string) (string, map[string]string, error) {
		return publishVerified(t, withExtraFiles(t, map[string][2]string{"go": {"a/deep/mine.go", "package deep\n\nfunc init() { " + body + " }\n"}}))
	}
	output, published, err := publish(`panic("go broke")`)
	require.Error(t, err)
	require.Regexp(t, `(?s)nothing was published.*go broke`, output)
	require.Empty(t, published)

	output, published, err = publish("")
	require.NoError(t, err, output)
	require.Contains(t, output, "go: 2 packages and 2 resources work on")
	require.Contains(t, published, "example.com/pulumi-a/sdk/@v/v1.0.0.zip")
}

func TestVerifyFindsAWrongValue(t *testing.T) {
	t.Parallel()
	text := "name: a\npluginDownloadURL: https://example.com\nresources: {a:index:Box: {inputProperties: {pin: {type: string, secret: true}}}}"
	schema := &tooltest.Schema{Src: tooltest.WriteFile(t, "a.yaml", text), Version: "1.0.0"}
	sources, err := (&tooltest.SDK{Schema: schema}).Sources(t, "go")
	require.NoError(t, err)
	leaking := strings.Replace(string(sources["a/box.go"]), "pulumi.ToSecret(args.Pin)", "pulumi.Input(args.Pin)", 1)
	replaced := map[string]any{"go": map[*tooltest.Target]string{tooltest.File(tooltest.WriteFile(t, "box.go", leaking)): "a/box.go"}}

	output, published, err := publishVerified(t, &tooltest.SDK{Schema: schema, Attrs: tooltest.Attrs{"languages": []string{"go"}, "replace_files": replaced}})
	require.Error(t, err)
	require.Contains(t, output, "the resource a:index:Box sends pin as plain text, and it is a secret")
	require.Empty(t, published)
}
