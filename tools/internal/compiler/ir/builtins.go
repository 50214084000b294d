package ir

// Builtin is a function that every printer knows.
type Builtin string

// PCL's own, on arguments of the types that PCL asks for.
const (
	AssetArchive       Builtin = "assetArchive"
	Cwd                Builtin = "cwd"
	Element            Builtin = "element"
	FileArchive        Builtin = "fileArchive"
	FileAsset          Builtin = "fileAsset"
	FileBase64         Builtin = "filebase64"
	FileBase64Sha256   Builtin = "filebase64sha256"
	FromBase64         Builtin = "fromBase64"
	GetOutput          Builtin = "getOutput"
	Join               Builtin = "join"
	Length             Builtin = "length"
	Lookup             Builtin = "lookup"
	Max                Builtin = "max"
	Min                Builtin = "min"
	Organization       Builtin = "organization"
	Project            Builtin = "project"
	PulumiResourceName Builtin = "pulumiResourceName"
	PulumiResourceType Builtin = "pulumiResourceType"
	Range              Builtin = "range"
	ReadFile           Builtin = "readFile"
	RemoteArchive      Builtin = "remoteArchive"
	RemoteAsset        Builtin = "remoteAsset"
	RootDirectory      Builtin = "rootDirectory"
	Sha1               Builtin = "sha1"
	SingleOrNone       Builtin = "singleOrNone"
	Split              Builtin = "split"
	Stack              Builtin = "stack"
	StringAsset        Builtin = "stringAsset"
	ToBase64           Builtin = "toBase64"
	ToJSON             Builtin = "toJSON"
)

// These take or give outputs.
const (
	Secret   Builtin = "secret"
	Unsecret Builtin = "unsecret"
	// ResourceExists takes a token, and an ID and a map of state that fit their slots.
	ResourceExists Builtin = "resourceExists"
	// Finish keeps the program running until an output that registers resources is settled.
	Finish Builtin = "finish"
	// Defer makes an output whose value comes later, and Resolve takes its variable and that value.
	Defer   Builtin = "defer"
	Resolve Builtin = "resolve"
)

// These serve values whose type is known only when the program runs.
const (
	// Equal compares any two values.
	Equal Builtin = "equal"
	// Get indexes a list, a map or an object, and fails if the key is missing.
	Get Builtin = "get"
	// Keys gives the indexes of a list, or the keys of a map or an object in order.
	Keys Builtin = "keys"
	// Splat gives a list as it is, no element for null, and any other value as the only element.
	Splat Builtin = "splat"
	// RangeKeys gives the keys of a range: those of Keys, the numbers below a count, or one null for true.
	RangeKeys Builtin = "rangeKeys"
	// RangeValue takes a range and one of those keys.
	RangeValue Builtin = "rangeValue"
)

// The rest.
const (
	// Can reports whether its argument can be evaluated.
	Can Builtin = "can"
	// Count gives the whole numbers from 0 that are below the whole part of its argument.
	Count Builtin = "count"
	// MaxOf and MinOf take a list of numbers, and fail if it is empty.
	MaxOf Builtin = "maxOf"
	MinOf Builtin = "minOf"
	// Fail stops the program with a message.
	Fail Builtin = "fail"
	// Config reads a key as the call's type, and fails if HasConfig would be false.
	Config    Builtin = "config"
	HasConfig Builtin = "hasConfig"
	// IsGiven reports whether a component's caller has set an Argument.
	IsGiven Builtin = "isGiven"
	// Self is the component that is being made, and SelfName is its name.
	Self     Builtin = "self"
	SelfName Builtin = "selfName"
	// Resources gathers the resources in its arguments, at any depth, and leaves out nulls.
	Resources      Builtin = "resources"
	RequireVersion Builtin = "requireVersion"
)
