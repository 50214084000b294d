package compat

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/blang/semver"
)

// Check fails if current breaks the users of baseline in a way that is not
// among the accepted lines, unless its major version is higher. What it lets
// pass, it says on notes.
func Check(baseline, current *Package, accepted []string, notes io.Writer) error {
	changes := BreakingChanges(baseline, current)
	for _, line := range accepted {
		if !slices.Contains(changes, line) {
			fmt.Fprintf(notes, "No longer needed in `accepted`: %s\n", line)
		}
	}
	changes = slices.DeleteFunc(changes, func(line string) bool { return slices.Contains(accepted, line) })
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
