package driver

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
)

// attempt is a run of a program's generator.
type attempt struct {
	// files is nil if the generator gave up.
	files Files
	diags hcl.Diagnostics
	err   error
	// problems are the reasons why the code would not work. They hold no position.
	problems []string
}

var (
	// swallowedPanic is what fmt prints in place of an expression that a generator panicked on.
	swallowedPanic = regexp.MustCompile(`%!v\(PANIC=Format method: ([^)\n]*)`)
	// placeholder is what a generator leaves for an expression. It drops the warning for one in a component.
	placeholder = regexp.MustCompile(`"TODO: ([^"]*)"`)
	position    = regexp.MustCompile(` \(\S+:\d+,[\d,-]+\)`)
)

const notImplemented = "not yet implemented: "

// write runs the generator, and looks at what it wrote.
func (j *programJob) write(program *pcl.Program) (a attempt) {
	defer func() {
		if cause := recover(); cause != nil {
			a = attempt{problems: []string{fmt.Sprint("it fails with ", cause)}}
		}
	}()
	a.files, a.diags, a.err = j.language.Program(program)
	j.language.mend(a.files, j.loader.tokens)
	if !workarounds || a.err != nil {
		return a
	}
	a.diags = slices.DeleteFunc(a.diags, func(diag *hcl.Diagnostic) bool {
		if strings.HasPrefix(diag.Summary, notImplemented) {
			a.problems = append(a.problems, position.ReplaceAllString(diag.Summary, ""))
		}
		return strings.HasPrefix(diag.Summary, notImplemented) || diag.Summary == "could not format go code"
	})
	for _, name := range slices.Sorted(maps.Keys(a.files)) {
		for _, match := range swallowedPanic.FindAllSubmatch(a.files[name], -1) {
			a.problems = append(a.problems, fmt.Sprintf("it fails with %s", match[1]))
		}
		for _, match := range placeholder.FindAllSubmatch(a.files[name], -1) {
			if !j.mentions([]byte("TODO: ")) {
				a.problems = append(a.problems, notImplemented+string(match[1]))
			}
		}
	}
	return a
}

// mentions reports whether the PCL itself has a text in a string.
func (j *programJob) mentions(text []byte) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(j.request.Files)), func(content []byte) bool { return bytes.Contains(content, append([]byte{'"'}, text...)) })
}
