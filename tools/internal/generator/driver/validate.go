package driver

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/santhosh-tekuri/jsonschema/v5"

	"rules_pulumi_codegen/tools/internal/protocol"
)

// validate runs Pulumi's checks. Each diagnostic starts with a JSON pointer.
func validate(request protocol.ValidateRequest, loader schema.Loader) (hcl.Diagnostics, error) {
	compileMetaschema(loader)
	var spec schema.PackageSpec
	if err := json.Unmarshal(request.Schema.JSON, &spec); err != nil {
		return departures(request.Schema.JSON), err
	}
	// Validity does not depend on the version, so documents carry none and a new one validates nothing.
	spec.Version = cmp.Or(spec.Version, "0.0.0")

	if meetsMetaschema(spec) {
		defer skipMetaschema()()
	}
	pkg, diags, err := schema.BindSpec(spec, loader, schema.ValidationOptions{AllowDanglingReferences: true})
	if err == nil && !diags.HasErrors() {
		diags = append(diags, danglingTypes(spec, pkg, loader)...)
	}
	for _, diagnostic := range diags {
		diagnostic.Summary = wrongConstant.ReplaceAllStringFunc(diagnostic.Summary, explainConstant)
	}
	return diags, err
}

var wrongConstant = regexp.MustCompile(`invalid constant of type (.*) for (\w+) (\w+)$`)

// explainConstant restates an error that speaks of a type of Go's.
func explainConstant(message string) string {
	match := wrongConstant.FindStringSubmatch(message)
	given := cmp.Or(map[string]string{"bool": "a boolean", "float64": "a number", "string": "a string", "[]interface {}": "a list"}[match[1]], "an object")
	if given == "a number" && match[2] == "integer" {
		return fmt.Sprintf("the %s of an integer must be a whole number from %d to %d, since Pulumi's integers have 32 bits; for another, give the property the type number",
			match[3], math.MinInt32, math.MaxInt32)
	}
	return fmt.Sprintf("the %s is %s, and the property has the type %s", match[3], given, match[2])
}

// compileMetaschema sets schema.MetaSchema. Our patch compiles it on first use, which spares every other request a third of its start.
func compileMetaschema(loader schema.Loader) {
	if schema.MetaSchema == nil {
		_, _, _ = schema.BindSpec(schema.PackageSpec{}, loader, schema.ValidationOptions{})
	}
}

// departures returns the places where a document departs from Pulumi's metaschema.
// They explain a decoding error, which speaks of Go types.
func departures(document []byte) (diags hcl.Diagnostics) {
	var raw any
	var invalid *jsonschema.ValidationError
	if json.Unmarshal(document, &raw) != nil || !errors.As(schema.MetaSchema.Validate(raw), &invalid) {
		return nil
	}
	messages := map[string]string{}
	for pending := []*jsonschema.ValidationError{invalid}; len(pending) > 0; pending = pending[1:] {
		problem := pending[0]
		pending = append(pending, problem.Causes...)
		if current, found := messages[problem.InstanceLocation]; len(problem.Causes) == 0 && (!found || problem.Message < current) {
			messages[problem.InstanceLocation] = problem.Message
		}
	}
	for location, message := range messages {
		diags = diags.Append(&hcl.Diagnostic{Severity: hcl.DiagError, Summary: "#" + location + ": " + message})
	}
	return diags
}

// danglingTypes reports $refs to types that the schema does not define, for
// which the generators write code that cannot compile. A $ref with a primitive
// type beside it is an alias for that type, and is allowed.
func danglingTypes(spec schema.PackageSpec, pkg *schema.Package, loader schema.Loader) hcl.Diagnostics {
	var messages []string
	for _, t := range pkg.Types {
		if token, isToken := t.(*schema.TokenType); isToken && token.UnderlyingType == nil {
			messages = append(messages, fmt.Sprintf(": type %s not found", token.Token))
		}
	}
	if len(messages) == 0 {
		return nil
	}
	// Only a strict binding says where the references are.
	_, strict, _ := schema.BindSpec(spec, loader, schema.ValidationOptions{})
	return slices.DeleteFunc(strict, func(diagnostic *hcl.Diagnostic) bool {
		diagnostic.Detail = "define it under types, or correct the $ref"
		return !slices.ContainsFunc(messages, func(message string) bool { return strings.Contains(diagnostic.Summary, message) })
	})
}
