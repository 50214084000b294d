package restate

// A result is what the generator's code for an expression gives when it runs.
type result struct {
	kind kind
	// inner is an output's content, or what any member of a collection is. members are those with known names or places.
	inner   *result
	members map[string]*result
	objects objects
}

type kind int

const (
	known kind = iota
	// awaited is an output.
	awaited
	// holding is a collection with outputs in it.
	holding
	// either may be an output or not.
	either
)

// objects says how Python holds the objects in a value.
type objects int

const (
	noObjects objects = iota
	dictionaries
	classes
	// resultClass is the class that a function returns. It is the only one that Output.all leaves as it is.
	resultClass
	unreliable
)

func (o objects) join(other objects) objects {
	if o == noObjects || other == noObjects || o == other {
		return max(o, other)
	}
	return unreliable
}

func outputOf(content *result) *result {
	switch content.kind {
	case awaited:
		return content
	case either:
		content = &result{objects: content.objects}
	}
	return &result{kind: awaited, inner: content, objects: content.objects}
}

// join returns what is true of both results.
func (r *result) join(other *result) *result {
	if r == nil {
		return other
	}
	both := &result{kind: r.kind, objects: r.objects.join(other.objects)}
	switch {
	case r.kind == other.kind && r.kind != holding && r.kind != awaited:
	case r.kind == other.kind || r.kind+other.kind == holding:
		both.kind, both.inner = max(r.kind, other.kind), r.member("").join(other.member(""))
	default:
		both.kind = either
	}
	return both
}

// member returns a member of a collection, or the content of an output.
func (r *result) member(name string) *result {
	switch {
	case r.members[name] != nil:
		return r.members[name]
	case r.inner != nil:
		return r.inner
	case r.objects == resultClass:
		return &result{objects: classes}
	}
	return &result{objects: r.objects}
}

// collectionOf returns a collection of some members.
func collectionOf(members map[string]*result) *result {
	collection := &result{members: members}
	for _, member := range members {
		collection.inner, collection.objects = collection.inner.join(member), collection.objects.join(member.objects)
		if member.kind != known {
			collection.kind = holding
		}
	}
	return collection
}
