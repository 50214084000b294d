package source

import (
	"maps"
	"slices"
)

// Whole stands for a module itself among the names that are taken from it.
const Whole = "*"

// Imports has the names that a file takes from each module.
type Imports map[string]map[string]bool

// Take notes a name, and returns it.
func (i Imports) Take(from, name string) string {
	if i[from] == nil {
		i[from] = map[string]bool{}
	}
	i[from][name] = true
	return name
}

// TakeAs is Take for a name that the file may have to call otherwise. It returns the alias.
func (i Imports) TakeAs(from, name, alias string) string {
	if alias != name {
		name += " as " + alias
	}
	i.Take(from, name)
	return alias
}

// Names returns those that are taken from a module, in order.
func (i Imports) Names(from string) (names []Doc) {
	for _, name := range slices.Sorted(maps.Keys(i[from])) {
		names = append(names, Cat(name))
	}
	return names
}
