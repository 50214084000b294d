package restate

// A Dialect is one language's spelling. In its forms, $1 is an argument and #1 one that is an operand, which gets
// brackets if it needs them. A form that itself needs them starts with ~.
type Dialect struct {
	Null, True, False string
	// Operators are by their spelling in PCL, with "negate" for the unary minus.
	Operators map[string]string
	// SameContents compares two collections.
	SameContents string
	// Conditional takes the condition first.
	Conditional string
	// ToString, ToNumber and ToBool convert from each shape that needs it. Whole turns a number into an index.
	ToString         map[Shape]string
	ToNumber, ToBool string
	Whole            string
	// Loosen hides a value's type from the compiler, and is empty if there is none.
	Loosen string
	// Declare is the form in which a range of a shape gets its type back, as an output if the second says so.
	Declare func(shape Shape, isOutput bool) string

	// ToOutput waits for all the outputs in a value.
	ToOutput string
	// Apply takes an output, a parameter, the body, and what Capture gives for each variable of a loop that the body uses.
	Apply, Capture string

	// ComputedKey is a key in a literal that is not itself a literal.
	ComputedKey string
	// Index takes a key of a list or a map. Member takes that of an object, either of which may be missing.
	Index, Member string
	// Attribute takes the bare name of a resource's output. MaybeAttribute is for a receiver that may be null.
	Attribute, MaybeAttribute string
	// AttributeName spells such a name, and OutputName that of a component's output.
	AttributeName, OutputName func(string) string
	// Unwrap, if set, says that the SDKs' objects are classes with attributes. It turns them into maps, given their names in the schema by attribute.
	Unwrap string
	// RangeMember, if set, reads the key or the value from the generator's variable.
	RangeMember string
	// PromisesAreValues says that a function without an output form returns its result at once.
	PromisesAreValues bool

	// Pairs gives the keys and the values of a collection in order, by its shape.
	Pairs map[Shape]string
	// Each takes a list, the pattern for an element and the result. EachIf takes a condition as well.
	Each, EachIf string
	// Flatten joins lists. ToMap and ToGroups take a list of pairs.
	Flatten, ToMap, ToGroups string
	// Functions are PCL's, for those that the generator writes wrongly, and "join".
	Functions map[string]string

	// IsAwkward reports whether a declaration cannot have a name in code of this package's.
	IsAwkward func(name string) bool
}
