package differential_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"

	"rules_pulumi_codegen/tests/internal/monitor"
)

// facts flattens a record into values by their place. A component's own inputs are left out, since no language
// has to send them, and so is the layout of JSON text.
func facts(record monitor.Record) (values map[string]any, secrets map[string]bool) {
	values, secrets = map[string]any{}, map[string]bool{}
	add := func(place string, value any) {
		values[place] = reveal(value, func() { secrets[place] = true })
		if document, isText := values[place].(string); isText && strings.HasSuffix(place, ".document") {
			var parsed any
			if json.Unmarshal([]byte(document), &parsed) == nil {
				values[place] = parsed
			}
		}
	}
	for name, resource := range record.Resources {
		add(name, resource.Type+" in "+resource.Parent)
		for property, value := range resource.Inputs {
			if !strings.HasPrefix(resource.Type, "components:") {
				add(name+"."+property, value)
			}
		}
	}
	for name, value := range record.Outputs {
		add("output "+name, value)
	}
	return values, secrets
}

// reveal unwraps secrets and outputs, and calls found for each secret.
func reveal(value any, found func()) any {
	switch value := value.(type) {
	case []any:
		revealed := []any{}
		for _, element := range value {
			revealed = append(revealed, reveal(element, found))
		}
		return revealed
	case map[string]any:
		if value[sig.Key] == sig.Secret || value["secret"] == true {
			found()
		}
		if value[sig.Key] == sig.Secret || value[sig.Key] == sig.OutputValue {
			return reveal(value["value"], found)
		}
		revealed := map[string]any{}
		for key, element := range value {
			revealed[key] = reveal(element, found)
		}
		return revealed
	}
	return value
}

// differences lists where a run departs from the interpreter's. It may keep more a secret, and never less.
func differences(meant, got monitor.Record) (lines []string) {
	want, wantSecret := facts(meant)
	have, haveSecret := facts(got)
	places := slices.Concat(slices.Collect(maps.Keys(want)), slices.Collect(maps.Keys(have)))
	for _, place := range slices.Compact(slices.Sorted(slices.Values(places))) {
		if !reflect.DeepEqual(want[place], have[place]) {
			lines = append(lines, fmt.Sprintf("%s is %#v, and should be %#v", place, have[place], want[place]))
		} else if wantSecret[place] && !haveSecret[place] {
			lines = append(lines, place+" should be a secret")
		}
	}
	return lines
}
