package typescript

import (
	"fmt"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// These take the same arguments as the builtin.
var (
	helperFor = map[ir.Builtin]string{
		ir.Count: "upTo", ir.Element: "element", ir.Equal: "equal", ir.Fail: "fail", ir.Get: "get", ir.Keys: "keysOf", ir.Lookup: "lookup",
		ir.Range: "sequence", ir.RangeKeys: "rangeKeys", ir.RangeValue: "rangeValue", ir.Resources: "resourcesIn", ir.Sha1: "sha1",
		ir.SingleOrNone: "singleOrNone", ir.Splat: "splat",
	}
	coreFunctionFor = map[ir.Builtin]string{
		ir.Organization: "getOrganization", ir.Project: "getProject", ir.PulumiResourceName: "resourceName", ir.PulumiResourceType: "resourceType",
		ir.RequireVersion: "requirePulumiVersion", ir.RootDirectory: "getRootDirectory", ir.Stack: "getStack", ir.Unsecret: "unsecret",
	}
	functionFor = map[ir.Builtin]string{ir.Cwd: "process.cwd", ir.Max: "Math.max", ir.Min: "Math.min"}
)

func (f function) builtin(e *ir.Call) code {
	switch {
	case helperFor[e.Function] != "":
		return f.call(f.helper(helperFor[e.Function]), e.Args...)
	case coreFunctionFor[e.Function] != "":
		return f.call(f.pulumi(coreFunctionFor[e.Function]), e.Args...)
	case functionFor[e.Function] != "":
		return f.call(functionFor[e.Function], e.Args...)
	}
	arg := func(i int) code { return f.expression(e.Args[i]) }
	readFile := func(encoding ...code) code {
		return call(f.qualified(source.Symbol{Path: "node:fs", Name: "readFileSync"}), append([]code{arg(0)}, encoding...)...)
	}
	switch e.Function {
	case ir.AssetArchive, ir.FileArchive, ir.FileAsset, ir.RemoteArchive, ir.RemoteAsset, ir.StringAsset:
		return f.call("new "+f.pulumi("asset."+source.Pascal(string(e.Function))), e.Args...)
	case ir.Can:
		return call(f.helper("can"), arrow("", f.nested().expression(e.Args[0])))
	case ir.Config:
		return f.config(e, "require")
	case ir.FileBase64:
		return readFile(atom(`"base64"`))
	case ir.FileBase64Sha256:
		return call(f.helper("sha256Base64"), readFile())
	case ir.Finish: // Node.js runs until nothing is pending.
		return arg(0)
	case ir.FromBase64:
		return method(call("Buffer.from", arg(0), atom(`"base64"`)), "toString")
	case ir.GetOutput:
		return method(arg(0), "getOutput", arg(1))
	case ir.HasConfig:
		f.usesConfig = true
		return isDefined(call("config.get", arg(0)))
	case ir.IsGiven:
		return isDefined(arg(0))
	case ir.Join:
		return method(arg(1), "join", arg(0))
	case ir.Length:
		return f.length(e.Args[0])
	case ir.MaxOf, ir.MinOf:
		return method(arg(0), "reduce", atom("(a, b) => Math."+string(e.Function[:3])+"(a, b)"))
	case ir.ReadFile:
		return readFile(atom(`"utf8"`))
	case ir.Resolve:
		return call(f.resolvers[arg(0).Flat()], arg(1))
	case ir.ResourceExists:
		if ir.IsNull(e.Args[2]) {
			return f.call(f.pulumi("runtime.existsResource"), e.Args[:2]...)
		}
		return f.call(f.pulumi("runtime.existsResource"), e.Args...)
	case ir.Secret:
		return f.secret(e)
	case ir.Self:
		return atom("this")
	case ir.SelfName:
		return atom("name")
	case ir.Split:
		if separator, isLiteral := e.Args[0].(*ir.Literal); isLiteral && separator.Value != "" {
			return method(arg(1), "split", arg(0))
		}
		return call(f.helper("split"), arg(1), arg(0))
	case ir.ToBase64:
		return method(call("Buffer.from", arg(0)), "toString", atom(`"base64"`))
	case ir.ToJSON:
		return f.toJSON(e.Args[0])
	}
	panic(fmt.Sprintf("the compiler has a bug: TypeScript has no expression for %s", e.Function))
}

func isDefined(value code) code {
	return code{Doc: source.Cat(value.at(relation), " !== undefined"), precedence: equality}
}

func (f function) length(of ir.Expr) code {
	switch of.Type().Kind {
	case ir.KindList:
		return property(f.expression(of).at(primary), "length")
	case ir.KindMap:
		return property(f.call("Object.keys", of).Doc, "length")
	case ir.KindString:
		return f.call(f.helper("characters"), of)
	}
	return f.call(f.helper("lengthOf"), of)
}

// toJSON keeps the order of the source, as Pulumi's generator does, so that a deployed text stays the same.
func (f function) toJSON(value ir.Expr) code {
	if convert, isConvert := value.(*ir.Convert); isConvert && convert.From.Type().Holds(ir.KindOptional) {
		return f.call(f.helper("toJSON"), convert.From)
	}
	return f.call("JSON.stringify", value)
}

var configMethods = map[ir.Kind]string{ir.KindBool: "Boolean", ir.KindInt: "Number", ir.KindNumber: "Number", ir.KindString: ""}

// config reads a key with a method whose name starts with a verb.
func (f function) config(e *ir.Call, verb string) code {
	f.usesConfig = true
	if suffix, isPrimitive := configMethods[e.T.Kind]; isPrimitive {
		return f.call("config."+verb+suffix, e.Args...)
	}
	if e.T.Is(ir.KindAny) {
		return call(f.helper("jsonOrText"), f.call("config.require", e.Args...))
	}
	return f.call("config."+verb+"Object<"+f.typeOf(e.T)+">", e.Args...)
}

func (f function) secret(e *ir.Call) code {
	if config := e.AsSecretConfig(); config != nil {
		return f.config(config, "requireSecret")
	}
	if known, isKnown := e.Args[0].(*ir.Known); isKnown {
		return f.output(f.pulumi("secret"), known.Value)
	}
	return f.call(f.pulumi("secret"), e.Args...)
}
