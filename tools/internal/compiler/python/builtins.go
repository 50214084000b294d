package python

import (
	"fmt"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// These take the same arguments as the builtin.
var (
	helperFor = map[ir.Builtin]string{
		ir.Element: "element", ir.Equal: "equal", ir.Fail: "fail", ir.FromBase64: "from_base64", ir.Get: "get", ir.Keys: "keys_of", ir.Range: "sequence",
		ir.RangeKeys: "range_keys", ir.RangeValue: "range_value", ir.Resources: "resources_in", ir.Sha1: "sha1", ir.SingleOrNone: "single_or_none", ir.Splat: "splat",
	}
	coreFunctionFor = map[ir.Builtin]string{
		ir.AssetArchive: "AssetArchive", ir.FileArchive: "FileArchive", ir.FileAsset: "FileAsset", ir.Organization: "get_organization",
		ir.Project: "get_project", ir.RemoteArchive: "RemoteArchive", ir.RemoteAsset: "RemoteAsset", ir.RequireVersion: "require_pulumi_version",
		ir.RootDirectory: "get_root_directory", ir.Stack: "get_stack", ir.StringAsset: "StringAsset", ir.Unsecret: "Output.unsecret",
	}
)

func (f function) builtin(e *ir.Call) code {
	switch {
	case helperFor[e.Function] != "":
		return f.call(f.helper(helperFor[e.Function]), e.Args...)
	case coreFunctionFor[e.Function] != "":
		return f.call(f.pulumi(coreFunctionFor[e.Function]), e.Args...)
	}
	arg := func(i int) code { return f.expression(e.Args[i]) }
	switch e.Function {
	case ir.Can:
		return call(f.helper("can"), lambda(nil, f.nested().expression(e.Args[0])))
	case ir.Config:
		return f.config(e, "require")
	case ir.Count:
		return call("range", call("int", arg(0)))
	case ir.Cwd:
		return call(f.library("os", "getcwd"))
	case ir.FileBase64:
		return call(f.helper("to_base64"), call(f.helper("read_bytes"), arg(0)))
	case ir.FileBase64Sha256:
		return call(f.helper("sha256_base64"), call(f.helper("read_bytes"), arg(0)))
	case ir.Finish: // The core SDK waits for every output.
		return arg(0)
	case ir.GetOutput:
		return method(arg(0), "get_output", arg(1))
	case ir.HasConfig:
		f.usesConfig = true
		return isNotNone(call("config.get", arg(0)))
	case ir.IsGiven:
		return isNotNone(method(atom("args"), "get", atom(quote(e.Args[0].(*ir.Argument).Name))))
	case ir.Join:
		return method(arg(0), "join", arg(1))
	case ir.Length:
		return f.length(e.Args[0])
	case ir.Lookup:
		return method(arg(0), "get", arg(1), arg(2))
	case ir.Max, ir.Min:
		if len(e.Args) == 1 {
			return arg(0)
		}
		return f.call(string(e.Function), e.Args...)
	case ir.MaxOf, ir.MinOf:
		return f.call(string(e.Function[:3]), e.Args...)
	case ir.PulumiResourceName, ir.PulumiResourceType:
		return atom(arg(0).at(primary), "."+source.Snake(string(e.Function)))
	case ir.ReadFile:
		return method(call(f.helper("read_bytes"), arg(0)), "decode")
	case ir.Resolve:
		return call(f.resolvers[arg(0).Flat()], arg(1))
	case ir.ResourceExists:
		state := atom("{}")
		if !ir.IsNull(e.Args[2]) {
			state = f.input(e.Args[2], anyPlace)
		}
		return call(f.pulumi("runtime.exists_resource"), atom("None"), arg(0), arg(1), state, call(f.pulumi("ResourceOptions")))
	case ir.Secret:
		return f.secret(e)
	case ir.Self:
		return atom("self")
	case ir.SelfName:
		return atom("name")
	case ir.Split:
		if separator, isLiteral := e.Args[0].(*ir.Literal); isLiteral && separator.Value != "" {
			return method(arg(1), "split", arg(0))
		}
		return call(f.helper("split"), arg(1), arg(0))
	case ir.ToBase64:
		return call(f.helper("to_base64"), method(arg(0), "encode"))
	case ir.ToJSON: // It has the spaces and the order that Pulumi's generator gives, so that a deployed text stays the same.
		return f.call(f.library("json", "dumps"), e.Args...)
	}
	panic(fmt.Sprintf("the compiler has a bug: Python has no expression for %s", e.Function))
}

func (f function) length(of ir.Expr) code {
	switch {
	case of.Type().Is(ir.KindList, ir.KindMap):
		return f.call("len", of)
	case of.Type().Is(ir.KindString):
		return f.call(f.helper("characters"), of)
	}
	return f.call(f.helper("length_of"), of)
}

var configMethods = map[ir.Kind]string{ir.KindBool: "_bool", ir.KindInt: "_int", ir.KindNumber: "_float", ir.KindString: ""}

// config reads a key with a method whose name starts with a verb.
func (f function) config(e *ir.Call, verb string, more ...code) code {
	f.usesConfig = true
	args := append([]code{f.expression(e.Args[0])}, more...)
	if suffix, isPrimitive := configMethods[e.T.Kind]; isPrimitive {
		return call("config."+verb+suffix, args...)
	}
	if e.T.Is(ir.KindAny) {
		return call(f.helper("json_or_text"), f.call("config.require", e.Args...))
	}
	return call("config."+verb+"_object", args...)
}

func (f function) secret(e *ir.Call) code {
	if config := e.AsSecretConfig(); config != nil {
		return f.config(config, "require_secret")
	}
	if e.T.Holds(ir.KindObject) {
		return f.call(f.helper("secret_of"), e.Args...)
	}
	if known, isKnown := e.Args[0].(*ir.Known); isKnown {
		return f.call(f.pulumi("Output.secret"), known.Value)
	}
	return f.call(f.pulumi("Output.secret"), e.Args...)
}
