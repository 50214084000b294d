//go:build ignore

// This file uses each member that round.json lists, and reports what it reads. It is a part of the command in trial.go.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
)

// members are the SDKs' functions, each by its kind and the token in its code. inputs have a value of each of their input types.
var (
	members = map[string]any{}
	inputs  []any
)

func addInput(pointer any) { inputs = append(inputs, reflect.ValueOf(pointer).Elem().Interface()) }

type node struct {
	Kind, Class string
	Value       json.RawMessage
	Names       []string
}

type use struct {
	Kind, Token, Self  string
	Inputs             node
	Positions, Outputs []string
}

type report struct {
	Error   string
	Value   any
	Secrets []string
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func decode[T any](text []byte) (value T) { return *must(&value, json.Unmarshal(text, &value)) }

func useMembers() {
	round := decode[struct {
		IsPlain bool
		Uses    []use
	}](must(os.ReadFile("round.json")))
	reports := json.NewEncoder(must(os.Create("reports.json")))
	for _, u := range round.Uses {
		done := make(chan report, 3)
		go func() {
			var found report
			err := pulumi.RunErr(func(ctx *pulumi.Context) error {
				defer func() {
					if cause := recover(); cause != nil {
						done <- report{Error: fmt.Sprint(cause)}
					}
				}()
				found = program{ctx, round.IsPlain}.use(u)
				return nil
			})
			if err != nil {
				found.Error = err.Error()
			}
			done <- found
		}()
		timer := time.AfterFunc(20*time.Second, func() { done <- report{Error: "it never finishes"} })
		must(0, reports.Encode(<-done))
		timer.Stop()
	}
}

type program struct {
	ctx     *pulumi.Context
	isPlain bool
}

func member(keys ...string) reflect.Value {
	for _, key := range keys {
		if found := members[key]; found != nil {
			return reflect.ValueOf(found)
		}
	}
	panic("the SDK does not have it")
}

func (p program) use(u use) report {
	ctx := reflect.ValueOf(p.ctx)
	switch u.Kind {
	case "resource":
		return readOutputs(p.call(member("resource "+u.Token), u, ctx, reflect.ValueOf("used")), u.Outputs)
	case "get":
		return readOutputs(p.call(member("get "+u.Token), u, ctx, reflect.ValueOf("found"), reflect.ValueOf(pulumi.ID("id"))), u.Outputs)
	case "method":
		method := member("method " + u.Token)
		return report{Value: read(p.call(method, u, p.existing(u.Self, method.Type().In(0)), ctx))}
	case "function":
		forms := []string{"function " + u.Token, "output " + u.Token}
		if !p.isPlain {
			slices.Reverse(forms)
		}
		return report{Value: read(p.call(member(forms...), u, ctx))}
	}
	return report{Value: read(p.call(member("config "+u.Token), u, ctx))}
}

func readOutputs(resource reflect.Value, names []string) report {
	await(resource.Interface().(pulumi.Resource).URN())
	values, secrets := map[string]any{}, []string{}
	for _, name := range names {
		output := await(resource.Elem().FieldByName(fieldName(resource.Type().Elem(), name)).Interface().(pulumi.Output))
		if values[name] = read(reflect.ValueOf(output.Value)); output.Secret {
			secrets = append(secrets, name)
		}
	}
	return report{Value: values, Secrets: secrets}
}

// call adds the inputs to the arguments, and returns the result that is no error.
func (p program) call(function reflect.Value, u use, args ...reflect.Value) (result reflect.Value) {
	signature := function.Type()
	for _, name := range u.Positions {
		argument := reflect.Zero(signature.In(len(args)))
		if given, found := decode[map[string]node](u.Inputs.Value)[name]; found {
			argument = p.build(given, argument.Type())
		}
		args = append(args, argument)
	}
	if len(args) < signature.NumIn() && (!signature.IsVariadic() || len(args) < signature.NumIn()-1) {
		argument := reflect.Zero(signature.In(len(args))) // A program leaves out arguments that it has no use for.
		if string(u.Inputs.Value) != "{}" {
			argument = p.build(u.Inputs, argument.Type())
		}
		args = append(args, argument)
	}
	for _, value := range function.Call(args) {
		if value.Type() != reflect.TypeFor[error]() {
			result = value
		} else if !value.IsNil() {
			panic(value.Interface())
		}
	}
	return result
}

func await(output pulumi.Output) internals.UnsafeAwaitOutputResult {
	return must(internals.UnsafeAwaitOutput(context.Background(), output))
}

func (p program) existing(token string, t reflect.Type) reflect.Value {
	if t.Kind() != reflect.Pointer {
		t = reflect.TypeFor[*pulumi.CustomResourceState]()
	}
	resource := reflect.New(t.Elem())
	return must(resource, p.ctx.RegisterResource(token, "other", nil, resource.Interface().(pulumi.Resource), pulumi.URN_("urn:pulumi:stack::project::"+token+"::other")))
}

// plainType returns the type that an input stands for.
func plainType(t reflect.Type) reflect.Type {
	if t.Kind() != reflect.Interface {
		if input, isInput := reflect.Zero(t).Interface().(pulumi.Input); isInput && t.Kind() == reflect.Struct {
			return input.ElementType()
		}
		return t
	}
	for i := range t.NumMethod() {
		if method := t.Method(i).Type; method.NumOut() == 1 && method.Out(0).Kind() == reflect.Struct && method.Out(0).Implements(t) {
			return plainType(method.Out(0))
		}
	}
	return reflect.TypeFor[any]()
}

func propertyNames(t reflect.Type) (names []string) {
	for i := range t.NumField() {
		names = append(names, t.Field(i).Tag.Get("pulumi"))
	}
	return names
}

func fieldName(t reflect.Type, property string) string {
	return t.Field(slices.Index(propertyNames(t), property)).Name
}

var coreInputs = []any{
	pulumi.String(""), pulumi.Int(0), pulumi.Float64(0), pulumi.Bool(false), pulumi.Array{}, pulumi.Map{},
	pulumi.StringArray{}, pulumi.IntArray{}, pulumi.Float64Array{}, pulumi.BoolArray{}, pulumi.StringMap{}, pulumi.IntMap{}, pulumi.Float64Map{}, pulumi.BoolMap{},
}

var goKinds = map[string]reflect.Kind{
	"string": reflect.String, "integer": reflect.Int, "number": reflect.Float64, "boolean": reflect.Bool, "list": reflect.Slice, "map": reflect.Map, "object": reflect.Struct,
}

// inputType chooses what a program would write for an interface, or returns nil.
func inputType(n node, wanted reflect.Type) reflect.Type {
	isUntyped := plainType(wanted) == reflect.TypeFor[any]()
	var best reflect.Type
	for _, input := range slices.Concat(coreInputs, inputs) {
		t := reflect.TypeOf(input)
		switch {
		case n.Kind != "enum" && t.Kind() != goKinds[n.Kind] || !t.Implements(wanted):
		case !isUntyped || n.Kind != "object" && n.Kind != "enum":
			return t
		case n.Kind == "object" && strings.HasPrefix(strings.ToLower(t.Name()), strings.ToLower(n.Class)):
			if slices.Equal(slices.Sorted(slices.Values(propertyNames(plainType(t)))), n.Names) && (best == nil || len(t.Name()) < len(best.Name())) {
				best = t
			}
		}
	}
	if best == nil && isUntyped && n.Kind == "object" {
		return reflect.TypeFor[pulumi.Map]()
	}
	return best
}

// build returns a value that can be assigned to a type.
func (p program) build(n node, t reflect.Type) reflect.Value {
	isInput := t.Kind() == reflect.Interface && t.Implements(reflect.TypeFor[pulumi.Input]())
	switch {
	case n.Kind == "asset" && t.Kind() != reflect.Pointer:
		return reflect.ValueOf(pulumi.NewStringAsset(decode[string](n.Value)))
	case n.Kind == "archive" && t.Kind() != reflect.Pointer:
		return reflect.ValueOf(pulumi.NewRemoteArchive(decode[string](n.Value)))
	case n.Kind == "resource" && isInput:
		return outputOf(p.existing(decode[string](n.Value), plainType(t)), t, false)
	case n.Kind == "resource":
		return p.existing(decode[string](n.Value), t)
	case (n.Kind == "output" || n.Kind == "secret") && isInput:
		return outputOf(p.build(decode[node](n.Value), plainType(t)), t, n.Kind == "secret")
	case t.Kind() == reflect.Pointer:
		pointer := reflect.New(t.Elem())
		pointer.Elem().Set(p.build(n, t.Elem()))
		return pointer
	case n.Kind == "output" || n.Kind == "secret":
		return p.build(decode[node](n.Value), t)
	case isInput:
		if concrete := inputType(n, t); concrete != nil {
			return p.fill(n, concrete)
		}
		return outputOf(p.build(n, plainType(t)), t, false)
	case t.Kind() == reflect.Interface && (n.Kind == "object" || n.Kind == "map"):
		return p.fill(n, reflect.TypeFor[map[string]any]())
	case t.Kind() == reflect.Interface && n.Kind == "list":
		return p.fill(n, reflect.TypeFor[[]any]())
	}
	return p.fill(n, t)
}

func (p program) fill(n node, t reflect.Type) reflect.Value {
	value := reflect.New(t).Elem()
	switch t.Kind() {
	case reflect.Struct:
		for name, given := range decode[map[string]node](n.Value) {
			field := value.FieldByName(fieldName(plainType(t), name))
			field.Set(p.build(given, field.Type()))
		}
	case reflect.Map:
		value.Set(reflect.MakeMap(t))
		for key, given := range decode[map[string]node](n.Value) {
			value.SetMapIndex(reflect.ValueOf(key), p.build(given, t.Elem()))
		}
	case reflect.Slice:
		value.Set(reflect.MakeSlice(t, 0, 0))
		for _, given := range decode[[]node](n.Value) {
			value.Set(reflect.Append(value, p.build(given, t.Elem())))
		}
	default:
		must(0, json.Unmarshal(n.Value, value.Addr().Interface()))
	}
	return value
}

// outputOf returns an output of a value, as another resource would give it.
func outputOf(value reflect.Value, wanted reflect.Type, isSecret bool) reflect.Value {
	signature := reflect.FuncOf([]reflect.Type{reflect.TypeFor[int]()}, []reflect.Type{plainType(wanted)}, false)
	give := reflect.MakeFunc(signature, func([]reflect.Value) []reflect.Value { return []reflect.Value{value} })
	output := pulumi.Int(0).ToIntOutput().ApplyT(give.Interface())
	if isSecret {
		output = pulumi.ToSecret(output)
	}
	if !reflect.TypeOf(output).Implements(wanted) {
		panic(errors.New("no output can be given as " + wanted.String()))
	}
	return reflect.ValueOf(output)
}

func read(value reflect.Value) any {
	if !value.IsValid() || slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Interface, reflect.Map, reflect.Slice}, value.Kind()) && value.IsNil() {
		return nil
	}
	switch known := value.Interface().(type) {
	case pulumi.Output:
		return read(reflect.ValueOf(await(known).Value))
	case pulumi.Resource:
		return "$resource"
	case pulumi.Asset:
		return map[string]any{"$asset": known.Text()}
	case pulumi.Archive:
		return map[string]any{"$archive": known.URI()}
	}
	object := map[string]any{}
	switch value.Kind() {
	case reflect.Pointer, reflect.Interface:
		return read(value.Elem())
	case reflect.Slice:
		list := make([]any, value.Len())
		for i := range list {
			list[i] = read(value.Index(i))
		}
		return list
	case reflect.Map:
		for _, key := range value.MapKeys() {
			object[key.String()] = read(value.MapIndex(key))
		}
		return object
	case reflect.Struct:
		for i, name := range propertyNames(value.Type()) {
			if value.Type().Field(i).IsExported() {
				object[name] = read(value.Field(i))
			}
		}
		return object
	}
	return value.Interface()
}
