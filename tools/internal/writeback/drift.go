package writeback

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"strings"
	"unicode/utf8"

	"github.com/pmezard/go-difflib/difflib"

	"rules_pulumi_codegen/tools/internal/base/fileset"
)

const (
	maxListedFiles = 10
	maxDiffLines   = 30
	maxDiffColumns = 200
)

// Drift describes in a few lines how the folder destination of workspace differs
// from what Sync would leave there. It returns "" if it does not.
func Drift(workspace fs.FS, destination string, files fileset.Files) (string, error) {
	folder, err := fs.Sub(workspace, destination)
	if err != nil {
		return "", err
	}
	recorded, err := readRecord(folder)
	if err != nil {
		return "", fmt.Errorf("%s: %w", destination, err)
	}
	var lines []string
	var diff string
	for _, name := range files.Names() {
		switch data, err := fs.ReadFile(folder, name); {
		case isAbsent(err):
			lines = append(lines, "missing: "+name)
		case err != nil:
			return "", fmt.Errorf("%s: %w", destination, err)
		case !bytes.Equal(data, files[name]):
			lines = append(lines, "differs: "+name)
			if diff == "" {
				diff = shortDiff(path.Join(destination, name), data, files[name])
			}
		}
	}
	for _, name := range recorded.names() {
		if _, wanted := files[name]; !wanted {
			lines = append(lines, "stale: "+name)
		}
	}
	if len(lines) == 0 {
		if len(recorded.Pending) == 0 && maps.Equal(recorded.Files, digests(files)) {
			return "", nil
		}
		lines = append(lines, "differs: "+recordName)
	}
	return strings.TrimSpace(fmt.Sprintf("%s is out of date:\n%s\n%s", destination, shortList(lines), diff)), nil
}

func shortList(lines []string) string {
	list := "  " + strings.Join(lines[:min(len(lines), maxListedFiles)], "\n  ")
	if more := len(lines) - maxListedFiles; more > 0 {
		list += fmt.Sprintf("\n  and %d more", more)
	}
	return list
}

// shortDiff shows the first difference. Only the lines around it are compared,
// since a generated file may have tens of thousands.
func shortDiff(name string, have, want []byte) string {
	if !utf8.Valid(have) || !utf8.Valid(want) {
		return ""
	}
	if bytes.Equal(bytes.ReplaceAll(have, []byte("\r\n"), []byte("\n")), want) {
		return name + " differs only in its line ends; mark the folder `-text` in .gitattributes."
	}
	const context = 2
	haveLines, wantLines := strings.Split(string(have), "\n"), strings.Split(string(want), "\n")
	first := 0
	for first < min(len(haveLines), len(wantLines)) && haveLines[first] == wantLines[first] {
		first++
	}
	window := func(lines []string) []string {
		return lines[max(0, first-context):min(len(lines), first+10*maxDiffLines)]
	}
	haveLines, wantLines = window(haveLines), window(wantLines)

	var diff []string
	add := func(mark string, lines []string) {
		for _, line := range lines {
			diff = append(diff, fmt.Sprintf("%s%.*s", mark, maxDiffColumns, line))
		}
	}
	for _, edit := range difflib.NewMatcher(haveLines, wantLines).GetGroupedOpCodes(context)[0] {
		if edit.Tag == 'e' {
			add(" ", haveLines[edit.I1:edit.I2])
		} else {
			add("-", haveLines[edit.I1:edit.I2])
			add("+", wantLines[edit.J1:edit.J2])
		}
	}
	return fmt.Sprintf("%s:%d (- in the workspace, + generated)\n%s", name, first+1, strings.Join(diff[:min(len(diff), maxDiffLines)], "\n"))
}
