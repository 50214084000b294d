package clients_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

// largeSchema has a root module whose descriptions make it large, and a small module that uses one of its types.
func largeSchema() string {
	prose := strings.Repeat("Some words about a box. ", 2500)
	types, resources := "", ""
	for i := range 12 {
		types += fmt.Sprintf(`
  large:index:Box%[1]dLid: {type: object, description: %[2]s, properties: {hinges: {type: array, items: {$ref: "#/types/large:index:Hinge%[1]d"}}}}
  large:index:Hinge%[1]d: {type: object, properties: {pinCode: {type: string, secret: true}, oldName: {type: string, deprecationMessage: "Gone.\nclass Fake:"}}}`, i, prose)
		resources += fmt.Sprintf(`
  large:index:Box%[1]d: {description: %[2]s, inputProperties: &p%[1]d {topLid: {$ref: "#/types/large:index:Box%[1]dLid"}}, properties: *p%[1]d}`, i, prose)
	}
	return "name: large\ntypes:" + types + "\n  large:index:Size: {type: string, enum: [{value: big}]}\nresources:" + resources + `
  large:small:Crate: {inputProperties: *p3, properties: *p3}
functions:
  large:index:getBox: {inputs: {properties: {size: {$ref: "#/types/large:index:Size"}}}, outputs: {properties: *p4}}`
}

func TestALargePythonModuleLoadsOnFirstUse(t *testing.T) {
	t.Parallel()
	sh, venv := project(t, "lazy"), clients.NewVenv(t)
	own := map[*tooltest.Target]string{tooltest.File(filepath.Join(sh.Dir, "own.py")): "extras.py"}
	sdk := &tooltest.SDK{
		Schema: &tooltest.Schema{Src: tooltest.WriteFile(t, "large.yaml", largeSchema()), Version: "1.0.0"},
		Attrs:  tooltest.Attrs{"languages": []string{"python"}, "extra_files": map[string]any{"python": own}},
	}
	pack, _, err := sdk.Pack(t, "python")
	require.NoError(t, err)
	sh.PipInstall(t, venv, "--no-compile", clients.Only(t, pack, "*.whl"))
	require.Regexp(t, `^_inputs_\d+ box2 extras outputs\n$`, sh.Run(t, venv.Bin("python"), "use.py"))

	mypy := clients.SharedVenv(t, "mypy==2.3.0").Bin("mypy")
	typed := sh.Run(t, mypy, "--python-executable", venv.Bin("python"), "typed.py")
	require.Regexp(t, `(?s)Box7Args.*Box7LidArgs.*Hinge7".*AwaitableGetBoxResult".*Success`, typed)

	// The sources are not lazy, so they have the names as Pulumi's generator exports them.
	lazy := sh.Run(t, venv.Bin("python"), "names.py")
	sources, err := sdk.Sources(t, "python")
	require.NoError(t, err)
	require.NoError(t, os.RemoveAll(filepath.Join(venv.SitePackages(t), "pulumi_large")))
	for name, content := range sources {
		clients.Shell{Dir: venv.SitePackages(t)}.Write(t, name, string(content))
	}
	require.Equal(t, sh.Run(t, venv.Bin("python"), "names.py"), lazy)
	require.Contains(t, lazy, "pulumi_large get_box function\n")

	output, err := tooltest.TestSDKs(t, sdk)
	require.NoError(t, err, output)
	require.Contains(t, output, "14 resources")
}
