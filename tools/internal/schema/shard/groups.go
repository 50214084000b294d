package shard

import (
	"cmp"
	"encoding/json"
	"iter"
	"slices"
	"strings"

	"rules_pulumi_codegen/tools/internal/base/sets"
	"rules_pulumi_codegen/tools/internal/protocol"
	"rules_pulumi_codegen/tools/internal/schema"
	"rules_pulumi_codegen/tools/internal/schema/graph"
	"rules_pulumi_codegen/tools/internal/schema/ties"
)

// rootGroup sorts first, so a group that is joined with it takes its name.
const rootGroup = ""

// rootFields are the top-level fields that can refer to members.
var rootFields = []string{"config", "description", "provider"}

// configFile is a name that Node.js takes from every module of a package that has configuration.
const configFile = "vars"

// groups are sets of top-level folders.
type groups struct {
	sets.Disjoint
	// folders holds the name of every folder at any depth, folded.
	folders  map[string]bool
	name     string
	moduleOf func(token string) string
	modules  map[string]string // Caches the module format's regular expression.
}

func findGroups(doc *schema.Document) (*groups, error) {
	info, err := doc.Info()
	if err != nil {
		return nil, err
	}
	moduleOf, err := graph.Modules(info.Meta.ModuleFormat)
	if err != nil {
		return nil, doc.Errorf("#/meta/moduleFormat", "%w", err)
	}
	g := &groups{name: info.Name, moduleOf: moduleOf, modules: map[string]string{}, Disjoint: sets.Disjoint{}, folders: map[string]bool{}}
	// The generators have folders of their own by these names.
	for _, reserved := range []string{"config", "enums", "index", "inputs", "internal", "outputs", "provider", "types", "x"} {
		g.Join(reserved, rootGroup)
		g.noteFolders(reserved)
	}
	g.joinRenamedModules(info)

	for _, field := range rootFields {
		g.joinReferences(rootGroup, doc.Fields[field])
	}
	g.joinCaseTwins(doc)
	outlined, isIndivisible := map[string]bool{}, false
	for section, members := range doc.Members {
		for token, value := range members {
			module := g.module(token)
			g.joinReferences(folder(module), value)
			name := token[strings.LastIndexByte(token, ':')+1:]
			if module == "" && (section != schema.Types || IsEnum(value)) {
				// If a module has its name, its file is renamed, or in C# the two clash.
				g.Join(folder(name), rootGroup)
			}
			// A name in the root's C# namespace is seen from every module.
			isIndivisible = isIndivisible || protocol.HidesCSharpName(cmp.Or(folder(module), name))
			if strings.EqualFold(name, configFile) {
				g.Join(folder(module), rootGroup)
			}
			outlined[module] = outlined[module] || outline(section, token, value) != nil && !isOverlay(value)
		}
	}
	// Whether a module of object types exists depends on their use, which an outline cannot show.
	for module, found := range outlined {
		g.noteFolders(module)
		if !found || isIndivisible {
			g.Join(folder(module), rootGroup)
		}
	}
	return g, nil
}

// joinRenamedModules follows the settings that move a module to another folder.
func (g *groups) joinRenamedModules(info schema.Info) {
	for _, section := range info.Language {
		var settings struct {
			ModuleToPackage, ModuleNameOverrides, Namespaces, Packages map[string]string
			InternalModuleName                                         string
		}
		_ = json.Unmarshal(section, &settings) // The language's generator reports malformed settings.
		g.Join(folder(settings.InternalModuleName), rootGroup)
		for _, renames := range []map[string]string{settings.ModuleToPackage, settings.ModuleNameOverrides, settings.Namespaces, settings.Packages} {
			for module, renamed := range renames {
				g.Join(folder(module), folder(renamed))
				g.noteFolders(renamed)
			}
		}
	}
}

// joinCaseTwins follows the Java generator, which merges types that differ only in case. In doing so
// it writes the whole schema out again, and a function then loses outputs that have no property.
func (g *groups) joinCaseTwins(doc *schema.Document) {
	var twins, emptied []string
	first := map[string]string{}
	for token := range doc.Members[schema.Types] {
		if other, found := first[strings.ToUpper(token)]; found {
			twins = append(twins, token, other)
		}
		first[strings.ToUpper(token)] = token
	}
	if twins == nil {
		return
	}
	for token, value := range doc.Members[schema.Functions] {
		var function struct {
			Outputs, ReturnType *struct{ Properties map[string]json.RawMessage }
		}
		_ = json.Unmarshal(value, &function) // Validation reports a malformed member.
		if result := cmp.Or(function.Outputs, function.ReturnType); result != nil && len(result.Properties) == 0 {
			emptied = append(emptied, token)
		}
	}
	if emptied != nil {
		for _, token := range slices.Concat(twins, emptied) {
			g.Join(folder(g.module(token)), folder(g.module(twins[0])))
		}
	}
}

// joinReferences ties a folder to all that a value or its descriptions refer to. Only the root is
// generated with other packages at hand, so a reference to one leads there.
func (g *groups) joinReferences(from string, value []byte) {
	for _, refs := range []iter.Seq[graph.Ref]{graph.Refs(value), graph.DocRefs(value)} {
		for ref := range refs {
			if ref.Package != "" {
				g.Join(from, rootGroup)
			}
			if ref.Package == "" || ref.Package == g.name {
				g.Join(from, folder(g.module(ref.Token)))
			}
		}
	}
}

func (g *groups) module(token string) string {
	module, found := g.modules[token]
	if !found {
		module = g.moduleOf(token)
		g.modules[token] = module
	}
	return module
}

func (g *groups) noteFolders(module string) {
	for name := range strings.FieldsFuncSeq(module, func(r rune) bool { return r == '/' || r == '.' }) {
		g.folders[ties.Fold(name)] = true
	}
}

// folder reduces a module to what every language's spelling of its top-level folder has in common.
func folder(module string) string {
	if end := strings.IndexAny(module, "/."); end >= 0 {
		module = module[:end]
	}
	return ties.Fold(module)
}

func (g *groups) of(token string) string { return g.Find(folder(g.module(token))) }
