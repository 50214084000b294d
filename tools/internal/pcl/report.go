package pcl

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hashicorp/hcl/v2"
)

// Bounds that keep a report readable: one mistake can cause hundreds of
// diagnostics, and a detail can spell out a provider's largest type.
const (
	maxDiagnostics = 10
	maxLines       = 16
	maxLineLength  = 240
)

// Report words diagnostics as HCL does, each with its path, line, column and
// source line. Errors come first.
func (p *Program) Report(diags hcl.Diagnostics) string {
	sources := map[string]*hcl.File{}
	for _, file := range p.files {
		sources[file.Shown] = &hcl.File{Bytes: file.Text}
	}
	diags = slices.SortedStableFunc(slices.Values(diags), compareDiagnostics)

	var entries []string
	for _, diag := range diags {
		var entry strings.Builder
		_ = hcl.NewDiagnosticTextWriter(&entry, sources, 0, false).WriteDiagnostic(p.locate(diag)) // A Builder cannot fail.
		entries = append(entries, shorten(strings.ToLower(entry.String()[:1])+entry.String()[1:]))
	}
	entries = slices.Compact(entries)
	if extra := len(entries) - maxDiagnostics; extra > 0 {
		entries = append(entries[:maxDiagnostics], fmt.Sprintf("... and %d more", extra))
	}
	return strings.Join(entries, "\n\n")
}

// Err is the Report as an error, whose printer adds the first "error: ".
func (p *Program) Err(diags hcl.Diagnostics) error {
	return errors.New(strings.TrimPrefix(p.Report(diags), "error: "))
}

var paddedHeredoc = regexp.MustCompile(`^<<-?[\w-]+[ \t]+\n`)

// nameTheUnseen replaces syntax errors with their cause, if that is one which an editor does not show.
func nameTheUnseen(text []byte, diags hcl.Diagnostics) hcl.Diagnostics {
	for _, diag := range slices.SortedStableFunc(slices.Values(diags), compareDiagnostics) {
		if diag.Subject == nil {
			continue
		}
		rest := text[diag.Subject.Start.Byte:]
		if paddedHeredoc.Match(rest) {
			return Errorf(*diag.Subject, "Remove it.", "white space follows the heredoc's marker")
		}
		if r, _ := utf8.DecodeRune(rest); r != '\n' && r != '\t' && !unicode.IsPrint(r) {
			return Errorf(*diag.Subject, "Remove it, or put a plain space there.", "the invisible character %U is outside a string", r)
		}
	}
	return diags
}

func compareDiagnostics(a, b *hcl.Diagnostic) int {
	x, y := cmp.Or(a.Subject, &hcl.Range{}), cmp.Or(b.Subject, &hcl.Range{})
	return cmp.Or(
		cmp.Compare(a.Severity, b.Severity),
		cmp.Compare(x.Filename, y.Filename),
		cmp.Compare(x.Start.Byte, y.Start.Byte),
		cmp.Compare(a.Summary, b.Summary),
	)
}

// locate restates a diagnostic in the user's terms. Pulumi's parser counts
// lines from zero, so positions are taken from the byte offsets.
func (p *Program) locate(diag *hcl.Diagnostic) *hcl.Diagnostic {
	located := &hcl.Diagnostic{Severity: diag.Severity, Summary: diag.Summary}
	if diag.Detail != diag.Summary {
		located.Detail = diag.Detail
	}
	if diag.Subject == nil {
		return located
	}
	for _, file := range p.files {
		if p.nameOf(file) == diag.Subject.Filename {
			start := position(file.Text, diag.Subject.Start.Byte)
			end := start
			end.Byte++
			located.Subject = &hcl.Range{Filename: file.Shown, Start: start, End: end}
			located.Summary = fmt.Sprintf("%s:%d:%d: %s", file.Shown, start.Line, start.Column, diag.Summary)
		}
	}
	return located
}

func position(text []byte, offset int) hcl.Pos {
	offset = max(0, min(offset, len(text)-1))
	before := text[:offset]
	return hcl.Pos{
		Byte:   offset,
		Line:   1 + bytes.Count(before, []byte("\n")),
		Column: 1 + utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]),
	}
}

func shorten(entry string) string {
	lines := strings.Split(strings.TrimSpace(entry), "\n")
	if len(lines) > maxLines {
		lines = append(lines[:maxLines], "...")
	}
	for i, line := range lines {
		if runes := []rune(line); len(runes) > maxLineLength {
			lines[i] = string(runes[:maxLineLength]) + "..."
		}
	}
	return strings.Join(lines, "\n")
}
