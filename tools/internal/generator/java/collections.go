package java

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"

	"rules_pulumi_codegen/tools/internal/generator/refusals"
)

const outputInCollection = "an output in an input's list or map"

func (r *reviewer) checkList(x *model.TupleConsExpression, at place) {
	isArguments := at.inInput && !at.doubles
	if isArguments && refusals.ShapeOf(at.want) != refusals.List {
		r.Refuse(x, "a list inside this input", "Give the list a name of its own, and use that.")
	}
	for _, element := range x.Expressions {
		inner := place{inInput: isArguments, keeps: at.keeps}
		if _, isList := element.(*model.TupleConsExpression); isArguments && !isList {
			inner.want = refusals.MemberType(at.want, "")
		}
		if refusals.ShapeOf(at.want) == refusals.List && refusals.IsOutput(element) && (len(x.Expressions) > 1 || refusals.ShapeOf(inner.want) != refusals.Unknown) {
			r.Refuse(element, outputInCollection, refusals.Elsewhere)
		}
		r.check(element, inner)
	}
}

func (r *reviewer) checkObject(x *model.ObjectConsExpression, at place) {
	isBuilder := at.inInput && refusals.ShapeOf(at.want) == refusals.Object
	for _, item := range x.Items {
		name, _ := refusals.Text(item.Key)
		_, isBare := item.Key.(*model.LiteralValueExpression)
		switch want := refusals.MemberType(at.want, name); {
		case isBuilder && !isBare:
			r.Refuse(item.Key, "a property's name in quotes", "Leave the quotes out.")
		case isBuilder:
			r.check(item.Value, inputOf(want))
		case refusals.ShapeOf(at.want) == refusals.Map && refusals.ShapeOf(want) != refusals.Unknown && refusals.IsOutput(item.Value):
			r.Refuse(item.Value, outputInCollection, refusals.Elsewhere)
		default:
			r.check(item.Value, place{inInput: refusals.ShapeOf(want) == refusals.Object, want: want, keeps: at.keeps, inJSON: at.inJSON})
		}
	}
}

// holdsClass reports whether a value has one of an SDK's objects in it, which is of a class that only the SDK reads and writes.
func holdsClass(x model.Expression) bool {
	switch x := x.(type) {
	case *model.TupleConsExpression, *model.ObjectConsExpression:
		return slices.ContainsFunc(refusals.Operands(x), holdsClass)
	case *model.ConditionalExpression:
		return holdsClass(x.TrueResult) || holdsClass(x.FalseResult)
	case *model.ScopeTraversalExpression:
		if local, isLocal := x.Parts[0].(*pcl.LocalVariable); isLocal && len(x.Parts) == 1 {
			return holdsClass(local.Definition.Value)
		}
		if _, isConfig := x.Parts[0].(*pcl.ConfigVariable); isConfig {
			return false
		}
	case *model.FunctionCallExpression:
		if x.Name != pcl.Invoke {
			return refusals.PropertiesIn(x.Type()) != nil && slices.ContainsFunc(x.Args, holdsClass)
		}
	}
	return refusals.PropertiesIn(x.Type()) != nil
}
