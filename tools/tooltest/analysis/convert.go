package analysis

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"go.starlark.net/starlark"
)

// toStarlark converts a value of Attrs. Any other type is a mistake in the test, and panics.
func toStarlark(value any) starlark.Value {
	switch value := value.(type) {
	case *Target:
		if value == nil {
			return starlark.None
		}
		return value
	case string:
		return starlark.String(value)
	case bool:
		return starlark.Bool(value)
	case int:
		return starlark.MakeInt(value)
	}
	switch container := reflect.ValueOf(value); container.Kind() {
	case reflect.Slice:
		var items []starlark.Value
		for _, item := range container.Seq2() {
			items = append(items, toStarlark(item.Interface()))
		}
		return starlark.NewList(items)
	case reflect.Map:
		var pairs [][2]starlark.Value
		for key, item := range container.Seq2() {
			pairs = append(pairs, [2]starlark.Value{toStarlark(key.Interface()), toStarlark(item.Interface())})
		}
		slices.SortFunc(pairs, func(a, b [2]starlark.Value) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
		dict := starlark.NewDict(0)
		for _, pair := range pairs {
			_ = dict.SetKey(pair[0], pair[1]) // Strings and targets are hashable.
		}
		return dict
	}
	panic(fmt.Sprintf("%T is not a value of an attribute", value))
}
