package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"rules_pulumi_codegen/tools/generators/driver"
	"rules_pulumi_codegen/tools/generators/protocol"
)

// attempt is a run of a generator.
type attempt struct {
	*driver.Package
	files driver.Files
	// failure is its error or its panic, or empty.
	failure string
}

// A fault describes the part of a package that an attempt got wrong, or returns "".
// It looks at what happened wherever it can, so that no SDK that works is refused.
type fault func(attempt) string

// refusing makes a generator fail for a package that has one of the faults.
func refusing(language driver.Language, cure string, faults ...fault) driver.Language {
	generate := language.Package
	language.Package = func(request *driver.Package) (files driver.Files, err error) {
		defer func() {
			cause := recover()
			tried := attempt{Package: request, files: files}
			if failure := cmp.Or(cause, any(err)); failure != nil {
				tried.failure = fmt.Sprint(failure)
			}
			for _, find := range faults {
				if found := find(tried); found != "" {
					files, err = nil, fmt.Errorf("%s, %s", found, cure)
					return
				}
			}
			if cause != nil {
				panic(cause)
			}
		}()
		return generate(request)
	}
	return language
}

func newer(language string) string {
	return fmt.Sprintf("which the %s generator of Pulumi 3.246 does not support; %s", language, protocol.ChooseNewer)
}

func noNewer(language string) string {
	return fmt.Sprintf("which the built-in %s generator does not support; leave %[1]s out of languages, or list a newer pulumi_language_host for it in hosts", language)
}

// reviewHyphenatedNames adds the cure to the validator's complaint about a hyphen in a
// member's name. The dotnet and java generators take such names, so it explains no failure of theirs.
func reviewHyphenatedNames(language string, diags hcl.Diagnostics) (reviewed hcl.Diagnostics) {
	for _, diag := range diags {
		pointer, _, isPattern := strings.Cut(diag.Summary, ": does not match pattern")
		if colon := strings.LastIndex(pointer, ":"); isPattern && colon >= 0 && strings.Count(pointer, "/") == 2 && strings.Contains(pointer[colon:], "-") {
			if language == "dotnet" || language == "java" {
				return nil
			}
			diag.Summary, diag.Detail = pointer+": Pulumi 3.246 allows no hyphen in a name", protocol.ChooseNewer
		}
		reviewed = append(reviewed, diag)
	}
	return reviewed
}
