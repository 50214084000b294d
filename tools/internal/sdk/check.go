package sdk

import (
	"context"
	"errors"
	"fmt"
	"strings"

	pb "rules_pulumi_codegen/proto"
	"rules_pulumi_codegen/tools/internal/base/archive"
	"rules_pulumi_codegen/tools/internal/base/sets"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/builtin"
	"rules_pulumi_codegen/tools/internal/protocol"
	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/catalog"
	"rules_pulumi_codegen/tools/internal/schema/reduce"
)

// CheckRequest is the input of Check. Its document and its loader are only opened to explain a fault.
type CheckRequest struct {
	Generators
	Language    string
	Description *pb.Sdk
	Sources     archive.Entries
	// Written are the destinations of extra_files and replace_files.
	Written []string
	// Sound are the files that Screen has passed.
	Sound []string
	// Document returns what the sources were generated from.
	Document func() (*schema.Document, error)
	Loader   *catalog.Catalog
}

// Check fails if the sources would not compile or load, and says what in the schema to change.
func Check(ctx context.Context, r CheckRequest) error {
	packager, sdk, err := view(r.Description, r.Language, r.Generators)
	if err != nil {
		return err
	}
	written := map[string]bool{}
	for _, destination := range r.Written {
		if resolver, found := packager.(ecosystem.PathResolver); found {
			destination = resolver.ResolvePath(sdk, destination)
		}
		written[destination] = true
	}
	inspection := &ecosystem.Inspection{SDK: sdk, Sources: r.Sources, Written: written, Sound: sets.Of(r.Sound)}
	faults, err := r.inspect(ctx, r.Language, inspection)
	if err != nil || len(faults) == 0 {
		return err
	}
	doc, err := r.Document()
	if err != nil {
		return err
	}
	// Validation runs beside this, and explains a faulty schema better.
	if _, invalid := r.Validate(ctx, doc, r.Loader); invalid != nil {
		return invalid
	}
	first := faults[0]
	report := fmt.Sprintf("%s: the %s SDK would not work: %s:%d: %s\n", doc.Source, r.Language, first.File, first.Line, first.Problem)
	var culprits []reduce.Culprit
	generated := false
	if !written[first.File] {
		culprits, generated = reduce.Culprits(doc, first.File+" "+first.Problem, func(part *schema.Document) bool {
			return r.recurs(ctx, sdk, part, first)
		})
	}
	if generated {
		report += blame(culprits, cures[first.Cure], r.Language)
	} else {
		report += "Correct the extra_files or replace_files of " + r.Description.GetLabel() + "."
	}
	return errors.New(report + others(faults))
}

func (g Generators) inspect(ctx context.Context, language string, inspection *ecosystem.Inspection) ([]ecosystem.Fault, error) {
	inspection.Facts = func() (protocol.Facts, error) {
		return g.BuiltIn.Facts(ctx, protocol.FactsRequest{Language: language, Header: new(inspection.Header.Message())})
	}
	err := builtin.Packagers[language].Check(inspection)
	return inspection.Faults, err
}

// recurs reports whether the SDK of a part of the schema has a fault too.
func (r CheckRequest) recurs(ctx context.Context, sdk ecosystem.SDK, part *schema.Document, fault ecosystem.Fault) bool {
	for name, value := range sdk.Header.Fields {
		if name != "description" { // It may refer to a member that is gone.
			part.Fields[name] = value
		}
	}
	output, err := r.BuiltIn.GeneratePackage(ctx, protocol.PackageRequest{Language: r.Language, Schema: part.Message()}, r.Loader.Load)
	if err != nil {
		return false
	}
	faults, _ := r.inspect(ctx, r.Language, &ecosystem.Inspection{SDK: sdk, Sources: archive.Held(output.Files)}) // The first run has reported its errors.
	for _, found := range faults {
		if found.Problem == fault.Problem {
			return true
		}
	}
	return false
}

// others lists a few more faults, since each build explains only one.
func others(faults []ecosystem.Fault) string {
	const limit = 4
	seen := map[string]bool{faults[0].Problem: true}
	var lines []string
	for _, fault := range faults {
		if !seen[fault.Problem] {
			seen[fault.Problem] = true
			lines = append(lines, fmt.Sprintf("\n  %s:%d: %.160s", fault.File, fault.Line, fault.Problem))
		}
	}
	if len(lines) > limit {
		lines = append(lines[:limit], fmt.Sprintf("\n  and %d more", len(lines)-limit))
	}
	if lines == nil {
		return ""
	}
	return "\nOther faults, which may have the same cause:" + strings.Join(lines, "")
}
