package java

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/zclconf/go-cty/cty"
)

// cutRecursiveTypes keeps a draft the same on every run. It gives each input of a recursive type the finite
// type of its literal. Pulumi compares recursive types wrongly, in an order that
// varies by run, and the generator then writes Map.of where a builder belongs.
// It takes the builders' names from the schema, which stays as it is.
func cutRecursiveTypes(program *pcl.Program) {
	for _, node := range program.Nodes {
		_ = node.VisitExpressions(model.IdentityVisitor, func(x model.Expression) (model.Expression, hcl.Diagnostics) {
			if call, ok := x.(*model.FunctionCallExpression); ok && call.Name == pcl.Invoke && min(len(call.Args), len(call.Signature.Parameters)) > 1 {
				call.Signature.Parameters[1].Type = finite(call.Signature.Parameters[1].Type, call.Args[1])
			}
			return x, nil
		})
		if resource, ok := node.(*pcl.Resource); ok && resource.Schema != nil && isRecursive(resource.InputType) {
			inputs := map[string]model.Type{}
			for _, input := range resource.Inputs {
				inputs[input.Name] = finiteMember(resource.InputType, cty.StringVal(input.Name), input.Value)
			}
			resource.InputType = model.NewObjectType(inputs)
		}
	}
}

func finiteMember(parent model.Type, key cty.Value, value model.Expression) model.Type {
	member, _ := parent.Traverse(hcl.TraverseIndex{Key: key}) // The binder has reported these.
	return finite(model.GetTraversableType(member), value)
}

// finite unrolls a type as far as its value goes.
func finite(whole model.Type, value model.Expression) model.Type {
	if !isRecursive(whole) {
		return whole
	}
	switch value := value.(type) {
	case *model.TupleConsExpression:
		var elements []model.Type
		for i, element := range value.Expressions {
			elements = append(elements, finiteMember(whole, cty.NumberIntVal(int64(i)), element))
		}
		return model.NewTupleType(elements...)
	case *model.ObjectConsExpression:
		properties := map[string]model.Type{}
		for _, item := range value.Items {
			name, diags := item.Key.Evaluate(&hcl.EvalContext{})
			if diags.HasErrors() || !name.IsKnown() || name.Type() != cty.String {
				return model.DynamicType
			}
			properties[name.AsString()] = finiteMember(whole, name, item.Value)
		}
		// An invoke's arguments carry their schema types as annotations.
		if literal, ok := value.Type().(*model.ObjectType); ok {
			return model.NewObjectType(properties, literal.Annotations...)
		}
	}
	return model.DynamicType
}

// isRecursive reports whether a type holds one that holds itself.
func isRecursive(root model.Type) bool {
	finished := map[*model.ObjectType]bool{}
	var visit func(model.Type) bool
	visit = func(t model.Type) bool {
		switch t := t.(type) {
		case *model.ObjectType:
			if done, seen := finished[t]; seen {
				return !done
			}
			finished[t] = false
			for _, property := range t.Properties {
				if visit(property) {
					return true
				}
			}
			finished[t] = true
		case *model.UnionType:
			return slices.ContainsFunc(t.ElementTypes, visit)
		case *model.ListType:
			return visit(t.ElementType)
		case *model.MapType:
			return visit(t.ElementType)
		case *model.OutputType:
			return visit(t.ElementType)
		}
		return false
	}
	return visit(root)
}
