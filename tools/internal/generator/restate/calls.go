package restate

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/hcl2/model"
	"github.com/pulumi/pulumi/pkg/v3/codegen/pcl"
	"github.com/zclconf/go-cty/cty"
)

// takeOutputs are the functions that do their own waiting, or must see their arguments fail.
var takeOutputs = []string{pcl.Invoke, pcl.Call, "secret", "unsecret", "try", "can", "recover", "getOutput", "resourceExists", "pulumiResourceName", "pulumiResourceType"}

func (w *writer) call(x *model.FunctionCallExpression) value {
	if x.Name == pcl.Invoke || x.Name == pcl.Call {
		return w.invoke(x)
	}
	var args []value
	for i, arg := range x.Args {
		want := model.Type(model.DynamicType)
		if i < len(x.Signature.Parameters) && !slices.Contains(takeOutputs, x.Name) && (!x.ExpandFinal || i < len(x.Args)-1) {
			want = x.Signature.Parameters[i].Type
		}
		args = append(args, w.whole(arg, want))
	}
	if !slices.Contains(takeOutputs, x.Name) {
		return w.strict(func(args []value) value { return w.builtIn(x, args) }, args...)
	}
	if x.Name == "secret" || x.Name == "unsecret" || x.Name == "recover" {
		args[0] = w.toOutput(args[0])
		return w.delegate(x, args).as(output)
	}
	result := w.delegate(x, args)
	if model.ContainsOutputs(x.Type()) {
		result.state = mixed
	}
	return result
}

func (w *writer) builtIn(x *model.FunctionCallExpression, args []value) value {
	form := w.Functions[x.Name]
	switch {
	case x.Name == "entries":
		key, element := w.name("key"), w.name("value")
		return fill(w.Each, w.pairs(args[0], x.Args[0].Type()), tuple(key, element), fill(`~{"key": $1, "value": $2}`, key, element))
	case x.Name == "range" && len(args) == 1:
		args = []value{verbatim("0"), args[0]}
	case form == "":
		return w.delegate(x, args)
	}
	for i, arg := range args {
		args[i] = w.loosen(arg)
	}
	return fill(form, args...).loosely()
}

// delegate lets the generator write a call, and what it needs for it, around arguments of ours.
func (w *writer) delegate(x *model.FunctionCallExpression, args []value) value {
	call := *x
	call.Args = slices.Clone(x.Args)
	for i, arg := range args {
		if x.Name == "resourceExists" && i == 0 {
			continue // A token.
		}
		arg = w.loosen(arg).as(plain)
		arg.shape = ShapeOf(x.Args[i].Type())
		call.Args[i] = arg.expression()
	}
	return standingFor(&call, args)
}

// standingFor returns a leaf that uses what its arguments use.
func standingFor(call model.Expression, args []value) value {
	result, used := leaf(call), joined("", args)
	result.loops, result.state = used.loops, used.state
	return result
}

// invoke keeps the objects of arguments and of options as literals, which the generators take apart.
func (w *writer) invoke(x *model.FunctionCallExpression) value {
	type member struct {
		object int
		name   string
	}
	var members []member
	var args []value
	first := map[string]int{pcl.Invoke: 1, pcl.Call: 2}[x.Name]
	if x.Name == pcl.Call {
		members, args = append(members, member{}), append(args, w.whole(x.Args[0], model.DynamicType))
	}
	for i := first; i < len(x.Args); i++ {
		want := model.Type(model.DynamicType)
		if i == first && i < len(x.Signature.Parameters) {
			want = x.Signature.Parameters[i].Type
		}
		w.eachMember(x.Args[i], want, func(name string, v value) { members, args = append(members, member{i, name}), append(args, v) })
	}
	write := func(args []value) value {
		call := *x
		call.Args = slices.Clone(x.Args)
		for i := first; i < len(x.Args); i++ {
			object := &model.ObjectConsExpression{}
			for j, m := range members {
				if m.object == i {
					key := &model.LiteralValueExpression{Value: cty.StringVal(m.name)}
					object.Items = append(object.Items, model.ObjectConsItem{Key: key, Value: w.loosen(args[j]).expression()})
				}
			}
			_ = object.Typecheck(true) // It only sets the type.
			call.Args[i] = object
		}
		if x.Name == pcl.Call {
			call.Args[0] = args[0].expression()
		}
		result := standingFor(&call, args).as(plain)
		if _, isOutput := x.Signature.ReturnType.(*model.OutputType); isOutput {
			result.state = output
		} else if x.Name == pcl.Invoke && !w.PromisesAreValues {
			result.state = mixed
		}
		result.native = true
		return result
	}
	if _, takesOutputs := x.Signature.ReturnType.(*model.OutputType); takesOutputs && (x.Name == pcl.Invoke || args[0].state == plain) {
		return write(args)
	}
	return w.strict(write, args...)
}

func (w *writer) eachMember(object model.Expression, want model.Type, visit func(name string, member value)) {
	literal, isLiteral := object.(*model.ObjectConsExpression)
	if isLiteral && !slices.ContainsFunc(literal.Items, func(item model.ObjectConsItem) bool { _, ok := Text(item.Key); return !ok }) {
		for _, item := range literal.Items {
			name, _ := Text(item.Key)
			visit(name, w.whole(item.Value, MemberType(want, name)))
		}
		return
	}
	types := alternatives(object.Type())
	if len(types) == 0 {
		return
	}
	known, isObject := types[0].(*model.ObjectType)
	if !isObject {
		w.refuse(object, "arguments whose names are not known", "Write them as an object in the call.")
		return
	}
	for _, name := range PropertiesIn(known) {
		if known.Properties[name] != nil {
			visit(name, w.traverse(w.whole(object, model.DynamicType), []model.Traversable{known}, hcl.Traversal{hcl.TraverseAttr{Name: name}}))
		}
	}
}
