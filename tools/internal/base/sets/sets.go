// Package sets has sets of names, and a union-find of them.
package sets

// Of returns the set of some names.
func Of(names []string) map[string]bool {
	set := make(map[string]bool, len(names))
	for _, name := range names {
		set[name] = true
	}
	return set
}

// Disjoint sets are each named after their least element, whatever the order of joining.
type Disjoint map[string]string

// Find returns the name of an element's set.
func (d Disjoint) Find(name string) string {
	parent, found := d[name]
	if !found {
		return name
	}
	d[name] = d.Find(parent)
	return d[name]
}

// Join makes one set of two elements' sets.
func (d Disjoint) Join(a, b string) {
	if a, b = d.Find(a), d.Find(b); a != b {
		d[max(a, b)] = min(a, b)
	}
}
