package adapt

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// spellingKey is where our patches look for a property's name in the language.
const spellingKey = "spelling"

// Spelling returns the name that SpellProperties has given a property, or "" if it keeps the generator's.
func Spelling(property *schema.Property) string {
	spelling, _ := property.Language[spellingKey].(string)
	return spelling
}

// Speller has a language's rules for the names of properties.
type Speller struct {
	// Usual is the generator's spelling.
	Usual func(*schema.Property) string
	// Valid returns a name that the language takes, and a valid one as it is.
	Valid func(string) string
}

// SpellProperties gives each name in the schema a name of its own in a class. Of two that clash,
// the one that is spelt as in the schema keeps its name, or else the first. The other gets an underscore.
func (s Speller) SpellProperties(properties []*schema.Property) {
	usual, isClear := make([]string, len(properties)), true
	owners := make(map[string]string, len(properties))
	for i, property := range properties {
		usual[i] = s.Usual(property)
		owner, isTaken := owners[usual[i]]
		isClear = isClear && (!isTaken || owner == property.Name) && s.Valid(usual[i]) == usual[i]
		if !isTaken || property.Name == usual[i] || owner != usual[i] && property.Name < owner {
			owners[usual[i]] = property.Name
		}
	}
	if isClear {
		return
	}
	for i, property := range properties {
		name := s.Valid(usual[i])
		for cmp.Or(owners[name], property.Name) != property.Name {
			name += "_"
		}
		if owners[name] = property.Name; name != usual[i] {
			note(property, spellingKey, name)
		}
	}
}

// JoinWords drops what no identifier may have, and starts the next word with a capital.
func JoinWords(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !IsIdentifierPart(r) })
	for i := 1; i < len(words); i++ {
		words[i] = cgstrings.UppercaseFirst(words[i])
	}
	return strings.Join(words, "")
}

// IsIdentifierPart reports whether every language takes a character after the start of a name.
func IsIdentifierPart(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

var signs = strings.NewReplacer("+", "Plus", "-", "Minus", "=", "Equal", "<", "Less", ">", "Greater", "!", "Not", "/", "Slash", `\`, "Backslash",
	".", "Dot", ",", "Comma", ":", "Colon", ";", "Semicolon", "|", "Bar", "&", "And", "%", "Percent", "#", "Hash", "@", "At", "?", "Question",
	"~", "Tilde", "^", "Caret", "*", "Asterisk", "$", "Dollar", "_", "Underscore", " ", "Space", "\t", "Tab", "\n", "Newline", "\r", "Return")

// NameEnumValues names each value that the language cannot spell, or whose name an earlier value has. spell returns "" for the first kind.
func NameEnumValues(pkg *schema.Package, spell func(*schema.EnumType, *schema.Enum) string) {
	for _, member := range pkg.Types {
		enum, isEnum := member.(*schema.EnumType)
		if !isEnum {
			continue
		}
		taken := map[string]bool{"": true}
		claims := func(value schema.Enum) bool {
			name := ""
			if value.Name != "" || value.Value != "" {
				name = spell(enum, &value)
			}
			defer func() { taken[name] = true }()
			return !taken[name]
		}
		for _, value := range slices.DeleteFunc(slices.Clone(enum.Elements), func(value *schema.Enum) bool { return claims(*value) }) {
			text := cmp.Or(value.Name, fmt.Sprint(value.Value))
			if !strings.ContainsFunc(text, func(r rune) bool { return r != '_' && IsIdentifierPart(r) }) {
				text = cmp.Or(JoinWords(signs.Replace(text)), "Empty")
			}
			candidates := []string{text, text + "Alt"}
			for i := range len(enum.Elements) {
				candidates = append(candidates, fmt.Sprint(text, "Alt", i+2), fmt.Sprint("Value", i+1))
			}
			if i := slices.IndexFunc(candidates, func(name string) bool { return claims(schema.Enum{Name: name, Value: value.Value}) }); i >= 0 {
				value.Name = candidates[i]
			}
		}
	}
}

// NameOf returns the end of a token.
func NameOf(token string) string { return token[strings.LastIndexByte(token, ':')+1:] }

const renamedKey = "renamedTokens"

// Rename gives a member another name in code, by changing its token. RestoreTokens undoes that in the generated strings.
func Rename(pkg *schema.Package, token *string, name string) {
	renamed, _ := pkg.Language[renamedKey].([]string)
	changed := strings.TrimSuffix(*token, NameOf(*token)) + name
	pkg.Language[renamedKey], *token = append(renamed, changed, *token), changed
}

// RenameResource is Rename for a resource and the references to it.
func RenameResource(pkg *schema.Package, resource *schema.Resource, name string) {
	Rename(pkg, &resource.Token, name)
	RetypeAll(pkg, func(t schema.Type, _ int) schema.Type {
		if reference, isResource := t.(*schema.ResourceType); isResource && reference.Resource == resource {
			reference.Token = resource.Token
		}
		return nil
	})
}

// RenameType gives an object or an enum the suffix Type.
func RenameType(pkg *schema.Package, t schema.Type) {
	switch t := t.(type) {
	case *schema.EnumType:
		Rename(pkg, &t.Token, NameOf(t.Token)+"Type")
	case *schema.ObjectType:
		Rename(pkg, &t.Token, NameOf(t.Token)+"Type")
		t.InputShape.Token = t.Token
	}
}

// RestoreTokens gives the engine the tokens that the schema has.
func RestoreTokens(pkg *schema.Package, files map[string][]byte) {
	renamed, _ := pkg.Language[renamedKey].([]string)
	for pair := range slices.Chunk(renamed, 2) {
		for name := range files {
			for _, quote := range []string{`"`, `'`} {
				files[name] = bytes.ReplaceAll(files[name], []byte(quote+pair[0]+quote), []byte(quote+pair[1]+quote))
			}
		}
	}
}

