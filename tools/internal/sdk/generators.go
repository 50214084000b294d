package sdk

import (
	"context"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/diag"
	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/base/onecore"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/builtin"
	"rules_pulumi_codegen/tools/internal/ecosystem/foreign"
	"rules_pulumi_codegen/tools/internal/plugin/generator"
	"rules_pulumi_codegen/tools/internal/protocol"
	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/catalog"
)

// Generators are what an action may run.
type Generators struct {
	BuiltIn *generator.BuiltIn
	// Host, unless nil, generates in place of BuiltIn, and is all there is of a language that is not built in.
	Host *foreign.Language
}

// Generator returns the one that generates.
func (g Generators) Generator() generator.Generator {
	if g.Host != nil {
		return g.Host.Host
	}
	return g.BuiltIn
}

// Validate runs Pulumi's checks and returns their warnings. Each problem names
// the file and a JSON pointer.
func (g Generators) Validate(ctx context.Context, doc *schema.Document, schemas *catalog.Catalog) (warnings []string, err error) {
	diagnostics, err := g.BuiltIn.Validate(ctx, protocol.ValidateRequest{Schema: doc.Message()}, schemas.Load)
	warnings, invalid := doc.Report(diagnostics)
	if invalid == nil && err != nil {
		return nil, fmt.Errorf("%s: %w", doc.Source, err)
	}
	return warnings, schemas.NoteSubsets(invalid)
}

// ecosystem returns a built-in language, or else the one that the host, if any, stands for.
func (g Generators) ecosystem(name string) (ecosystem.Ecosystem, error) {
	if builtIn, found := builtin.Packagers[name]; found {
		return builtIn, nil
	}
	if g.Host != nil {
		return g.Host, nil
	}
	return nil, fmt.Errorf("unknown language %q; use one of %v, or supply a pulumi_language_host for it", name, slices.Sorted(maps.Keys(builtin.Packagers)))
}

// generatePackage sends a document as the request's schema, and prints the warnings.
func (g Generators) generatePackage(ctx context.Context, doc *schema.Document, request protocol.PackageRequest, schemas *catalog.Catalog) (fileset.Files, error) {
	switch builtIn, found := builtin.Packagers[request.Language]; {
	case g.Host == nil:
	case found:
		// The host sees what the built-in generator would, which ignores this field.
		doc = doc.Clone()
		delete(doc.Fields, "dependencies")
		if server, found := builtIn.(ecosystem.HostServer); found {
			running, err := server.ServeHost(doc)
			if err != nil {
				return nil, err
			}
			defer running.Close()
		}
	default:
		request.LocalDependencies = g.Host.LocalDependencies()
	}
	request.Schema = doc.Message()
	onecore.PrepareFor(len(request.Schema.JSON))
	output, err := g.Generator().GeneratePackage(ctx, request, schemas.Load)
	if err != nil {
		return nil, err
	}
	var problems []string
	for _, d := range output.Diagnostics {
		problems = append(problems, strings.TrimSpace(d.Summary+" "+d.Detail))
	}
	if slices.ContainsFunc(output.Diagnostics, func(d protocol.Diagnostic) bool { return !d.Warning }) {
		return nil, diag.Error(problems)
	}
	if len(problems) > 0 {
		fmt.Fprintf(os.Stderr, "warning: %s: %s\n", doc.Source, diag.Summary(problems))
	}
	return output.Files, fileset.CheckNames(output.Files.Names())
}
