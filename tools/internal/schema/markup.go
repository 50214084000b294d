package schema

import (
	"bytes"
	"regexp"
)

// Bridged providers write a name as <span pulumi-lang-go="A" pulumi-lang-python="a">A</span>.
// These match that inside a JSON string in normal form, where only quotes and backslashes are escaped.
var (
	languageSpan = regexp.MustCompile(`<span((?:(?: |\\n)+pulumi-lang-[a-z]+=\\"(?:[^"\\]|\\[^"])*\\")+) *>((?:[^"\\]|\\.)*?)</span>`)
	spelling     = regexp.MustCompile(`pulumi-lang-([a-z]+)=\\"((?:[^"\\]|\\[^"])*)\\"`)
)

// ResolveMarkup returns the schema with each span reduced to one language's
// spelling, or to its text if it has none for that language.
func (d *Document) ResolveMarkup(language string) *Document {
	resolved := d.Clone()
	resolved.Rewrite(func(value []byte) []byte {
		if !bytes.Contains(value, []byte("pulumi-lang-")) {
			return value
		}
		return languageSpan.ReplaceAllFunc(value, func(span []byte) []byte {
			match := languageSpan.FindSubmatch(span)
			for _, attribute := range spelling.FindAllSubmatch(match[1], -1) {
				if string(attribute[1]) == language {
					return attribute[2]
				}
			}
			return match[2]
		})
	})
	return resolved
}
