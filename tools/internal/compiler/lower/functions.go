package lower

import (
	"cmp"

	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
)

// signatures has the result and then the parameters of each function that needs only known arguments of fixed types.
var signatures = map[ir.Builtin][]*ir.Type{
	ir.AssetArchive:       {ir.Archive, ir.MapOf(ir.Any)},
	ir.Cwd:                {ir.String},
	ir.FileArchive:        {ir.Archive, ir.String},
	ir.FileAsset:          {ir.Asset, ir.String},
	ir.FileBase64:         {ir.String, ir.String},
	ir.FileBase64Sha256:   {ir.String, ir.String},
	ir.FromBase64:         {ir.String, ir.String},
	ir.Join:               {ir.String, ir.String, ir.ListOf(ir.String)},
	ir.Organization:       {ir.String},
	ir.Project:            {ir.String},
	ir.PulumiResourceName: {ir.String, ir.AnyResource},
	ir.PulumiResourceType: {ir.String, ir.AnyResource},
	ir.Range:              {ir.ListOf(ir.Int), ir.Int, ir.Int},
	ir.ReadFile:           {ir.String, ir.String},
	ir.RemoteArchive:      {ir.Archive, ir.String},
	ir.RemoteAsset:        {ir.Asset, ir.String},
	ir.RootDirectory:      {ir.String},
	ir.Sha1:               {ir.String, ir.String},
	ir.Split:              {ir.ListOf(ir.String), ir.String, ir.String},
	ir.Stack:              {ir.String},
	ir.StringAsset:        {ir.Asset, ir.String},
	ir.ToBase64:           {ir.String, ir.String},
	ir.ToJSON:             {ir.String, ir.Any},
}

func (l *lowerer) function(e *model.FunctionCallExpression) ir.Expr {
	switch e.Name {
	case pcl.Invoke:
		return l.invoke(e.Args)
	case pcl.Call:
		return l.method(e.Args)
	case "try", "can":
		return l.attemptAll(e)
	case "recover":
		l.require(Recovery)
		return l.recovery(e.Args[0], e.Args[1])
	}
	args, w, builtin := l.expressions(e.Args), l.newWaits(), ir.Builtin(e.Name)
	if last := len(args) - 1; e.ExpandFinal {
		list, isWritten := args[last].(*ir.Collection)
		switch {
		case isWritten && list.T.Is(ir.KindList):
			args = args[:last]
			for _, item := range list.Items {
				args = append(args, cmp.Or(l.narrow[item.Value], item.Value))
			}
		case builtin == ir.Min || builtin == ir.Max:
			args[last] = l.extreme(builtin, args[last])
		default:
			return l.refuse("List the arguments.", "the number of arguments of %s must be known before the program runs", e.Name)
		}
	}
	if builtin == ir.Range && len(args) == 1 {
		args = []ir.Expr{integer(0), args[0]}
	}
	if signature, found := signatures[builtin]; found {
		for i, arg := range args {
			args[i] = w.as(arg, signature[i+1])
		}
		return w.then(call(builtin, signature[0], args...))
	}
	return w.then(l.genericFunction(builtin, args, w))
}

// extreme gives the least or the greatest number in a list.
func (l *lowerer) extreme(builtin ir.Builtin, numbers ir.Expr) ir.Expr {
	w := l.newWaits()
	numbers = l.list(w.wholly(numbers))
	if !numbers.Type().Elem.Is(ir.KindInt) {
		numbers = l.convert(numbers, ir.ListOf(ir.Number))
	}
	return w.then(call(map[ir.Builtin]ir.Builtin{ir.Min: ir.MinOf, ir.Max: ir.MaxOf}[builtin], numbers.Type().Elem, numbers))
}

// genericFunction lowers one whose type follows from its arguments.
func (l *lowerer) genericFunction(builtin ir.Builtin, args []ir.Expr, w *waits) ir.Expr {
	switch builtin {
	case pcl.IntrinsicConvert:
		return args[0]
	case "notImplemented":
		return call(ir.Fail, ir.Never, w.as(args[0], ir.String))
	case ir.Secret:
		return call(builtin, ir.OutputOf(args[0].Type()), toOutput(l.await(args[0])))
	case ir.Unsecret:
		if !args[0].Type().HasOutputs() {
			return args[0]
		}
		return call(builtin, ir.OutputOf(args[0].Type()), l.await(args[0]))
	case ir.Length:
		return l.length(w.known(args[0]))
	case ir.Lookup:
		if len(args) == 2 {
			return l.index(args[0], args[1])
		}
		return l.lookup(args[0], args[1], args[2])
	case ir.Element:
		list := l.list(w.known(args[0]))
		return call(builtin, list.Type().Elem, list, w.as(args[1], ir.Int))
	case ir.SingleOrNone:
		list := l.list(w.wholly(args[0]))
		t := ir.OptionalOf(list.Type().Elem)
		return call(builtin, t, l.convert(list, ir.ListOf(t)))
	case "entries":
		return l.iterate(w.known(args[0]), "key", "value", func(loop *ir.For, key, value ir.Expr) ir.Expr {
			return giving(loop, record("entry", ir.Item{Name: "key", Value: key}, ir.Item{Name: "value", Value: value}))
		})
	case ir.Min, ir.Max:
		if len(args) == 0 {
			return l.mistake("", "%s needs a number", builtin)
		}
		for i, arg := range args {
			args[i] = w.wholly(arg)
		}
		return call(builtin, numeric(args), l.convertAll(args, numeric(args))...)
	case ir.GetOutput:
		reference := w.known(args[0])
		reference = l.convert(reference, reference.Type().Required())
		return call(builtin, ir.OutputOf(ir.Any), reference, l.fit(args[1], stringSlot))
	case ir.ResourceExists:
		l.require(ResourceExists)
		state := null()
		if len(args) > 2 {
			state = l.fit(args[2], ir.AnySlot)
		}
		return call(builtin, ir.OutputOf(ir.Bool), w.as(args[0], ir.String), l.fit(args[1], stringSlot), state)
	}
	return l.refuse("", "PCL cannot evaluate the function %s", builtin)
}

var stringSlot = ir.Slot{Schema: schema.StringType, TakesOutput: true}

// list takes a value that is no output.
func (l *lowerer) list(e ir.Expr) ir.Expr {
	if t := e.Type().Required(); t.Is(ir.KindList) {
		return l.convert(e, t)
	}
	return l.convert(e, ir.ListOf(ir.Any))
}

func (l *lowerer) length(of ir.Expr) ir.Expr {
	t := withoutEnum(of.Type().Required())
	switch {
	case t.Is(ir.KindRecord, ir.KindObject):
		return integer(len(t.AllFields()))
	case !t.Is(ir.KindList, ir.KindMap, ir.KindString):
		t = ir.Any
	}
	return call(ir.Length, ir.Int, l.convert(of, t))
}
