package programs

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"rules_pulumi_codegen/tools/tooltest"
)

func TestPythonRangesOverOutputs(t *testing.T) {
	t.Parallel()
	notes := &tooltest.SDK{Schema: notesSchema()}
	project := tooltest.Program{Dir: "testdata/ranges", LocalDependencies: []tooltest.Local{notes}}.MustGenerate(t, "python")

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
