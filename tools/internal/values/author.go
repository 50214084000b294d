package values

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
)

// node is a value as a program writes it. Each language's program turns it into that SDK's classes.
type node struct {
	Kind kind `json:"kind"`
	// Value is a scalar, a node, or a list or a map of nodes. A resource's is its token.
	Value any `json:"value"`
	// Class and Names tell an object's type, by the end of its token and by all its properties.
	Class string   `json:"class,omitempty"`
	Names []string `json:"names,omitempty"`
}

// secret is a value that must be one. mayBeSecret is one that a core SDK or a plain type leaves open.
type (
	secret      struct{ value any }
	mayBeSecret struct{ value any }
)

// sample is a value, and what must become of it.
type sample struct {
	given *node
	want  any
}

// style is how a round chooses its values.
type style int

const (
	// onlyRequired gives nothing that can be left out.
	onlyRequired style = iota
	// noScalars gives every object, list and map, and leaves the rest to the defaults.
	noScalars
	// zeros gives every property, as zero, false or an empty string.
	zeros
	atRandom
)

// author chooses values for the members of one package.
type author struct {
	*rand.Rand
	schemas
	manner
	language string
	// environment has the value of each variable that is set.
	environment map[string]any
	// room is how many more optional values the member may get.
	room int
}

// place is what is known of where a value stands.
type place struct {
	depth int
	// isResult marks what the engine returns, and not what a program gives.
	isResult bool
	// isState marks what is given to get. The SDKs differ on whether that gets defaults and constants, so it is always given those.
	isState bool
	// isPlain marks a place that takes no output.
	isPlain bool
	// isJSON marks a provider's input, which has no room for an asset or a resource.
	isJSON bool
	// keepsSecrets is false in a function's arguments, from which core SDKs strip secrets.
	keepsSecrets bool
	// losesZeros marks a plain struct in Go, where a required zero looks like a missing value.
	losesZeros bool
	// inPlainGoCall marks the arguments of a Go function that takes no outputs. Its core SDK fails on an asset inside an object there.
	inPlainGoCall, takesNoAsset bool
}

const (
	roomPerMember = 150
	optionalDepth = 6
	// requiredDepth ends a type that requires itself.
	requiredDepth = 40
)

