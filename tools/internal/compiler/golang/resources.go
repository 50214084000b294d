package golang

import (
	"fmt"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// registration returns the call for a New or a NewHook, which also gives an error.
func (f *function) registration(e ir.Expr) string {
	made, isResource := e.(*ir.New)
	if !isResource {
		return f.hook(e.(*ir.NewHook))
	}
	restore := f.about("name")
	function, args := "", []string{"ctx", f.expression(made.Name)}
	restore()
	switch t := made.T; {
	case t.Component != nil:
		name, fields := f.components[t.Component], inputFields(t.Component)
		function = "New" + name
		args = append(args, f.composite("&"+name+"Args", made.Inputs,
			func(item ir.Item) string { return fields[item.Name] },
			func(item ir.Item) string { return f.expression(item.Value) }))
	case t.Resource == nil:
		function, args = f.helper("newComponent"), append(args, quote(made.Token, false), f.inputMap(made.Inputs))
	default:
		symbol := f.symbol(t)
		verb, inputs := "New", "Args"
		if made.ID != nil {
			verb, inputs, args = "Get", "State", append(args, f.idInput(made.ID))
		}
		if len(made.Inputs) == 0 {
			args = append(args, "nil")
		} else {
			args = append(args, f.arguments("&"+f.qualified(symbol)+inputs, t.Resource, made.Inputs))
		}
		symbol.Name = verb + symbol.Name
		function = f.qualified(symbol)
	}
	return function + "(" + strings.Join(append(args, f.options(made.Options, "ResourceOption")...), ", ") + ")"
}

// options returns the last arguments of a call. kind is their type in the core SDK.
func (f *function) options(items []ir.Item, kind string) (args []string) {
	isConditional := func(item ir.Item) bool { return item.Name != "replacementTrigger" && item.Value.Type().HoldsNull() }
	var comments []string
	for _, item := range items {
		if !isConditional(item) {
			restore := f.about(item.Name)
			args = append(args, f.option(item.Name, item.Value))
			restore()
		}
		comments = append(comments, item.Comments...)
	}
	f.code.WriteString(commentLines(comments))
	if !slices.ContainsFunc(items, isConditional) {
		return args
	}
	list := f.scope.Declare("options", "")
	f.linef("%s := []%s{%s}", list, f.pulumi(kind), strings.Join(args, ", "))
	for _, item := range items {
		if !isConditional(item) {
			continue
		}
		restore := f.about(item.Name)
		v := &ir.Var{Typed: ir.Typed{T: item.Value.Type()}}
		f.names[v] = f.simple(item.Value)
		option := f.option(item.Name, &ir.Convert{Typed: ir.Typed{T: v.T.Required()}, From: v})
		f.linef("if %s != nil {\n%s = append(%[2]s, %s)\n}", f.names[v], list, option)
		restore()
	}
	return []string{list + "..."}
}

func (f *function) option(name string, value ir.Expr) string {
	switch name {
	case "aliases":
		return fmt.Sprintf("%s(%s)", f.pulumi("Aliases"), f.aliases(value))
	case "customTimeouts":
		return fmt.Sprintf("%s(%s)", f.pulumi("Timeouts"), f.coreStruct("&"+f.pulumi("CustomTimeouts"), value, func(item ir.Item) string {
			return f.expression(item.Value)
		}))
	case "hooks":
		return fmt.Sprintf("%s(%s)", f.pulumi("ResourceHooks"), f.coreStruct("&"+f.pulumi("ResourceHookBinding"), value, func(item ir.Item) string {
			kind := "ResourceHook"
			if item.Name == "onError" {
				kind = "ErrorHook"
			}
			return f.collection(item.Value.(*ir.Collection), "[]*"+f.pulumi(kind))
		}))
	case "import":
		return fmt.Sprintf("%s(%s)", f.pulumi("Import"), f.idInput(value))
	case "pluginDownloadUrl":
		name = "pluginDownloadURL"
	case "providers":
		if value.Type().Is(ir.KindMap) {
			return f.call(f.pulumi("ProviderMap"), value)
		}
		if list, isWritten := value.(*ir.Collection); isWritten {
			var providers []ir.Expr
			for _, item := range list.Items {
				providers = append(providers, item.Value)
			}
			return f.call(f.pulumi("Providers"), providers...)
		}
		return fmt.Sprintf("%s(%s...)", f.pulumi("Providers"), f.expression(value))
	case "replacementTrigger":
		return fmt.Sprintf("%s(%s)", f.pulumi("ReplacementTrigger"), f.input(value, ir.AnySlot))
	}
	return f.call(f.pulumi(source.Pascal(name)), value)
}

// coreStruct writes a record that is written out as a struct of the core SDK's with the same fields.
func (f *function) coreStruct(goType string, record ir.Expr, value func(ir.Item) string) string {
	return f.composite(goType, record.(*ir.Collection).Items, func(item ir.Item) string {
		return strings.Replace(source.Pascal(item.Name), "Urn", "URN", 1)
	}, value)
}

func (f *function) aliases(e ir.Expr) string {
	alias := func(f *function, goType string, record ir.Expr) string {
		return f.coreStruct(goType, record, func(item ir.Item) string {
			switch item.Name {
			case "urn":
				return f.call(f.pulumi("URN"), item.Value)
			case "parent":
				return f.expression(item.Value)
			}
			return f.plainInput(item.Value, stringSlot)
		})
	}
	goType := f.pulumi("Alias")
	if list, isWritten := e.(*ir.Collection); isWritten {
		return f.composite("[]"+goType, list.Items, func(ir.Item) string { return "" }, func(item ir.Item) string { return alias(f, "", item.Value) })
	}
	loop, name := e.(*ir.For), f.temporary()
	over := f.overOf(loop)
	f.linef("var %s []%s\n%s}", name, goType, f.block(func(f *function) {
		f.loopHeader(loop, over, []ir.Expr{loop.Result})
		f.linef("%[1]s = append(%[1]s, %s)", name, alias(f, goType, loop.Result))
	}))
	return name
}

// hookArguments has the Go for each field of a hook's args.
var hookArguments = map[string]string{
	"urn": "string(%s.URN)", "id": "string(%s.ID)", "name": "%s.Name", "type": "string(%s.Type)",
	"newInputs": "%s.NewInputs.Mappable()", "oldInputs": "%s.OldInputs.Mappable()",
	"newOutputs": "%s.NewOutputs.Mappable()", "oldOutputs": "%s.OldOutputs.Mappable()",
}

func (f *function) hook(e *ir.NewHook) string {
	kind, results := "Resource", "error"
	if e.OnError {
		kind, results = "Error", "(bool, error)"
	}
	var event string
	body := f.closure(func(f *function) {
		event = f.scope.Declare("event", "")
		if name := f.declare(e.Args, e.Command); name != "_" {
			f.linef("%s := %s{", name, f.goType(e.Args.T))
			for _, field := range e.Args.T.Fields {
				if field.Name != "newOutputs" || !e.OnError {
					f.linef("%s: %s,", recordFields(e.Args.T)[field.Name], fmt.Sprintf(hookArguments[field.Name], event))
				}
			}
			f.linef("}")
		}
		if run := f.call(f.helper("runCommand"), e.Command); e.OnError {
			f.linef("// The operation is tried again if the command succeeds.\nreturn %s == nil, nil", run)
		} else {
			f.linef("return %s", run)
		}
	})
	args := []string{f.expression(e.Name), fmt.Sprintf("func(%s *%s) %s {\n%s}", event, f.pulumi(kind+"HookArgs"), results, body)}
	if !e.OnError {
		args = append(args, f.coreStruct("&"+f.pulumi("ResourceHookOptions"), &ir.Collection{Items: e.Settings()}, func(item ir.Item) string {
			return f.expression(item.Value)
		}))
	}
	return fmt.Sprintf("ctx.Register%sHook(%s)", kind, strings.Join(args, ", "))
}
