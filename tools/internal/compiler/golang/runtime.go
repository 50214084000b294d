//go:build ignore

// A project gets those of these functions that it calls. No variable here has the name of another function or of an import.
package main

import (
	"crypto/sha1"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"os/exec"
	"reflect"
	"slices"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/config"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumix"
	"github.com/rivo/uniseg"
)

// must stops the program on an error that cannot be returned.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// fail stops the program where a value is needed.
func fail[T any](message string) T {
	panic(message)
}

// ptr makes an optional value.
func ptr[T any](value T) *T {
	return &value
}

// try gives the first result that can be computed.
func try[T any](alternatives ...func() T) (result T) {
	for _, alternative := range alternatives[:len(alternatives)-1] {
		if can(func() { result = alternative() }) {
			return result
		}
	}
	return alternatives[len(alternatives)-1]()
}

// can reports whether a computation ends without a panic.
func can(compute func()) (ended bool) {
	defer func() { ended = recover() == nil }()
	compute()
	return true
}

// isSet tells an empty value in the configuration from a missing one.
func isSet(cfg *config.Config, key string) bool {
	_, err := cfg.Try(key)
	return err == nil
}

// jsonOrText reads a value of the configuration that has no type.
func jsonOrText(text string) (value any) {
	if json.Unmarshal([]byte(text), &value) != nil {
		return text
	}
	return value
}

// at reads a map, and stops the program if the key is missing.
func at[T any](entries map[string]T, key string) T {
	value, found := entries[key]
	if !found {
		panic(fmt.Sprintf("the map has no key %q", key))
	}
	return value
}

// put adds to a map, and stops the program if the key is taken.
func put[T any](entries map[string]T, key string, value T) {
	if _, found := entries[key]; found {
		panic(fmt.Sprintf("two elements have the key %q", key))
	}
	entries[key] = value
}

// lookup reads a map, and gives the fallback if the key is missing.
func lookup[T any](entries map[string]T, key string, fallback T) T {
	if value, found := entries[key]; found {
		return value
	}
	return fallback
}

// sortedKeys makes a loop over a map take the same order every time.
func sortedKeys[T any](entries map[string]T) []string {
	return slices.Sorted(maps.Keys(entries))
}

// element reads a list, and wraps around at both ends.
func element[T any](list []T, index int) T {
	return list[(index%len(list)+len(list))%len(list)]
}

// singleOrNone gives a list's only element, or nil if it is empty.
func singleOrNone[T any](list []T) (none T) {
	if len(list) > 1 {
		panic(fmt.Sprintf("the list has %d elements, and may have only one", len(list)))
	}
	if len(list) == 1 {
		return list[0]
	}
	return none
}

// sequence counts from one number up or down to another, which it leaves out.
func sequence(from, to int) []int {
	numbers := []int{}
	for n := from; n < to; n++ {
		numbers = append(numbers, n)
	}
	for n := from; n > to; n-- {
		numbers = append(numbers, n)
	}
	return numbers
}

// readFile gives a file's text.
func readFile(path string) string {
	return string(must(os.ReadFile(path)))
}

// toBase64 encodes a text.
func toBase64(text string) string {
	return base64.StdEncoding.EncodeToString([]byte(text))
}

// fromBase64 decodes a text.
func fromBase64(encoded string) string {
	return string(must(base64.StdEncoding.DecodeString(encoded)))
}

// sha1Hex gives a text's SHA-1 digest in hexadecimal.
func sha1Hex(text string) string {
	digest := sha1.Sum([]byte(text))
	return hex.EncodeToString(digest[:])
}

// sha256Base64 gives a text's SHA-256 digest in base 64.
func sha256Base64(text string) string {
	digest := sha256.Sum256([]byte(text))
	return base64.StdEncoding.EncodeToString(digest[:])
}

// toJSON encodes a value, with sorted keys.
func toJSON(value any) string {
	return string(must(json.Marshal(untyped(value))))
}

// equal compares two values whatever their Go types are.
func equal(a, b any) bool {
	return reflect.DeepEqual(untyped(a), untyped(b))
}

