package property_test

import (
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
)

// borrowedNames are those that generated code takes from a core SDK or a standard library, or gives to a part of its own.
var borrowedNames = strings.Fields(`Alias Any Archive Array Asset Boolean Builder Codegen Context CustomResourceOptions Deployment Deprecated Dictionary Double
	Either Enum Error Exception Export ImmutableArray Import Input Integer List Map Mapping Nullable Object Objects Obsolete Optional Output Override Promise
	Sequence String System Task Union Utilities Version`)

// namesakeSchemas returns schemas by name. In each, members of one kind have all the borrowed names, beside members that use every feature.
func namesakeSchemas() map[string]object {
	schemas := map[string]object{}
	for _, kind := range []string{"resources", "objects", "enums", "properties"} {
		for place, module := range map[string]string{"root": "index", "nested": "shop"} {
			schemas["like"+place+kind] = namesakeSchema("like"+place+kind, kind, module)
		}
	}
	schemas["likemodules"] = namesakeSchema("likemodules", "modules", "index")
	return schemas
}

func namesakeSchema(name, kind, module string) object {
	types, resources, functions := object{}, object{}, object{}
	text := object{"type": "string"}
	// own has what the members beside the namesakes take and give.
	own, inner := everyFeature(), everyFeature()
	for _, borrowed := range borrowedNames {
		token := name + ":" + module + ":" + borrowed
		switch kind {
		case "resources":
			resources[token] = object{"inputProperties": object{"pin": object{"type": "string", "secret": true}}, "properties": object{"files": object{"$ref": "pulumi.json#/Archive"}}}
		case "objects":
			types[token] = object{"type": "object", "properties": object{"note": text}}
			inner["my"+borrowed] = object{"$ref": ref("types", token)}
		case "enums":
			types[token] = object{"type": "string", "enum": []object{{"value": "one"}}}
			inner["my"+borrowed] = object{"$ref": ref("types", token)}
		case "properties":
			own[cgstrings.Camel(borrowed)], inner[cgstrings.Camel(borrowed)] = text, text
		case "modules":
			resources[name+":"+strings.ToLower(borrowed)+":Item"] = object{"properties": object{"note": text}}
		}
	}
	types[name+":"+module+":Contents"] = object{"type": "object", "properties": inner}
	types[name+":"+module+":Level"] = object{"type": "string", "enum": []object{{"value": "low"}, {"value": "old", "deprecationMessage": "Gone."}}}
	own["level"] = object{"$ref": ref("types", name+":"+module+":Level")}
	own["contents"] = object{"$ref": ref("types", name+":"+module+":Contents")}
	shape := object{"type": "object", "properties": own, "required": []string{"count"}}
	resources[name+":"+module+":Shelf"] = object{"inputProperties": own, "requiredInputs": shape["required"], "properties": own}
	functions[name+":"+module+":findShelf"] = object{"inputs": shape, "outputs": shape}
	functions[name+":"+module+":ping"] = object{}
	// A name in the root hides one in every module, even in one that is generated apart.
	resources[name+":other:Crate"] = object{"inputProperties": everyFeature(), "properties": everyFeature()}
	functions[name+":other:ping"] = object{}
	return object{"name": name, "types": types, "resources": resources, "functions": functions}
}

func everyFeature() object {
	text := object{"type": "string"}
	return object{
		"count":  object{"type": "integer"},
		"weight": object{"type": "number", "deprecationMessage": "Gone."},
		"open":   object{"type": "boolean"},
		"region": object{"type": "string", "defaultInfo": object{"environment": []string{"SHELF_REGION"}}},
		"pin":    object{"type": "string", "secret": true},
		"keys":   object{"type": "array", "items": text, "secret": true},
		"labels": object{"type": "object", "additionalProperties": text, "secret": true},
		"size":   object{"oneOf": []object{text, {"type": "integer"}}},
		"files":  object{"$ref": "pulumi.json#/Archive"},
		"file":   object{"$ref": "pulumi.json#/Asset"},
		"extra":  object{"$ref": "pulumi.json#/Any"},
		"json":   object{"$ref": "pulumi.json#/Json"},
	}
}
