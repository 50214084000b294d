package lower

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

// component is a folder that is lowered once, for all the blocks that name it.
// An input is an output, or may be null, only if one of those blocks makes it so.
type component struct {
	*ir.Component
	// passedDefaults are those that each caller passes, since null is a value of their inputs too.
	passedDefaults map[string]ir.Expr
}

// deferred is an input that needs a component which in turn needs this one.
type deferred struct {
	variable *ir.Var
	value    model.Expression
}

func (l *lowerer) componentOf(block *pcl.Component) *component {
	c := l.components[block.DirPath()]
	if c == nil {
		token := "components:index:" + block.DeclarationName()
		c = &component{&ir.Component{Dir: block.DirPath(), Name: block.DeclarationName(), Token: token, IsLeftOut: map[string]bool{}}, map[string]ir.Expr{}}
		l.components[c.Dir], l.program.Components = c, append(l.program.Components, c.Component)
		c.Body = l.newLowerer(block.Program, c).declarations()
	}
	return c
}

// input lowers a config block of a component.
func (l *lowerer) input(config *pcl.ConfigVariable) ir.Expr {
	name := config.Name()
	is := func(what string) bool { return l.facts[l.fact(name, what)] }
	t := declaredType(config.Type(), name)
	fallback := null()
	if config.DefaultValue != nil {
		fallback = l.expression(config.DefaultValue)
	}
	if is(leftOut) {
		t = holding(t, fallback.Type())
	}
	if is(givenNull) {
		t = ir.OptionalOf(t)
	}
	if is(givenAnOutput) {
		t = ir.OutputOf(t)
	}

	argument := &ir.Argument{Typed: typed(t), Name: name}
	value := ir.Expr(argument)
	switch {
	case !is(leftOut) || ir.IsNull(fallback) && !t.Is(ir.KindOutput):
	case t.HoldsNull() && len(needsOf(config.DefaultValue)) == 0:
		l.self.passedDefaults[name] = fallback
	default:
		if !t.Is(ir.KindOutput) {
			argument.T = ir.OptionalOf(t)
		}
		value = conditional(call(ir.IsGiven, ir.Bool, argument), l.convert(argument, t), l.convert(fallback, t), t)
	}
	l.self.IsLeftOut[name] = is(leftOut) && l.self.passedDefaults[name] == nil
	l.self.Inputs = append(l.self.Inputs, ir.Item{Name: name, Value: argument, Comments: descriptionOf(config)})
	if config.Secret {
		return call(ir.Secret, ir.OutputOf(t), toOutput(value))
	}
	return value
}

// instance lowers a component block.
func (l *lowerer) instance(block *pcl.Component) ir.Expr {
	if block.Program == nil {
		return l.repeat(block.Name(), block.LogicalName(), block.Definition, func(made *ir.New) {
			made.T, made.Token = ir.AnyResource, block.Token
			made.Inputs = mapItems(l.attributes(block.Inputs), func(item ir.Item) ir.Expr { return l.fit(item.Value, ir.AnySlot) })
		})
	}
	c := l.componentOf(block)
	return l.repeat(block.Name(), block.LogicalName(), block.Definition, func(made *ir.New) {
		made.T = &ir.Type{Kind: ir.KindResource, Component: c.Component}
		for _, attribute := range block.Inputs {
			if i := slices.IndexFunc(c.Inputs, func(input ir.Item) bool { return input.Name == attribute.Name }); i >= 0 {
				made.Inputs = append(made.Inputs, l.argument(c, attribute, c.Inputs[i].Value.Type()))
			}
		}
		for _, input := range c.Inputs {
			if slices.ContainsFunc(made.Inputs, func(given ir.Item) bool { return given.Name == input.Name }) {
				continue
			}
			l.learn(fact{c.Dir, input.Name, leftOut})
			if fallback := c.passedDefaults[input.Name]; fallback != nil {
				made.Inputs = append(made.Inputs, ir.Item{Name: input.Name, Value: l.convert(fallback, input.Value.Type())})
			}
		}
	})
}

func (l *lowerer) argument(c *component, attribute *model.Attribute, t *ir.Type) ir.Item {
	var item ir.Item
	if l.isDeferred[attribute] {
		item = ir.Item{Name: attribute.Name, Value: variable(attribute.Name, ir.OutputOf(t))}
		if !slices.Contains(c.Deferred, item.Name) {
			c.Deferred = append(c.Deferred, item.Name)
		}
		later := deferred{item.Value.(*ir.Var), attribute.Value}
		l.body = append(l.body, ir.Statement{Var: later.variable, Value: call(ir.Defer, later.variable.T), Source: l.at})
		l.deferred = append(l.deferred, later)
	} else {
		item = l.attributes([]*model.Attribute{attribute})[0]
	}
	given := item.Value.Type()
	if given.Resolved().Is(ir.KindNull, ir.KindOptional) && !l.isDeferred[attribute] {
		l.learn(fact{c.Dir, item.Name, givenNull})
	}
	if given.HasOutputs() {
		l.learn(fact{c.Dir, item.Name, givenAnOutput})
	}
	// With a new fact, the component is lowered again, and its input gets a type that holds the value.
	if !given.HasOutputs() || t.Is(ir.KindOutput) {
		defer l.placed(sourceOf(attribute.Value))()
		item.Value = l.convert(item.Value, t)
	}
	return item
}

// declareNeedsOf declares what a component block reads, but for what is waiting for the block itself.
func (l *lowerer) declareNeedsOf(block *pcl.Component) {
	var needs []pcl.Node
	for _, attribute := range block.Inputs {
		own := needsOf(attribute.Value)
		if l.isDeferred[attribute] = l.waitsForUnfinished(own, map[pcl.Node]bool{}); !l.isDeferred[attribute] {
			needs = append(needs, own...)
		}
	}
	for _, option := range optionsIn(block.Definition) {
		needs = append(needs, needsOf(option.Value)...)
	}
	for _, needed := range needs {
		l.declare(needed)
	}
}

func (l *lowerer) waitsForUnfinished(nodes []pcl.Node, seen map[pcl.Node]bool) bool {
	return slices.ContainsFunc(nodes, func(node pcl.Node) bool {
		if seen[node] || l.values[node] != nil {
			return false
		}
		seen[node] = true
		return l.started[node] || l.waitsForUnfinished(node.GetDependencies(), seen)
	})
}

// resolveDeferred gives each deferred input its value, once all that it reads is declared.
func (l *lowerer) resolveDeferred() {
	l.deferred = slices.DeleteFunc(l.deferred, func(later deferred) bool {
		if slices.ContainsFunc(needsOf(later.value), func(node pcl.Node) bool { return l.values[node] == nil }) {
			return false
		}
		defer l.placed(sourceOf(later.value))()
		value := l.convert(l.named(later.variable.Name, later.value), later.variable.T)
		l.body = append(l.body, ir.Statement{Value: call(ir.Resolve, ir.Null, later.variable, value), Source: l.at})
		return true
	})
}