// untyped gives a value as JSON would hold it, with assets and resources left as they are.
func untyped(value any) any {
	v := reflect.ValueOf(value)
	switch v.Kind() {
	case reflect.Bool:
		return v.Bool()
	case reflect.Int:
		return float64(v.Int())
	case reflect.Float64:
		return v.Float()
	case reflect.String:
		return v.String()
	case reflect.Struct:
		fields := map[string]any{}
		for i := range v.NumField() {
			if tag, field := v.Type().Field(i).Tag, untyped(v.Field(i).Interface()); field != nil || tag.Get("pcl") != "optional" {
				fields[tag.Get("pulumi")] = field
			}
		}
		return fields
	case reflect.Invalid:
		return nil
	}
	if v.IsNil() {
		return nil
	}
	switch value.(type) {
	case pulumi.Resource, pulumi.AssetOrArchive:
		return value
	}
	switch v.Kind() {
	case reflect.Slice:
		list := make([]any, v.Len())
		for i := range list {
			list[i] = untyped(v.Index(i).Interface())
		}
		return list
	case reflect.Map:
		entries := map[string]any{}
		for _, key := range v.MapKeys() {
			entries[key.String()] = untyped(v.MapIndex(key).Interface())
		}
		return entries
	}
	return untyped(v.Elem().Interface())
}

// convert gives a value another type, and stops the program if it does not fit.
func convert[T any](value any) (converted T) {
	assign(reflect.ValueOf(&converted).Elem(), untyped(value))
	return converted
}

// assign stores a result of untyped.
func assign(to reflect.Value, value any) {
	list, isList := value.([]any)
	entries, isMap := value.(map[string]any)
	text, isText := value.(string)
	number, isNumber := value.(float64)
	truth, isBool := value.(bool)
	switch kind := to.Kind(); {
	case value == nil && slices.Contains([]reflect.Kind{reflect.Interface, reflect.Map, reflect.Pointer, reflect.Slice}, kind):
	case value != nil && reflect.TypeOf(value).AssignableTo(to.Type()):
		to.Set(reflect.ValueOf(value))
	case kind == reflect.Pointer:
		to.Set(reflect.New(to.Type().Elem()))
		assign(to.Elem(), value)
	case kind == reflect.Slice && isList:
		to.Set(reflect.MakeSlice(to.Type(), len(list), len(list)))
		for i, item := range list {
			assign(to.Index(i), item)
		}
	case kind == reflect.Map && isMap:
		to.Set(reflect.MakeMap(to.Type()))
		for key, item := range entries {
			converted := reflect.New(to.Type().Elem()).Elem()
			assign(converted, item)
			to.SetMapIndex(reflect.ValueOf(key), converted)
		}
	case kind == reflect.Struct && isMap:
		for i := range to.NumField() {
			assign(to.Field(i), entries[to.Type().Field(i).Tag.Get("pulumi")])
		}
	case kind == reflect.String && isNumber:
		to.SetString(strconv.FormatFloat(number, 'f', -1, 64))
	case kind == reflect.String && (isText || isBool):
		to.SetString(fmt.Sprint(value))
	case kind == reflect.Bool && (isText || isBool):
		to.SetBool(truth || isText && must(strconv.ParseBool(text)))
	case (kind == reflect.Float64 || kind == reflect.Int) && isText:
		assign(to, must(strconv.ParseFloat(text, 64)))
	case kind == reflect.Float64 && isNumber:
		to.SetFloat(number)
	case kind == reflect.Int && isNumber && number == math.Trunc(number):
		to.SetInt(int64(number))
	default:
		panic(fmt.Sprintf("a value of the type %T does not fit the type %s", value, to.Type()))
	}
}

// get reads a list, a map or an object, and stops the program if the key is missing.
func get(collection, key any) any {
	if list, isList := untyped(collection).([]any); isList {
		return list[convert[int](key)]
	}
	return at(convert[map[string]any](collection), convert[string](key))
}

