// Package ties says which members of a schema shape the code of another: those
// that it refers to, and those whose names can push its own aside.
package ties

import (
	"bytes"
	"cmp"
	"encoding/json"
	"iter"
	"maps"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/graph"
)

// Member is a function, a resource or a type.
type Member struct{ Section, Token string }

// Name returns the last part of the token.
func (m Member) Name() string { return m.Token[strings.LastIndexByte(m.Token, ':')+1:] }

// IsMethod reports whether the member is a function that belongs to a resource.
func (m Member) IsMethod() bool {
	return m.Section == schema.Functions && strings.Contains(m.Name(), "/")
}

// Index holds the members of a document. It does not see later edits.
type Index struct {
	// Members are sorted.
	Members []Member

	doc        *schema.Document
	name       string
	moduleOf   func(token string) string
	goPackages map[string]string
	stems      map[Member]stem
	byStem     map[stem][]Member
	byName     map[string][]Member
}

// New indexes a document.
func New(doc *schema.Document) (*Index, error) {
	info, err := doc.Info()
	if err != nil {
		return nil, err
	}
	moduleOf, err := graph.Modules(info.Meta.ModuleFormat)
	if err != nil {
		return nil, doc.Errorf("#/meta/moduleFormat", "%w", err)
	}
	var settings struct{ ModuleToPackage map[string]string }
	_ = json.Unmarshal(info.Language["go"], &settings) // The generator reports malformed settings.
	x := &Index{
		doc: doc, name: info.Name, moduleOf: moduleOf, goPackages: settings.ModuleToPackage,
		stems: map[Member]stem{}, byStem: map[stem][]Member{}, byName: map[string][]Member{},
	}
	for _, section := range schema.Sections {
		for _, token := range slices.Sorted(maps.Keys(doc.Members[section])) {
			m := Member{section, token}
			x.Members, x.stems[m] = append(x.Members, m), x.stemOf(m)
			x.byName[m.Name()] = append(x.byName[m.Name()], m)
			for _, claimed := range x.claims(m) {
				x.byStem[claimed] = append(x.byStem[claimed], m)
			}
		}
	}
	return x, nil
}

// Value returns a member's JSON.
func (x *Index) Value(m Member) []byte { return x.doc.Members[m.Section][m.Token] }

// Module returns a member's module, which is "" for the root.
func (x *Index) Module(m Member) string { return x.moduleOf(m.Token) }

// Short returns a member's token as PCL may spell it.
func (x *Index) Short(m Member) string {
	return x.name + ":" + cmp.Or(x.Module(m), "index") + ":" + m.Name()
}

// Find returns the members that a token means. It may be short, as in PCL: gcp:storage:Bucket.
func (x *Index) Find(section, token string) []Member {
	wanted := Member{section, token}
	if _, found := x.stems[wanted]; found {
		return []Member{wanted}
	}
	parts := strings.Split(token, ":")
	if len(parts) < 2 || parts[0] != x.name {
		return nil
	}
	modules := []string{cmp.Or(strings.Join(parts[1:len(parts)-1], ":"), "index"), x.moduleOf(token)}
	return slices.DeleteFunc(slices.Clone(x.byName[wanted.Name()]), func(m Member) bool {
		return m.Section != section || !slices.Contains(modules, cmp.Or(x.Module(m), "index"))
	})
}

// Resolve returns the members that some references mean, and whether one means
// anything else: another package, the provider, or a member that is missing.
func (x *Index) Resolve(lists ...iter.Seq[graph.Ref]) (members []Member, elsewhere bool) {
	for _, refs := range lists {
		for ref := range refs {
			var found []Member
			if ref.Package == "" || ref.Package == x.name {
				found = x.Find(ref.Kind, ref.Token)
			}
			members, elsewhere = append(members, found...), elsewhere || len(found) == 0
		}
	}
	return members, elsewhere
}

// Methods returns the functions that a resource, or the provider, lists as its methods.
func (x *Index) Methods(value []byte) (methods []Member) {
	var resource struct{ Methods map[string]string }
	if bytes.Contains(value, []byte(`"methods":{`)) { // The search spares nearly every member the decoding.
		_ = json.Unmarshal(value, &resource) // Validation reports a malformed member.
	}
	for _, token := range resource.Methods {
		methods = append(methods, x.Find(schema.Functions, token)...)
	}
	return methods
}
