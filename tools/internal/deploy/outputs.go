package deploy

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
)

// compareOutputs takes a stack's outputs as JSON, with its secrets and without. Only the second reach a message.
func compareOutputs(expected map[string]string, withSecrets, withoutSecrets []byte) error {
	var actual map[string]any
	var shown map[string]json.RawMessage
	if err := errors.Join(json.Unmarshal(withSecrets, &actual), json.Unmarshal(withoutSecrets, &shown)); err != nil {
		return fmt.Errorf("the stack's outputs: %w", err)
	}
	var wrong []error
	for _, name := range slices.Sorted(maps.Keys(expected)) {
		value, found := actual[name]
		if !found {
			wrong = append(wrong, fmt.Errorf("the stack has no output %q; its outputs are %q", name, slices.Sorted(maps.Keys(actual))))
		} else if !matches(expected[name], value) {
			wrong = append(wrong, fmt.Errorf("the output %q is %s, and expected_outputs has %q", name, shown[name], expected[name]))
		}
	}
	return errors.Join(wrong...)
}

// matches takes the expected value as it stands for a string, and as JSON for anything else.
func matches(expected string, value any) bool {
	if text, isText := value.(string); isText {
		return text == expected
	}
	var decoded any
	return json.Unmarshal([]byte(expected), &decoded) == nil && reflect.DeepEqual(decoded, value)
}
