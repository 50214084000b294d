package property_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
)

type object = map[string]any

// The words that schemas are made of. Each list of awkward ones is drawn from rarely, so
// that most schemas have one or two, and a refusal seldom hides the next fault.
var (
	modules        = strings.Fields("index index index storage network compute/v1 storage/v1 storage/v2beta1 iam keyVault admin/users/groups")
	awkwardModules = strings.Fields("load-balancer load_balancer config lambda type default v1 context errors string import Billing outputs enums 2fa")
	nouns          = strings.Fields("Bucket Rule Instance Policy Zone Key Queue Table Route Cluster Certificate Gateway Volume Alert Role Image")
	awkwardNouns   = strings.Fields(`LoadBalancer Storage Object Error String List Map Optional Sequence Provider Config Index Class Function Type
		IPRule IpRule BucketArgs RuleState KeyOutput PolicyType Output Utilities Enum None Builder Module Resource`)
	fields        = strings.Fields("name size tags region enabled rules owner ttl parentId ipAddress labels port kind status createdAt maxCount target")
	awkwardFields = strings.Fields(`class type default from import in for new delete function package lambda def None self this args opts id state
		value string list dict str int float bool map get resourceName elementType builder hashCode wait object event namespace params
		ip_address IpAddress max-count 2fa $ref_ rule bucket pulumi property super warnings context __tag log.level`)
	verbs          = strings.Fields("get list lookup")
	awkwardActions = strings.Fields("delete import default new print require storage network getBucketOutput list-all")
	values         = []string{"low", "high", "Standard", "PREMIUM", "us-east-1", "t2.micro", "read only", "2xlarge", "v1"}
	awkwardValues  = []string{"Low", "us_east_1", "none", "None", "class", "*", "it's", `a\b`, `say "hi"`, "é", "", "name", "value", "+", "input"}
	prose          = []string{
		"The thing.", "Two\n\nparagraphs, with `code`.", "Use <b> & </summary> freely.", "It's \"quoted\"", `Lives in C:\users\new\`, "Matches logs/*/today, and /* too",
		`Three """ quotes, and ''' more`, `A \u and \x and \N and \d+`, "100%s of ${var} {braces} `tick`", "Ünï 😀 \u00a0", "Line\r\nends\rvary\u2028here", "@deprecated {@link x} }",
		"```typescript\nconst a = \"*/\"; // \\u12\n```\n\n```java\nvar a = \"\\u12\"; /* b */\n```", "\ttab and trailing space ", `Ends in a quote"`, "// slashes # hash",
	}
)

// author writes one schema.
type author struct {
	*rand.Rand
	name string
	// awkwardness is the chance of an awkward word.
	awkwardness float64
	// bridged schemas have tokens such as pkg:module/member:Member.
	bridged bool
	modules []string
	// targets are what a property may refer to.
	targets                     []target
	types, resources, functions object
}

type target struct {
	ref, module string
	// value is one that an enum has.
	value      any
	isResource bool
	// union stands in the place of a reference.
	union object
}

func pick[T any](a *author, list []T) T { return list[a.IntN(len(list))] }

func (a *author) chance(p float64) bool { return a.Float64() < p }

func (a *author) word(plain, awkward []string) string {
	if a.chance(a.awkwardness) {
		return pick(a, awkward)
	}
	return pick(a, plain)
}

// randomSchema returns a valid schema, which may refer to the members of dependency.
func randomSchema(seed uint64, name string) object {
	a := &author{Rand: rand.New(rand.NewPCG(seed, 1)), name: name, types: object{}, resources: object{}, functions: object{}}
	a.awkwardness, a.bridged = pick(a, []float64{0, 0.02, 0.05, 0.1}), a.chance(0.25)
	for range 1 + a.IntN(4) {
		a.modules = append(a.modules, a.word(modules, awkwardModules))
	}
	if a.chance(0.4) {
		a.targets = slices.Clone(foreignTargets)
	}
	// Each module builds on those before it, as real ones mostly do.
	for _, module := range a.modules {
		for _, write := range []func(string){a.writeEnum, a.writeObject, a.writeVariants, a.writeResource, a.writeFunction} {
			for range a.IntN(3) {
				write(module)
			}
		}
	}
	language := object{
		"go":     object{"importBasePath": "example.com/" + name + "/sdk/go/" + strings.ReplaceAll(name, "-", ""), "generateResourceContainerTypes": a.chance(0.7)},
		"python": object{"pyproject": object{"enabled": a.chance(0.5)}},
	}
	schema := object{"name": name, "description": pick(a, prose), "language": language, "types": a.types, "resources": a.resources, "functions": a.functions}
	if a.bridged {
		schema["meta"] = object{"moduleFormat": "(.*)(?:/[^/]*)"}
	}
	// The root's types would make a cycle with those of a module that uses them.
	a.targets = slices.DeleteFunc(a.targets, func(t target) bool { return t.module != "index" || t.isResource || a.modules[0] != "index" })
	if a.chance(0.5) {
		schema["config"] = object{"variables": a.properties("index", true)}
		schema["provider"] = object{"inputProperties": a.properties("index", true)}
	}
	return schema
}

func (a *author) token(module, name string) string {
	if a.bridged {
		module += "/" + strings.ToLower(name[:1]) + name[1:]
	}
	return a.name + ":" + module + ":" + name
}

// declare adds a member unless its token is taken.
func (a *author) declare(section object, token string, member object) bool {
	if a.types[token] != nil || a.resources[token] != nil || a.functions[token] != nil {
		return false
	}
	section[token] = a.describe(member)
	return true
}

func ref(section, token string) string { return "#/" + section + "/" + url.PathEscape(token) }

func (a *author) describe(member object) object {
	if a.chance(0.6) {
		member["description"] = pick(a, prose)
	}
	return member
}

func (a *author) deprecate(member object) object {
	if a.chance(0.15) {
		member["deprecationMessage"] = pick(a, prose)
	}
	return member
}

func (a *author) writeEnum(module string) {
	kind := pick(a, []string{"string", "string", "string", "integer", "number"})
	var entries []object
	seen := map[any]bool{}
	for i := range 1 + a.IntN(4) {
		entry := object{"value": a.word(values, awkwardValues)}
		if kind != "string" {
			entry = object{"value": i * 10, "name": pick(a, nouns) + fmt.Sprint(i)}
		}
		if !seen[entry["value"]] {
			seen[entry["value"]] = true
			entries = append(entries, a.deprecate(a.describe(entry)))
		}
	}
	token := a.token(module, a.word(nouns, awkwardNouns)+pick(a, []string{"Mode", "Tier", "Kind", ""}))
	if a.declare(a.types, token, object{"type": kind, "enum": entries}) {
		a.targets = append(a.targets, target{ref: ref("types", token), module: module, value: entries[0]["value"]})
	}
}

func (a *author) writeObject(module string) {
	token := a.token(module, a.word(nouns, awkwardNouns)+pick(a, []string{"Spec", "Settings", "Filter", "Entry", ""}))
	member := a.shape(module, true)
	if a.declare(a.types, token, member) {
		self := target{ref: ref("types", token), module: module}
		a.targets = append(a.targets, self)
		if a.chance(0.2) {
			link := object{"$ref": self.ref}
			member["properties"].(object)["children"] = pick(a, []object{link, {"type": "array", "items": link}})
		}
	}
}

// writeVariants adds two objects that a constant tells apart, and lets properties be either.
func (a *author) writeVariants(module string) {
	if a.chance(0.7) {
		return
	}
	noun, mapping, options := pick(a, nouns), object{}, []object{}
	for _, variant := range []string{"Local", "Remote"} {
		token, member := a.token(module, variant+noun), a.shape(module, true)
		member["properties"].(object)["variant"] = object{"type": "string", "const": variant}
		member["required"] = append(member["required"].([]string), "variant")
		if !a.declare(a.types, token, member) {
			return
		}
		mapping[variant], options = ref("types", token), append(options, object{"$ref": ref("types", token)})
	}
	union := object{"oneOf": options}
	if a.chance(0.7) {
		union["discriminator"] = object{"propertyName": "variant", "mapping": mapping}
	}
	a.targets = append(a.targets, target{module: module, union: union})
}

func (a *author) writeResource(module string) {
	token := a.token(module, a.word(nouns, awkwardNouns))
	inputs, outputs := a.shape(module, true), a.shape(module, false)
	delete(outputs["properties"].(object), "id") // Pulumi reserves it.
	member := a.deprecate(object{"inputProperties": inputs["properties"], "requiredInputs": inputs["required"], "properties": outputs["properties"], "isComponent": a.chance(0.3)})
	if member["isComponent"] == false && a.chance(0.3) {
		member["stateInputs"] = object{"type": "object", "properties": outputs["properties"]}
	}
	if !a.declare(a.resources, token, member) {
		return
	}
	if a.chance(0.25) {
		name := a.word([]string{"restart", "getStatus"}, awkwardActions[:5])
		method := a.deprecate(a.describe(object{"inputs": a.shape(module, false), "outputs": a.shape(module, false)}))
		arguments := method["inputs"].(object)
		arguments["properties"].(object)["__self__"] = object{"$ref": ref("resources", token)}
		arguments["required"] = append(arguments["required"].([]string), "__self__")
		member["methods"], a.functions[token+"/"+name] = object{name: token + "/" + name}, method
	}
	if a.chance(0.4) {
		a.targets = append(a.targets, target{ref: ref("resources", token), module: module, isResource: true})
	}
}

func (a *author) writeFunction(module string) {
	member := a.deprecate(object{})
	if a.chance(0.8) {
		member["inputs"] = a.shape(module, true)
	}
	if a.chance(0.15) {
		member["outputs"] = pick(a, []object{{"type": "string"}, {"type": "integer"}, {"type": "boolean"}, {"type": "array", "items": object{"type": "number"}}})
	} else if a.chance(0.9) {
		member["outputs"] = a.shape(module, false)
	}
	a.declare(a.functions, a.token(module, a.word([]string{pick(a, verbs) + pick(a, nouns)}, awkwardActions[:len(awkwardActions)-1])), member)
}

func (a *author) shape(module string, withDefaults bool) object {
	properties, required := a.properties(module, withDefaults), []string{}
	for _, name := range sortedKeys(properties) {
		if a.chance(0.3) {
			required = append(required, name)
		}
	}
	return object{"type": "object", "properties": properties, "required": required}
}

func (a *author) properties(module string, withDefaults bool) object {
	properties := object{}
	for range 1 + a.IntN(4) {
		property, sample := a.typeOf(module, 0)
		if sample != nil && withDefaults && a.chance(0.3) {
			key := "default"
			if property["$ref"] == nil && a.chance(0.2) {
				key = "const"
			} else if a.chance(0.3) {
				property["defaultInfo"] = object{"environment": []string{fmt.Sprintf("SETTING_%X", a.Uint32())}}
			}
			if property["defaultInfo"] == nil || a.chance(0.7) {
				property[key] = sample
			}
		}
		if a.chance(0.15) {
			property["secret"] = true
		}
		properties[a.word(fields, awkwardFields)] = a.deprecate(a.describe(property))
	}
	return properties
}

// typeOf also returns a value of the type, or nil.
func (a *author) typeOf(module string, depth int) (object, any) {
	switch roll := a.IntN(20); {
	case roll < 6 && len(a.targets) > 0:
		chosen := pick(a, a.targets)
		// Mostly the module's own, or another package's.
		for tries := 0; tries < 2 && chosen.module != module && chosen.module != ""; tries++ {
			chosen = pick(a, a.targets)
		}
		if chosen.union != nil {
			return maps.Clone(chosen.union), nil
		}
		return object{"$ref": chosen.ref}, chosen.value
	case roll >= 6 && roll < 10 && depth < 2:
		element, _ := a.typeOf(module, depth+1)
		return pick(a, []object{{"type": "array", "items": element}, {"type": "object", "additionalProperties": element}}), nil
	case roll == 10 && depth < 2:
		if other, _ := a.typeOf(module, 1+a.IntN(2)); other["type"] != "string" && other["oneOf"] == nil {
			return object{"oneOf": []object{{"type": "string"}, other}}, nil
		}
	case roll == 11:
		return object{"$ref": "pulumi.json#/" + pick(a, []string{"Any", "Any", "Json", "Asset", "Archive"})}, nil
	case roll == 12:
		return object{"type": "boolean"}, a.chance(0.5)
	case roll == 13:
		return object{"type": "integer"}, pick(a, []int{3, 0, -1})
	case roll == 14:
		return object{"type": "number"}, pick(a, []float64{1.5, 0, 2})
	}
	return object{"type": "string"}, pick(a, prose)
}
