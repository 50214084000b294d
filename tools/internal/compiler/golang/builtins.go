package golang

import (
	"fmt"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// These take the same arguments as the builtin.
var (
	helperFor = map[ir.Builtin]string{
		ir.Element: "element", ir.Equal: "equal", ir.FromBase64: "fromBase64", ir.Get: "get", ir.Keys: "keysOf", ir.Range: "sequence",
		ir.RangeKeys: "rangeKeys", ir.RangeValue: "rangeValue", ir.ReadFile: "readFile", ir.Resources: "resourcesIn", ir.Sha1: "sha1Hex",
		ir.SingleOrNone: "singleOrNone", ir.Splat: "asList", ir.ToBase64: "toBase64", ir.ToJSON: "toJSON",
	}
	coreFunctionFor = map[ir.Builtin]string{
		ir.AssetArchive: "NewAssetArchive", ir.FileArchive: "NewFileArchive", ir.FileAsset: "NewFileAsset",
		ir.RemoteArchive: "NewRemoteArchive", ir.RemoteAsset: "NewRemoteAsset", ir.StringAsset: "NewStringAsset",
	}
	functionFor = map[ir.Builtin]string{
		ir.Max: "max", ir.Min: "min", ir.Organization: "ctx.Organization", ir.Project: "ctx.Project",
		ir.RootDirectory: "ctx.RootDirectory", ir.Stack: "ctx.Stack",
	}
)

func (f *function) builtin(e *ir.Call) string {
	switch {
	case helperFor[e.Function] != "":
		return f.call(f.helper(helperFor[e.Function]), e.Args...)
	case coreFunctionFor[e.Function] != "":
		return f.call(f.pulumi(coreFunctionFor[e.Function]), e.Args...)
	case functionFor[e.Function] != "":
		return f.call(functionFor[e.Function], e.Args...)
	}
	switch e.Function {
	case ir.Can:
		return fmt.Sprintf("%s(%s)", f.helper("can"), functionLiteral("()", f.closure(func(f *function) { f.linef("_ = %s", f.exactly(e.Args[0])) })))
	case ir.Config:
		return f.config(e, "")
	case ir.Cwd:
		return f.helper("must") + "(" + f.library("os", "Getwd") + "())"
	case ir.Fail:
		return f.call(fmt.Sprintf("%s[%s]", f.helper("fail"), f.goType(e.T)), e.Args...)
	case ir.FileBase64:
		return f.helper("toBase64") + "(" + f.call(f.helper("readFile"), e.Args...) + ")"
	case ir.FileBase64Sha256:
		return f.helper("sha256Base64") + "(" + f.call(f.helper("readFile"), e.Args...) + ")"
	case ir.Finish:
		return fmt.Sprintf("%s(ctx, %s)", f.helper("finish"), f.expression(e.Args[0]))
	case ir.GetOutput:
		return fmt.Sprintf("%s.GetOutput(%s)", f.operand(e.Args[0], primary), f.input(e.Args[1], stringSlot))
	case ir.HasConfig:
		*f.usesConfig = true
		return fmt.Sprintf("%s(cfg, %s)", f.helper("isSet"), f.expression(e.Args[0]))
	case ir.IsGiven:
		if e.Args[0].Type().Is(ir.KindOutput) {
			return f.expression(e.Args[0]) + ".OutputState != nil"
		}
		return f.expression(e.Args[0]) + " != nil"
	case ir.Join:
		return f.call(f.library("strings", "Join"), e.Args[1], e.Args[0])
	case ir.Length:
		if e.Args[0].Type().Is(ir.KindList, ir.KindMap) {
			return f.call("len", e.Args...)
		}
		return f.call(f.helper("length"), e.Args...)
	case ir.Lookup:
		if needsDeclaredType(e.T) {
			return f.call(fmt.Sprintf("%s[%s]", f.helper("lookup"), f.goType(e.T)), e.Args...)
		}
		return f.call(f.helper("lookup"), e.Args...)
	case ir.MaxOf:
		return f.call(f.library("slices", "Max"), e.Args...)
	case ir.MinOf:
		return f.call(f.library("slices", "Min"), e.Args...)
	case ir.PulumiResourceName, ir.PulumiResourceType:
		return fmt.Sprintf("%s.%s()", f.operand(e.Args[0], primary), source.Pascal(string(e.Function)))
	case ir.ResourceExists:
		state := "nil"
		if _, isLiteral := e.Args[2].(*ir.Literal); !isLiteral {
			state = f.input(e.Args[2], ir.AnySlot)
		}
		return fmt.Sprintf("ctx.ExistsResource(%s, %s, %s, \"\")", f.expression(e.Args[0]), f.input(e.Args[1], stringSlot), state)
	case ir.Secret:
		return f.secret(e)
	case ir.Self:
		return "component"
	case ir.SelfName:
		return "name"
	case ir.Split:
		return f.call(f.library("strings", "Split"), e.Args[1], e.Args[0])
	case ir.Unsecret:
		return f.retyped(f.call(f.pulumi("Unsecret"), e.Args...), e.T.Elem)
	}
	panic(fmt.Sprintf("the compiler has a bug: Go has no expression for %s", e.Function))
}

// callStatement writes the builtins that are statements in Go, and reports whether this is one.
func (f *function) callStatement(d destination, e *ir.Call) bool {
	switch e.Function {
	case ir.RequireVersion:
		f.linef("if err := %s; err != nil {\n%s\n}", f.call("ctx.RequirePulumiVersion", e.Args...), f.onError)
	case ir.Defer:
		// The core SDK finds no type for an output of an interface, so the output is typed afterwards.
		deferred, resolve := f.scope.Declare(d.name+"Deferred", ""), f.scope.Declare("resolve"+source.Pascal(d.name), "")
		f.resolvers[d.name] = resolve
		f.linef("%s, %s := %s[any](ctx.Context())", deferred, resolve, f.pulumi("DeferredOutput"))
		typed := fmt.Sprintf("%s[%s](%s(%s))", f.helper("typed"), f.goType(e.T.Elem), f.pulumi("Any"), deferred)
		f.linef("%s := %s", d.name, f.fromGeneric(typed, e.T.Elem))
	case ir.Resolve:
		f.linef("%s", f.call(f.resolvers[f.expression(e.Args[0])], e.Args[1]))
	default:
		return false
	}
	return true
}

var configMethods = map[ir.Kind]string{ir.KindBool: "Bool", ir.KindInt: "Int", ir.KindNumber: "Float64", ir.KindString: ""}

// config reads a key. secret is "Secret" for a primitive that is to be one.
func (f *function) config(e *ir.Call, secret string) string {
	*f.usesConfig = true
	if method, isPrimitive := configMethods[e.T.Kind]; isPrimitive {
		return f.call("cfg.Require"+secret+method, e.Args...)
	}
	value := f.helper("jsonOrText") + "(" + f.call("cfg.Require", e.Args...) + ")"
	if e.T.Is(ir.KindAny) {
		return value
	}
	return fmt.Sprintf("%s[%s](%s)", f.helper("convert"), f.goType(e.T), value)
}

func (f *function) secret(e *ir.Call) string {
	if config := e.AsSecretConfig(); config != nil {
		return f.config(config, "Secret")
	}
	value := e.Args[0]
	if known, isKnown := value.(*ir.Known); isKnown && known.Value.Type().IsPrimitive() {
		value = known.Value
	}
	return f.retyped(f.call(f.pulumi("ToSecret"), value), e.T.Elem)
}
