package reduce

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/graph"
)

type object = map[string]any

// detail is a property, an enum's value or a method.
type detail struct {
	member
	// holder is a key of holders, and key the name or the index in it.
	holder, key, shown string
}

// holders are the places in a member that hold details, with the word for one.
var holders = map[string]string{
	"enum": "value", "methods": "method", "variables": "variable",
	"inputProperties": "property", "properties": "property",
	"inputs/properties": "property", "outputs/properties": "property", "returnType/properties": "property", "stateInputs/properties": "property",
}

// receiver is the argument that makes a function a method.
const receiver = "__self__"

func decode(value []byte) object {
	var decoded object
	decoder := json.NewDecoder(bytes.NewReader(value))
	decoder.UseNumber()
	_ = decoder.Decode(&decoded) // Validation reports a member that is no object.
	return decoded
}

// locate returns the object in which a holder sits, and its key there.
func locate(member object, holder string) (object, string) {
	if outer, inner, nested := strings.Cut(holder, "/"); nested {
		parent, _ := member[outer].(object)
		return parent, inner
	}
	return member, holder
}

func detailsOf(doc *schema.Document, m member) (details []detail) {
	decoded := decode(m.value(doc))
	for _, holder := range slices.Sorted(maps.Keys(holders)) {
		parent, key := locate(decoded, holder)
		switch held := parent[key].(type) {
		case object:
			for _, name := range slices.Sorted(maps.Keys(held)) {
				if name != receiver {
					details = append(details, detail{m, holder, name, strconv.Quote(name)})
				}
			}
		case []any:
			for i, item := range held {
				entry, _ := item.(object)
				value, _ := json.Marshal(entry["value"]) // It came from JSON.
				details = append(details, detail{m, holder, strconv.Itoa(i), string(value)})
			}
		}
	}
	return details
}

// cut returns a valid schema of some members, less some of their details. What referred to another member becomes a string.
func cut(doc *schema.Document, members []member, dropped []detail) *schema.Document {
	kept := map[member]object{}
	for _, m := range members {
		if decoded := decode(graph.WithoutDocRefs(m.value(doc))); decoded != nil {
			kept[m] = decoded
		}
	}
	for _, d := range slices.Backward(dropped) { // From the end, so that indexes hold.
		drop(kept[d.member], d)
	}
	pairMethods(kept)
	result := doc.Header()
	result.Rewrite(graph.WithoutDocRefs)
	for m, value := range kept {
		untie(value, kept)
		encoded, _ := json.Marshal(value) // It came from JSON.
		if m.token == "" {
			result.Fields[m.section] = encoded
		} else {
			result.Members[m.section][m.token] = encoded
		}
	}
	return result
}

func drop(member object, d detail) {
	parent, key := locate(member, d.holder)
	switch held := parent[key].(type) {
	case []any:
		i, _ := strconv.Atoi(d.key) // detailsOf wrote it.
		parent[key] = slices.Delete(held, i, i+1)
	case object:
		delete(held, d.key)
		unlist := func(owner object, lists ...string) {
			for _, list := range lists {
				if names, found := owner[list].([]any); found {
					owner[list] = slices.DeleteFunc(names, func(name any) bool { return name == d.key })
				}
			}
		}
		switch d.holder {
		case "inputProperties":
			unlist(parent, "requiredInputs", "plainInputs")
		case "inputs/properties":
			unlist(member, "multiArgumentInputs")
			fallthrough
		default:
			unlist(parent, "required", "plain", "defaults")
		}
	}
}

// pairMethods takes out each method that has lost its function or its resource.
func pairMethods(kept map[member]object) {
	listed := map[string]bool{}
	for _, value := range kept {
		methods, _ := value["methods"].(object)
		for name, function := range methods {
			token, _ := function.(string)
			if listed[token] = true; kept[member{schema.Functions, token}] == nil {
				delete(methods, name)
			}
		}
	}
	for m, value := range kept {
		inputs, key := locate(value, "inputs/properties")
		if arguments, _ := inputs[key].(object); arguments[receiver] != nil && !listed[m.token] {
			delete(kept, m)
		}
	}
}

func untie(value any, kept map[member]object) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			untie(item, kept)
		}
	case object:
		if target, isRef := value["$ref"].(string); isRef {
			if ref := graph.ParseRef(target); ref.Document == "" && ref.Token != "" && kept[member{ref.Kind, ref.Token}] == nil {
				clear(value)
				value["type"] = "string"
			}
		}
		if value["oneOf"] != nil {
			delete(value, "discriminator")
		}
		for _, child := range value {
			untie(child, kept)
		}
	}
}
