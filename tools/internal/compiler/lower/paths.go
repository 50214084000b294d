package lower

import (
	"math/big"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

// root returns what the first name of a path stands for.
func (l *lowerer) root(e *model.ScopeTraversalExpression) (value ir.Expr) {
	switch referent := e.Parts[0].(type) {
	case pcl.Node:
		value = l.values[referent]
	case *model.SplatVariable:
		value = l.bound[referent]
	case *model.Constant:
		value = literalOf(referent.ConstantValue)
	default:
		value = l.bound[e.RootName]
	}
	if value == nil {
		return l.mistake("Only the inputs of components may depend on each other.", "%s has no value yet where it is used here", e.RootName)
	}
	return value
}

func (l *lowerer) traverse(e ir.Expr, traversal hcl.Traversal) ir.Expr {
	for _, step := range traversal {
		switch step := step.(type) {
		case hcl.TraverseAttr:
			e = l.index(e, text(step.Name))
		case hcl.TraverseIndex:
			e = l.index(e, literalOf(step.Key))
		}
	}
	return e
}

// index reads a part of any value.
func (l *lowerer) index(of, key ir.Expr) ir.Expr {
	if v, isVar := of.(*ir.Var); isVar && l.dynamicRanges[v] != "" && key.Type().Resolved().Is(ir.KindString, ir.KindAny) {
		l.learn(l.fact(l.dynamicRanges[v], readByKey))
	}
	w := l.newWaits()
	of, key = w.known(of), w.wholly(key)
	of = l.convert(of, of.Type().Required())
	name, hasName := constant[string](key)
	if items, isWritten := namedItems(of); isWritten && hasName {
		if i := slices.IndexFunc(items, func(item ir.Item) bool { return item.Name == name }); i >= 0 {
			return w.then(items[i].Value)
		}
	}
	switch t := of.Type(); {
	case t.Is(ir.KindNever):
		return w.then(of)
	case t.Is(ir.KindList):
		key = l.convert(key, ir.Int)
		if number, isLiteral := constant[*big.Float](key); isLiteral && number.Sign() < 0 {
			return l.mistake("Use element, which counts from the end.", "an index cannot be negative")
		}
		return w.then(&ir.Index{Typed: typed(t.Elem), Of: of, Key: key})
	case hasName && t.MayLack(name) && l.tolerant:
		return w.then(l.orElse(l.member(of, name), call(ir.Fail, ir.Never, text("the object has no "+name))))
	case t.Is(ir.KindRecord, ir.KindObject, ir.KindResource) && hasName:
		return w.then(l.member(of, name))
	case t.Is(ir.KindMap, ir.KindRecord, ir.KindObject):
		of = l.convert(of, asMap(t))
		return w.then(&ir.Index{Typed: typed(of.Type().Elem), Of: of, Key: l.convert(key, ir.String)})
	case t.Is(ir.KindAny):
		return w.then(call(ir.Get, ir.Any, of, key))
	}
	return l.mistake("", "a value of the type %s has no such part", of.Type().Resolved())
}

// member reads a field of a record, an object or a resource.
func (l *lowerer) member(of ir.Expr, name string) ir.Expr {
	t := fieldType(of.Type(), name)
	if of.Type().Is(ir.KindResource) {
		t = outputType(of.Type(), name)
	}
	if t == nil {
		return l.mistake("", "a value of the type %s has no property %s", of.Type().Resolved(), name)
	}
	return &ir.Member{Typed: typed(t), Of: of, Name: name}
}

// outputType returns that of a resource's or a component's output, or nil.
func outputType(resource *ir.Type, name string) *ir.Type {
	if name == "urn" || name == "id" && resource.IsCustom {
		return ir.OutputOf(ir.String)
	}
	if resource.Component != nil {
		for _, output := range resource.Component.Outputs {
			if output.Name == name {
				return output.Value.Type()
			}
		}
	}
	if resource.Resource != nil {
		for _, property := range resource.Resource.Properties {
			if property.Name == name {
				return ir.OutputOf(ir.TypeOf(property.Type))
			}
		}
	}
	return nil
}

// orElse gives a fallback for null.
func (l *lowerer) orElse(value, fallback ir.Expr) ir.Expr {
	required := value.Type().Required()
	switch {
	case ir.IsNull(fallback):
		return value
	case ir.AsCall(fallback, ir.Fail) != nil && !required.HoldsNull():
		return l.convert(value, required)
	}
	return share(value, wordFor(value), func(value ir.Expr) ir.Expr {
		t := unify(required, fallback.Type(), false)
		return conditional(isNotNull(value), l.convert(l.convert(value, required), t), l.convert(fallback, t), t)
	})
}

// fieldOrNull is index for a name that the value may lack.
func (l *lowerer) fieldOrNull(of ir.Expr, name string) ir.Expr {
	return l.lookup(of, text(name), null())
}

func (l *lowerer) lookup(of, key, fallback ir.Expr) ir.Expr {
	w := l.newWaits()
	of, key = w.known(of), w.as(key, ir.String)
	of = l.convert(of, of.Type().Required())
	name, hasName := constant[string](key)
	items, isWritten := namedItems(of)
	switch t := of.Type(); {
	case hasName && isWritten && !slices.ContainsFunc(items, func(item ir.Item) bool { return item.Name == name }),
		hasName && t.Is(ir.KindRecord, ir.KindObject) && fieldType(t, name) == nil:
		return w.then(fallback)
	case hasName && !isWritten && t.MayLack(name):
		return w.then(l.orElse(l.member(of, name), fallback))
	case hasName && (isWritten || t.Is(ir.KindRecord, ir.KindObject, ir.KindResource)):
		return w.then(l.index(of, key))
	case t.Is(ir.KindMap, ir.KindRecord, ir.KindObject):
		of = l.convert(of, asMap(t))
	default:
		of = l.convert(of, ir.MapOf(ir.Any))
	}
	if !of.Type().HasOutputs() {
		fallback = w.wholly(fallback)
	}
	t := unify(of.Type().Elem, fallback.Type(), false)
	return w.then(call(ir.Lookup, t, l.convert(of, ir.MapOf(t)), key, l.convert(fallback, t)))
}
