package schema

import (
	"bytes"
	"cmp"
	"regexp"
)

// Bridged providers write a name as <span pulumi-lang-go="A" pulumi-lang-python="a">A</span>.
// These match that inside a JSON string in normal form, where only quotes and backslashes are escaped.
var (
	languageSpan = regexp.MustCompile(`<span((?:(?: |\\n)+pulumi-lang-[a-z]+=\\"(?:[^"\\]|\\[^"])*\\")+) *>((?:[^"\\]|\\.)*?)</span>`)
	spelling     = regexp.MustCompile(`pulumi-lang-([a-z]+)=\\"((?:[^"\\]|\\[^"])*)\\"`)
)

// They give an example in every language, as fenced blocks between two comments.
var (
	codeChooser = regexp.MustCompile(`<!--Start PulumiCodeChooser -->(?:\\n)?((?:[^"\\]|\\.)*?)(?:\\n)?<!--End PulumiCodeChooser -->`)
	// fencedBlock captures the block's language. Fences start a line, and code may have backticks elsewhere.
	fencedBlock = regexp.MustCompile("\\\\n```(\\w*)((?:[^\"\\\\]|\\\\.)*?)\\\\n```")
	fenceNames  = map[string]string{"dotnet": "csharp", "nodejs": "typescript"}
)

func chooseExamples(value []byte, language string) []byte {
	return codeChooser.ReplaceAllFunc(value, func(chooser []byte) []byte {
		blocks := append([]byte(`\n`), codeChooser.FindSubmatch(chooser)[1]...)
		kept := fencedBlock.ReplaceAllFunc(blocks, func(block []byte) []byte {
			if string(fencedBlock.FindSubmatch(block)[1]) != cmp.Or(fenceNames[language], language) {
				return nil
			}
			return block
		})
		return bytes.TrimPrefix(kept, []byte(`\n`))
	})
}

// ResolveMarkup returns the schema with each span reduced to one language's spelling,
// or to its text if it has none for that language, and with only that language's examples.
func (d *Document) ResolveMarkup(language string) *Document {
	resolved := d.Clone()
	resolved.Rewrite(func(value []byte) []byte {
		if bytes.Contains(value, []byte("PulumiCodeChooser")) {
			value = chooseExamples(value, language)
		}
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
