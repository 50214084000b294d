// Package diag keeps failures short: it turns panics into errors and long
// lists of problems into their first few.
package diag

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	maxProblems    = 10
	maxPanicLength = 400
)

// Guard runs f and returns a panic as an error without its stack.
func Guard[T any](what string, f func() (T, error)) (result T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = Panic(what, fmt.Sprint(cause))
		}
	}()
	return f()
}

// Panic words a panic's value, which may be a whole generated file, as one line.
func Panic(what, value string) error {
	message := []rune(strings.Join(strings.Fields(value), " "))
	if len(message) > maxPanicLength {
		message = append(message[:maxPanicLength], '…')
	}
	return fmt.Errorf("%s failed: %s", what, string(message))
}

// Summary returns the first problems in sorted order, one a line.
func Summary(problems []string) string {
	lines := slices.Compact(slices.Sorted(slices.Values(problems)))
	if more := len(lines) - maxProblems; more > 0 {
		lines = append(lines[:maxProblems], fmt.Sprintf("and %d more", more))
	}
	return strings.Join(lines, "\n")
}

// Error returns the Summary as an error, or nil when there is no problem.
func Error(problems []string) error {
	if len(problems) == 0 {
		return nil
	}
	return errors.New(Summary(problems))
}
