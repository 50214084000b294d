package driver

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/segmentio/encoding/json"

	"rules_pulumi_codegen/tools/internal/protocol"
)

// Schema is a schema whose members are not yet decoded.
type Schema struct {
	protocol.Schema
	Spec schema.PartialPackageSpec
}

// ParseSchema cuts a schema into its members, without copying them.
func ParseSchema(source protocol.Schema) (*Schema, error) {
	parsed := &Schema{Schema: source}
	if _, err := json.Parse(source.JSON, &parsed.Spec, json.ZeroCopy); err != nil {
		return nil, fmt.Errorf("%s: %w", source.Source, err)
	}
	if parsed.Spec.Config == nil {
		parsed.Spec.Config = json.RawMessage("{}")
	}
	// An extension adds to another's provider, and has none of its own.
	if parsed.Spec.Provider == nil && parsed.Spec.ExtensionParameterization == nil {
		parsed.Spec.Provider = json.RawMessage("{}")
	}
	return parsed, nil
}

// Tokens lists the members, in order.
func (s *Schema) Tokens() []string {
	var tokens []string
	for _, section := range []map[string]json.RawMessage{s.Spec.Resources, s.Spec.Functions, s.Spec.Types} {
		tokens = append(tokens, slices.Sorted(maps.Keys(section))...)
	}
	return tokens
}

// Import returns the package with members that bind on demand, unvalidated.
func (s *Schema) Import(loader schema.Loader) (*schema.PartialPackage, error) {
	pkg, err := schema.ImportPartialSpec(s.Spec, nil, loader)
	if diags, found := errors.AsType[hcl.Diagnostics](err); found {
		err = fmt.Errorf("%s: %s", s.Source, diags[0].Summary)
	}
	return pkg, err
}

// Package is a request for an SDK.
type Package struct {
	*Schema
	Loader     schema.ReferenceLoader
	ExtraFiles Files
	Local      bool

	// skips is nil for the whole package. See selectPart.
	skips    func(*schema.Resource) bool
	adapter  adapter
	warnings hcl.Diagnostics
}

// Bind returns the whole package, unvalidated. Generators change the package
// that they are given, so each run needs its own. The edits work round a generator's faults.
func (p *Package) Bind(edits ...func(*schema.Package)) (*schema.Package, error) {
	partial, err := p.Import(p.Loader)
	if err != nil {
		return nil, err
	}
	pkg, err := partial.Definition()
	if err != nil {
		return nil, err
	}
	// The schema's language settings name these already, and upstream would guess their names.
	pkg.Dependencies = nil
	if pkg.Language == nil {
		pkg.Language = map[string]any{} // Our patches look for their hooks there.
	}
	if p.skips != nil {
		pkg.Language["skips"] = p.skips
	}
	if !workarounds {
		return pkg, nil
	}
	if err := p.adapter.adapt(pkg); err != nil {
		return nil, err
	}
	for _, edit := range edits {
		edit(pkg)
	}
	return pkg, nil
}

// Warnf tells the user of a flaw in an SDK that is generated nonetheless.
func (p *Package) Warnf(format string, args ...any) {
	p.warnings = p.warnings.Append(&hcl.Diagnostic{Severity: hcl.DiagWarning, Summary: fmt.Sprintf(format, args...)})
}

// Probe returns a small package of our own, to see what a generator writes for it.
func Probe(text string) (*schema.Package, error) {
	parsed, err := ParseSchema(protocol.Schema{Source: "the probe", JSON: []byte(text)})
	if err != nil {
		return nil, err
	}
	return (&Package{Schema: parsed, Loader: NewLoader(nil)}).Bind()
}

// Tool returns the generator's name as upstream's hosts write it into file headers.
func Tool(language string) string { return "pulumi-language-" + language }

func (g Generators) generatePackage(request protocol.PackageRequest, loader *Loader) (Files, hcl.Diagnostics, error) {
	language, err := g.language(request.Language)
	if err != nil {
		return nil, nil, err
	}
	pkg := &Package{Loader: loader, ExtraFiles: request.ExtraFiles, Local: request.Local, adapter: adapter{change: language.Adapt}}
	if pkg.Schema, err = ParseSchema(request.Schema); err != nil {
		return nil, nil, err
	}
	if language.NoExtensions && pkg.Spec.ExtensionParameterization != nil {
		return nil, nil, fmt.Errorf("the package has extensionParameterization, which the built-in %s generator does not support; "+
			"leave %[1]s out of languages, or list a newer pulumi_language_host for it in hosts", request.Language)
	}
	pkg.selectPart(language, request)
	files, err := language.Package(pkg)
	dropSkipped(files, request)
	pkg.adapter.restoreTokens(files)
	language.mend(files, append(pkg.Tokens(), loader.tokens...))
	return files, pkg.warnings, err
}
