package java

import (
	"context"
	"strings"

	gen "github.com/pulumi/pulumi-java/pkg/codegen/java"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

// namespacedLoader spells out the base package that a dependency's namespace
// implies. Upstream derives it when it generates that package, but not when it
// refers to it, and then imports from com.pulumi what is not there.
type namespacedLoader struct{ schema.ReferenceLoader }

func (l namespacedLoader) LoadPackageReferenceV2(ctx context.Context, descriptor *schema.PackageDescriptor) (schema.PackageReference, error) {
	reference, err := l.ReferenceLoader.LoadPackageReferenceV2(ctx, descriptor)
	if err != nil || reference.Namespace() == "" {
		return reference, err
	}
	pkg, err := reference.Definition()
	if err != nil {
		return nil, err
	}
	if err := pkg.ImportLanguages(map[string]schema.Language{"java": gen.Importer}); err != nil {
		return nil, err
	}
	if settings, _ := pkg.Language["java"].(gen.PackageInfo); settings.BasePackage == "" {
		settings.BasePackage = "com." + strings.ReplaceAll(pkg.Namespace, "-", "")
		if pkg.Language == nil {
			pkg.Language = map[string]any{}
		}
		pkg.Language["java"] = settings
	}
	return reference, nil
}
