package driver

import (
	"maps"
	"path"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"rules_pulumi_codegen/tools/internal/protocol"
)

// selectPart keeps the generator from writing what a request does not ask for.
func (p *Package) selectPart(language Language, request protocol.PackageRequest) {
	stubs := map[string]bool{}
	for _, token := range request.Stubs {
		stubs[token] = true
		if language.TypesApart {
			p.Spec.Resources[token] = []byte(`{"isOverlay":true}`) // It uses no type, and its module still exists.
		}
	}
	if !language.TypesApart && (len(stubs) > 0 || request.OnlyResources) {
		p.skips = func(r *schema.Resource) bool {
			if r == nil || r.IsProvider {
				return request.OnlyResources
			}
			return stubs[r.Token]
		}
	}
}

// dropSkipped removes the empty files by which stubs reach a module's index.
func dropSkipped(files Files, request protocol.PackageRequest) {
	if len(request.Stubs) > 0 || request.OnlyResources {
		maps.DeleteFunc(files, func(name string, content []byte) bool {
			_, isExtra := request.ExtraFiles[name]
			return len(content) == 0 && !isExtra && (path.Ext(name) == ".py" || path.Ext(name) == ".ts")
		})
	}
}
