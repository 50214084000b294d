package python

import (
	"regexp"
	"strings"

	"rules_pulumi_codegen/tools/internal/generator/driver"
)

// texts escapes what the generator pastes between quotes.
var texts = driver.Texts{Description: withoutNulls, Deprecation: escapeDeprecation, Value: escapeValue}

// activeBackslash is one that Python would not read as itself.
var activeBackslash = regexp.MustCompile(`\\([\\'"abfnrtv0-7xNuU\r\n]|$)`)

func withoutNulls(text string) string { return strings.ReplaceAll(text, "\x00", "\ufffd") }

func escapeBackslashes(text string) string {
	if activeBackslash.MatchString(text) {
		return strings.ReplaceAll(text, `\`, `\\`)
	}
	return text
}

// escapeDeprecation is for triple quotes. The generator escapes the quotes in a property's
// message, and those in another's only in some places: a code serves both.
func escapeDeprecation(text string, ofProperty bool) string {
	text = escapeBackslashes(withoutNulls(text))
	if !ofProperty && (strings.HasSuffix(text, `"`) || strings.Contains(text, `"""`)) {
		return strings.ReplaceAll(text, `"`, `\x22`)
	}
	return text
}

var singleQuoted = strings.NewReplacer(`'`, `\'`, "\n", `\n`, "\r", `\r`, "\x00", `\x00`)

func escapeValue(text string) string { return singleQuoted.Replace(escapeBackslashes(text)) }
