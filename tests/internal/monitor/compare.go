package monitor

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
)

// Facts flattens a record into values by their place. A component's own inputs are left out, since no language
// has to send them, and so is the layout of JSON text.
func Facts(record Record) (values map[string]any, secrets map[string]bool) {
	values, secrets = map[string]any{}, map[string]bool{}
	isSetting := false // Some SDKs send a provider's as JSON.
	add := func(place string, value any) {
		values[place] = reveal(value, func() { secrets[place] = true })
		text, isText := values[place].(string)
		var parsed any
		isJSON := isSetting || strings.HasSuffix(place, ".document") || strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[")
		if isText && isJSON && json.Unmarshal([]byte(text), &parsed) == nil {
			if values[place] = reveal(parsed, func() { secrets[place] = true }); !isSetting {
				values[place] = jsonText{values[place]}
			}
		}
	}
	for name, resource := range record.Resources {
		isSetting = strings.HasPrefix(resource.Type, "pulumi:providers:")
		add(name, resource.Type+" in "+resource.Parent)
		for property, value := range resource.Inputs {
			if !strings.HasPrefix(resource.Type, "components:") {
				add(name+"."+property, value)
				values[name+"."+property] = withoutNullMembers(values[name+"."+property])
			}
		}
	}
	isSetting = false
	for name, value := range record.Outputs {
		add("output "+name, value)
	}
	for place, value := range record.Details {
		add(place, value)
	}
	return values, secrets
}

// withoutNullMembers is for an input. The interpreter sends a null for each property that an object lacks, and no core SDK does.
func withoutNullMembers(value any) any {
	switch value := value.(type) {
	case []any:
		elements := []any{}
		for _, element := range value {
			elements = append(elements, withoutNullMembers(element))
		}
		return elements
	case map[string]any:
		members := map[string]any{}
		for key, member := range value {
			if member != nil {
				members[key] = withoutNullMembers(member)
			}
		}
		return members
	}
	return value
}

// jsonText is a string whose layout does not count. It still differs from the value that it spells.
type jsonText struct{ spells any }

// dependsOn is in the place of a detail that a resource depends on another.
const dependsOn = " depends on "

var derived = map[any][]string{
	sig.AssetSig: {"hash", "__pulumiAsset"}, sig.ArchiveSig: {"hash", "__pulumiArchive"}, sig.ResourceReference: {"name", "type"},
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
		// The engine works these out, and only some programs send them.
		for _, key := range derived[value[sig.Key]] {
			delete(revealed, key)
		}
		return revealed
	}
	return value
}

// Differences lists where a run departs from the interpreter's. It may have more secrets and dependencies, and never fewer.
func Differences(meant, got Record) (lines []string) {
	want, wantSecret := Facts(meant)
	have, haveSecret := Facts(got)
	places := slices.Concat(slices.Collect(maps.Keys(want)), slices.Collect(maps.Keys(have)))
	for _, place := range slices.Compact(slices.Sorted(slices.Values(places))) {
		if want[place] == nil && strings.Contains(place, dependsOn) {
			continue
		}
		if !reflect.DeepEqual(want[place], have[place]) {
			lines = append(lines, fmt.Sprintf("%s is %#v, and should be %#v", place, have[place], want[place]))
		} else if wantSecret[place] && !haveSecret[place] {
			lines = append(lines, place+" should be a secret")
		}
	}
	return lines
}
