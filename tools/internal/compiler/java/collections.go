package java

import (
	"slices"

	"rules_pulumi_codegen/tools/internal/compiler/nominal"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

// Map.of has a line for each key and each value once it is broken, so it serves only short maps.
const maxPairs = 2

// A collection with more entries or more code than this names its type.
const (
	maxInferred     = 10
	maxInferredSize = 400
)

func isLong(e nominal.Entry) bool { return source.Cat(e.Comments, e.Key.Doc, e.Value.Doc).IsLong() }

// Collection computes the parts of a large one in lambdas, since each of those is a method.
func (p *printer) Collection(b *nominal.Block, t *nominal.Type, entries []nominal.Entry) nominal.Code {
	var parts [][]nominal.Entry
	size := maxCollectionSize
	for _, entry := range entries {
		own := entry.Value.Size() + 4 // With its key, and what stores it in an array.
		if size += own; size > maxCollectionSize {
			parts, size = append(parts, nil), own
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], entry)
	}
	if len(parts) < 2 {
		return p.collection(t, entries)
	}
	var lambdas []nominal.Code
	for _, part := range parts {
		lambdas = append(lambdas, b.Inner().Lambda("()", p.Exactly(p.collection(t, part), t)))
	}
	join := "merge"
	if t.Is(nominal.List) {
		join = "concat"
	}
	return p.Exactly(p.generic(t, false, nominal.HelpersClass, t.Args, p.HelperName(join), lambdas...), t)
}

func (p *printer) collection(t *nominal.Type, entries []nominal.Entry) nominal.Code {
	anyEntry := func(test func(nominal.Entry) bool) bool { return slices.ContainsFunc(entries, test) }
	hasNull := anyEntry(func(e nominal.Entry) bool { return e.Value.Type.IsNullable })
	isExact := len(entries) > 0 && !anyEntry(func(e nominal.Entry) bool { return e.Value.IsLoose || !p.Same(e.Value.Type, t.Elem()) })
	size := 0
	for _, entry := range entries {
		size += entry.Value.Size()
	}
	write := func(class, name string, types []*nominal.Type, arguments func(nominal.Entry) []nominal.Code) nominal.Code {
		var args []nominal.Code
		for _, entry := range entries {
			own := arguments(entry)
			own[0].Doc = source.Cat(entry.Comments, own[0].Doc)
			args = append(args, own...)
		}
		// The time that javac takes to infer a type from generic calls grows with the cube of their number.
		if (len(entries) > maxInferred || size > maxInferredSize) && (t.Is(nominal.Map) || !t.Elem().IsPrimitive() && !t.Elem().Is(nominal.Class)) {
			return p.Exactly(p.generic(t, false, class, types, name, args...), t)
		}
		return p.generic(t, isExact, class, types, name, args...)
	}
	value := func(e nominal.Entry) []nominal.Code { return []nominal.Code{e.Value} }
	pairOf := func(function string) func(nominal.Entry) []nominal.Code {
		return func(e nominal.Entry) []nominal.Code {
			return []nominal.Code{nominal.Call(nil, function, *e.Key, e.Value)}
		}
	}
	switch withKey := []*nominal.Type{nominal.StringType, t.Elem()}; {
	case t.Is(nominal.List) && !hasNull:
		return write(p.class(utility("List")), "of", t.Args, value)
	case t.Is(nominal.List) && len(entries) == 1: // A lone null would stand for the array of arguments.
		return write(p.class(utility("Collections")), "singletonList", t.Args, value)
	case t.Is(nominal.List):
		return write(p.class(utility("Arrays")), "asList", t.Args, value)
	case hasNull || len(entries) > 1 && anyEntry(func(e nominal.Entry) bool { return !e.IsKeyLiteral }):
		return write(nominal.HelpersClass, p.HelperName("mapOf"), t.Args, pairOf(nominal.HelpersClass+"."+p.HelperName("entry")))
	case len(entries) > maxPairs || len(entries) > 1 && anyEntry(isLong):
		return write(p.class(utility("Map")), "ofEntries", withKey, pairOf(p.class(utility("Map"))+".entry"))
	default:
		return write(p.class(utility("Map")), "of", withKey, func(e nominal.Entry) []nominal.Code { return []nominal.Code{*e.Key, e.Value} })
	}
}

func (p *printer) Empty(name string, t *nominal.Type) source.Doc {
	class := "ArrayList"
	if t.Is(nominal.Map) {
		class = "LinkedHashMap"
	}
	return source.Cat(p.Spell(t), " ", name, " = new ", p.class(utility(class)), "<>()")
}

func (p *printer) Put(_ *nominal.Block, entries, key, value nominal.Code, mayRepeat bool) nominal.Code {
	if mayRepeat {
		return p.Helper(nil, "put", entries, key, value)
	}
	return p.Method(nil, entries, "put", key, value)
}

func (p *printer) Size(of nominal.Code) nominal.Code { return p.Method(nominal.IntType, of, "size") }

func (p *printer) Index(_ *nominal.Block, of, key nominal.Code) nominal.Code {
	if of.Type.Is(nominal.Map) {
		return p.Helper(of.Type.Elem(), "at", of, key)
	}
	return p.Method(of.Type.Elem(), of, "get", key)
}
