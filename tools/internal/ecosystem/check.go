package ecosystem

import (
	"fmt"
	"iter"
	"path"
	"regexp"
	"slices"

	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/lexer"
	"rules_pulumi_codegen/tools/internal/protocol"
)

// Checker finds what would keep an SDK from compiling or loading, from its sources
// alone. It reports only what is certain, since a fault fails the build.
type Checker interface {
	Check(*Inspection) error
}

// Inspection is the input of Check, and gathers its findings.
type Inspection struct {
	SDK
	Sources archive.Entries
	// Written names the files that the user wrote. They may use all of the language, so less is checked.
	Written map[string]bool
	// Sound names the files that an earlier check of their own modules has passed. Files leaves them out.
	Sound map[string]bool
	// Facts asks the built-in generator what it assumes of this SDK.
	Facts func() (protocol.Facts, error)

	Faults []Fault
	err    error
}

// Fault is one reason why an SDK does not work.
type Fault struct {
	File string
	Line int
	// Problem holds no position, so that it stays the same in a smaller SDK.
	Problem string
	Cure    Cure
}

// Cure is the kind of change to the schema that mends a fault.
type Cure int

// The cures.
const (
	// Rename is for a name that the language cannot take.
	Rename Cure = iota
	// TellApart is for two things that end up with one name.
	TellApart
	// BreakCycle is for modules or members that need each other.
	BreakCycle
	// Restate is for what the generator writes wrongly for no reason that is known here.
	Restate
)

// Source is one file under inspection.
type Source struct {
	Name, Text string
	// Written says that the user wrote it.
	Written bool

	inspection *Inspection
}

// Files yields the sources that have an extension. One that cannot be read ends the run, and sets Err.
func (i *Inspection) Files(extension string) iter.Seq[Source] {
	return func(yield func(Source) bool) {
		wanted := slices.DeleteFunc(slices.Clone(i.Sources), func(e archive.Entry) bool { return path.Ext(e.Name) != extension || i.Sound[e.Name] })
		for entry, content := range archive.ReadAhead(wanted, archive.Entry.Bytes) {
			if content.Err != nil {
				i.err = content.Err
				return
			}
			if !yield(Source{entry.Name, string(content.Data), i.Written[entry.Name], i}) {
				return
			}
		}
	}
}

// CheckName records a fault unless the SDK's name matches a pattern, and reports whether it does.
func (i *Inspection) CheckName(pattern *regexp.Regexp, manifest, setting, rule string) bool {
	if !pattern.MatchString(i.Name) {
		i.Faults = append(i.Faults, Fault{manifest, 1, fmt.Sprintf("the package cannot be called %q: set language.%s to %s", i.Name, setting, rule), Rename})
	}
	return pattern.MatchString(i.Name)
}

// Err returns what stopped Files.
func (i *Inspection) Err() error { return i.err }

// Faultf records a fault at an offset.
func (s Source) Faultf(offset int32, cure Cure, format string, args ...any) {
	s.inspection.Faults = append(s.inspection.Faults, Fault{s.Name, lexer.Line(s.Text, int(offset)), fmt.Sprintf(format, args...), cure})
}

// Malformed records a syntax error, and reports whether there is one.
func (s Source) Malformed(err *lexer.Error) bool {
	if err != nil {
		s.Faultf(int32(err.Offset), Rename, "%s", err.Problem)
	}
	return err != nil
}
