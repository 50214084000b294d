package driver

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/pulumi/pulumi/pkg/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/zclconf/go-cty/cty"

	"rules_pulumi_codegen/tools/internal/compiler/lower"
)

// isWrongInput reports whether an error is the binder's about the type of a resource's input, which shows both types whole.
func isWrongInput(diag *hcl.Diagnostic) bool {
	return diag.Subject != nil && strings.HasPrefix(diag.Detail, "Cannot assign value ")
}

// nameWrongKeys rewrites each such error that a key of an object explains. The program was bound without checking its inputs.
func nameWrongKeys(program *pcl.Program, diags hcl.Diagnostics) {
	wrong := map[hcl.Range]*hcl.Diagnostic{}
	for _, diag := range diags {
		if isWrongInput(diag) {
			wrong[*diag.Subject] = diag
		}
	}
	for _, node := range program.Nodes {
		resource, isResource := node.(*pcl.Resource)
		if !isResource || resource.Schema == nil {
			continue
		}
		for _, property := range resource.Schema.InputProperties {
			input, found := resource.Definition.Syntax.Body.Attributes[property.Name]
			if !found || wrong[input.Expr.Range()] == nil {
				continue
			}
			if better := findWrongKey(input.Expr, property.Type); better != nil {
				*wrong[input.Expr.Range()] = *better
			}
		}
	}
}

// findWrongKey returns the first unknown or missing key in a literal, or nil.
func findWrongKey(value hclsyntax.Expression, t schema.Type) (found *hcl.Diagnostic) {
	list, isList := value.(*hclsyntax.TupleConsExpr)
	object, isObject := value.(*hclsyntax.ObjectConsExpr)
	switch t := codegen.UnwrapType(t).(type) {
	case *schema.ArrayType:
		for i := 0; isList && found == nil && i < len(list.Exprs); i++ {
			found = findWrongKey(list.Exprs[i], t.ElementType)
		}
	case *schema.MapType:
		for i := 0; isObject && found == nil && i < len(object.Items); i++ {
			found = findWrongKey(object.Items[i].ValueExpr, t.ElementType)
		}
	case *schema.ObjectType:
		if isObject {
			found = findWrongProperty(object, t)
		}
	}
	return found
}

func findWrongProperty(object *hclsyntax.ObjectConsExpr, t *schema.ObjectType) *hcl.Diagnostic {
	var given []string
	for _, item := range object.Items {
		key, diags := item.KeyExpr.Value(nil)
		if diags.HasErrors() || key.Type() != cty.String {
			return nil // A computed key may be any of them.
		}
		property, known := t.Property(key.AsString())
		if !known {
			return &hcl.Diagnostic{
				Severity: hcl.DiagError, Subject: item.KeyExpr.Range().Ptr(),
				Summary: fmt.Sprintf("the type %s has no property %q", t.Token, key.AsString()),
				Detail:  lower.KeyAdvice(t.Properties),
			}
		}
		if inner := findWrongKey(item.ValueExpr, property.Type); inner != nil {
			return inner
		}
		given = append(given, property.Name)
	}
	for _, property := range t.Properties {
		if property.IsRequired() && property.ConstValue == nil && !slices.Contains(given, property.Name) {
			return &hcl.Diagnostic{
				Severity: hcl.DiagError, Subject: object.OpenRange.Ptr(),
				Summary: fmt.Sprintf("this object lacks the property %q, which the type %s requires", property.Name, t.Token),
			}
		}
	}
	return nil
}
