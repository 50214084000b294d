package schemafile_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/gazelle/internal/schemafile"
	"rules_pulumi_codegen/tools/tooltest"
)

func TestNamesMatchPulumisGenerators(t *testing.T) {
	for _, settings := range []string{
		"",
		"namespace: big-corp",
		"language: {nodejs: {packageName: sky}, python: {packageName: blue_sky}, java: {basePackage: org.example}}",
		"language: {java: {basePackage: org.example., packages: {my-cloud: sky}}}",
	} {
		path := tooltest.WriteFile(t, "schema.yaml", "name: my-cloud\nversion: 1.0.0\nresources: {'my-cloud:index:Rain': {}}\n"+settings)
		predicted, err := schemafile.Read(path)
		require.NoError(t, err)
		sdk := &tooltest.SDK{Schema: &tooltest.Schema{Src: path}}
		sources := func(language string) map[string][]byte {
			files, err := sdk.Sources(t, language)
			require.NoError(t, err)
			return files
		}
		require.Contains(t, string(sources("nodejs")["package.json"]), `"name": "`+predicted.NpmPackage()+`"`)
		require.NotNil(t, sources("python")[predicted.PythonPackage()+"/rain.py"], predicted.PythonPackage())
		require.NotNil(t, sources("java")["src/main/java/"+strings.ReplaceAll(predicted.JavaPackage(), ".", "/")+"/Rain.java"], predicted.JavaPackage())
	}
}
