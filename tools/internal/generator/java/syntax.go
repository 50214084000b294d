package java

import (
	"regexp"

	"rules_pulumi_codegen/tools/internal/generator/driver"
)

// uncompilable are the faults that depend on where the generator puts its callbacks and loops.
var uncompilable = []struct {
	form    *regexp.Regexp
	problem string
}{
	{regexp.MustCompile(`(?s) var values = .*\.applyValue\(values -> \{\n`), "its code would have two variables called values"},
	{regexp.MustCompile(`(?s)  (?:final )?var i = .*  for \(var i = 0;`), "its code would have two variables called i"},
	{regexp.MustCompile(` = values\.t9;\n`), driver.TooManyOutputs},
}

func inspect(files driver.Files) (problems []string) {
	for _, known := range uncompilable {
		if known.form.Match(files["MyStack.java"]) {
			problems = append(problems, known.problem)
		}
	}
	return problems
}
