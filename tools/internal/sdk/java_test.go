package sdk_test

import (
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
