package compat

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/blang/semver"
)

// Policy says what a test lets pass.
type Policy struct {
	Accepted []string `json:"accepted"`
	// Strict counts warnings as breaking.
	Strict bool `json:"strict"`
}

// Check fails if current breaks the users of baseline in a way that is not
// among the accepted lines, unless its major version is higher. What it lets
// pass, it says on notes.
func Check(baseline, current *Package, policy Policy, notes io.Writer) error {
	found := Compare(baseline, current)
	for _, line := range policy.Accepted {
		if !slices.Contains(found.Breaking, line) && !slices.Contains(found.Warnings, line) {
			fmt.Fprintf(notes, "No longer needed in `accepted`: %s\n", line)
		}
	}
	isAccepted := func(line string) bool { return slices.Contains(policy.Accepted, line) }
	changes, warnings := slices.DeleteFunc(found.Breaking, isAccepted), slices.DeleteFunc(found.Warnings, isAccepted)
	if policy.Strict {
		changes = append(changes, warnings...)
	} else if len(warnings) > 0 {
		fmt.Fprintf(notes, "Warning: programs in these languages may stop compiling. With `strict = True` the test fails on:\n%s\n", strings.Join(warnings, "\n"))
	}
	if len(changes) == 0 {
		return nil
	}

	lines := strings.Join(changes, "\n")
	from, fromErr := semver.ParseTolerant(baseline.Version)
	to, toErr := semver.ParseTolerant(current.Version)
	switch {
	case fromErr != nil || toErr != nil:
		return fmt.Errorf("%s would break users of its baseline:\n%s\n"+
			"Undo these changes, copy their lines into `accepted`, or give both schemas a version and raise the major one",
			current.Name, lines)
	case to.Major <= from.Major:
		return fmt.Errorf("%s %s would break users of %s:\n%s\n"+
			"Undo these changes, copy their lines into `accepted`, or raise the version to %d.0.0",
			current.Name, to, from, lines, from.Major+1)
	}
	fmt.Fprintf(notes, "Allowed, because the major version rose from %d to %d:\n%s\n", from.Major, to.Major, lines)
	return nil
}
