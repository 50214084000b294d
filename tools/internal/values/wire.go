package values

import (
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
)

// reference is a resource as a value. Programs report any resource as aResource.
type reference struct {
	token    string
	isCustom bool
}

const aResource = "$resource"

func urnOf(token, name string) string { return "urn:pulumi:stack::project::" + token + "::" + name }

// rebuild applies an edit to what a list or a map holds.
func rebuild(value any, edit func(any) any) any {
	switch value := value.(type) {
	case []any:
		list := make([]any, len(value))
		for i, item := range value {
			list[i] = edit(item)
		}
		return list
	case map[string]any:
		object := map[string]any{}
		for key, item := range value {
			object[key] = edit(item)
		}
		return object
	}
	return value
}

// toWire returns a value as the engine sends it.
func toWire(value any) any {
	switch value := value.(type) {
	case secret:
		return map[string]any{sig.Key: sig.Secret, "value": toWire(value.value)}
	case mayBeSecret:
		return toWire(value.value)
	case single:
		return map[string]any{"result": toWire(value.value)}
	case reference:
		wire := map[string]any{sig.Key: sig.ResourceReference, "urn": urnOf(value.token, "other")}
		if value.isCustom {
			wire["id"] = "id"
		}
		return wire
	case map[string]any:
		if text, found := value["$asset"]; found {
			return map[string]any{sig.Key: sig.AssetSig, "text": text}
		}
		if uri, found := value["$archive"]; found {
			return map[string]any{sig.Key: sig.ArchiveSig, "uri": uri}
		}
	}
	return rebuild(value, toWire)
}

// fromWire is the reverse, for what a program has sent.
func fromWire(value any) any {
	object, _ := value.(map[string]any)
	switch object[sig.Key] {
	case sig.Secret:
		return secret{fromWire(object["value"])}
	case sig.OutputValue:
		if object["secret"] == true {
			return secret{fromWire(object["value"])}
		}
		return fromWire(object["value"])
	case sig.AssetSig:
		return map[string]any{"$asset": object["text"]}
	case sig.ArchiveSig:
		return map[string]any{"$archive": object["uri"]}
	case sig.ResourceReference:
		return aResource
	}
	return rebuild(value, fromWire)
}

// plain drops the marks of secrets, and gives a value the form in which programs report it.
func plain(value any) any {
	value = unmarked(value)
	switch value := value.(type) {
	case single:
		return plain(value.value)
	case reference:
		return aResource
	}
	return rebuild(value, plain)
}

// unmarked drops the outermost marks of a secret.
func unmarked(value any) any {
	switch value := value.(type) {
	case secret:
		return unmarked(value.value)
	case mayBeSecret:
		return unmarked(value.value)
	}
	return value
}

// isAsset reports whether a value is an asset or an archive.
func isAsset(value any) bool {
	object, _ := value.(map[string]any)
	return object["$asset"] != nil || object["$archive"] != nil
}

// tokenOf returns the type in a URN.
func tokenOf(urn string) string {
	parts := append(strings.Split(urn, "::"), "", "", "")
	return parts[2][strings.LastIndexByte(parts[2], '$')+1:]
}
