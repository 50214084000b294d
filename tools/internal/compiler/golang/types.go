package golang

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/compiler/ir"
	"rules_pulumi_codegen/tools/internal/compiler/source"
)

var plainTypes = map[ir.Kind]string{
	ir.KindAny: "any", ir.KindNever: "any", ir.KindNull: "any", ir.KindBool: "bool", ir.KindInt: "int", ir.KindNumber: "float64", ir.KindString: "string",
}

// coreStems start the names of the core SDK's inputs and outputs.
var coreStems = map[ir.Kind]string{
	ir.KindAny: "", ir.KindNever: "", ir.KindNull: "", ir.KindBool: "Bool", ir.KindInt: "Int", ir.KindNumber: "Float64", ir.KindString: "String",
	ir.KindAsset: "AssetOrArchive", ir.KindArchive: "Archive",
}

// maxCoreDepth is how deep the core SDK's types of lists and maps go.
const maxCoreDepth = 3

// isNilable reports whether Go has a nil for a type, which then stands for null too.
func isNilable(t *ir.Type) bool {
	return !t.IsPrimitive() && !t.Is(ir.KindEnum, ir.KindRecord, ir.KindObject, ir.KindOutput)
}

func isPointer(t *ir.Type) bool { return t.Is(ir.KindOptional) && !isNilable(t.Elem) }

func (p *printer) goType(t *ir.Type) string {
	switch t.Kind {
	case ir.KindAsset, ir.KindArchive:
		return p.pulumi(coreStems[t.Kind])
	case ir.KindHook:
		return "any"
	case ir.KindList:
		return "[]" + p.goType(t.Elem)
	case ir.KindMap:
		return "map[string]" + p.goType(t.Elem)
	case ir.KindRecord:
		return p.record(t)
	case ir.KindEnum, ir.KindObject:
		return p.qualified(p.symbol(t))
	case ir.KindResource:
		return p.resourceType(t)
	case ir.KindOptional:
		if isPointer(t) {
			return "*" + p.goType(t.Elem)
		}
		return p.goType(t.Elem)
	case ir.KindOutput:
		if symbol, found := p.outputSymbol(t.Elem); found {
			return p.qualified(symbol)
		}
		return p.generic("Output", t.Elem)
	}
	return plainTypes[t.Kind]
}

// generic returns a name in pulumix, for a type.
func (p *printer) generic(name string, t *ir.Type) string {
	return fmt.Sprintf("%s[%s]", p.library(genericPath, name), p.goType(t))
}

func (p *printer) resourceType(t *ir.Type) string {
	switch {
	case t.Component != nil:
		return "*" + p.components[t.Component]
	case t.Resource != nil:
		return "*" + p.qualified(p.symbol(t))
	}
	return p.pulumi(t.CoreClass())
}

// schemaOf returns the schema's type behind an enum, an object or a package's resource, and otherwise nil.
func schemaOf(t *ir.Type) schema.Type {
	switch {
	case t.Enum != nil:
		return t.Enum
	case t.Object != nil:
		return t.Object
	case t.Resource != nil:
		return &schema.ResourceType{Token: t.Resource.Token, Resource: t.Resource}
	}
	return nil
}

// symbol takes a type that has a schema.
func (p *printer) symbol(t *ir.Type) (symbol source.Symbol) {
	switch {
	case t.Function != nil && t.Resource != nil:
		symbol = p.symbol(ir.ResourceOf(t.Resource))
		for _, method := range t.Resource.Methods {
			if method.Function == t.Function {
				symbol.Name += p.sdks.Method(method) + "Result"
			}
		}
	case t.Function != nil:
		symbol = p.sdks.Function(t.Function)
		symbol.Name += "Result"
	default:
		symbol = p.sdks.Type(schemaOf(t))
	}
	return symbol
}

// stem returns the start of the names of a type's inputs and outputs, such as pulumi.StringArray, and the innermost type.
func (p *printer) stem(t *ir.Type) (symbol source.Symbol, inner *ir.Type, depth int) {
	var suffix string
	if isPointer(t) {
		suffix = "Ptr"
	}
	for inner = t.Required(); inner.Is(ir.KindList, ir.KindMap); depth++ {
		suffix = map[ir.Kind]string{ir.KindList: "Array", ir.KindMap: "Map"}[inner.Kind] + suffix
		if inner = inner.Elem; !isPointer(inner) {
			inner = inner.Required()
		}
	}
	if name, isCore := coreStems[inner.Kind]; isCore {
		symbol = source.Symbol{Path: corePath, Package: "pulumi", Name: name}
	} else if schemaOf(inner) != nil {
		symbol = p.symbol(inner)
	}
	symbol.Name += suffix
	return symbol, inner, depth
}

// outputSymbol finds the type that an SDK has for the outputs of a value.
func (p *printer) outputSymbol(t *ir.Type) (source.Symbol, bool) {
	symbol, inner, depth := p.stem(t)
	symbol.Name = cmp.Or(symbol.Name, "Any") + "Output"
	switch {
	case symbol.Path == "":
		return symbol, false
	case schemaOf(inner) == nil:
		return symbol, depth <= maxCoreDepth
	case inner.Function != nil:
		return symbol, inner == t && p.hasResultOutput(inner)
	}
	return symbol, p.sdks.Declares(schemaOf(inner), symbol.Name)
}

// hasResultOutput reports whether a function's result has a type for its outputs.
func (p *printer) hasResultOutput(result *ir.Type) bool {
	return result.Resource != nil || p.sdks.HasOutputForm(result.Function)
}

// slotType returns the Go type of a place in a resource's or a function's arguments.
func (p *printer) slotType(slot ir.Slot) string {
	t := slot.Type()
	switch {
	case slot.TakesOutput:
		symbol, _, _ := p.stem(t)
		symbol.Name += "Input"
		return p.qualified(symbol)
	case !slot.HasInputs():
		return p.goType(t)
	case t.Required().Is(ir.KindList):
		return "[]" + p.slotType(slot.Elem())
	case t.Required().Is(ir.KindMap):
		return "map[string]" + p.slotType(slot.Elem())
	case slot.IsOptional:
		return "*" + p.goType(t.Elem) + "Args"
	}
	return p.goType(t) + "Args"
}

// record declares a struct in the first file that needs it.
func (p *printer) record(t *ir.Type) string {
	key := t.String()
	name := p.records[key]
	if name == "" {
		wish := unexported(cmp.Or(t.Name, "object")) + "Fields"
		name = p.global.Declare(wish, "")
		p.records[key] = name
	}
	if !p.declared[key] {
		p.declared[key] = true
		var fields strings.Builder
		names := recordFields(t)
		for _, f := range t.Fields {
			tag := fmt.Sprintf("pulumi:%q", f.Name)
			if f.MayBeMissing {
				tag += ` pcl:"optional"`
			}
			fmt.Fprintf(&fields, "%s %s %s\n", names[f.Name], p.goType(f.Type), quote(tag, true))
		}
		p.file.types = append(p.file.types, fmt.Sprintf("type %s struct {\n%s}\n\n", name, &fields))
	}
	return name
}

func recordFields(t *ir.Type) map[string]string {
	var names []string
	for _, f := range t.Fields {
		names = append(names, f.Name)
	}
	slices.Sort(names) // Equal records may have their fields in another order.
	return fieldNames(names)
}
