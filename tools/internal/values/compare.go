package values

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// report is what a program says of one use.
type report struct {
	// Error is what the SDK threw, if anything.
	Error string
	Value any
	// Secrets names the outputs of a resource that the program has as secrets.
	Secrets []string
}

// faults returns all that is wrong with a use, each as the end of a sentence on the member.
func (u *use) faults(all schemas, language string, m *monitor, read report) (faults []string) {
	if read.Error != "" {
		return []string{"fails: " + read.Error}
	}
	if u.Kind == "config" {
		return u.faultsOfVariable(language, read.Value)
	}
	sent, found := m.received(u)
	if !found {
		return []string{"sends nothing"}
	}
	want := u.sent.(map[string]any)
	for _, name := range sortedKeys(merged(want, sent.inputs)) {
		got := sent.inputs[name]
		if u.resource != nil && u.resource == u.home.Provider {
			got = decoded(got, want[name], all.resolve(u.home, u.resource.InputProperties[name]))
		}
		if fault := difference(name, plain(want[name]), plain(got), false); fault != "" {
			faults = append(faults, "sends "+fault)
		} else if place := leak(name, want[name], got); place != "" {
			faults = append(faults, fmt.Sprintf("sends %s as plain text, and it is a secret", place))
		} else if holdsSecret(got) && !holdsSecret(want[name]) {
			faults = append(faults, fmt.Sprintf("sends %s as a secret, and it holds none", name))
		}
	}
	for _, name := range u.secretOutputs {
		if !slices.Contains(sent.secretOutputs, name) {
			faults = append(faults, fmt.Sprintf("does not tell the engine that its output %s is a secret", name))
		}
	}
	return append(faults, u.faultsOfResult(language, read)...)
}

func (u *use) faultsOfResult(language string, read report) (faults []string) {
	if u.result == nil {
		return nil
	}
	result, _ := u.result.(map[string]any)
	if _, isObject := read.Value.(map[string]any); u.Kind == "method" && len(result) == 1 && !isObject {
		// With liftSingleValueMethodReturns, a method gives its one result as it is.
		read.Value = map[string]any{sortedKeys(result)[0]: read.Value}
	}
	want := plain(u.result)
	if language == "java" { // The build has warned of these.
		want, read.Value = withoutHidden(want), withoutHidden(read.Value)
	}
	if fault := difference("its result", want, read.Value, true); fault != "" {
		return []string{"reads " + strings.TrimPrefix(fault, "its result.")}
	}
	for _, name := range u.Outputs {
		if !slices.Contains(read.Secrets, name) && leak(name, result[name], nil) != "" {
			faults = append(faults, fmt.Sprintf("reads %s as plain text, and it is a secret", name))
		}
	}
	return faults
}

// withoutHidden drops each property whose name starts with two underscores.
func withoutHidden(value any) any {
	value = rebuild(value, withoutHidden)
	if object, isObject := value.(map[string]any); isObject {
		maps.DeleteFunc(object, func(name string, _ any) bool { return strings.HasPrefix(name, "__") })
	}
	return value
}

func (u *use) faultsOfVariable(language string, got any) []string {
	// Go's getters have no way to say that a variable is not set.
	if u.result == nil && language == "go" && isZero(got) || reflect.DeepEqual(got, u.result) {
		return nil
	}
	if text, isText := got.(string); isText && u.isStructured {
		_ = json.Unmarshal([]byte(text), &got) // Text that is no JSON is compared as it is.
	}
	if fault := difference("its value", u.result, got, true); fault != "" {
		return []string{"reads " + fault}
	}
	return nil
}

func merged(a, b map[string]any) map[string]any {
	both := maps.Collect(maps.All(a))
	maps.Copy(both, b)
	return both
}

// decoded reads a provider's input as the provider does: one that is no string may come as JSON.
func decoded(got, want any, t resolved) any {
	if inner, isSecret := got.(secret); isSecret {
		return secret{decoded(inner.value, want, t)}
	}
	var value any
	text, isText := got.(string)
	isString := t.kind == stringKind || t.kind == enumKind && t.Type == "string"
	if !isText || isString || text == plain(want) || json.Unmarshal([]byte(text), &value) != nil {
		return got
	}
	return value
}

// difference describes the first one. With allowsEmpty, a missing list, map or object may be read as an empty one, as some languages do.
func difference(path string, want, got any, allowsEmpty bool) string {
	wantObject, wantsObject := want.(map[string]any)
	gotObject, isObject := got.(map[string]any)
	wantList, wantsList := want.([]any)
	gotList, isList := got.([]any)
	switch {
	case wantsObject && (isObject || got == nil && len(wantObject) == 0 && path == "its result"):
		for _, key := range sortedKeys(merged(wantObject, gotObject)) {
			if fault := difference(path+"."+key, wantObject[key], gotObject[key], allowsEmpty); fault != "" {
				return fault
			}
		}
	case wantsList && isList && len(wantList) == len(gotList):
		for i := range wantList {
			if fault := difference(fmt.Sprintf("%s[%d]", path, i), wantList[i], gotList[i], allowsEmpty); fault != "" {
				return fault
			}
		}
	case want == nil && allowsEmpty && (isList || isObject) && isEmpty(got):
	case !reflect.DeepEqual(want, got):
		return fmt.Sprintf("%s as %s, and it should be %s", path, shown(got), shown(want))
	}
	return ""
}

func isEmpty(value any) bool {
	switch value := value.(type) {
	case []any:
		return len(value) == 0
	case map[string]any:
		return !slices.ContainsFunc(slices.Collect(maps.Values(value)), func(item any) bool { return !isEmpty(item) })
	}
	return value == nil || isZero(value)
}

func shown(value any) string {
	if value == nil {
		return "missing"
	}
	text, _ := json.Marshal(value) // It came from JSON.
	return fmt.Sprintf("%.120s", text)
}

// leak returns the path of a secret that is neither marked nor inside one that is.
func leak(path string, want, got any) string {
	if _, isSecret := got.(secret); isSecret {
		return ""
	}
	switch want := want.(type) {
	case secret:
		return path
	case mayBeSecret:
		return leak(path, want.value, got)
	case []any:
		list, _ := got.([]any)
		list = append(list, make([]any, len(want))...)
		for i, item := range want {
			if found := leak(fmt.Sprintf("%s[%d]", path, i), item, list[i]); found != "" {
				return found
			}
		}
	case map[string]any:
		object, _ := got.(map[string]any)
		for _, key := range sortedKeys(want) {
			if found := leak(path+"."+key, want[key], object[key]); found != "" {
				return found
			}
		}
	}
	return ""
}

func holdsSecret(value any) (found bool) {
	switch value.(type) {
	case secret, mayBeSecret:
		return true
	}
	rebuild(value, func(item any) any {
		found = found || holdsSecret(item)
		return item
	})
	return found
}
