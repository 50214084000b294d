package restate

import (
	"fmt"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/zclconf/go-cty/cty"
)

// tracer lets the generator's own pass add callbacks to each site, and then follows the result as it would run.
type tracer struct {
	*Finder
	*Habits
	sites   []Site
	results map[int]*result
	scope   []binding
	// imported are the names that the generator takes from a declaration, and gives to a package.
	imported map[string]bool
	// aroundRange are the parameters of the callback in which TypeScript makes a ranged resource.
	aroundRange map[pcl.Node][]binding
}

// binding is a variable of a loop or a callback.
type binding struct {
	variable model.Traversable
	name     string
	result   *result
	// callback is that of a parameter.
	callback *model.AnonymousFunctionExpression
	// source is the declaration whose whole value a parameter is, or nil.
	source model.Traversable
}

const onOutputs = "this use of an output"

func (t *tracer) site(i int) (r *result) {
	if t.results[i] != nil {
		return t.results[i]
	}
	outer, scope := t.current, t.scope
	t.results[i], t.current, t.scope = &result{kind: awaited, inner: &result{}}, i, nil // Components may use each other's outputs.
	defer func() {
		if recover() != nil {
			t.Report(nil, Fault{What: onOutputs})
			r = &result{}
		}
		t.results[i], t.current, t.scope = r, outer, scope
	}()
	s := t.sites[i]
	x := s.Expression()
	// The generator comes to them first, and its pass can change their types.
	for _, used := range s.Node.GetDependencies() {
		t.siteOf(used, Local)
	}
	waits := model.ContainsOutputs(x.Type())
	if t.Lowers(s) {
		x, _ = pcl.RewriteAppliesWithSkipToJSON(x, t.Habits, !t.Python, true)
	}
	if over := RangeOf(s.Node); t.Python && s.Role == Input && over != nil && model.ContainsOutputs(over.Type()) {
		x, _ = pcl.RewriteAppliesWithSkipToJSON(x, t.Habits, false, true) // The generator comes by again, inside the range's callback.
	}
	if !t.Python && s.Role != Range && IsRanged(s.Node) {
		t.siteOf(s.Node, Range)
		t.scope = t.aroundRange[s.Node]
	}
	r = t.trace(x)
	t.checkPlace(s, x, r, waits)
	return r
}

// need traces operands whose values the code uses.
func (t *tracer) need(operands ...model.Expression) (r *result) {
	r = &result{}
	for _, x := range operands {
		if x == nil {
			continue
		}
		traced := t.trace(x)
		if traced.kind != known {
			t.Report(x, Fault{What: onOutputs})
		}
		r.objects = r.objects.join(traced.objects)
	}
	return r
}

func (t *tracer) trace(x model.Expression) *result {
	switch x := x.(type) {
	case *model.TemplateExpression:
		t.need(x.Parts...)
	case *model.UnaryOpExpression:
		t.need(x.Operand)
	case *model.BinaryOpExpression:
		t.need(x.LeftOperand, x.RightOperand)
	case *model.ConditionalExpression:
		t.need(x.Condition)
		return t.trace(x.TrueResult).join(t.trace(x.FalseResult))
	case *model.TupleConsExpression:
		members := map[string]*result{}
		for i, element := range x.Expressions {
			members[fmt.Sprint(i)] = t.trace(element)
		}
		return collectionOf(members)
	case *model.ObjectConsExpression:
		members := map[string]*result{}
		for i, item := range x.Items {
			name, isLiteral := Text(item.Key)
			if t.need(item.Key); !isLiteral {
				name = fmt.Sprint("#", i)
			}
			members[name] = t.trace(item.Value)
		}
		object := collectionOf(members)
		object.objects = object.objects.join(dictionaries)
		return object
	case *model.ForExpression:
		return t.loop(x.Collection, x.Value, []model.Expression{x.Key, x.Condition}, x.ValueVariable, x.KeyVariable)
	case *model.SplatExpression:
		return t.loop(x.Source, x.Each, nil, &x.Item.Variable, nil)
	case *model.IndexExpression:
		t.need(x.Key)
		return t.member(x, t.trace(x.Collection), "")
	case *model.RelativeTraversalExpression:
		return t.traverse(x, t.trace(x.Source), x.Parts, x.Traversal)
	case *model.ScopeTraversalExpression:
		return t.reference(x)
	case *model.FunctionCallExpression:
		return t.call(x)
	}
	return &result{}
}

func (t *tracer) loop(collection, body model.Expression, needed []model.Expression, element, key *model.Variable) *result {
	source, outer := t.trace(collection), t.scope
	defer func() { t.scope = outer }()
	if source.kind == awaited || source.kind == either {
		t.Report(collection, Fault{What: onOutputs})
	}
	if reference, ok := collection.(*model.ScopeTraversalExpression); ok && t.Python && len(reference.Parts) == 1 && ShapeOf(model.GetTraversableType(reference.Parts[0])).isKeyed() &&
		slices.ContainsFunc(outer, func(b binding) bool { return b.variable == reference.Parts[0] && takesSeveral(b.callback) }) {
		t.Report(nil, Fault{What: "a loop over a map that is one of several outputs"}) // It is taken for a list.
	}
	t.scope = append(slices.Clip(outer), binding{variable: element, name: element.Name, result: source.member("")})
	if key != nil {
		t.scope = append(t.scope, binding{variable: key, name: key.Name, result: &result{}})
	}
	t.need(needed...)
	return collectionOf(map[string]*result{"#": t.trace(body)})
}

func (t *tracer) member(x model.Expression, r *result, name string) *result {
	switch r.kind {
	case awaited:
		return outputOf(r.inner.member(name))
	case either:
		t.Report(x, Fault{What: onOutputs})
	}
	return r.member(name)
}