var scalars = map[kind][]any{
	stringKind:  {"", "text", "0", "false", "two words", `é "😀" \`},
	integerKind: {0.0, 7.0, -4.0, 2000000000.0},
	numberKind:  {0.0, 2.5, -0.125, 3.0},
	booleanKind: {false, true},
}

// keys would change if an SDK took a map for an object.
var keys = []string{"someKey", "other_key", "Third-key"}

func (a *author) chance(p float64) bool { return a.style == atRandom && a.Float64() < p }

func (a *author) choose(count int) int {
	if a.style == zeros || a.chance(0.3) {
		return 0
	}
	return a.IntN(count)
}

// value reports false if the type has none that can stand in this place.
func (a *author) value(t resolved, at place) (sample, bool) {
	at.depth++
	at.isPlain = at.isPlain || t.Plain
	switch t.kind {
	case enumKind:
		value := t.Enum[a.choose(len(t.Enum))].Value
		return sample{&node{Kind: enumKind, Value: value, Class: lastPart(t.token)}, value}, true
	case listKind, mapKind:
		return a.collection(t, at), true
	case objectKind:
		at.takesNoAsset = at.inPlainGoCall
		return a.object(t, at)
	case unionKind:
		return a.union(t, at)
	case anyKind:
		return a.value(a.resolve(nil, anyTypes[a.IntN(len(anyTypes))]), at)
	case assetKind:
		return sample{&node{Kind: assetKind, Value: "text"}, map[string]any{"$asset": "text"}}, !at.isJSON && !at.takesNoAsset
	case archiveKind:
		const uri = "https://example.com/files.zip"
		return sample{&node{Kind: archiveKind, Value: uri}, map[string]any{"$archive": uri}}, !at.isJSON
	case resourceKind:
		return sample{&node{Kind: resourceKind, Value: t.token}, reference{t.token, a.isCustom(t)}}, !at.isJSON
	}
	choices := scalars[t.kind]
	if choices == nil {
		return sample{}, false
	}
	value := choices[a.choose(len(choices))]
	return sample{&node{Kind: t.kind, Value: value}, value}, true
}

var anyTypes = []*typeSpec{{Type: "string"}, {Type: "number"}, {Type: "boolean"}, {Type: "array", Items: &typeSpec{Type: "string"}}, {Type: "object"}}

func (a *author) isCustom(t resolved) bool {
	resource := t.home.Resources[t.token]
	return resource == nil || !resource.IsComponent
}

func lastPart(token string) string { return token[strings.LastIndexByte(token, ':')+1:] }

func (a *author) collection(t resolved, at place) sample {
	count, element := 1, t.Items
	if t.kind == mapKind {
		element = t.AdditionalProperties
	}
	if a.style == atRandom {
		count = a.IntN(3)
	}
	if a.style == onlyRequired || a.room <= 0 || at.depth > optionalDepth {
		count = 0
	}
	givenList, wantList, givenMap, wantMap := []*node{}, []any{}, map[string]*node{}, map[string]any{}
	first := a.IntN(len(keys))
	for i := range count {
		if item, found := a.value(a.resolve(t.home, element), at); found {
			key := keys[(first+i)%len(keys)]
			givenList, wantList, givenMap[key], wantMap[key] = append(givenList, item.given), append(wantList, item.want), item.given, item.want
		}
	}
	if t.kind == mapKind {
		return sample{&node{Kind: mapKind, Value: givenMap}, wantMap}
	}
	return sample{&node{Kind: listKind, Value: givenList}, wantList}
}

func (a *author) object(t resolved, at place) (sample, bool) {
	given, want := map[string]*node{}, map[string]any{}
	for _, name := range sortedKeys(t.Properties) {
		property, isRequired := t.Properties[name], slices.Contains(t.Required, name)
		// A provider has applied the defaults to what it returns.
		isNeeded := isRequired || property.hasDefault() && (at.isResult || a.language == "go" && t.home.Language.Go.DisableObjectDefaults)
		isNeeded = isNeeded || at.isState && (property.hasDefault() || property.Const != nil)
		value, found := sample{}, false
		if isNeeded || a.gives(a.resolve(t.home, property), at) {
			value, found = a.property(t.home, property, isRequired, at)
		}
		switch {
		case found:
			given[name] = value.given
		case isNeeded:
			return sample{}, false
		default:
			value.want = a.fallback(property)
		}
		if value.want != nil {
			want[name] = marked(value.want, property, at)
		}
	}
	return sample{&node{objectKind, given, lastPart(t.token), sortedKeys(t.Properties)}, want}, at.depth < requiredDepth
}

func marked(value any, property *typeSpec, at place) any {
	switch {
	case !property.Secret:
		return value
	case at.keepsSecrets && !property.Plain:
		return secret{value}
	}
	return mayBeSecret{value}
}

// nestSecrets makes a secret of secrets from each list, map or object of a result that the schema lets be one.
// An engine gives those when a program and a provider each mark a part.
func (a *author) nestSecrets(result any, isOfComponent bool) {
	if a.style != atRandom {
		return
	}
	properties, _ := result.(map[string]any)
	for name, value := range properties {
		nested := rebuild(unmarked(value), func(item any) any { return secret{unmarked(item)} })
		if holdsSecret(nested) && !isAsset(nested) && (isOfComponent || holdsSecret(value)) {
			properties[name] = secret{nested}
		}
	}
}

// gives reports whether an optional property gets a value.
func (a *author) gives(t resolved, at place) bool {
	a.room--
	if a.style == onlyRequired || a.room <= 0 || at.depth > optionalDepth {
		return false
	}
	return a.style == zeros || a.style == noScalars && !t.kind.isScalar() || a.chance(0.6)
}

func (a *author) property(home *packageSpec, property *typeSpec, isRequired bool, at place) (sample, bool) {
	t := a.resolve(home, property)
	if at.depth >= requiredDepth {
		return sample{}, false
	}
	if property.Const != nil {
		return sample{&node{Kind: t.kind, Value: property.Const}, property.Const}, true
	}
	var wrapper kind
	if !at.isResult && !at.isPlain && !property.Plain && a.chance(0.25) {
		wrapper, at.isPlain = []kind{outputKind, outputKind, secretKind}[a.IntN(3)], true
	}
	losesZero := at.losesZeros && isRequired && property.hasDefault()
	at.losesZeros = at.losesZeros || a.language == "go" && (wrapper != "" || property.Plain)
	value, found := a.value(t, at)
	if found && (losesZero || a.language == "go" && property.Plain && isRequired) && t.kind.isScalar() && isZero(value.want) && a.fallback(property) != nil {
		value.given.Value, value.want = a.fallback(property), a.fallback(property)
	}
	if found && wrapper != "" {
		value.given = &node{Kind: wrapper, Value: value.given}
		value.want = marked(value.want, &typeSpec{Secret: wrapper == secretKind}, at)
	}
	return value, found
}

// fallback returns what stands for a property that is left out, or nil.
func (a *author) fallback(property *typeSpec) any {
	for _, variable := range property.DefaultInfo.Environment {
		if value, isSet := a.environment[variable]; isSet {
			return value
		}
	}
	return property.Default
}

// union chooses among the members whose values cannot be taken for another's.
func (a *author) union(t resolved, at place) (sample, bool) {
	members := a.membersOf(t)
	first := a.member
	if a.style == atRandom {
		first = a.IntN(len(members))
	}
	for i := range members {
		member := members[(first+i)%len(members)]
		if slices.ContainsFunc(members, func(other resolved) bool { return other.typeSpec != member.typeSpec && isAlike(member, other) }) {
			continue
		}
		if value, found := a.value(member, at); found {
			return value, true
		}
	}
	return sample{}, false
}

// membersOf makes the discriminator of each member a required constant.
func (a *author) membersOf(union resolved) (members []resolved) {
	for _, spec := range union.OneOf {
		member := a.resolve(union.home, spec)
		if by := union.Discriminator; by != nil && member.kind == objectKind && member.Properties[by.PropertyName] != nil {
			object, tag := *member.typeSpec, *member.Properties[by.PropertyName]
			for _, value := range sortedKeys(by.Mapping) {
				if tag.Const == nil && tag.Ref == "" && a.resolve(union.home, &typeSpec{Ref: by.Mapping[value]}).token == member.token {
					tag.Const = value
				}
			}
			object.Properties, object.Required = maps.Clone(object.Properties), append(slices.Clone(object.Required), by.PropertyName)
			object.Properties[by.PropertyName], member.typeSpec = &tag, &object
		}
		members = append(members, member)
	}
	return members
}

// isAlike reports whether a value of one type may also be a value of another, with another meaning.
func isAlike(t, other resolved) bool {
	switch {
	case t.kind == listKind || t.kind == mapKind:
		return other.kind == t.kind || t.kind == mapKind && other.kind == objectKind
	case t.kind != objectKind:
		return t.kind == anyKind && !other.kind.isScalar()
	case other.kind != objectKind:
		return other.kind == mapKind || other.kind == anyKind
	}
	return !slices.ContainsFunc(t.Required, func(name string) bool {
		own, theirs := t.Properties[name], other.Properties[name]
		return theirs == nil || own != nil && own.Const != nil && theirs.Const != nil && own.Const != theirs.Const
	})
}

func isZero(value any) bool { return value == "" || value == 0.0 || value == false }
