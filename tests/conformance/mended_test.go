package conformance

import (
	"fmt"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tests/internal/clients"
	"rules_pulumi_codegen/tools/tooltest"
)

// The build checks a Go program against an outline of the core SDK, so only the real compiler shows that a mend is right.
func TestMendedGoCompiles(t *testing.T) {
	t.Parallel()
	suite := programs(t)
	for name := range strings.FieldsSeq(mendedInGo) {
		t.Run(name, func(t *testing.T) {
			target := suite[name].target(t, map[string]*tooltest.Schema{})
			for i, schema := range target.Deps {
				sdk := &tooltest.SDK{Label: fmt.Sprint("//:sdk", i), Schema: schema, Attrs: tooltest.Attrs{"languages": []string{"go"}}}
				target.LocalDependencies = append(target.LocalDependencies, sdk)
			}
			project := clients.Shell{Dir: t.TempDir()}
			files := target.MustGenerate(t, "go").Files
			for file, content := range files {
				project.Write(t, file, content)
			}
			require.Contains(t, files, path.Join(suite[name].main, "main.go"))
			project.AlignGoModule(t)
			// This compiles, and spares the time to link.
			project.Run(t, "go", "list", "-mod=mod", "-export", ".")
		})
	}
}
