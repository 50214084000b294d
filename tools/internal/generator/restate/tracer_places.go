package restate

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
)

// checkPlace compares a site's result with what its statement does with it. x is the site with its callbacks.
func (t *tracer) checkPlace(s Site, x model.Expression, r *result, waits bool) {
	bound := t.Sites[t.current].Expression()
	switch {
	case s.Role == Range:
		t.checkRange(s, x, r, waits)
	case s.Role == Output && r.objects == unreliable: // The core SDK restores the names of its own classes.
		t.checkNames(bound, r)
	case s.Role != ComponentOutput || t.Python:
	case r.kind != awaited && ShapeOf(bound.Type()) != Resource:
		t.Report(nil, Fault{What: "a component's output that is not a resource's"})
	case isApply(x):
		// It is printed a second time without its callback.
		_, callback := pcl.ParseApplyCall(x.(*model.FunctionCallExpression))
		if Contains(s.Expression(), parameterOf(callback)) {
			t.Report(nil, Fault{What: "a component's output that is computed from others"})
		}
	}
}

func (t *tracer) checkRange(s Site, x model.Expression, r *result, waits bool) {
	fault := Fault{What: "this range over an output"}
	_, isTuple := x.(*model.TupleConsExpression)
	_, isLoop := x.(*model.ForExpression)
	if !waits && r.kind != known || waits && !isTuple && !isLoop && (r.kind != awaited || r.inner.kind != known) {
		t.Report(nil, fault)
	}
	if !isApply(x) {
		return
	}
	switch t.Sites[t.current].Expression().(type) {
	case *model.RelativeTraversalExpression, *model.IndexExpression:
		if t.Python {
			t.Report(nil, fault) // It is printed as the pass has left it, without its callback.
		}
	}
	_, callback := pcl.ParseApplyCall(x.(*model.FunctionCallExpression))
	_, isLifted := callback.Body.(*model.ScopeTraversalExpression) // Such a one gets no callback of its own.
	switch {
	case !t.Python && isLifted && PropertiesIn(t.Sites[t.current].Expression().Type()) != nil:
		t.Report(nil, fault)
	case !t.Python && !isLifted:
		if model.ContainsOutputs(callback.Body.Type()) {
			t.Report(nil, fault) // It would wait a second time.
		}
		for _, parameter := range callback.Parameters {
			t.aroundRange[s.Node] = append(t.aroundRange[s.Node], binding{parameter, parameter.Name, &result{}, callback, nil})
		}
	}
}

// checkNames is for a value whose objects are written out with the names that they have.
func (t *tracer) checkNames(x model.Expression, r *result) {
	if t.Python && r.objects > dictionaries && slices.ContainsFunc(PropertiesIn(x.Type()), func(name string) bool { return t.VariableName(name) != name }) {
		t.Report(x, Fault{What: "an SDK's object under its properties' own names"})
	}
}
