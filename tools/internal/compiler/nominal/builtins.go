package nominal

import (
	"slices"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// These helpers take the same arguments as the builtin. The second group takes values of any type.
var (
	helperFor = map[ir.Builtin]string{
		ir.FileBase64: "fileBase64", ir.FileBase64Sha256: "fileBase64Sha256", ir.FromBase64: "fromBase64", ir.Range: "sequence",
		ir.ReadFile: "readFile", ir.Sha1: "sha1", ir.Split: "split", ir.ToBase64: "toBase64",
	}
	dynamicHelperFor = map[ir.Builtin]string{
		ir.Equal: "equal", ir.Get: "get", ir.Keys: "keysOf", ir.RangeKeys: "rangeKeys", ir.RangeValue: "rangeValue",
		ir.Resources: "resourcesIn", ir.Splat: "splat", ir.ToJSON: "toJson",
	}
)

// Args returns code for the arguments of a call, as a type or with nil as their own.
func (b *Block) Args(e *ir.Call, t *Type) (args []Code) {
	for _, arg := range e.Args {
		if t == nil {
			args = append(args, b.Typed(arg))
		} else {
			args = append(args, b.As(arg, t))
		}
	}
	return args
}

func (b *Block) builtin(e *ir.Call, want *Type) Code {
	if name := helperFor[e.Function]; name != "" {
		return b.Helper(b.TypeOf(e.T), name, b.Args(e, nil)...)
	}
	if name := dynamicHelperFor[e.Function]; name != "" {
		args := b.Args(e, DynamicType)
		if e.Function == ir.Resources && len(args) == 1 && args[0].IsNull { // A lone null would stand for the array of arguments.
			args = nil
		}
		return b.Helper(b.TypeOf(e.T), name, args...)
	}
	switch e.Function {
	case ir.AssetArchive:
		return b.asset(e, b.As(e.Args[0], Of(Map, b.TypeOf(ir.Asset))))
	case ir.FileArchive, ir.FileAsset, ir.RemoteArchive, ir.RemoteAsset, ir.StringAsset:
		return b.asset(e, b.Typed(e.Args[0]))
	case ir.Can:
		inner := b.Inner()
		value := inner.Value(e.Args[0])
		return b.Helper(BoolType, "can", inner.Lambda("()", b.Exactly(value, value.Type)))
	case ir.Config:
		return b.config(e)
	case ir.Count:
		return b.Helper(Of(List, IntType), "upTo", b.operand(e.Args[0]))
	case ir.Element:
		list := b.Sequence(e.Args[0])
		return b.Helper(list.Type.Elem(), "element", list, b.operand(e.Args[1]))
	case ir.Finish: // Both core SDKs wait for every output.
		return b.As(e.Args[0], want)
	case ir.IsGiven:
		return Infix(BoolType, b.Value(e.Args[0]), "!=", Atom(nil, "null"))
	case ir.Length:
		return b.length(e.Args[0])
	case ir.Max, ir.Min:
		args := b.Args(e, b.TypeOf(e.T))
		for _, arg := range args[1:] {
			args[0] = b.Static(b.TypeOf(e.T), b.Syntax.Math, string(e.Function), args[0], arg)
		}
		return args[0]
	case ir.Self:
		return Code{Doc: source.Cat(b.Self), Type: b.TypeOf(e.T), Precedence: Primary, IsLoose: true}
	case ir.SelfName:
		return Variable("name", StringType)
	case ir.SingleOrNone:
		return b.Helper(b.TypeOf(e.T), "singleOrNone", b.Exact(e.Args[0], b.TypeOf(e.Args[0].Type())))
	}
	return b.Builtin(b, e, want)
}

func (b *Block) asset(e *ir.Call, from Code) Code {
	code := b.Construct(Named(b.Core(source.Pascal(string(e.Function)))), from)
	code.Type, code.IsLoose = b.TypeOf(e.T), true
	return code
}

func (b *Block) length(of ir.Expr) (count Code) {
	switch of.Type().Kind {
	case ir.KindList, ir.KindMap:
		count = b.Size(b.Sequence(of))
	case ir.KindString:
		count = b.Helper(IntType, "characters", b.Typed(of))
	default:
		count = b.Helper(IntType, "lengthOf", b.Typed(of))
	}
	count.IsCount, count.IsUnboxed = true, true
	return count
}

// Config calls a method of the stack's configuration on a key.
func (b *Block) Config(t *Type, method string, key ir.Expr) Code {
	b.UsesConfig = true
	return b.Method(t, Variable("config", DynamicType), method, b.Typed(key))
}

// config reads every value as text, since the core SDKs' own readers stop at 32 bits.
func (b *Block) config(e *ir.Call) Code {
	text := b.Config(StringType, "require", e.Args[0])
	switch {
	case e.T.Is(ir.KindAny):
		return b.Helper(DynamicType, "jsonOrText", text)
	case !e.T.IsPrimitive():
		text = b.Helper(DynamicType, "parseJson", text)
	}
	return b.Coerce(text, b.TypeOf(e.T))
}

// configOrDefault writes a string whose default is a literal in the short way.
func (b *Block) configOrDefault(e *ir.Conditional) (Code, bool) {
	config := e.AsConfig()
	if _, isLiteral := e.Else.(*ir.Literal); config == nil || !isLiteral || !config.T.Is(ir.KindString) {
		return Code{}, false
	}
	return b.ConfigOr(b, config.Args[0], b.Typed(e.Else)), true
}

// SecretValue returns the code that Secret takes: an output, or a value if it is known.
func (b *Block) SecretValue(e *ir.Call, want *Type) Code {
	if known, isKnown := e.Args[0].(*ir.Known); isKnown {
		return b.result(known.Value, want)
	}
	if !want.Is(Output, Dynamic) {
		want = nil
	}
	return b.As(e.Args[0], want)
}

// Failing returns the type to give a call of Fail.
func (b *Block) Failing(e *ir.Call, want *Type) *Type {
	if want == nil {
		return b.TypeOf(e.T)
	}
	return withOneForm(want)
}

// OptionsFor leaves out those that mean nothing for a component, if the options are one's.
func OptionsFor(items []ir.Item, isComponent bool) []ir.Item {
	return slices.DeleteFunc(slices.Clone(items), func(item ir.Item) bool {
		return isComponent && slices.Contains([]string{"additionalSecretOutputs", "deleteBeforeReplace", "envVarMappings", "import"}, item.Name)
	})
}

// Lookup returns code for the arguments of that builtin. The map stays of its kind if its values have the call's type.
func (b *Block) Lookup(e *ir.Call) (entries, key, fallback Code) {
	t := b.TypeOf(e.T)
	if entries = b.Sequence(e.Args[0]); !b.Same(entries.Type.Elem(), t) {
		entries = b.Coerce(entries, Of(Map, t))
	}
	return entries, b.Typed(e.Args[1]), b.As(e.Args[2], t)
}
