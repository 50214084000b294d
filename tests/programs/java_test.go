package programs

import (
	"os"
	"path/filepath"
	"strings"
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
		LocalDependencies: []*tooltest.SDK{tls},
	}
}

func TestJavaProjectCompilesWithMaven(t *testing.T) {
	tls, cert := exampleSDKs()
	site := tooltest.Program{Dir: example + "site"}
	classpath := clients.JavaCoreClasspath(t)
	for _, sdk := range []*tooltest.SDK{tls, cert} {
		jar := compile(t, sdk, classpath)
		classpath += string(os.PathListSeparator) + jar
		site.LocalDependencies = append(site.LocalDependencies, sdk.Local(t, "java", "--classes", jar))
	}
	shell := copyOut(t, site.MustGenerate(t, "java").Dir)
	shell.Maven(t, clients.CompilerPlugin+":compile")
	require.FileExists(t, filepath.Join(shell.Dir, "target/classes/generated_program/App.class"))
}

// compile does the Java toolchain's work, and returns a jar.
func compile(t *testing.T, sdk *tooltest.SDK, classpath string) string {
	sources, err := sdk.Sources(t, "java")
	require.NoError(t, err)
	shell := clients.Shell{Dir: t.TempDir()}
	args := []string{"--release", "11", "-classpath", classpath, "-d", "classes"}
	for name, content := range sources {
		if strings.HasSuffix(name, ".java") {
			shell.Write(t, name, string(content))
			args = append(args, name)
		}
	}
	shell.Run(t, "javac", args...)
	shell.Run(t, "jar", "--create", "--no-manifest", "--file", "sdk.jar", "-C", "classes", ".")
	return filepath.Join(shell.Dir, "sdk.jar")
}
