package dotnet

import (
	"fmt"
	"regexp"
	"slices"

	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/protocol"
)

var (
	fileNamespace = regexp.MustCompile(`(?m)^namespace (\S+)$`)
	jsonInput     = regexp.MustCompile(`(?m)^( +\[Input\("(.*)"(?:, required: true)?, json: true\)\]\n)( +(?:public|private) .*? (\S+)(?:;| \{ get; set; \}.*)\n)`)
)

// flattenJSONInputs keeps the core SDK from writing a secret that is inside a provider's input into JSON text that is no secret.
// Each such input gets a second property, which is the one that the core SDK reads.
func (c *corrector) flattenJSONInputs(files driver.Files) {
	const name = "Provider.cs"
	if c.flattened == nil {
		return
	}
	c.namespace = string(fileNamespace.FindSubmatch(files[name])[1])
	files[name] = jsonInput.ReplaceAllFunc(files[name], func(found []byte) []byte {
		match := jsonInput.FindSubmatch(found)
		if !slices.Contains(c.flattened, string(match[2])) {
			return found
		}
		return fmt.Appendf(nil, "%s%s        private Input<object?>? Flattened_%s => global::%s.%s.Flatten(%[3]s);\n",
			match[3], match[1], match[4], c.namespace, protocol.HelperClass)
	})
}
