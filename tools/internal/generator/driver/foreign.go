package driver

import (
	"fmt"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/generator/adapt"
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

// UseDeclaredTypes makes a plain input take the form that another package's SDK has.
func UseDeclaredTypes(pkg *schema.Package) {
	pkg.Language["declaredInput"] = foreignTypes{pkg, map[string]forms{}}.declaredInput
}

// UndeclaredTypes says what a language does with a type that another package's SDK has in no form that fits.
type UndeclaredTypes struct {
	// LenientArguments lets a function's argument name any type.
	LenientArguments bool
	// NeedsClasses marks a language in which only a class gives an input its secrets and its defaults.
	NeedsClasses bool
}

// Loosen lets each property of such a type take any value.
func (u UndeclaredTypes) Loosen(pkg *schema.Package) (err error) {
	if adapt.Dependencies(pkg) == nil {
		return nil
	}
	f := foreignTypes{pkg, map[string]forms{}}
	inputs, arguments, outputs := propertiesOf(pkg)
	for _, argument := range arguments {
		if inner, _ := adapt.Innermost(argument.Type); !u.LenientArguments || !f.isForeign(inner) {
			inputs = append(inputs, argument)
		}
	}
	loosen := func(property *schema.Property, undeclared *schema.ObjectType) {
		adapt.Retype(property, func(t schema.Type, _ int) schema.Type {
			return map[schema.Type]schema.Type{undeclared: schema.AnyType}[t]
		})
	}
	f.visitBorder(inputs, map[schema.Type]bool{}, func(property *schema.Property, t *schema.ObjectType) {
		if f.of(t).inputs[f.declaredInput(t)] {
			return
		}
		needsClass := adapt.Holds(&schema.Property{Type: t}, func(p *schema.Property, _ adapt.Route) bool { return adapt.IsSecret(p) || adapt.HasDefault(p) })
		if loosen(property, t); u.NeedsClasses && needsClass {
			err = fmt.Errorf("the SDK of %s has no class for %s as an input, since that package never uses it as one, and nothing else would give it its secrets and defaults",
				t.PackageReference.Name(), t.Token)
		}
	})
	f.visitBorder(outputs, map[schema.Type]bool{}, func(property *schema.Property, t *schema.ObjectType) {
		if !f.of(t).outputs[t] {
			loosen(property, t)
		}
	})
	for _, function := range pkg.Functions {
		if inner, _ := adapt.Innermost(function.ReturnType); f.isForeign(inner) && !f.of(inner.(*schema.ObjectType)).outputs[inner] {
			err = fmt.Errorf("the SDK of %s has no class for %s as an output, since that package never uses it as one", adapt.HomeOf(inner).Name(), inner)
		}
	}
	return err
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
	if pkg, err := t.PackageReference.Definition(); err == nil { // The generator reports the error.
		inputs, arguments, outputs := propertiesOf(pkg)
		declared = forms{adapt.TypesIn(inputs, arguments), adapt.TypesIn(outputs, pkg.Config)}
	}
	f.packages[t.PackageReference.Name()] = declared
	return declared
}

// visitBorder visits the other packages' types that the package's own code names.
func (f foreignTypes) visitBorder(properties []*schema.Property, seen map[schema.Type]bool, visit func(*schema.Property, *schema.ObjectType)) {
	for _, property := range properties {
		for _, leaf := range adapt.Leaves(property.Type) {
			switch object, isObject := leaf.(*schema.ObjectType); {
			case isObject && f.isForeign(object) && !object.IsOverlay:
				visit(property, object)
			case isObject && !f.isForeign(object) && !seen[object]:
				seen[object] = true
				f.visitBorder(object.Properties, seen, visit)
			}
		}
	}
}

// propertiesOf returns the inputs of a package's resources, the arguments of its functions, and the outputs of both.
func propertiesOf(pkg *schema.Package) (inputs, arguments, outputs []*schema.Property) {
	for _, resource := range adapt.Resources(pkg) {
		outputs = append(outputs, resource.Properties...)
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
	return adapt.Inputs(pkg), arguments, outputs
}
