package python

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	gen "github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
	"rules_pulumi_codegen/tools/internal/generator/driver"
)

func propertyName(property *schema.Property) string {
	return cmp.Or(adapt.Spelling(property), gen.PyName(property.Name))
}

// marker is a character of private use. The generator spells a name in some thirty places, and in each it writes
// an underscore for the marker. Where it writes the schema's name, dropMarkers takes the marker out.
const marker = "\ue05f"

func addMarkers(pkg *schema.Package) {
	for _, property := range slices.Concat(adapt.PropertyLists(pkg)...) {
		for len(gen.PyName(property.Name)) < len(adapt.Spelling(property)) {
			property.Name += marker
		}
	}
}

func dropMarkers(files driver.Files, _ []string) {
	for name, content := range files {
		for _, form := range []string{marker, `\ue05f`} {
			if strings.Contains(name, ".py") && bytes.Contains(content, []byte(form)) {
				files[name] = bytes.ReplaceAll(files[name], []byte(form), nil)
			}
		}
	}
}
