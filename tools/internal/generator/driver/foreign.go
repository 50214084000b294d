package driver

import (
	"fmt"

	"github.com/pulumi/pulumi/pkg/v3/codegen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// Outside Go, an SDK declares a type only in the forms in which its own package uses it: as a
// plain input, as an input that takes outputs, and as an output. The generators refer to
// whichever form they need of another package's type, declared or not.

// forms holds the object types that one package's SDK declares.
type forms struct{ inputs, outputs map[schema.Type]bool }

// foreignTypes holds the forms of each package that one refers to, by name.
type foreignTypes struct {
	user     *schema.Package
	packages map[string]forms
}

// UseDeclaredTypes makes a plain input take the form that another package's SDK has. It fails
// if there is none. With lenientArguments, a function's argument may have any type.
func UseDeclaredTypes(pkg *schema.Package, lenientArguments bool) error {
	if !workarounds {
		return nil
	}
	f := foreignTypes{pkg, map[string]forms{}}
	pkg.Language["declaredInput"] = f.declaredInput

	inputs, arguments, outputs := propertiesOf(pkg)
	var undeclared error
	visit := func(properties []*schema.Property, role string, isDeclared func(*schema.ObjectType) bool) {
		f.visitBorder(properties, map[schema.Type]bool{}, func(t *schema.ObjectType) {
			if !t.IsOverlay && !isDeclared(t) {
				undeclared = fmt.Errorf("the SDK of %s has no class for %s as an %s, since that package never uses it as one", t.PackageReference.Name(), t.Token, role)
			}
		})
	}
	for _, argument := range arguments {
		if !lenientArguments || !f.isForeign(innermost(argument.Type)) {
			inputs = append(inputs, argument)
		}
	}
	visit(inputs, "input", func(t *schema.ObjectType) bool { return f.of(t).inputs[f.declaredInput(t)] })
	visit(outputs, "output", func(t *schema.ObjectType) bool { return f.of(t).outputs[t] })
	return undeclared
}

// DeclaredInputs returns a function that gives an object type the shape in which its SDK has it as an input.
func DeclaredInputs() func(*schema.ObjectType) *schema.ObjectType {
	return foreignTypes{&schema.Package{}, map[string]forms{}}.declaredInput
}

func (f foreignTypes) isForeign(t schema.Type) bool {
	object, isObject := t.(*schema.ObjectType)
	return isObject && object.PackageReference != nil && object.PackageReference.Name() != f.user.Name
}

// declaredInput returns the type, or its other shape if only that is declared.
func (f foreignTypes) declaredInput(t *schema.ObjectType) *schema.ObjectType {
	if f.isForeign(t) && !f.of(t).inputs[t] {
		for _, shape := range []*schema.ObjectType{t.InputShape, t.PlainShape} {
			if f.of(t).inputs[shape] {
				return shape
			}
		}
	}
	return t
}

func (f foreignTypes) of(t *schema.ObjectType) forms {
	declared, known := f.packages[t.PackageReference.Name()]
	if known {
		return declared
	}
	declared = forms{map[schema.Type]bool{}, map[schema.Type]bool{}}
	if pkg, err := t.PackageReference.Definition(); err == nil { // The generator reports the error.
		inputs, arguments, outputs := propertiesOf(pkg)
		codegen.VisitTypeClosure(append(inputs, arguments...), func(t schema.Type) { declared.inputs[t] = true })
		codegen.VisitTypeClosure(append(outputs, pkg.Config...), func(t schema.Type) { declared.outputs[t] = true })
	}
	f.packages[t.PackageReference.Name()] = declared
	return declared
}

// visitBorder visits the other packages' types that the package's own code names.
func (f foreignTypes) visitBorder(properties []*schema.Property, seen map[schema.Type]bool, visit func(*schema.ObjectType)) {
	for _, property := range properties {
		options := []schema.Type{innermost(property.Type)}
		if union, isUnion := options[0].(*schema.UnionType); isUnion {
			options = union.ElementTypes
		}
		for _, option := range options {
			object, isObject := innermost(option).(*schema.ObjectType)
			if !isObject || seen[object] {
				continue
			}
			if seen[object] = true; f.isForeign(object) {
				visit(object)
			} else {
				f.visitBorder(object.Properties, seen, visit)
			}
		}
	}
}

// innermost returns what a list or a map holds, at any depth.
func innermost(t schema.Type) schema.Type {
	switch t := codegen.UnwrapType(t).(type) {
	case *schema.ArrayType:
		return innermost(t.ElementType)
	case *schema.MapType:
		return innermost(t.ElementType)
	default:
		return t
	}
}

// propertiesOf returns the inputs of a package's resources, the arguments of its functions, and the outputs of both.
func propertiesOf(pkg *schema.Package) (inputs, arguments, outputs []*schema.Property) {
	for _, resource := range append([]*schema.Resource{pkg.Provider}, pkg.Resources...) {
		if resource != nil {
			inputs, outputs = append(inputs, resource.InputProperties...), append(outputs, resource.Properties...)
			if resource.StateInputs != nil {
				inputs = append(inputs, resource.StateInputs.Properties...)
			}
		}
	}
	for _, function := range pkg.Functions {
		if function.Inputs != nil {
			arguments = append(arguments, function.Inputs.InputShape.Properties...)
			if !function.IsMethod {
				arguments = append(arguments, function.Inputs.Properties...)
			}
		}
		if function.ReturnType != nil {
			outputs = append(outputs, &schema.Property{Type: function.ReturnType})
		}
	}
	return inputs, arguments, outputs
}
