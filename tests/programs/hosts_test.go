package programs

import (
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

func TestRealHostsMatchTheBuiltInGenerators(t *testing.T) {
	for _, language := range []string{"java", "yaml"} {
		host := []string{"--host", goTool(t, "pulumi-language-"+language)}
		tls, cert := exampleSDKs()
		site := tooltest.Program{Dir: example + "site", LocalDependencies: []tooltest.Local{tls.Local(t, language), cert.Local(t, language)}}
		notes := tooltest.Program{Dir: "testdata/notes", Deps: []*tooltest.Schema{notesSchema()}}
		for _, program := range []tooltest.Program{site, notes} {
			for _, project := range []string{"--project=true", "--project=false"} {
				program.Flags = []string{project}
				want := program.MustGenerate(t, language).Files
				program.Flags = append(program.Flags, host...)
				require.Equal(t, want, program.MustGenerate(t, language).Files, "%s %s", language, project)
			}
		}

		wrong := tooltest.Program{Dir: tooltest.WriteFiles(t, map[string]string{"main.pp": "\noutput \"o\" { value = nope }"})}
		_, want := wrong.Generate(t, language)
		require.ErrorContains(t, want, "main.pp:2:22: undefined variable nope")
		wrong.Flags = host
		_, err := wrong.Generate(t, language)
		require.EqualError(t, err, want.Error())
	}
}

func TestJavaHostGeneratesTheSameSDK(t *testing.T) {
	extra := []string{"--extra", "src/main/java/Extra.java", "--extra", tooltest.WriteFile(t, "Extra.java", "class Extra {}")}
	for _, flags := range [][]string{nil, {"--local"}, extra} {
		_, builtIn := exampleSDKs()
		_, hosted := exampleSDKs()
		builtIn.GenerateFlags, hosted.GenerateFlags = flags, append([]string{"--host", goTool(t, "pulumi-language-java")}, flags...)
		want, err := builtIn.Sources(t, "java")
		require.NoError(t, err)
		got, err := hosted.Sources(t, "java")
		require.NoError(t, err)
		require.Len(t, got, len(want))
		for name, content := range want {
			require.Equal(t, string(content), string(got[name]), name)
		}
	}
}