func (t *tracer) traverse(x model.Expression, r *result, parts []model.Traversable, steps hcl.Traversal) *result {
	for i, step := range steps {
		receiver, key := model.GetTraversableType(parts[i]), KeyOf(step)
		if key.Type() != cty.String {
			r = t.member(x, r, key.AsBigFloat().String())
			continue
		}
		if ShapeOf(receiver) == Resource {
			r = outputOf(&result{objects: objectsIn(MemberType(receiver, key.AsString()), classes)})
			continue
		}
		// Python's generator reads an attribute wherever the type has a schema.
		_, byAttribute := pcl.GetSchemaForType(receiver)
		isClass := r.objects == classes || r.objects == resultClass
		if t.Python && ShapeOf(receiver) == Object && (byAttribute && !isClass || !byAttribute && r.members == nil && r.objects > dictionaries && t.VariableName(key.AsString()) != key.AsString()) {
			t.Report(x, Fault{What: "a property of this object"})
		}
		r = t.member(x, r, key.AsString())
		if r.kind == known && i+1 < len(parts) && objectsIn(model.GetTraversableType(parts[i+1]), classes) == noObjects {
			r = &result{}
		}
	}
	return r
}

func objectsIn(t model.Type, held objects) objects {
	if PropertiesIn(t) == nil {
		return noObjects
	}
	return held
}

// siteOf returns the result of a declaration's site, which may be absent.
func (t *tracer) siteOf(node model.Traversable, role Role) *result {
	if i := slices.IndexFunc(t.sites, func(s Site) bool { return s.Role == role && model.Traversable(s.Node) == node }); i >= 0 {
		return t.site(i)
	}
	return &result{}
}

func (t *tracer) reference(x *model.ScopeTraversalExpression) *result {
	r, used := t.variable(x), 1
	switch declaration := x.Parts[0].(type) {
	case *pcl.LocalVariable:
		r = t.siteOf(declaration, Local)
	case *pcl.ConfigVariable:
		r = t.config(declaration)
	case *pcl.Component:
		if t.Python && declaration.Program != nil && RangeOf(declaration) == nil && len(x.Parts) > 1 {
			for _, output := range declaration.Program.OutputVariables() {
				if output.LogicalName() == KeyOf(x.Traversal[1]).AsString() {
					r, used = t.siteOf(output, ComponentOutput), 2
				}
			}
		}
	}
	return t.traverse(x, r, x.Parts[used-1:], x.Traversal[used:])
}

func (t *tracer) config(declaration *pcl.ConfigVariable) *result {
	r, folder := &result{objects: objectsIn(declaration.Type(), dictionaries)}, t.sites[t.current].folder
	if declaration.Secret && folder == "" {
		return outputOf(r)
	}
	for i, s := range t.sites {
		if component, ok := s.Node.(*pcl.Component); ok && s.Role == ComponentInput && folder != "" && component.DirPath() == folder && s.name == declaration.LogicalName() {
			passed := t.site(i)
			r.objects = r.objects.join(passed.objects)
			if passed.kind != known {
				r.kind = either
			}
		}
	}
	return r
}

// variable finds what a name means where the code has it. The generators' callbacks can hide a name, or take it out of its loop.
func (t *tracer) variable(x *model.ScopeTraversalExpression) *result {
	root, name := x.Parts[0], t.VariableName(x.RootName)
	if item, ok := root.(*model.SplatVariable); ok {
		root, name = &item.Variable, item.Name
	}
	var passed []*model.AnonymousFunctionExpression // The callbacks between the reference and its variable.
	for _, b := range slices.Backward(t.scope) {
		if b.variable != root {
			if b.name == name && b.source == root && !takesSeveral(b.callback) && !t.imported[name] {
				return b.result // The parameter hides the very output that it stands for.
			}
			if b.name == name && t.isNamed(b) {
				t.Report(x, Fault{What: "two things that it calls " + name, Advice: "Rename one."})
			}
			if b.callback != nil {
				passed = append(passed, b.callback)
			}
			continue
		}
		passed = slices.DeleteFunc(passed, func(callback *model.AnonymousFunctionExpression) bool { return callback == b.callback })
		if t.Python && (b.callback == nil && len(passed) > 0 || takesSeveral(b.callback) && slices.ContainsFunc(passed, takesSeveral)) {
			t.Report(x, Fault{What: onOutputs + " in a loop or beside others"})
		} else if b.name != name {
			t.Report(x, Fault{What: "a variable called " + x.RootName, Advice: "Rename it."})
		}
		return b.result
	}
	if _, ok := root.(*model.Variable); ok && x.RootName == "range" {
		if t.Python && slices.ContainsFunc(passed, takesSeveral) {
			t.Report(x, Fault{What: onOutputs + " together with the range's"})
		}
		return t.rangeVariable()
	} else if ok && x.RootName != "error" {
		t.Report(x, Fault{What: onOutputs})
	}
	return &result{}
}

func (t *tracer) rangeVariable() *result {
	over := t.siteOf(t.sites[t.current].Node, Range)
	if over.kind == holding && over.objects >= classes {
		return collectionOf(map[string]*result{"key": {}, "value": {objects: unreliable}})
	}
	return collectionOf(map[string]*result{"key": {}, "value": {objects: over.objects}})
}

func takesSeveral(callback *model.AnonymousFunctionExpression) bool {
	return callback != nil && len(callback.Parameters) > 1
}

// isNamed is false for one of several parameters in Python, which are keys of one.
func (t *tracer) isNamed(b binding) bool { return !t.Python || !takesSeveral(b.callback) }
