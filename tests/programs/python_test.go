package programs

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

func TestPythonRangesOverOutputs(t *testing.T) {
	for _, version := range tooltest.Versions {
		t.Run(version, func(t *testing.T) { testPythonRanges(t, tooltest.Workspace{Pulumi: version}) })
	}
}

func testPythonRanges(t *testing.T, workspace tooltest.Workspace) {
	notes := &tooltest.SDK{Schema: notesSchema()}
	notes.Schema.Workspace = workspace
	project := tooltest.Program{Workspace: workspace, Dir: "testdata/ranges", LocalDependencies: []tooltest.Local{notes}}.MustGenerate(t, "python")

	texts := map[string]string{}
	for name, resource := range run(t, "python", copyOut(t, project.Dir)) {
		if resource.Type == "notes:index:Note" {
			texts[name] = fmt.Sprint(resource.Inputs["path"], ": ", resource.Inputs["text"])
		}
	}
	require.Equal(t, map[string]string{
		"listed-0": "0: preface", "listed-1": "1: intro",
		"mapped-intro": "intro: bob", "mapped-preface": "preface: ann",
		"computed-0": "0: intro", "computed-1": "1: index",
		"joined-0": "0: preface before index", "joined-1": "1: intro before index",
		"single": "bob and cy: intro",
	}, texts)
}
