package restate

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
)

func (t *tracer) call(x *model.FunctionCallExpression) *result {
	for _, b := range t.scope {
		if t.Uses(x, b.name) && t.isNamed(b) {
			t.Report(x, Fault{What: "two things that it calls " + b.name, Advice: "Rename one."})
		}
	}
	switch x.Name {
	case pcl.IntrinsicApply:
		return t.apply(x)
	case "try", "can", "recover":
		// They exist to let their arguments fail.
		if model.ContainsOutputs(x.Type()) {
			return outputOf(&result{})
		}
		return &result{}
	case "element", "singleOrNone":
		t.need(x.Args[1:]...)
		return t.member(x, t.trace(x.Args[0]), "")
	case "lookup":
		t.need(x.Args[1])
		collection := t.trace(x.Args[0])
		if collection.kind == awaited {
			t.Report(x, Fault{What: onOutputs})
		}
		return t.member(x, collection, "").join(t.trace(x.Args[len(x.Args)-1]))
	case "entries":
		collection := t.need(x.Args[0])
		entry := collectionOf(map[string]*result{"key": {}, "value": collection.member("")})
		return collectionOf(map[string]*result{"#": entry})
	case "length":
		argument := t.trace(x.Args[0])
		if t.Python && model.ContainsOutputs(x.Args[0].Type()) && t.scope == nil {
			if _, applies := x.Args[0].Type().(*model.OutputType); applies && argument.kind != awaited {
				t.Report(x, Fault{What: onOutputs})
			}
			return outputOf(&result{})
		}
		if !t.Python && argument.kind == awaited && ShapeOf(x.Args[0].Type()) == List && !model.IsOptionalType(model.ResolveOutputs(x.Args[0].Type())) {
			return outputOf(&result{}) // An output has its list's properties.
		}
		if argument.kind == awaited || argument.kind == either {
			t.Report(x, Fault{What: onOutputs})
		}
		return &result{}
	case "toJSON":
		if !model.ContainsOutputs(x.Args[0].Type()) {
			t.checkNames(x.Args[0], t.need(x.Args[0]))
			return &result{}
		}
		t.checkNames(x.Args[0], t.trace(x.Args[0]))
		if t.losesOutputs(x.Args[0]) {
			t.Report(x, Fault{What: "toJSON of this output"})
		}
		return outputOf(&result{})
	}
	if !slices.Contains(takeOutputs, x.Name) {
		t.need(x.Args...)
		return &result{}
	}
	content := &result{}
	for _, arg := range x.Args {
		traced := t.trace(arg)
		if content.objects = traced.objects; x.Name == "unsecret" && traced.kind != awaited {
			t.Report(x, Fault{What: "unsecret of a plain value"})
		}
	}
	if x.Name == pcl.Invoke || x.Name == pcl.Call {
		content.objects = objectsIn(x.Type(), resultClass)
	}
	if _, isOutput := x.Signature.ReturnType.(*model.OutputType); isOutput || !t.Python && model.ContainsPromises(x.Type()) {
		return outputOf(content)
	}
	return content
}

func (t *tracer) apply(x *model.FunctionCallExpression) *result {
	args, callback := pcl.ParseApplyCall(x)
	outer, several := t.scope, len(args) > 1
	defer func() { t.scope = outer }()
	var parameters []binding
	for i, arg := range args {
		source := t.trace(arg)
		content := &result{objects: source.objects}
		switch {
		case source.kind == awaited && (!several || t.Python):
			content = source.inner
		case !several:
			t.Report(arg, Fault{What: onOutputs})
		}
		if t.Python && several && content.objects == classes {
			content = &result{objects: unreliable}
		}
		name := callback.Parameters[i].Name
		if slices.ContainsFunc(parameters, func(other binding) bool { return other.name == name }) {
			t.Report(arg, Fault{What: "two things that it calls " + name})
		}
		if several || t.Python {
			name = t.VariableName(name)
		}
		parameter := binding{callback.Parameters[i], name, content, callback, nil}
		if reference, ok := arg.(*model.ScopeTraversalExpression); ok && len(reference.Parts) == 1 {
			parameter.source = reference.Parts[0]
		}
		parameters = append(parameters, parameter)
	}
	if !t.Python && startsWithBrace(callback.Body) {
		t.Report(callback.Body, Fault{What: onOutputs + " after an object"})
	}
	t.scope = slices.Concat(outer, parameters)
	if !t.Python && !slices.ContainsFunc(args, isPromise) && isInterpolated(callback) {
		for _, part := range Operands(callback.Body) {
			if t.trace(part).kind == holding {
				t.Report(part, Fault{What: onOutputs})
			}
		}
		return outputOf(&result{})
	}
	return outputOf(t.trace(callback.Body))
}

// parameterOf returns a test for references to a callback's parameters.
func parameterOf(callback *model.AnonymousFunctionExpression) func(model.Expression) bool {
	return func(x model.Expression) bool {
		reference, ok := x.(*model.ScopeTraversalExpression)
		return ok && slices.ContainsFunc(callback.Parameters, func(p *model.Variable) bool { return reference.Parts[0] == model.Traversable(p) })
	}
}

// isInterpolated reports whether a callback surely becomes pulumi.interpolate, which waits for each part.
func isInterpolated(callback *model.AnonymousFunctionExpression) bool {
	isParameter := parameterOf(callback)
	template, isTemplate := callback.Body.(*model.TemplateExpression)
	return isTemplate && !slices.ContainsFunc(template.Parts, func(part model.Expression) bool {
		if !isParameter(part) {
			return Contains(part, isParameter)
		}
		return len(part.(*model.ScopeTraversalExpression).Parts) > 1 || model.IsOptionalType(part.Type()) || part.Type() == model.DynamicType
	})
}

// losesOutputs is for an argument whose type the generator changes to one without outputs, and then takes for plain. It spoils x.
func (t *tracer) losesOutputs(x model.Expression) bool {
	converted, _ := pcl.RewriteConversions(x, model.DynamicType)
	return !model.ContainsOutputs(converted.Type())
}

func isPromise(x model.Expression) bool { return model.ContainsPromises(x.Type()) }

func isApply(x model.Expression) bool {
	call, isCall := x.(*model.FunctionCallExpression)
	return isCall && call.Name == pcl.IntrinsicApply
}

// startsWithBrace is for the body of an arrow function, which TypeScript would take for a block.
func startsWithBrace(x model.Expression) bool {
	switch x := x.(type) {
	case *model.ObjectConsExpression:
		return true
	case *model.BinaryOpExpression, *model.ConditionalExpression, *model.IndexExpression, *model.RelativeTraversalExpression:
		return startsWithBrace(Operands(x)[0])
	}
	return false
}
