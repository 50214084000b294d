package java

import (
	"path"
	"regexp"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"

	"rules_pulumi_codegen/tools/generators/driver"
	"rules_pulumi_codegen/tools/generators/restate"
)

// faultOfRange lets one output through: a list in a function's result that has a name of its own.
func faultOfRange(over model.Expression) string {
	if reference, ok := over.(*model.ScopeTraversalExpression); ok && len(reference.Parts) == 2 && restate.ShapeOf(over.Type()) == restate.List {
		if local, ok := reference.Parts[0].(*pcl.LocalVariable); ok && restate.IsInvoke(local.Definition.Value) {
			return ""
		}
	}
	if restate.ShapeOf(over.Type()) == restate.Bool {
		return "a range over a bool"
	}
	return restate.OverOutput(over)
}

var textOrComment = regexp.MustCompile(`"""(?:[^"]|"[^"]|""[^"])*"""|"(?:[^"\\]|\\.)*"|//.*`)

// uncompilable are forms that the generator writes and javac rejects. In them each string is "".
var uncompilable = []struct {
	form    *regexp.Regexp
	problem string
}{
	{regexp.MustCompile(`\(\)\[|[\w)]\[""]`), "its code would index a list or a map with brackets"},
	{regexp.MustCompile(`config\.get\(""\)\.orElse\((Arrays|List|Map)\.`), "its code would read a collection from the configuration as a string"},
}

func inspect(files driver.Files) (problems []string) {
	for name, content := range files {
		for _, known := range uncompilable {
			if path.Ext(name) == ".java" && known.form.Match(textOrComment.ReplaceAll(content, []byte(`""`))) {
				problems = append(problems, known.problem)
			}
		}
	}
	return problems
}
