package dotnet

import (
	"bytes"
	"path"
	"regexp"
	"slices"

	"rules_pulumi_codegen/tools/internal/generator/driver"
)

var (
	textOrComment = regexp.MustCompile(`@\$?"(?:[^"]|"")*"|"(?:[^"\\\n]|\\.)*"|//.*`)
	// initializer is a map's, with the line before it.
	initializer = regexp.MustCompile(`(?m)^(.*)\n\s*\{\n\s*\{ `)
	// typed is a line that gives the initializer after it a type.
	typed = regexp.MustCompile(`^\s*@?\w+ = $|new InputMap<.*>$`)
	// operand is the end of a map's initializer that something is read from.
	operand = regexp.MustCompile(`\{ "".* \},\n\s*\}[.\[]`)
	// several is a callback on several outputs, and unpacked is one of its variables.
	several   = regexp.MustCompile(`((?:\s*var \w+ = values\.Item\d+;)+)([^;]*)`)
	unpacked  = regexp.MustCompile(`var (\w+)`)
	parameter = regexp.MustCompile(`\b_arg\d+_\b`)
)

var uncompilable = []struct {
	form    *regexp.Regexp
	problem string
}{
	{regexp.MustCompile(`= [,;\[]|(?:,|=>) \)|(?:[(=,]|=>|\bin|\breturn) ?\.(?:Select|Where|ToDictionary)\(`), "its code would lack an expression"},
	{regexp.MustCompile(`\.InvokeAsync\(new\(\)[^)]*= new\[\]\s*\{[^{}]*\},`), "its code would pass an array where a function takes a list"},
	{regexp.MustCompile(`new\[\]\s*\{\s*\}`), "its code would have an empty list without a type"},
	{regexp.MustCompile(` = values\.Item9;`), driver.TooManyOutputs},
	{regexp.MustCompile(`\bSystem\.Enum\.Parse<`), "its code would fail on a computed string as an enum's value"},
}

// inspect finds code that does not parse, or that uses a variable of a callback which is not there.
func inspect(files driver.Files) (problems []string) {
	for name, content := range files {
		if path.Ext(name) != ".cs" {
			continue
		}
		code := textOrComment.ReplaceAll(content, []byte(`""`))
		if slices.ContainsFunc(initializer.FindAllSubmatch(code, -1), func(match [][]byte) bool { return !typed.Match(match[1]) }) || operand.Match(code) {
			problems = append(problems, "its code would have a map or an object without a type")
		}
		for _, known := range uncompilable {
			if known.form.Match(code) {
				problems = append(problems, known.problem)
			}
		}
		if slices.ContainsFunc(several.FindAllSubmatch(code, -1), waitsTwice) {
			problems = append(problems, "its code would wait twice for a function's result")
		}
		if slices.ContainsFunc(parameter.FindAll(content, -1), func(name []byte) bool {
			return !bytes.Contains(code, slices.Concat(name, []byte(" =")))
		}) {
			problems = append(problems, "its code would use an output that it has not waited for")
		}
	}
	slices.Sort(problems)
	return problems
}

func waitsTwice(callback [][]byte) bool {
	return slices.ContainsFunc(unpacked.FindAllSubmatch(callback[1], -1), func(variable [][]byte) bool {
		return regexp.MustCompile(`[^.\w]` + string(variable[1]) + `\.Apply\(`).Match(callback[2])
	})
}
