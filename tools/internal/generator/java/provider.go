package java

import (
	"fmt"
	"path"
	"regexp"
	"strings"

	"rules_pulumi_codegen/tools/internal/generator/driver"
	"rules_pulumi_codegen/tools/internal/protocol"
)

var (
	javaPackage = regexp.MustCompile(`(?m)^package (.*);$`)
	jsonInput   = regexp.MustCompile(`(?m)^(    @Import\(.*), json=true\)\n(    private .* (\S+);\n)`)
)

// guardJSONInputs has the helper write the JSON text of a provider's inputs, since the core SDK would write a secret into that text.
// Each such input gets a second field, which is the one that the core SDK reads.
func (c *corrector) guardJSONInputs(files driver.Files) {
	for name, content := range files {
		if path.Base(name) != "ProviderArgs.java" || !jsonInput.Match(content) {
			continue
		}
		c.root = string(javaPackage.FindSubmatch(content)[1])
		var assignments strings.Builder
		for _, match := range jsonInput.FindAllSubmatch(content, -1) {
			fmt.Fprintf(&assignments, "            $.%[1]s$json = %s.%s.json($.%[1]s);\n", match[3], c.root, protocol.HelperClass)
		}
		const end = "            return $;\n"
		text := jsonInput.ReplaceAllString(string(content), "${2}${1})\n    private com.pulumi.core.Output<java.lang.Object> ${3}$$json;\n")
		files[name] = []byte(strings.Replace(text, end, assignments.String()+end, 1))
	}
}
