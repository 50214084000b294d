package restate

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/zclconf/go-cty/cty"
)

// prefix returns a leaf for the first parts of a reference.
func prefix(x *model.ScopeTraversalExpression, parts int) value {
	return leaf(&model.ScopeTraversalExpression{Syntax: x.Syntax, RootName: x.RootName, Parts: x.Parts[:parts], Traversal: x.Traversal[:parts]})
}

func (w *writer) reference(x *model.ScopeTraversalExpression) value {
	root, used := prefix(x, 1), 1
	switch declaration := x.Parts[0].(type) {
	case *model.Constant:
		return w.literal(declaration.ConstantValue)
	case *pcl.LocalVariable:
		defined := w.local(declaration)
		root.state, root.native = defined.state, defined.native
	case *pcl.ConfigVariable:
		if declaration.Secret || model.ContainsOutputs(declaration.Type()) || w.flow.isEventual(w.current.folder, declaration.Name()) ||
			declaration.DefaultValue != nil && model.ContainsOutputs(declaration.DefaultValue.Type()) {
			root.state = mixed
		}
		root = w.loosen(root)
	case *pcl.Resource, *pcl.ReadResource:
		root = w.made(x)
	default:
		if variable, found := w.variables[declaration]; found {
			root = variable
		} else if x.RootName == "range" {
			root, used = w.rangeMember(x)
		}
	}
	return w.traverse(root, x.Parts[used-1:], x.Traversal[used:])
}

func (w *writer) local(declaration *pcl.LocalVariable) value {
	defined, found := w.locals[declaration]
	if !found {
		defined = w.site(Site{Role: Local, Node: declaration, expression: &declaration.Definition.Value, folder: w.current.folder})
		w.locals[declaration] = defined
	}
	return defined
}

// made returns a resource's variable. What a range over an output makes is only there
// once that is known, for which our patch has the generator declare an output.
func (w *writer) made(x *model.ScopeTraversalExpression) value {
	variable, over := prefix(x, 1), RangeOf(x.Parts[0])
	if over == nil || w.site(Site{Role: Local, expression: &over, folder: w.current.folder}).state == plain {
		return variable
	}
	w.waited = append(w.waited, x)
	if ShapeOf(over.Type()) == Bool {
		w.refuse(x, "a use of a resource whose existence depends on an output", "Range over a count, such as enabled ? 1 : 0, and use the list.")
	}
	return w.strict(func([]value) value { return variable }, fill("$1_made", variable).as(output))
}

// rangeMember also returns how many parts of the reference it has used.
func (w *writer) rangeMember(x *model.ScopeTraversalExpression) (value, int) {
	variable, found := w.variables[nil]
	if !found {
		variable = loopVariable(prefix(x, 1))
		w.variables[nil] = variable
	}
	if len(x.Parts) == 1 {
		return variable, 1
	}
	if w.RangeMember == "" {
		return prefix(x, 2), 2
	}
	member := KeyOf(x.Traversal[1]).AsString()
	if shape := ShapeOf(RangeOf(w.current.Node).Type()); shape == Int || shape == Number {
		member = "value"
	}
	return fill(w.RangeMember, variable, quoted(member)), 2
}

// traverse takes the steps from a value. parts starts with that value's own type.
func (w *writer) traverse(v value, parts []model.Traversable, steps hcl.Traversal) value {
	if len(steps) == 0 {
		return v
	}
	receiver := model.GetTraversableType(parts[0])
	return w.strict(func(args []value) value {
		return w.traverse(w.step(args[0], receiver, KeyOf(steps[0])), parts[1:], steps[1:])
	}, v)
}

func (w *writer) step(v value, receiver model.Type, key cty.Value) (member value) {
	shape := ShapeOf(receiver)
	_, hasSchema := pcl.GetSchemaForType(receiver) // A component has none.
	switch {
	case key.Type() == cty.String && (shape == Resource || shape == Object && v.native && w.Unwrap != ""):
		form, result := w.Attribute, output
		if model.IsOptionalType(model.ResolveOutputs(receiver)) {
			form, result = w.MaybeAttribute, mixed
		}
		if shape == Object {
			result = plain
		}
		name := w.AttributeName(key.AsString())
		if !hasSchema {
			name = w.OutputName(key.AsString())
		}
		member = fill(form, w.loosen(v), verbatim(name), quoted(name)).as(result)
	case shape == Object && key.Type() == cty.String:
		member = fill(w.Member, w.loosen(v), w.literal(key))
	default:
		member = fill(w.Index, w.loosen(v), w.literal(key))
	}
	member.native = v.native || shape == Resource && hasSchema
	return member.loosely()
}

func (w *writer) index(x *model.IndexExpression) value {
	collection := x.Collection.Type()
	if text, isLiteral := Text(x.Key); isLiteral {
		return w.traverse(w.write(x.Collection, model.DynamicType), []model.Traversable{collection}, hcl.Traversal{hcl.TraverseAttr{Name: text}})
	}
	want := map[Shape]model.Type{List: model.IntType, Map: model.StringType, Object: model.StringType}[ShapeOf(collection)]
	return w.strict(func(args []value) value {
		if ShapeOf(collection) == List && ShapeOf(x.Key.Type()) != Int {
			args[1] = fill(w.Whole, args[1])
		}
		return fill(w.Index, w.loosen(args[0]), args[1]).loosely()
	}, w.whole(x.Collection, model.DynamicType), w.whole(x.Key, want))
}
