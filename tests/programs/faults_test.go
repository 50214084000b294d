package programs

import (
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

// awkward declares the SDKs of testdata/faults, by name. Upstream's generators break each of them.
func awkward(workspace tooltest.Workspace, languages ...string) map[string]*tooltest.SDK {
	sdks := map[string]*tooltest.SDK{}
	for _, row := range [][]string{
		{"clock", "1.0.0"}, {"alarm", "1.0.0", "clock"}, {"cloud", "2.3.0"}, {"site", "1.0.0", "cloud"}, {"command", "1.2.1"}, {"deploy", "1.0.0", "command"},
		{"glob", "1.0.0"}, {"prose", "1.0.0"}, {"note", "1.0.0"}, {"nook", "1.0.0"},
	} {
		sdk := &tooltest.SDK{Schema: &tooltest.Schema{Workspace: workspace, Src: "testdata/faults/" + row[0] + ".yaml", Version: row[1]}, Attrs: tooltest.Attrs{"languages": languages}}
		for _, name := range row[2:] {
			sdk.Schema.Deps, sdk.LocalDependencies = append(sdk.Schema.Deps, sdks[name].Schema), append(sdk.LocalDependencies, sdks[name])
		}
		sdks[row[0]] = sdk
	}
	return sdks
}

func TestAwkwardSDKsWork(t *testing.T) {
	t.Parallel()
	languages := []string{"go", "java", "nodejs", "python"}
	var all []*tooltest.SDK
	for _, sdk := range awkward(tooltest.Workspace{TypeScript: clients.NativeTypeScript(t)}, languages...) {
		all = append(all, sdk)
		for _, language := range languages {
			require.NoError(t, sdk.Check(t, language))
		}
	}
	output, err := tooltest.TestSDKs(t, all...)
	require.NoError(t, err, output)
	require.Regexp(t, `nodejs: \d+ modules, 19 resources and 5 functions work`, output)
	require.Regexp(t, `python: \d+ modules, 19 resources and 5 functions work`, output)
	require.Regexp(t, `go: \d+ packages and 19 resources work`, output)
}

var texts = []any{"ZZ\"q\" \\ é😀 ${n} {b} %s 100% `t`", "ZZx {b} \"q\" \\n 100% %s `t` ${n}\n", "one\n$5 \\n \"\"\" `t` ${n}\nthree\"", "one\nx \\t {b}\n\"x\""}

func TestAwkwardProgramsSendWhatTheySay(t *testing.T) {
	for program, c := range map[string]struct {
		sdk, resource string
		want          map[string]any
	}{
		"site": {"site", "www", map[string]any{"storage": map[string]any{"tier": "hot", "retention": map[string]any{"days": 3.0}}}},
		"text": {"note", "note", map[string]any{"texts": texts, "echoed": "back", "quoted": "it's", "path": `C:\new\`, "lines": "one\ntwo"}},
	} {
		generate := func(t *testing.T, workspace tooltest.Workspace, language string) clients.Shell {
			local := awkward(workspace, language)[c.sdk]
			target := tooltest.Program{Workspace: workspace, Dir: "testdata/faults/" + program, LocalDependencies: []tooltest.Local{local}}
			return copyOut(t, target.MustGenerate(t, language).Dir)
		}
		for _, language := range []string{"go", "nodejs", "python"} {
			t.Run(program+"/"+language, func(t *testing.T) {
				t.Parallel()
				shell := generate(t, tooltest.Workspace{TypeScript: clients.NativeTypeScript(t)}, language)
				resources, err := tryRun(t, language, shell)
				require.NoError(t, err)
				require.Equal(t, c.want, resources[c.resource].Inputs)
			})
		}
		t.Run(program+"/java", func(t *testing.T) {
			t.Parallel()
			generate(t, tooltest.Workspace{Java: clients.JavaToolchain(t)}, "java").Maven(t, clients.CompilerPlugin+":compile")
		})
	}
}
