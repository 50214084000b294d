package protocol

import (
	"maps"
	"slices"
	"strings"
)

// BorrowedInCSharp has the names that generated C# uses without their namespace, and that namespace.
// Utilities is the SDK's own. A member or a module of the same name hides one, but never a generic class.
var BorrowedInCSharp = map[string]string{
	"Archive": "Pulumi.", "AssetOrArchive": "Pulumi.", "ComponentResourceOptions": "Pulumi.", "CustomResourceOptions": "Pulumi.",
	"InputJson": "Pulumi.", "InvokeOptions": "Pulumi.", "InvokeOutputOptions": "Pulumi.", "Output": "Pulumi.",
	"ArgumentNullException": "System.", "StringComparison": "System.", "Task": "System.Threading.Tasks.",
	"ImmutableArray": "System.Collections.Immutable.", "ImmutableDictionary": "System.Collections.Immutable.",
	"Pulumi": "", "System": "", "Utilities": "",
}

// BorrowedInPython has the names that generated Python imports from the standard library. A type of the same name hides one in its module.
var BorrowedInPython = strings.Fields("Any Enum Mapping NotRequired Optional Sequence TypedDict Union")

// BorrowedInJava has the annotations that generated Java does not import. A class of the same name hides one in its package.
var BorrowedInJava = strings.Fields("Deprecated Override")

// HidesCSharpName reports whether a member or a module of this name changes the C# beside it and below it.
func HidesCSharpName(name string) bool { return isAmong(name, csharpNames) }

// HidesPythonName reports whether a type of this name changes the Python of its module.
func HidesPythonName(name string) bool { return isAmong(name, BorrowedInPython) }

// HidesJavaName reports whether a member of this name changes the Java of its module.
func HidesJavaName(name string) bool { return isAmong(name, BorrowedInJava) }

var csharpNames = slices.Collect(maps.Keys(BorrowedInCSharp))

func isAmong(name string, borrowed []string) bool {
	name = strings.ReplaceAll(name, "-", "")
	return slices.ContainsFunc(borrowed, func(other string) bool { return strings.EqualFold(name, other) })
}

// HasModuleOfTypes reports whether a token's module is called inputs or outputs, as the C# namespaces of its parent's types are.
func HasModuleOfTypes(token string) bool {
	_, rest, _ := strings.Cut(token, ":")
	module, _, _ := strings.Cut(rest, ":")
	for name := range strings.SplitSeq(module, "/") {
		if strings.EqualFold(name, "inputs") || strings.EqualFold(name, "outputs") {
			return true
		}
	}
	return false
}

// ChangesNeighbours reports whether a member's name or its module changes how some language spells names in every resource beside it.
func ChangesNeighbours(token, name, module string, isType bool) bool {
	return HasModuleOfTypes(token) || isType && HidesPythonName(name) ||
		HidesJavaName(name) || HidesCSharpName(name) || slices.ContainsFunc(strings.Split(module, "/"), HidesCSharpName)
}
