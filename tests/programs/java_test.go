package programs

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

const example = "../../examples/programs/"

// exampleSDKs returns the example's two SDKs. cert's schema lists no dependency for any language.
func exampleSDKs() (tls, cert *tooltest.SDK) {
	tls = &tooltest.SDK{Schema: &tooltest.Schema{Label: "//tls", Src: example + "tls/schema.yaml", Version: "4.11.0"}}
	return tls, &tooltest.SDK{
		Schema:            &tooltest.Schema{Label: "//cert", Src: example + "cert/schema.yaml", Version: "1.4.0", Deps: []*tooltest.Schema{tls.Schema}},
		LocalDependencies: []tooltest.Local{tls},
	}
}

func TestJavaProjectCompilesWithMaven(t *testing.T) {
	tls, cert := exampleSDKs()
	toolchain := clients.JavaToolchain(t)
	tls.Schema.Java, cert.Schema.Java = toolchain, toolchain
	site := tooltest.Program{Dir: example + "site", LocalDependencies: []tooltest.Local{cert}}
	shell := copyOut(t, site.MustGenerate(t, "java").Dir)
	shell.Maven(t, clients.CompilerPlugin+":compile")
	require.FileExists(t, filepath.Join(shell.Dir, "target/classes/generated_program/App.class"))
}
