package adapt

import (
	"maps"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// ModuleNames is where the settings of a language map a module to its name in code.
type ModuleNames[Settings any] struct {
	Language string
	Importer schema.Language
	Field    func(*Settings) *map[string]string
}

// Rename sets the name of each module for which rename returns one. A name that the schema has set stays.
func (n ModuleNames[Settings]) Rename(pkg *schema.Package, rename func(module string) string) error {
	renamed := map[string]string{}
	for _, token := range Tokens(pkg) {
		module := pkg.TokenToModule(token)
		if name := rename(module); name != "" {
			renamed[module] = name
		}
	}
	if len(renamed) == 0 {
		return nil
	}
	if err := pkg.ImportLanguages(map[string]schema.Language{n.Language: n.Importer}); err != nil {
		return err
	}
	settings, _ := pkg.Language[n.Language].(Settings)
	maps.Copy(renamed, *n.Field(&settings))
	*n.Field(&settings) = renamed
	pkg.Language[n.Language] = settings
	return nil
}
