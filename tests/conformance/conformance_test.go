// Package conformance generates the programs of Pulumi's conformance suite through
// the rules, and compares
// what they do with Pulumi's interpreter, or their text with what upstream's generators write.
package conformance

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

func targets(t *testing.T, suite map[string]program, workspace tooltest.Workspace) map[string]tooltest.Program {
	all := map[string]tooltest.Program{}
	schemas := map[string]*tooltest.Schema{} // By their text, so that each is built once.
	for key, p := range suite {
		all[key] = p.target(t, workspace, schemas)
	}
	return all
}

func (p program) target(t *testing.T, workspace tooltest.Workspace, schemas map[string]*tooltest.Schema) tooltest.Program {
	target := tooltest.Program{Workspace: workspace, Name: p.name, Dir: p.dir}
	if p.main != "" {
		require.NoError(t, os.WriteFile(filepath.Join(p.dir, "Pulumi.yaml"), []byte("main: "+p.main), 0o644))
	}
	for name := range p.schemas {
		target.Deps = append(target.Deps, p.schema(t, workspace, name, schemas))
	}
	return target
}

func (p program) schema(t *testing.T, workspace tooltest.Workspace, name string, built map[string]*tooltest.Schema) *tooltest.Schema {
	text, err := json.Marshal(p.schemas[name])
	require.NoError(t, err)
	if built[string(text)] == nil {
		schema := &tooltest.Schema{Workspace: workspace, Src: tooltest.WriteFile(t, name+".json", string(text))}
		for other := range p.schemas {
			if other != name && strings.Contains(string(text), `"$ref":"/`+other+"/") {
				schema.Deps = append(schema.Deps, p.schema(t, workspace, other, built))
			}
		}
		_, err := schema.Build(t)
		require.NoError(t, err)
		built[string(text)] = schema
	}
	return built[string(text)]
}
