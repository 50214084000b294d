package lower

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

// optionTypes has the options whose values must be known, and have one type.
var optionTypes = map[string]*ir.Type{
	"protect": ir.Bool, "retainOnDelete": ir.Bool, "deleteBeforeReplace": ir.Bool,
	"version": ir.String, "pluginDownloadURL": ir.String, "pluginDownloadUrl": ir.String,
	"parent": ir.AnyResource, "deletedWith": ir.AnyResource, "provider": ir.AnyProvider,
	"ignoreChanges": ir.ListOf(ir.String), "hideDiffs": ir.ListOf(ir.String),
	"replaceOnChanges": ir.ListOf(ir.String), "additionalSecretOutputs": ir.ListOf(ir.String),
	"envVarMappings": ir.MapOf(ir.String),
}

// propertyLists are the options whose elements may be properties, written without quotes.
var propertyLists = []string{"ignoreChanges", "hideDiffs", "replaceOnChanges", "additionalSecretOutputs"}

// optionsIn returns the attributes of a declaration's options block, in their order.
func optionsIn(declaration *model.Block) (attributes []*model.Attribute) {
	for _, block := range declaration.Body.Blocks("options") {
		for _, entry := range block.Body.Items {
			if attribute, isAttribute := entry.(*model.Attribute); isAttribute {
				attributes = append(attributes, attribute)
			}
		}
	}
	return attributes
}

// writtenOptions lowers all of a declaration's but its range.
func (l *lowerer) writtenOptions(declaration *model.Block) (items []ir.Item) {
	for _, attribute := range optionsIn(declaration) {
		if attribute.Name == "range" {
			continue
		}
		item := ir.Item{Name: attribute.Name, Comments: l.comments.of(attribute.Syntax.NameRange)}
		if list, isList := attribute.Value.(*model.TupleConsExpression); isList && slices.Contains(propertyLists, item.Name) {
			item.Value = l.propertyPaths(list)
		} else {
			item.Value = l.named(item.Name, attribute.Value)
		}
		l.places[item.Value] = attribute.Syntax.NameRange
		items = append(items, item)
	}
	return items
}

func (l *lowerer) propertyPaths(list *model.TupleConsExpression) ir.Expr {
	var paths []ir.Item
	for _, element := range list.Expressions {
		path, isPath := element.(*model.ScopeTraversalExpression)
		if isPath {
			if property, isProperty := path.Parts[len(path.Parts)-1].(*pcl.ResourceProperty); isProperty {
				spelling, _ := property.Value(&hcl.EvalContext{})
				paths = append(paths, ir.Item{Value: text(spelling.AsString())})
				continue
			}
		}
		paths = append(paths, ir.Item{Value: l.expression(element)})
	}
	return l.uniform(ir.ListOf, paths)
}

// options readies those of a resource or a function, and adds the parent inside a component.
// What must be known before the call is added to w.
func (l *lowerer) options(written []ir.Item, w *waits) (items []ir.Item) {
	for _, item := range written {
		if ir.IsNull(item.Value) {
			continue
		}
		restore := l.placed(l.places[item.Value])
		item.Value = l.option(item.Name, item.Value, w)
		restore()
		items = append(items, item)
	}
	self := call(ir.Self, ir.AnyResource)
	switch i := slices.IndexFunc(items, func(item ir.Item) bool { return item.Name == "parent" }); {
	case l.self == nil:
	case i < 0:
		items = slices.Insert(items, 0, ir.Item{Name: "parent", Value: self})
	case items[i].Value.Type().HoldsNull():
		items[i].Value = share(items[i].Value, "parent", func(parent ir.Expr) ir.Expr {
			return conditional(isNotNull(parent), l.convert(parent, ir.AnyResource), self, ir.AnyResource)
		})
	}
	return items
}

