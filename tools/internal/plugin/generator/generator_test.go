package generator_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/internal/plugin/generator"
	"rules_pulumi_codegen/tools/internal/plugin/plugintest"
	"rules_pulumi_codegen/tools/internal/protocol"
	"rules_pulumi_codegen/tools/tooltest"
)

func TestMain(m *testing.M) {
	plugintest.Main(m, map[string]func(){"crash": func() { fmt.Fprintln(os.Stderr, "fatal error: out of ideas"); os.Exit(3) }})
}

func TestACrashIsAnErrorWithItsLastWords(t *testing.T) {
	builtIn := generator.BuiltIn{Executable: plugintest.Executable(t, "crash")}
	defer builtIn.Close()
	_, err := builtIn.GeneratePackage(t.Context(), protocol.PackageRequest{Language: "go"}, nil)
	require.ErrorContains(t, err, "Pulumi's go generator crashed (")
	require.ErrorContains(t, err, "out of ideas")
}

func TestACallAfterAPanicGetsANewProcess(t *testing.T) {
	builtIn := generator.BuiltIn{Executable: tooltest.Generator(t)}
	defer builtIn.Close()
	generate := func(resources string) (generator.Output, error) {
		schema := protocol.Schema{JSON: []byte(`{"name":"a","resources":{` + resources + `}}`)}
		return builtIn.GeneratePackage(t.Context(), protocol.PackageRequest{Language: "nodejs", Schema: schema}, nil)
	}
	_, err := generate(`"a:index:Gear":{},"a:index:gear":{}`)
	require.ErrorContains(t, err, "Pulumi's nodejs generator failed: ")
	output, err := generate(`"a:index:Gear":{}`)
	require.NoError(t, err)
	require.Contains(t, string(output.Files["gear.ts"]), "export class Gear ")
}
