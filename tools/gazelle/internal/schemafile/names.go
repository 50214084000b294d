package schemafile

import (
	"cmp"
	"strings"
)

type packageSettings struct {
	PackageName string `yaml:"packageName"`
}

type javaSettings struct {
	BasePackage string `yaml:"basePackage"`
	Packages    map[string]string
}

func (s *Schema) namespace() string { return cmp.Or(s.header.Namespace, "pulumi") }

// NpmPackage is the name of the Node.js SDK.
func (s *Schema) NpmPackage() string {
	return cmp.Or(s.header.Language.Nodejs.PackageName, "@"+s.namespace()+"/"+s.Name)
}

// PythonPackage is the name that the Python SDK is imported by.
func (s *Schema) PythonPackage() string {
	return cmp.Or(s.header.Language.Python.PackageName, strings.ReplaceAll(s.namespace()+"_"+s.Name, "-", "_"))
}

// JavaPackage is the root package of the Java SDK.
func (s *Schema) JavaPackage() string {
	settings := s.header.Language.Java
	base := cmp.Or(strings.TrimSuffix(settings.BasePackage, "."), "com."+s.namespace())
	return strings.ReplaceAll(base+"."+cmp.Or(settings.Packages[s.Name], s.Name), "-", "")
}
