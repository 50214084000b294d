package lower

import (
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

// attributes lowers the inputs of a block.
func (l *lowerer) attributes(all []*model.Attribute) (items []ir.Item) {
	for _, attribute := range all {
		item := ir.Item{Name: attribute.Name, Comments: l.comments.of(attribute.Syntax.NameRange)}
		item.Value = l.named(attribute.Name, attribute.Value)
		l.places[item.Value] = sourceOf(attribute.Value)
		items = append(items, item)
	}
	return items
}

func (l *lowerer) resource(r *pcl.Resource) ir.Expr {
	return l.repeat(r.Name(), r.LogicalName(), r.Definition, func(made *ir.New) {
		made.T = ir.ResourceOf(r.Schema)
		made.Inputs = l.fitFields(l.attributes(r.Inputs), r.Schema.InputProperties)
		for _, property := range r.Schema.InputProperties {
			isGiven := slices.ContainsFunc(made.Inputs, func(item ir.Item) bool { return item.Property == property })
			if !isGiven && property.IsRequired() && property.DefaultValue == nil && property.ConstValue == nil {
				l.refuse("Give it a value.", "the required input %s is missing", property.Name)
			}
		}
	})
}

func (l *lowerer) read(r *pcl.ReadResource) ir.Expr {
	return l.repeat(r.Name(), r.LogicalName(), r.Definition, func(made *ir.New) {
		var state []*schema.Property
		if r.Schema.StateInputs != nil {
			state = r.Schema.StateInputs.Properties
		}
		items := l.attributes(r.Inputs)
		i := slices.IndexFunc(items, func(item ir.Item) bool { return item.Name == "id" })
		if i < 0 {
			l.refuse("Give it the ID of the resource to read.", "the input id is missing")
		}
		made.T, made.ID = ir.ResourceOf(r.Schema), l.fit(items[i].Value, stringSlot)
		made.Inputs = l.fitFields(slices.Delete(items, i, i+1), state)
	})
}

// fullName is the name of a resource or a hook, which inside a component starts with the component's.
func (l *lowerer) fullName(logicalName string) ir.Expr {
	if l.self == nil {
		return text(logicalName)
	}
	return l.template(call(ir.SelfName, ir.String), text("-"+logicalName))
}

// repeat registers a block's resource, or as many as its range asks for. fill sets the type and the inputs.
func (l *lowerer) repeat(variableName, logicalName string, declaration *model.Block, fill func(*ir.New)) (all ir.Expr) {
	name := l.fullName(logicalName)
	one := func(name, key, value ir.Expr) (resource ir.Expr) {
		l.binding(map[any]ir.Expr{"range": record("range", ir.Item{Name: "key", Value: key}, ir.Item{Name: "value", Value: value})}, func() {
			made, w := &ir.New{Name: name}, l.newWaits()
			fill(made)
			made.Options = l.options(l.writtenOptions(declaration), w)
			if made.T.IsCustom && slices.ContainsFunc(made.Options, func(option ir.Item) bool { return option.Name == "providers" }) {
				l.require(CustomProviders)
			}
			resource = finishing(w.then(made))
		})
		return resource
	}
	options := optionsIn(declaration)
	at := slices.IndexFunc(options, func(option *model.Attribute) bool { return option.Name == "range" })
	if at < 0 {
		return one(name, null(), null())
	}

	// The range's own outputs decide how many resources there are. Those in its elements stay outputs.
	defer l.placed(sourceOf(options[at].Value))()
	given, w := l.named(variableName+"Range", options[at].Value), l.newWaits()
	over := w.known(given)
	over = l.convert(over, withoutEnum(over.Type().Required()))
	// An element of an output is still as secret as that is, and depends on the same resources.
	tied := func(value ir.Expr) ir.Expr {
		if len(w.list) == 0 {
			return value
		}
		return &ir.Apply{Typed: typed(ir.OutputOf(value.Type())), Waits: w.list, Body: l.await(value)}
	}
	suffixed := func(key ir.Expr) ir.Expr { return l.template(name, text("-"), key) }
	switch t := over.Type(); {
	case t.Is(ir.KindBool):
		resource := one(name, null(), null())
		optional := ir.OptionalOf(resource.Type())
		all = conditional(over, l.convert(resource, optional), l.convert(null(), optional), optional)
	case t.Is(ir.KindInt, ir.KindNumber, ir.KindString):
		loop := newLoop(call(ir.Count, ir.ListOf(ir.Int), l.convert(over, numeric([]ir.Expr{over}))), "_", "i")
		all = giving(loop, one(suffixed(loop.Value), loop.Value, loop.Value))
	case t.Is(ir.KindAny, ir.KindNever):
		all = share(l.convert(over, ir.Any), variableName+"Range", func(over ir.Expr) ir.Expr {
			loop := newLoop(call(ir.RangeKeys, ir.ListOf(ir.Any), over), "_", "key")
			if l.facts[l.fact(variableName, readByKey)] {
				loop.NewKey = l.convert(loop.Value, ir.String)
			}
			l.isDynamicRange = true
			named := conditional(isNotNull(loop.Value), suffixed(loop.Value), name, ir.String)
			return giving(loop, one(named, loop.Value, tied(call(ir.RangeValue, ir.Any, over, loop.Value))))
		})
	default:
		keyName := "key"
		if t.Is(ir.KindList) {
			keyName = "i"
		}
		all = l.iterate(over, keyName, "value", func(loop *ir.For, key, value ir.Expr) ir.Expr {
			if !t.Is(ir.KindList) {
				loop.NewKey = key
			}
			return giving(loop, one(suffixed(key), key, tied(value)))
		})
	}
	return finishing(w.then(all))
}

// finishing marks resources that are registered only once some outputs are known.
func finishing(resources ir.Expr) ir.Expr {
	if _, isLate := resources.(*ir.Apply); isLate {
		return call(ir.Finish, resources.Type(), resources)
	}
	return resources
}

func (l *lowerer) hook(h *pcl.Hook) ir.Expr {
	l.require(Hooks)
	args := &ir.Type{Kind: ir.KindRecord, Name: "hookArgs"}
	for _, name := range []string{"urn", "id", "name", "type"} {
		args.Fields = append(args.Fields, ir.Field{Name: name, Type: ir.String})
	}
	for _, name := range []string{"newInputs", "oldInputs", "newOutputs", "oldOutputs"} {
		args.Fields = append(args.Fields, ir.Field{Name: name, Type: ir.MapOf(ir.Any)})
	}
	hook := &ir.NewHook{Typed: typed(ir.HookType), Name: l.fullName(h.LogicalName()), Args: variable("args", args), OnError: h.Kind == pcl.HookKindError}
	l.binding(map[any]ir.Expr{"args": hook.Args}, func() { hook.Command = l.withoutOutputs(h.Command, ir.ListOf(ir.String)) })
	hook.OnDryRun, hook.IgnoreErrors = l.withoutOutputs(h.OnDryRun, ir.Bool), l.withoutOutputs(h.IgnoreErrors, ir.Bool)
	return hook
}

// withoutOutputs lowers an expression, which may be nil, for a place where no SDK takes an output.
func (l *lowerer) withoutOutputs(e model.Expression, t *ir.Type) ir.Expr {
	if e == nil {
		return nil
	}
	defer l.placed(sourceOf(e))()
	value := l.expression(e)
	if value.Type().HasOutputs() {
		return l.refuse("Give it a value that needs no output, such as configuration.", "the core SDK for %s takes no output here", l.target.Name)
	}
	return l.convert(value, t)
}
