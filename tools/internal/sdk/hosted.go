package sdk

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"rules_pulumi_codegen/tools/internal/base/fileset"
	"rules_pulumi_codegen/tools/internal/ecosystem"
	"rules_pulumi_codegen/tools/internal/ecosystem/host"
	"rules_pulumi_codegen/tools/internal/ecosystems"
)

// lookUp returns a built-in language, or else the one that the host, if any, stands for.
func lookUp(name string, foreign *host.Foreign) (ecosystem.Packager, error) {
	if builtIn, found := ecosystems.Packagers[name]; found {
		return builtIn, nil
	}
	if foreign != nil {
		return foreign, nil
	}
	return nil, fmt.Errorf("unknown language %q; use one of %v, or supply a pulumi_language_host for it", name, slices.Sorted(maps.Keys(ecosystems.Packagers)))
}

// generatorFor returns the host, if there is one, and else the language's own generator.
func generatorFor(packager ecosystem.Packager, foreign *host.Foreign) ecosystem.PackageGenerator {
	if _, builtIn := packager.(ecosystem.Language); builtIn && foreign != nil {
		return substitute{foreign.Host, packager}
	}
	return packager
}

// substitute gives a host what the built-in generator that it replaces would see.
type substitute struct {
	host     host.Host
	packager ecosystem.Packager
}

func (s substitute) GeneratePackage(ctx context.Context, request ecosystem.PackageRequest) (_ fileset.Files, err error) {
	request.Document = request.Document.Clone()
	delete(request.Document.Fields, "dependencies") // As in PackageRequest.Bind.
	if filter, found := s.packager.(ecosystem.ExtraFileFilter); found {
		if request.ExtraFiles, err = filter.GeneratorFiles(request); err != nil {
			return nil, err
		}
	}
	if server, found := s.packager.(ecosystem.HostServer); found {
		running, err := server.ServeHost(request.Document)
		if err != nil {
			return nil, err
		}
		defer running.Close()
	}
	return s.host.GeneratePackage(ctx, request)
}