func (l *lowerer) option(name string, value ir.Expr, w *waits) ir.Expr {
	l.require(Option(name))
	switch name {
	case "import":
		if value.Type().Resolved().HoldsNull() {
			return w.as(value, ir.OptionalOf(ir.String))
		} else if slices.Contains(l.target.Lacks, ImportsOutputs) {
			return w.as(value, ir.String)
		}
		return l.fit(value, stringSlot)
	case "replacementTrigger":
		return l.fit(value, ir.AnySlot)
	case "dependsOn", "replaceWith":
		return l.resources(w.wholly(value))
	case "providers":
		if value = w.wholly(value); value.Type().Is(ir.KindList) {
			return l.convert(value, ir.ListOf(ir.AnyProvider))
		}
		return l.convert(value, ir.MapOf(ir.AnyProvider))
	case "customTimeouts":
		return l.timeouts(w.wholly(value))
	case "aliases":
		return l.aliases(value, w)
	case "hooks":
		return l.hooks(value)
	}
	value = w.wholly(value)
	t := optionTypes[name]
	switch given := value.Type(); {
	case t == nil:
		return l.refuse("", "PCL has no option %s", name)
	case given.Required().Is(ir.KindResource):
		return value // Every language takes a resource of any class, and one that is null only as such.
	case given.HoldsNull():
		t = ir.OptionalOf(t)
	}
	return l.convert(value, t)
}

func (l *lowerer) resources(value ir.Expr) ir.Expr {
	t := ir.ListOf(ir.AnyResource)
	list, isWritten := value.(*ir.Collection)
	if !isWritten || !list.T.Is(ir.KindList) {
		return call(ir.Resources, t, value)
	}
	if list.T.Elem.Is(ir.KindResource, ir.KindNever) {
		return l.convert(list, t)
	}
	var parts []ir.Expr
	for _, item := range list.Items {
		parts = append(parts, item.Value)
	}
	return call(ir.Resources, t, parts...)
}

// timeouts gives a record of strings, in which an empty one is not set.
func (l *lowerer) timeouts(value ir.Expr) ir.Expr {
	var items []ir.Item
	for _, name := range []string{"create", "update", "delete", "read"} {
		timeout := l.fieldOrNull(value, name)
		if name == "read" && slices.Contains(l.target.Lacks, ReadTimeout) && timeout.Type().HoldsNull() && value.Type().Field(name) == nil {
			continue // A map that may have any key does not ask for it.
		} else if name == "read" {
			l.require(ReadTimeout)
		}
		switch {
		case ir.IsNull(timeout):
		case timeout.Type().HoldsNull():
			items = append(items, ir.Item{Name: name, Value: conditional(isNotNull(timeout), l.convert(timeout, ir.String), text(""), ir.String)})
		default:
			items = append(items, ir.Item{Name: name, Value: l.convert(timeout, ir.String)})
		}
	}
	return record("timeouts", items...)
}

// aliases gives a list of records, each with some of urn, name, type, noParent and parent. All but the last fit slots.
func (l *lowerer) aliases(value ir.Expr, w *waits) ir.Expr {
	alias := func(given ir.Expr) ir.Expr {
		if narrow, wasWidened := l.narrow[given]; wasWidened {
			given = narrow
		}
		if given.Type().Resolved().Is(ir.KindString) {
			return record("alias", ir.Item{Name: "urn", Value: w.as(given, ir.String)})
		}
		var items []ir.Item
		for _, f := range []ir.Field{{Name: "name", Type: ir.String}, {Name: "type", Type: ir.String}, {Name: "noParent", Type: ir.Bool}, {Name: "parent", Type: ir.AnyResource}} {
			if field := l.fieldOrNull(given, f.Name); !ir.IsNull(field) {
				items = append(items, ir.Item{Name: f.Name, Value: w.as(field, f.Type)})
			}
		}
		return record("alias", items...)
	}
	list, isWritten := value.(*ir.Collection)
	if !isWritten {
		return each(l.list(w.wholly(value)), alias)
	}
	return collection(ir.ListOf(ir.Any), mapItems(list.Items, func(item ir.Item) ir.Expr { return alias(item.Value) })...)
}

// hooks gives a record of lists of hooks, by the event.
func (l *lowerer) hooks(value ir.Expr) ir.Expr {
	events, isWritten := namedItems(value)
	for _, event := range events {
		_, isList := event.Value.(*ir.Collection)
		isWritten = isWritten && isList
	}
	if !isWritten {
		return l.refuse("Write it as { beforeCreate = [hook] }.", "hooks must list each event's hooks in place")
	}
	return record("hooks", events...)
}
