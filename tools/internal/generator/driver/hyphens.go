package driver

import (
	"path"
	"regexp"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
)

// JoinHyphenatedNames returns a Mend that writes DripLine where a generator pasted the
// member's name Drip-Line into code. It edits the files with an extension, and leaves comments and
// strings, and so tokens, as they are. rawString is the pattern of the language's other kind of string,
// and word spells each part after a hyphen as the language's SDKs do.
func JoinHyphenatedNames(extension, rawString string, word func(string) string) Mend {
	return func(files Files, tokens []string) {
		var names []string
		for _, token := range tokens {
			if name := token[strings.LastIndex(token, ":")+1:]; strings.Contains(name, "-") {
				// A formatter has taken the hyphen for a minus.
				names = append(names, strings.ReplaceAll(regexp.QuoteMeta(cgstrings.UppercaseFirst(name)), "-", " ?- ?"))
			}
		}
		if names == nil {
			return
		}
		pattern := regexp.MustCompile(rawString + `|"(?:[^"\\]|\\.)*"|//.*|(` + strings.Join(names, "|") + `)`)
		pattern.Longest()
		for name, content := range files {
			if path.Ext(name) != extension {
				continue
			}
			files[name] = pattern.ReplaceAllFunc(content, func(match []byte) []byte {
				if pattern.FindSubmatch(match)[1] == nil {
					return match
				}
				return []byte(cgstrings.ModifyStringAroundDelimeter(strings.ReplaceAll(string(match), " ", ""), "-", word))
			})
		}
	}
}
