package nodejs

import (
	"bytes"
	"path"
	"strings"

	"rules_pulumi_codegen/tools/internal/generator/driver"
)

// The generator pastes a deprecation message into comments as it is, and into strings as
// JSON. A control character in place of the slash of "*/" shows afterwards which is which.
const (
	hiddenEnd       = "*\x01"
	hiddenEndAsJSON = `*\u0001`
)

var texts = driver.Texts{Deprecation: func(text string, _ bool) string { return strings.ReplaceAll(text, "*/", hiddenEnd) }}

func revealCommentEnds(files driver.Files, _ []string) {
	for name, content := range files {
		if path.Ext(name) == ".ts" && bytes.IndexByte(content, hiddenEnd[1]) >= 0 {
			files[name] = []byte(strings.NewReplacer(hiddenEnd, "*&#47;", hiddenEndAsJSON, "*/").Replace(string(content)))
		}
	}
}
