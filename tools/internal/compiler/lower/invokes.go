package lower

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

func (l *lowerer) findFunction(token string) *schema.Function {
	name, _, _, _ := pcl.DecomposeToken(token, hcl.Range{})
	packages := l.source.PackageReferences()
	// An extension's functions may have its base's name.
	slices.SortStableFunc(packages, func(a, b schema.PackageReference) int {
		if a.Name() == name && b.Name() != name {
			return -1
		}
		return 0
	})
	for _, pkg := range packages {
		if function, found, _ := pcl.LookupFunction(pkg, token); found {
			return function
		}
	}
	l.refuse("", "no package has the function %s", token)
	return nil
}

func (l *lowerer) invoke(args []model.Expression) ir.Expr {
	token, _ := constant[string](l.expression(args[0]))
	function, w := l.findFunction(token), l.newWaits()
	invoke := &ir.Invoke{Typed: typed(resultType(function, nil)), Function: function}
	given := collection(ir.MapOf(ir.Never))
	if len(args) > 1 {
		given = l.named("args", args[1])
	}
	var options []ir.Item
	if len(args) > 2 && !ir.IsNull(l.expression(args[2])) {
		all := l.expression(args[2])
		for _, name := range []string{"provider", "parent", "dependsOn", "version", "pluginDownloadUrl"} {
			options = append(options, ir.Item{Name: name, Value: l.fieldOrNull(all, name)})
		}
	}
	invoke.Options = l.options(options, w)

	inputs := function.Inputs
	if !l.target.HasOutputForm(function) || l.target.LosesSecrets {
		given = w.wholly(given)
	}
	if l.target.HasOutputForm(function) {
		if invoke.T = ir.OutputOf(invoke.T); inputs != nil {
			inputs = inputs.InputShape
		}
	}
	with := func(args []ir.Item) ir.Expr {
		if invoke.Args = args; l.target.CallsByToken && function.ReturnType != nil && function.Outputs == nil {
			return l.byToken(invoke)
		}
		return invoke
	}
	if inputs == nil {
		return w.then(with(nil))
	}
	return w.then(l.withFields(given, inputs.Properties, with))
}

// resultType is that of a function, or of a resource's method.
func resultType(function *schema.Function, self *schema.Resource) *ir.Type {
	if object, isObject := function.ReturnType.(*schema.ObjectType); isObject {
		return &ir.Type{Kind: ir.KindObject, Object: object, Function: function, Resource: self}
	}
	return ir.TypeOf(function.ReturnType)
}

func (l *lowerer) method(args []model.Expression) ir.Expr {
	w := l.newWaits()
	self := w.known(l.expression(args[0]))
	self = l.convert(self, self.Type().Required())
	name, _ := constant[string](l.expression(args[1]))
	resource := self.Type().Resource
	if resource == nil {
		return l.refuse("", "only a package's resource has methods")
	}
	method := resource.Methods[slices.IndexFunc(resource.Methods, func(m *schema.Method) bool { return m.Name == name })] // The binder has found it.
	function := method.Function
	invoke := &ir.Invoke{Typed: typed(resultType(function, resource)), Function: function, Self: self, Method: method}
	var properties []*schema.Property
	if function.Inputs != nil {
		properties = slices.DeleteFunc(slices.Clone(function.Inputs.InputShape.Properties), func(p *schema.Property) bool { return p.Name == "__self__" })
	}
	if l.target.CallsByToken {
		properties = untypedProperties(properties)
	}
	return w.then(l.withFields(l.named("args", args[2]), properties, func(items []ir.Item) ir.Expr {
		invoke.Args = items
		switch object := invoke.T.Object; {
		case l.target.CallsByToken:
			return l.byToken(invoke)
		case function.ReturnType == nil, function.ReturnTypePlain && l.target.HasPlainMethods:
		case object != nil && len(object.Properties) == 1 && l.target.LiftsResult(function):
			invoke.T = ir.OutputOf(ir.TypeOf(object.Properties[0].Type))
			return record("result", ir.Item{Name: object.Properties[0].Name, Value: invoke})
		case object == nil:
			l.require(OtherMethodResults)
			fallthrough
		default:
			invoke.T = ir.OutputOf(invoke.T)
		}
		return invoke
	}))
}
