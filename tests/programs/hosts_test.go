package programs

import (
	"fmt"
	"maps"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

func TestRealHostsMatchTheBuiltInGenerators(t *testing.T) {
	for _, language := range []string{"java", "yaml"} {
		hosts := []*tooltest.Target{tooltest.Host(t, language, filepath.Join(clients.PulumiCLI(t), "pulumi-language-"+language))}
		tls, cert := exampleSDKs()
		site := tooltest.Program{Dir: example + "site", LocalDependencies: []tooltest.Local{tls, cert}}
		notes := tooltest.Program{Dir: "testdata/notes", Deps: []*tooltest.Schema{notesSchema()}}
		for _, program := range []tooltest.Program{site, notes} {
			for _, project := range []bool{true, false} {
				// The rules compile Java themselves, so the host's code is compared with that of the generator as Pulumi has it.
				program.Attrs, program.Upstream = tooltest.Attrs{"project": project}, language == "java"
				want := program.MustGenerate(t, language).Files
				program.Attrs["hosts"] = hosts
				require.Equal(t, want, program.MustGenerate(t, language).Files, "%s %t", language, project)
			}
		}

		wrong := tooltest.Program{Dir: tooltest.WriteFiles(t, map[string]string{"main.pp": "\noutput \"o\" { value = nope }"})}
		_, want := wrong.Generate(t, language)
		require.ErrorContains(t, want, "main.pp:2:22: undefined variable nope")
		wrong.Attrs = tooltest.Attrs{"hosts": hosts}
		_, err := wrong.Generate(t, language)
		require.EqualError(t, err, want.Error())
	}
}

// Otherwise the tests beside this one could compare a built-in generator with itself.
func TestAHostTakesABuiltInGeneratorsPlace(t *testing.T) {
	broken := tooltest.Attrs{"hosts": []*tooltest.Target{tooltest.Host(t, "java", "/bin/false")}}
	_, err := tooltest.Program{Dir: "testdata/notes", Deps: []*tooltest.Schema{notesSchema()}, Attrs: broken}.Generate(t, "java")
	require.ErrorContains(t, err, "exit status 1")
	require.ErrorContains(t, err, "false")
	_, err = (&tooltest.SDK{Schema: notesSchema(), Attrs: broken}).Sources(t, "java")
	require.ErrorContains(t, err, "false")
}

func TestAHostNeedsAFileForEachComponent(t *testing.T) {
	hosts := tooltest.Attrs{"hosts": []*tooltest.Target{tooltest.Host(t, "java", "/bin/false")}}
	for want, folders := range map[string][2]string{"a/c and b/c would be written to one file": {"a/c", "b/c"}, "main.pp:1:15: the component would replace the program's": {"main", "c"}} {
		main := fmt.Sprintf("component \"a\" \"./%s\" {}\ncomponent \"b\" \"./%s\" {}", folders[0], folders[1])
		dir := tooltest.WriteFiles(t, map[string]string{"main.pp": main, folders[0] + "/x.pp": "", folders[1] + "/x.pp": ""})
		_, err := tooltest.Program{Dir: dir, Attrs: hosts}.Generate(t, "java")
		require.ErrorContains(t, err, want)
	}
}

func TestJavaHostGeneratesTheSameSDK(t *testing.T) {
	extra := map[*tooltest.Target]string{tooltest.File(tooltest.WriteFile(t, "Extra.java", "class Extra {}")): "src/main/java/Extra.java"}
	for _, attrs := range []tooltest.Attrs{{}, {"local_sdk": true}, {"extra_files": tooltest.Attrs{"java": extra}}} {
		_, builtIn := exampleSDKs()
		_, hosted := exampleSDKs()
		builtIn.Attrs, hosted.Attrs = attrs, maps.Clone(attrs)
		hosted.Attrs["hosts"] = []*tooltest.Target{tooltest.Host(t, "java", filepath.Join(clients.PulumiCLI(t), "pulumi-language-java"))}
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
