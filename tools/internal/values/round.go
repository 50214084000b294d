package values

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
)

// manner is how the members are used in one run of a program.
type manner struct {
	style
	// UsesClasses asks for Python's classes of arguments, and not dicts.
	UsesClasses bool `json:"usesClasses"`
	// IsPlain asks for the form of a function that takes no outputs.
	IsPlain bool `json:"isPlain"`
	// member is the one of each union that is tried first, unless the style is atRandom.
	member int
}

var manners = []manner{
	{onlyRequired, false, false, 2}, {noScalars, false, true, 0}, {zeros, true, false, 0}, {atRandom, true, true, 0}, {atRandom, false, false, 0},
	{noScalars, true, false, 1},
}

// round uses each member of some packages once.
type round struct {
	manner
	Uses []*use `json:"uses"`
	// environment has the variables that are set, and config the stack's configuration.
	environment map[string]any
	config      map[string]string
	// unset are the other variables that the schemas name.
	unset []string
}

// use is one member with its values.
type use struct {
	// Kind is resource, get, function, method or config.
	Kind string `json:"kind"`
	// Token is a member's, or a variable's full name.
	Token   string `json:"token"`
	Package string `json:"package"`
	// Self is the token of a method's resource.
	Self   string `json:"self,omitempty"`
	Inputs *node  `json:"inputs"`
	// Positions are the arguments of a function that takes them one by one.
	Positions []string `json:"positions,omitempty"`
	// Outputs are those to read of a resource.
	Outputs []string `json:"outputs"`

	// sent is what the engine must receive, and result what it returns.
	sent, result any
	// secretOutputs are those that the engine must be told of.
	secretOutputs []string
	// isStructured marks a variable that some SDKs give as JSON.
	isStructured bool
	resource     *resourceSpec
	home         *packageSpec
}

func newRound(all schemas, checked []*packageSpec, language string, index int) *round {
	r := &round{manner: manners[index], Uses: []*use{}, config: map[string]string{}}
	newAuthor := func(subject string) *author {
		seed := fnv.New64a()
		_, _ = seed.Write([]byte(subject)) // It never fails.
		return &author{rand.New(rand.NewPCG(seed.Sum64(), uint64(index))), all, r.manner, language, r.environment, roomPerMember}
	}
	r.chooseEnvironment(all, newAuthor)
	for _, pkg := range checked {
		if language == "go" && pkg.Language.Go.Generics == "generics-only" {
			continue // The program knows only the usual types.
		}
		resources := maps.Collect(maps.All(pkg.Resources))
		if pkg.Provider != nil {
			resources[providerToken(pkg.Name)] = pkg.Provider
		}
		owners := map[string]string{}
		for _, token := range sortedKeys(resources) {
			r.add(pkg, newAuthor(token).resource(pkg, token, resources[token]))
			r.add(pkg, newAuthor(token).get(pkg, token, resources[token]))
			for _, method := range resources[token].Methods {
				owners[method] = token
			}
		}
		for _, token := range sortedKeys(pkg.Functions) {
			if owner := resources[owners[token]]; owner == nil || !owner.IsOverlay && language != "java" { // Java's SDKs have no methods.
				r.add(pkg, newAuthor(token).function(pkg, token, owners[token]))
			}
		}
		if pkg.Language.Python.Compatibility == "kubernetes20" && (language == "python" || language == "nodejs") {
			continue // These SDKs have no configuration.
		}
		for _, name := range sortedKeys(pkg.Config.Variables) {
			r.add(pkg, newAuthor(pkg.Name+name).variable(pkg, name, r.config))
		}
	}
	return r
}

func (r *round) add(pkg *packageSpec, u *use) {
	if u != nil {
		u.Package, u.home, u.Outputs = pkg.Name, pkg, append([]string{}, u.Outputs...)
		r.Uses = append(r.Uses, u)
	}
}

// chooseEnvironment sets a variable only if all the properties that read it have one type.
func (r *round) chooseEnvironment(all schemas, newAuthor func(string) *author) {
	types, isMixed := map[string]resolved{}, map[string]bool{}
	for _, pkg := range all {
		pkg.eachProperty(func(property *typeSpec) {
			t := all.resolve(pkg, property)
			for _, variable := range property.DefaultInfo.Environment {
				other, found := types[variable]
				types[variable], isMixed[variable] = t, isMixed[variable] || !t.kind.isScalar() || found && (other.kind != t.kind || other.token != t.token)
			}
		})
	}
	r.environment = map[string]any{}
	for _, variable := range sortedKeys(types) {
		a := newAuthor(variable)
		if value, _ := a.value(types[variable], place{}); !isMixed[variable] && value.want != "" && (r.style == noScalars || a.chance(0.5)) {
			r.environment[variable] = value.want
		} else {
			r.unset = append(r.unset, variable)
		}
	}
}

func (a *author) function(pkg *packageSpec, token, self string) *use {
	spec := pkg.Functions[token]
	u := &use{Kind: "function", Token: token, Self: self, Positions: spec.MultiArgumentInputs}
	inputs, returned := *cmp.Or(spec.Inputs, &typeSpec{}), cmp.Or(spec.Outputs, spec.ReturnType)
	inputs.Properties = maps.Clone(inputs.Properties)
	delete(inputs.Properties, "__self__")
	at := place{isPlain: returned == nil || a.IsPlain, losesZeros: a.language == "go"}
	at.inPlainGoCall = at.isPlain && a.language == "go"
	if self != "" {
		u.Kind, at = "method", place{keepsSecrets: true}
	}
	given, found := a.object(resolved{&inputs, objectKind, "", pkg}, at)
	if !found || spec.IsOverlay {
		return nil
	}
	u.Inputs, u.sent = given.given, given.want
	if returned == nil {
		return u
	}
	t := a.resolve(pkg, returned)
	if returned.Ref == "" && returned.OneOf == nil && returned.AdditionalProperties == nil && (returned.Type == "" || returned.Type == "object") {
		t.kind = objectKind // It may have no properties.
	}
	if self != "" && t.kind != objectKind {
		return nil // The SDKs differ on whether such a method returns anything.
	}
	a.room = roomPerMember
	result, found := a.value(t, place{isResult: true})
	if !found {
		return nil
	}
	if u.result = result.want; t.kind != objectKind {
		u.result = single{result.want}
	}
	if !at.inPlainGoCall && !returned.Plain { // Those stop at a secret.
		a.nestSecrets(u.result, self != "")
	}
	return u
}

// single is a function's result that is no object. The engine gives it under a key of any name.
type single struct{ value any }

func (a *author) variable(pkg *packageSpec, name string, config map[string]string) *use {
	property := pkg.Config.Variables[name]
	t := a.resolve(pkg, property)
	u := &use{Kind: "config", Token: pkg.Name + ":" + name, result: a.fallback(property), isStructured: t.kind != stringKind}
	if !slices.Contains(pkg.Config.Defaults, name) && !slices.Contains(pkg.Config.Required, name) && !a.gives(t, place{}) {
		return u
	}
	value, found := a.property(pkg, property, false, place{isResult: true, isJSON: true})
	if !found {
		return nil
	}
	u.result = plain(value.want)
	text, _ := json.Marshal(u.result) // It came from JSON.
	if config[u.Token] = string(text); t.kind.isScalar() {
		config[u.Token] = asText(u.result)
	}
	return u
}

// asText writes a scalar as a user would in the environment or the configuration.
func asText(value any) string {
	if number, isNumber := value.(float64); isNumber {
		text, _ := json.Marshal(number) // It is finite.
		return string(text)
	}
	return fmt.Sprint(value)
}
