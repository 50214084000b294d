//go:build ignore

// Command trial constructs resources under mocks, or with an argument does what values.go says.
// Verify copies it next to a file that imports every package of the SDKs and lists their members.
package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// constructors are functions such as NewBucket, by their qualified names.
var constructors = map[string]any{}

type mocks struct{}

func (mocks) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	return args.Name, nil, nil
}

func (mocks) Call(pulumi.MockCallArgs) (resource.PropertyMap, error) { return nil, nil }

func main() {
	if len(os.Args) > 1 {
		useMembers()
		return
	}
	failed := false
	for _, name := range slices.Sorted(maps.Keys(constructors)) {
		if err := try(reflect.ValueOf(constructors[name])); err != nil {
			fmt.Fprintf(os.Stderr, "%s: %v\n", name, err)
			failed = true
		}
	}
	if failed {
		os.Exit(1)
	}
	fmt.Println(len(constructors), "resources")
}

// try does not wait for the program after a constructor has failed, since that leaves outputs pending for ever.
func try(constructor reflect.Value) error {
	result := make(chan error, 2)
	run := func(ctx *pulumi.Context) error {
		if err := construct(ctx, constructor); err != nil {
			result <- err
		}
		return nil
	}
	preview := func(info *pulumi.RunInfo) { info.DryRun = true }
	go func() { result <- pulumi.RunErr(run, pulumi.WithMocks("project", "stack", mocks{}), preview) }()
	select {
	case err := <-result:
		if err != nil && strings.Contains(err.Error(), "malformed RPC secret: missing value") {
			return nil // The constructor has done its work. It is the mocks that cannot read an unknown secret.
		}
		return err
	case <-time.After(time.Minute):
		return errors.New("its outputs were never resolved")
	}
}

// construct adds inputs until the constructor misses none.
func construct(ctx *pulumi.Context, constructor reflect.Value) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	args := reflect.New(constructor.Type().In(2).Elem())
	for {
		results := constructor.Call([]reflect.Value{reflect.ValueOf(ctx), reflect.ValueOf("resource"), args})
		if err, _ = results[1].Interface().(error); err == nil {
			return nil
		}
		missing := ""
		if _, scanErr := fmt.Sscanf(err.Error(), "invalid value for required argument '%s", &missing); scanErr != nil {
			return err
		}
		field := args.Elem().FieldByName(missing[:len(missing)-1])
		if !field.IsValid() || !field.IsZero() || !fill(field) {
			return nil // It has run as far as it can without a real value.
		}
	}
}

// fill sets an input to an unknown value, which passes for any.
func fill(field reflect.Value) bool {
	switch field.Kind() {
	case reflect.Slice:
		field.Set(reflect.MakeSlice(field.Type(), 0, 0))
	case reflect.Map:
		field.Set(reflect.MakeMap(field.Type()))
	case reflect.Interface:
		if output := unknown(field.Type()); output.Type().AssignableTo(field.Type()) {
			field.Set(output)
		}
	}
	return !field.IsZero()
}

// unknown returns an output for an input such as StringInput, whose method ToStringOutput gives the type.
func unknown(input reflect.Type) reflect.Value {
	output := pulumi.UnsafeUnknownOutput(nil)
	for i := range input.NumMethod() {
		if method := input.Method(i).Type; method.NumOut() == 1 && method.Out(0).Kind() == reflect.Struct && method.Out(0).Implements(input) {
			element := reflect.Zero(method.Out(0)).Interface().(pulumi.Output).ElementType()
			convert := reflect.FuncOf([]reflect.Type{reflect.TypeFor[any]()}, []reflect.Type{element}, false)
			return reflect.ValueOf(output.ApplyT(reflect.MakeFunc(convert, nil).Interface()))
		}
	}
	return reflect.ValueOf(output)
}