// keysOf gives the indexes of a list, or the sorted keys of a map or an object.
func keysOf(collection any) []any {
	switch collection := untyped(collection).(type) {
	case []any:
		return convert[[]any](sequence(0, len(collection)))
	case map[string]any:
		return convert[[]any](append([]string{}, sortedKeys(collection)...))
	}
	panic(fmt.Sprintf("a value of the type %T has no elements", collection))
}

// length counts the characters of a text, or the elements of a collection.
func length(value any) int {
	if text, isText := untyped(value).(string); isText {
		return uniseg.GraphemeClusterCount(text)
	}
	return len(keysOf(value))
}

// asList gives a list as it is, no element for nil, and any other value as the only element.
func asList(value any) []any {
	switch value := untyped(value).(type) {
	case nil:
		return []any{}
	case []any:
		return value
	}
	return []any{value}
}

// rangeKeys gives one key for each resource of a range. That of true is nil.
func rangeKeys(over any) []any {
	switch over := untyped(over).(type) {
	case bool:
		if over {
			return []any{nil}
		}
		return nil
	case float64:
		return keysOf(make([]any, max(int(over), 0)))
	}
	return keysOf(over)
}

// rangeValue gives the value of a range for one of its keys.
func rangeValue(over, key any) any {
	switch untyped(over).(type) {
	case bool, float64:
		return key
	}
	return get(over, key)
}

// resourcesIn gathers resources from any depth.
func resourcesIn(values ...any) (found []pulumi.Resource) {
	for _, value := range values {
		switch value := untyped(value).(type) {
		case nil:
		case pulumi.Resource:
			found = append(found, value)
		default:
			for _, key := range keysOf(value) {
				found = append(found, resourcesIn(get(value, key))...)
			}
		}
	}
	return found
}

// typed gives an output the type of its value.
func typed[T any](output pulumi.Output) pulumix.Output[T] {
	return output.ApplyT(func(value any) pulumix.Output[T] {
		known, _ := value.(T)
		return pulumix.Val(known)
	}).(pulumix.Output[T])
}

// all waits for every output in a list.
func all[T any, O pulumi.Output](outputs []O) pulumix.Output[[]T] {
	inputs := make([]any, len(outputs))
	for i, output := range outputs {
		inputs[i] = output
	}
	return pulumi.All(inputs...).ApplyT(func(values []any) pulumix.Output[[]T] {
		list := make([]T, len(values))
		for i, value := range values {
			list[i], _ = value.(T)
		}
		return pulumix.Val(list)
	}).(pulumix.Output[[]T])
}

// allValues waits for every output in a map.
func allValues[T any, O pulumi.Output](outputs map[string]O) pulumix.Output[map[string]T] {
	keys := sortedKeys(outputs)
	inOrder := make([]O, len(keys))
	for i, key := range keys {
		inOrder[i] = outputs[key]
	}
	return all[T](inOrder).ApplyT(func(values []T) pulumix.Output[map[string]T] {
		entries := map[string]T{}
		for i, key := range keys {
			entries[key] = values[i]
		}
		return pulumix.Val(entries)
	}).(pulumix.Output[map[string]T])
}

// finish keeps the program running until the resources that wait for an output are registered.
// Pulumi would otherwise take them for gone, and delete them.
func finish[O pulumi.Output](ctx *pulumi.Context, resources O) O {
	_, done, _ := ctx.NewOutput()
	go func() { done(must(internals.UnsafeAwaitOutput(ctx.Context(), resources)).Known) }()
	return resources
}

// newComponent registers a component that has no resources of its own.
func newComponent(ctx *pulumi.Context, name, token string, inputs pulumi.Map, opts ...pulumi.ResourceOption) (pulumi.Resource, error) {
	component := &pulumi.ResourceState{}
	return component, ctx.RegisterComponentResourceV2(token, name, inputs, component, opts...)
}

// runCommand runs a hook's command.
func runCommand(words []string) error {
	if output, err := exec.Command(words[0], words[1:]...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s failed: %w\n%s", words[0], err, output)
	}
	return nil
}

// main lets go vet read this file.
func main() {}
