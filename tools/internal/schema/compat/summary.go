package compat

import (
	"fmt"
	"regexp"
	"strings"
)

// Summary returns all changes as Markdown, for a pull request or release notes.
func Summary(baseline, current *Package) string {
	var out strings.Builder
	fmt.Fprintf(&out, "## Changes in %s", asText(strings.TrimSpace(current.Name+" "+current.Version)))
	if baseline.Version != "" {
		fmt.Fprintf(&out, " since %s", asText(baseline.Version))
	}
	out.WriteString("\n")
	heading := out.Len()

	changes := Compare(baseline, current)
	for _, section := range []struct {
		title string
		lines []string
	}{
		{"Breaking", changes.Breaking},
		{"May stop programs in some languages from compiling", changes.Warnings},
		{"Deprecated", changes.Deprecated},
		{"Added", changes.Added},
	} {
		for i, line := range section.lines {
			if i == 0 {
				fmt.Fprintf(&out, "\n### %s\n\n", section.title)
			}
			token, change, _ := strings.Cut(line, ": ")
			fmt.Fprintf(&out, "- `%s`: %s\n", strings.ReplaceAll(oneLine(token), "`", "'"), asText(change))
		}
	}
	if out.Len() == heading {
		out.WriteString("\nNo declaration changed.\n")
	}
	return out.String()
}

// markup matches what Markdown, or a forge's mentions and emoji, would not show as it is.
var markup = regexp.MustCompile("[\\\\`*_\\[\\]<>&~|#@:$]")

func asText(text string) string { return markup.ReplaceAllString(oneLine(text), `\$0`) }

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