// Key returns what two members have in common if their classes have one name in one module.
func Key(pkg *schema.Package, token, suffix string) string {
	return pkg.TokenToModule(token) + ":" + cgstrings.UppercaseFirst(NameOf(token)) + suffix
}

// RenameEnumsBesideResources is for a language that has a module's enums beside its resources and the classes of their inputs.
func RenameEnumsBesideResources(pkg *schema.Package, suffixes ...string) {
	taken := classesOfInputs(pkg, append([]string{""}, suffixes...))
	taken[":Provider"] = true
	for _, member := range pkg.Types {
		if enum, isEnum := member.(*schema.EnumType); isEnum && taken[Key(pkg, enum.Token, "")] {
			RenameType(pkg, enum)
		}
	}
}

// RenameRootResource is for one that has the name of a class which every SDK has in its root.
func RenameRootResource(pkg *schema.Package, class string) {
	for _, resource := range pkg.Resources {
		if Key(pkg, resource.Token, "") == ":"+class && !resource.IsOverlay {
			RenameResource(pkg, resource, class+"_")
		}
	}
}

// RenameResourcesBesideInputs is for a resource such as BoxArgs beside Box, whose inputs have a class of that name.
func RenameResourcesBesideInputs(pkg *schema.Package, suffixes ...string) {
	taken := classesOfInputs(pkg, suffixes)
	for _, resource := range pkg.Resources {
		if taken[Key(pkg, resource.Token, "")] && !resource.IsOverlay {
			RenameResource(pkg, resource, NameOf(resource.Token)+"_")
		}
	}
}

// classesOfInputs returns the keys of each resource's class with the suffix Args, and of those with further suffixes.
func classesOfInputs(pkg *schema.Package, suffixes []string) map[string]bool {
	taken := map[string]bool{":ProviderArgs": true}
	for _, resource := range pkg.Resources {
		for _, suffix := range append([]string{"Args"}, suffixes...) {
			if !resource.IsOverlay && (suffix != "State" || resource.StateInputs != nil) {
				taken[Key(pkg, resource.Token, suffix)] = true
			}
		}
	}
	return taken
}

// RenameArgsTwins is for a type such as StepArgs beside Step, where both are inputs and the first is a plain one, whose class has no suffix.
func RenameArgsTwins(pkg *schema.Package, hasMethods bool) {
	var twins []*schema.ObjectType
	objects := map[string]*schema.ObjectType{}
	for _, member := range pkg.Types {
		if object, isObject := member.(*schema.ObjectType); isObject && !object.IsInputShape() {
			if objects[Key(pkg, object.Token, "Args")] = object; strings.HasSuffix(object.Token, "Args") {
				twins = append(twins, object)
			}
		}
	}
	if twins == nil {
		return
	}
	taken := Inputs(pkg)
	for _, function := range pkg.Functions {
		if function.Inputs == nil || function.IsMethod && !hasMethods {
			continue
		}
		if taken = append(taken, function.Inputs.Properties...); function.ReturnType != nil || function.IsMethod {
			taken = append(taken, function.Inputs.InputShape.Properties...)
		}
	}
	inputs := TypesIn(taken)
	for _, twin := range twins {
		if other := objects[Key(pkg, twin.Token, "")]; other != nil && inputs[twin] && inputs[other.InputShape] {
			RenameType(pkg, twin)
		}
	}
}

// RenameOutputTwins is for a function such as getBoxOutput beside getBox, whose form for outputs has that name.
func RenameOutputTwins(pkg *schema.Package) {
	taken := map[string]bool{}
	for _, function := range pkg.Functions {
		taken[Key(pkg, function.Token, "Output")] = function.NeedsOutputVersion() && !function.IsMethod && !function.IsOverlay
	}
	for _, function := range pkg.Functions {
		if taken[Key(pkg, function.Token, "")] && !function.IsOverlay {
			Rename(pkg, &function.Token, NameOf(function.Token)+"Function")
		}
	}
}
