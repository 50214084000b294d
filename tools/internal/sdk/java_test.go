package sdk_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

func TestJavaImportsADependencyFromItsOwnPackage(t *testing.T) {
	t.Parallel()
	clock := object{"name": "clock", "resources": object{"clock:index:Clock": object{
		"inputProperties": object{"gear": object{"$ref": "/widgets/v1.0.0/schema.json#/resources/widgets:index:Cog"}},
	}}}
	for want, settings := range map[string]object{
		"import com.acmeinc.widgets.Cog;": {},
		"import org.example.widgets.Cog;": {"java": object{"basePackage": "org.example"}},
	} {
		base := object{"name": "widgets", "namespace": "acme-inc", "language": settings, "resources": object{"widgets:index:Cog": object{}}}
		sdk := &tooltest.SDK{Schema: newSchema(t, clock, "1.0.0", newSchema(t, base, "1.0.0"))}
		require.Contains(t, find(t, sources(t, sdk, "java"), "ClockArgs.java"), want)
	}
}

func TestAPOMAsksForTheJarThatADependencyHas(t *testing.T) {
	t.Parallel()
	for jar, asksForSources := range map[string]bool{"widgets-1.0.0.jar": false, "widgets-1.0.0-sources.jar": true} {
		const dir = "com/pulumi/widgets/1.0.0/"
		repository := tooltest.WriteFiles(t, map[string]string{dir + "widgets-1.0.0.pom": "<project/>", dir + jar: "a jar"})
		sdk := newSDK(t, object{"name": "top"}, "1.0.0")
		sdk.Attrs = object{"languages": []string{"java"}}
		sdk.LocalDependencies = []tooltest.Local{&tooltest.LocalPackage{Schema: newSchema(t, widgets(nil), "1.0.0"), Language: "java", Artifact: repository}}
		files, _ := packed(t, sdk, "java")
		require.Equal(t, asksForSources, strings.Contains(find(t, files, "*.pom"), "<classifier>sources</classifier>"), jar)
	}
}
